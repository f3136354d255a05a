# Qt's headers are most of each file's compile time, so all of ui/ shares one precompiled copy of them.
function(sanban_ui_library name)
    sanban_library(${name} MOC ${ARGN})
    sanban_unity_build(${name})
    if(name STREQUAL "sanban-ui-common")
        target_precompile_headers(${name} PRIVATE <QtWidgets> <variant> <future>)
    else()
        target_precompile_headers(${name} REUSE_FROM sanban-ui-common)
    endif()
    # Painting is done inside Qt, so more optimisation here only makes the build slower.
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

foreach(folder IN ITEMS common board characters diagram study play learn library network shell ${SANBAN_GAMES})
    add_subdirectory(${folder})
endforeach()

# Qt Multimedia is slow to load and may be missing, so only this plugin links it.
find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_library(sanban-sound MODULE sound/plugin.cpp)
    target_link_libraries(sanban-sound PRIVATE Qt6::Multimedia)
    set_target_properties(sanban-sound PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/sanban")
endif()
