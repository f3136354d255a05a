# shellcheck shell=bash
# What Sanban needs from the system, and how to install it. Sourced by dev and .ci/run.

has() {
    command -v "$1" >/dev/null
}

fail() {
    echo "dev: $*" >&2
    exit 1
}

# apt_install PACKAGE...: installs those that are missing. COMMAND/PACKAGE is satisfied by any COMMAND on the PATH.
apt_install() {
    local wanted missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for wanted in "$@"; do
        if [[ $wanted == */* ]]; then
            has "${wanted%/*}" || missing+=("${wanted#*/}")
        elif [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$wanted" 2>/dev/null | grep -cx installed) == 0 ]]; then
            missing+=("$wanted")
        fi
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    has apt-get || fail "this command needs Debian or Ubuntu."

    echo "Installing with apt: ${missing[*]}"
    if [[ $EUID -ne 0 ]]; then
        has sudo || fail "there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    # One broken third-party source should not stop an install from the others.
    "${as_root[@]}" apt-get update -qq || echo "dev: some package lists are out of date." >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

brew_install() {
    local formula missing=()
    has brew || fail "install Homebrew first: https://brew.sh"
    for formula in "$@"; do
        brew list --versions "$formula" >/dev/null || missing+=("$formula")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    echo "Installing with Homebrew: ${missing[*]}"
    brew install "${missing[@]}"
}

has_japanese_font() {
    has fc-list && [[ -n $(fc-list :lang=ja) ]]
}

install_build_dependencies() {
    if [[ $(uname) == Darwin ]]; then
        # Not the formula qt, which brings all of Qt's modules: macdeployqt fails on their plugins.
        brew_install cmake ninja qtbase qtsvg qtwebsockets qtmultimedia qttools qttranslations spdlog boost qrencode
        # Homebrew's libraries are built for this version of macOS, so the program cannot run on an older one.
        MACOSX_DEPLOYMENT_TARGET=$(sw_vers -productVersion | cut -d . -f 1).0
        CMAKE_PREFIX_PATH=$(brew --prefix)${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
        export CMAKE_PREFIX_PATH MACOSX_DEPLOYMENT_TARGET
    elif has apt-get; then
        local packages=(c++/g++ cmake/cmake ninja/ninja-build libgl-dev qt6-base-dev qt6-qpa-plugins qt6-tools-dev
            qt6-l10n-tools qt6-translations-l10n qt6-multimedia-dev qt6-svg-dev libqt6sql6-sqlite libspdlog-dev
            qt6-websockets-dev libboost-dev libqrencode-dev)
        has_japanese_font || packages+=(fontconfig fonts-noto-cjk)
        apt_install "${packages[@]}"
    else
        echo "dev: found no apt, so installs nothing. Sanban needs a C++20 compiler, CMake, Ninja," \
            "Qt 6.4 or later with its SVG and WebSockets modules, SQLite driver, Linguist tools and translations," \
            "spdlog, Boost's headers, libqrencode and a Japanese font." >&2
    fi
}

install_package_dependencies() {
    apt_install dpkg-dev file desktop-file-utils appstream lintian
}

install_windows_dependencies() {
    apt_install g++-mingw-w64-x86-64-posix wine wine64 nsis dpkg-dev xz-utils tclsh/tcl
}
