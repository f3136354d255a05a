# Each *_test.cpp is a Qt Test program and each *_benchmark.cpp a program to run by hand, named after its path:
# core/gomoku/rules_test.cpp becomes core-gomoku-rules-test.

function(sanban_test_program source name_variable)
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
    string(REGEX REPLACE "\\.cpp$" "" name "${name}")
    string(REGEX REPLACE "[/_]" "-" name "${name}")
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE ${ARGN})
    # Most tests spend their time in the libraries, so optimising them would only make the build slower.
    if("sanban-desktop" IN_LIST ARGN)
        sanban_precompile_qt(${name} Widgets UNOPTIMISED)
    elseif(name MATCHES "^benchmarks-|^core-(gomoku-engine|gomoku-large|othello|dobutsu)")
        sanban_precompile_qt(${name} Core)
    else()
        sanban_precompile_qt(${name} Core UNOPTIMISED)
    endif()
    set(${name_variable} ${name} PARENT_SCOPE)
endfunction()

# sanban_tests(<folder> LINK <target>... SOURCES <source>...)
#
# Adds tests with the folder as their label. The target <folder>-tests builds them.
function(sanban_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;SOURCES")
    if(NOT TARGET ${folder}-tests)
        add_custom_target(${folder}-tests)
    endif()
    foreach(source IN LISTS arg_SOURCES)
        sanban_test_program("${source}" name ${arg_LINK})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        add_dependencies(${folder}-tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 1500 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_library(sanban-test-core INTERFACE)
target_link_libraries(sanban-test-core INTERFACE sanban-games sanban-model Qt6::Test)
# On macOS the window's program lies inside a bundle, and not beside the tests.
target_compile_definitions(sanban-test-core INTERFACE SANBAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SANBAN_PROGRAM="$<TARGET_FILE:sanban>" SANBAN_CLI_PROGRAM="$<TARGET_FILE:sanban-cli>")

sanban_tests(core LINK sanban-test-core SOURCES
    core/coach/coach_test.cpp
    core/coach/grading_test.cpp
    core/coach/hint_test.cpp
    core/dobutsu/coaching_test.cpp
    core/dobutsu/engine_test.cpp
    core/dobutsu/table_parts_test.cpp
    core/dobutsu/table_store_test.cpp
    core/game/contract_test.cpp
    core/game/match_test.cpp
    core/game/proof_test.cpp
    core/game/record_test.cpp
    core/game/rules_test.cpp
    core/gomoku/coaching_test.cpp
    core/gomoku/engine_test.cpp
    core/gomoku/forced_win_test.cpp
    core/gomoku/large_network_test.cpp
    core/gomoku/opening_test.cpp
    core/learn/course_test.cpp
    core/learn/lesson_test.cpp
    core/model/analyst_test.cpp
    core/model/game_clock_test.cpp
    core/model/game_model_test.cpp
    core/model/game_session_test.cpp
    core/model/reference_test.cpp
    core/model/reviewer_test.cpp
    core/othello/coaching_test.cpp
    core/othello/engine_test.cpp
    core/othello/kernel_test.cpp
    core/othello/opening_names_test.cpp
    core/othello/training_test.cpp
    core/puzzle/puzzle_test.cpp
    core/puzzle/shipped_test.cpp
    core/storage/game_store_test.cpp
    core/storage/puzzle_schedule_test.cpp
    core/storage/review_trend_test.cpp
)
sanban_tests(core LINK sanban-test-core sanban-library SOURCES
    core/library/library_test.cpp
    core/library/repertoire_test.cpp
)
add_subdirectory(core/network)
add_subdirectory(core/record)

add_subdirectory(app)
add_test(NAME packaging-macos-licences-test
         COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/packaging/macos_licences_test.cmake")

set(window_libraries sanban-test-core sanban-desktop sanban-resources)
sanban_tests(ui LINK ${window_libraries} SOURCES
    ui/browser_test.cpp
    ui/child_screens_test.cpp
    ui/club_test.cpp
    ui/coach_test.cpp
    ui/diagram_test.cpp
    ui/family_test.cpp
    ui/learn_test.cpp
    ui/library_test.cpp
    ui/network_test.cpp
    ui/play_test.cpp
    ui/progress_test.cpp
    ui/puzzle_test.cpp
    ui/random_actions_test.cpp
    ui/records_test.cpp
    ui/released_test.cpp
    ui/review_test.cpp
    ui/safekeeping_test.cpp
    ui/shell_test.cpp
    ui/translation_test.cpp
)
add_subdirectory(ui/board)
add_subdirectory(ui/study)
add_dependencies(ui-club-test sanban-cli)
add_dependencies(ui-diagram-test sanban)
if(APPLE)
    # The plugin is built inside the bundle, where a test would not find it.
    add_custom_command(TARGET ui-diagram-test POST_BUILD VERBATIM
                       COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:sanban-print> $<TARGET_FILE_DIR:ui-diagram-test>)
endif()
sanban_test_program(ui/pictures.cpp name ${window_libraries})
add_custom_target(pictures COMMAND ${name} -platform offscreen VERBATIM)
sanban_test_program(benchmarks/window/stall_benchmark.cpp name ${window_libraries})
sanban_test_program(benchmarks/window/large_record_benchmark.cpp name ${window_libraries})
sanban_test_program(benchmarks/window/library_benchmark.cpp name ${window_libraries})
sanban_test_program(benchmarks/window/network_benchmark.cpp name ${window_libraries})
sanban_test_program(benchmarks/window/study_benchmark.cpp name ${window_libraries})

# The texts that are in the sources now, which the translation must cover.
file(GLOB_RECURSE sources "../core/*.cpp" "../core/*.h" "../ui/*.cpp" "../ui/*.h")
add_custom_command(OUTPUT texts.ts DEPENDS ${sources} VERBATIM
                   COMMAND Qt6::lupdate ${SANBAN_LUPDATE_ARGUMENTS} -ts texts.ts)
add_custom_target(texts DEPENDS texts.ts)
add_dependencies(ui-translation-test texts)
add_subdirectory(fuzz)

sanban_test_program(benchmarks/library_benchmark.cpp name sanban-games sanban-library)
set(benchmarks
    benchmarks/coach_benchmark.cpp
    benchmarks/dobutsu_generation_benchmark.cpp
    benchmarks/dobutsu_match_benchmark.cpp
    benchmarks/dobutsu_probe_benchmark.cpp
    benchmarks/dobutsu_verify_benchmark.cpp
    benchmarks/gomoku_match_benchmark.cpp
    benchmarks/othello_endgame_benchmark.cpp
    benchmarks/othello_match_benchmark.cpp
    benchmarks/records_benchmark.cpp
)
foreach(source IN LISTS benchmarks)
    sanban_test_program("${source}" name sanban-games sanban-model)
endforeach()
