cmake_minimum_required(VERSION 3.22)
# The oldest macOS that Sanban supports. A build may ask for a newer one.
if(NOT DEFINED ENV{MACOSX_DEPLOYMENT_TARGET})
    set(CMAKE_OSX_DEPLOYMENT_TARGET 14.0 CACHE STRING "The oldest macOS that the programs run on")
endif()
project(Sanban VERSION 0.2.0 DESCRIPTION "Gomoku, Othello and dobutsu shogi" LANGUAGES CXX)

option(SANBAN_WERROR "Treat compiler warnings as errors" OFF)
option(SANBAN_CORE_ONLY "Build only the rules and engines, which need no Qt" OFF)
option(SANBAN_UNITY_BUILD "Compile several files at a time, which makes a whole build quicker" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(SANBAN_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

# Each has a folder of that name in core/ and in ui/, and its place in app/games.h.
set(SANBAN_GAMES gomoku othello dobutsu)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Library.cmake)

add_subdirectory(core)
if(SANBAN_CORE_ONLY)
    include(tests/packaging/core_check.cmake)
    return()
endif()

add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
include(cmake/Packaging.cmake OPTIONAL)
