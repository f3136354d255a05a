# Cross-compiles for Apple silicon with zig, which brings clang, libc++ and macOS's C library but no Qt.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos.14.0)
# The system's ar and ranlib cannot read Mach-O objects.
set(CMAKE_CXX_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
# CMake insists on finding this tool, though nothing here is installed.
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "")
