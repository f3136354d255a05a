# Everything that the window embeds. An object library, so that no linker drops it as unused.
add_library(sanban-resources OBJECT)
target_link_libraries(sanban-resources PRIVATE Qt6::Core)

set(entries "")
set(files "")
macro(embed file name)
    string(APPEND entries "<file alias=\"${name}\">${file}</file>\n")
    list(APPEND files "${file}")
endmacro()

set(translations "")
foreach(catalogue IN ITEMS sanban_ja sanban_ja_Hira)
    set(translation "${PROJECT_SOURCE_DIR}/translations/${catalogue}.ts")
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${catalogue}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${translation}"
                       COMMAND Qt6::lrelease -silent "${translation}" -qm "${compiled}" VERBATIM)
    embed("${compiled}" translations/${catalogue}.qm)
    list(APPEND translations "${translation}")
endforeach()
embed("${PROJECT_SOURCE_DIR}/LICENSE" licences/Sanban.txt)
file(GLOB own CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" style.qss icons/app.png sounds/*.wav puzzles/*.txt lessons/*/*.txt
     packaging/licences/* page/*.html page/*.css page/*.js)
foreach(file IN LISTS own)
    string(REPLACE "packaging/" "" name "${file}")
    embed("${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${name}")
endforeach()
file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/docs/manual/*")
foreach(file IN LISTS manual)
    embed("${PROJECT_SOURCE_DIR}/docs/${file}" "${file}")
endforeach()

file(CONFIGURE OUTPUT sanban.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
# zlib, as a cross-built Qt may lack the zstd that the host's rcc would choose.
add_custom_command(OUTPUT qrc_sanban.cpp DEPENDS ${files} "${CMAKE_CURRENT_BINARY_DIR}/sanban.qrc"
                   COMMAND Qt6::rcc --no-zstd --name sanban sanban.qrc -o qrc_sanban.cpp VERBATIM)
target_sources(sanban-resources PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/qrc_sanban.cpp")

# sanban_embedded_files(<target> <name> <pattern>)
#
# An object library with files that the command line needs too.
function(sanban_embedded_files target name pattern)
    file(GLOB matches CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${pattern})
    set(entries "")
    set(files "")
    foreach(file IN LISTS matches)
        embed("${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${file}")
    endforeach()
    file(CONFIGURE OUTPUT ${name}.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
    add_custom_command(OUTPUT qrc_${name}.cpp DEPENDS ${files} "${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc"
                       COMMAND Qt6::rcc --no-zstd --name ${name} ${name}.qrc -o qrc_${name}.cpp VERBATIM)
    add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/qrc_${name}.cpp")
    target_link_libraries(${target} PRIVATE Qt6::Core)
endfunction()
sanban_embedded_files(sanban-puzzle-lists puzzles puzzles/*.txt)
sanban_embedded_files(sanban-page page "page/*.html;page/*.css;page/*.js")

# `cmake --build build --target translations` brings new and changed texts into the translations.
set(SANBAN_LUPDATE_ARGUMENTS -silent -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=Reason
    -I "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/core" "${PROJECT_SOURCE_DIR}/ui")
set(SANBAN_LUPDATE_ARGUMENTS "${SANBAN_LUPDATE_ARGUMENTS}" PARENT_SCOPE)
# Left to itself, lupdate copies the translation of the same English from another context, where it may mean something else.
add_custom_target(translations VERBATIM
    COMMAND Qt6::lupdate ${SANBAN_LUPDATE_ARGUMENTS} -disable-heuristic sametext -ts ${translations})
