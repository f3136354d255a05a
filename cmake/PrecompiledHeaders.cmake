# sanban_precompile_qt(<target> Core|Widgets [UNOPTIMISED])
#
# Gives a target a precompiled copy of that Qt module's headers and the standard ones, which otherwise take most of
# each file's compile time. UNOPTIMISED also compiles the target at -O0, which suits a test that spends its time in
# the libraries. Targets with the same arguments share one copy, so they must not set an optimisation level themselves.
function(sanban_precompile_qt target module)
    cmake_parse_arguments(PARSE_ARGV 2 arg "UNOPTIMISED" "" "")
    set(owner sanban-precompiled-${module})
    set(options "")
    if(arg_UNOPTIMISED AND NOT MSVC)
        string(APPEND owner -O0)
        set(options -O0)
    endif()

    if(NOT TARGET ${owner})
        set(source "${PROJECT_BINARY_DIR}/precompiled/empty.cpp")
        file(CONFIGURE OUTPUT "${source}" CONTENT "")
        add_library(${owner} OBJECT "${source}")
        target_link_libraries(${owner} PRIVATE Qt6::${module})
        target_compile_options(${owner} PRIVATE ${options})
        # <QTest> is left out, because it depends on macros that differ from one folder of tests to the next.
        target_precompile_headers(${owner} PRIVATE <Qt${module}> <filesystem> <future> <set> <span> <variant>)
    endif()

    target_compile_options(${target} PRIVATE ${options})
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()
