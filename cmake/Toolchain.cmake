# Language level, warnings, sanitizers, and the tools that make a build quicker when they are there.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
    add_compile_options(/utf-8 /permissive- /W3 $<$<BOOL:${SANBAN_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Wno-sign-compare
                        $<$<BOOL:${SANBAN_WERROR}>:-Werror>)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()

if(SANBAN_SANITIZE)
    add_compile_options(-fsanitize=${SANBAN_SANITIZE} -fno-sanitize-recover=all -Og -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SANBAN_SANITIZE})
endif()

find_program(SANBAN_CCACHE ccache)
if(SANBAN_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${SANBAN_CCACHE}")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING AND NOT SANBAN_SANITIZE)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold SANBAN_HAS_MOLD)
    if(SANBAN_HAS_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/PrecompiledHeaders.cmake")
