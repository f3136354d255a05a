<#
.SYNOPSIS
Installs what is missing, builds Sanban, then opens it (run) or runs every test (test).
.DESCRIPTION
The compiler and the libraries come from MSYS2, which is installed with winget if need be.
Set MSYS2_ROOT if yours is not in C:\msys64. Further arguments go to Sanban or to ctest.
#>
$ErrorActionPreference = 'Stop'

$command = $args | Select-Object -First 1
$rest = @($args | Select-Object -Skip 1)
if ($command -notin 'run', 'test') {
    [Console]::Error.WriteLine('Usage: .\dev.ps1 run|test [ARGUMENT...]')
    exit 2
}

$msys = if ($env:MSYS2_ROOT) { $env:MSYS2_ROOT } else { 'C:\msys64' }
$build = Join-Path $PSScriptRoot 'build'

# PowerShell carries on after a program fails.
function Invoke-Checked([string] $Program, [string[]] $Arguments) {
    & $Program @Arguments
    if ($LASTEXITCODE -ne 0) { throw "$Program failed with status $LASTEXITCODE." }
}

function Install-Missing {
    $bash = Join-Path $msys 'usr/bin/bash.exe'
    if (-not (Test-Path $bash)) {
        Write-Host "Installing with winget: MSYS2, in $msys"
        Invoke-Checked winget 'install', '--exact', '--id', 'MSYS2.MSYS2', '--location', $msys
    }
    # Sanban uses no QML, but lupdate cannot start without qt6-declarative.
    $wanted = 'gcc', 'cmake', 'ninja', 'qt6-base', 'qt6-svg', 'qt6-tools', 'qt6-translations',
        'qt6-declarative', 'qt6-websockets', 'spdlog', 'boost', 'qrencode' |
        ForEach-Object { "mingw-w64-ucrt-x86_64-$_" }
    $installed = Invoke-Checked $bash '-lc', 'pacman -Qq'
    $missing = @($wanted | Where-Object { $_ -notin $installed })
    if ($missing.Count -eq 0) { return }

    Write-Host "Updating MSYS2 and installing with pacman: $missing"
    # An update of MSYS2's core ends the shell that runs it, so this status means nothing.
    & $bash -lc 'pacman -Syu --noconfirm'
    Invoke-Checked $bash '-lc', "pacman -Syu --noconfirm --needed $missing"
}

# A script shares its environment with the caller's session.
$callerPath = $env:PATH
$callerPlatform = $env:QT_QPA_PLATFORM
try {
    Install-Missing
    $env:PATH = (Join-Path $msys 'ucrt64/bin') + [IO.Path]::PathSeparator + $env:PATH
    Invoke-Checked cmake '-S', $PSScriptRoot, '--preset', 'release', '--log-level=WARNING'
    if ($command -eq 'run') {
        Invoke-Checked cmake '--build', $build, '--target', 'sanban', 'sanban-cli'
        & (Join-Path $build 'bin/sanban.exe') @rest
    } else {
        Invoke-Checked cmake '--build', $build
        $env:QT_QPA_PLATFORM = 'offscreen'
        $options = '--test-dir', $build, '--output-on-failure', '--no-tests=error', '-j', [Environment]::ProcessorCount
        Invoke-Checked ctest ($options + $rest)
    }
} finally {
    $env:PATH = $callerPath
    $env:QT_QPA_PLATFORM = $callerPlatform
}
