sanban_library(sanban-games games.cpp games.h openings.cpp openings.h)
target_link_libraries(sanban-games PUBLIC sanban-storage sanban-protocol)
foreach(game IN LISTS SANBAN_GAMES)
    target_link_libraries(sanban-games PUBLIC sanban-${game}-formats sanban-${game}-protocols sanban-${game}-puzzles)
endforeach()

add_executable(sanban-cli
    cli/bench_command.cpp
    cli/commands.h
    cli/convert_command.cpp
    cli/engine_commands.cpp
    cli/invocation.cpp cli/invocation.h
    cli/json_lines.cpp cli/json_lines.h
    cli/lesson_command.cpp
    cli/library_commands.cpp
    cli/main.cpp
    cli/match_command.cpp
    cli/network_commands.cpp
    cli/play_command.cpp
    cli/protocol_command.cpp
    cli/puzzle_command.cpp
    cli/record_input.cpp cli/record_input.h
    cli/review_command.cpp
    cli/rules_commands.cpp
    cli/sessions.cpp cli/sessions.h
    cli/show_command.cpp
    cli/table_terminal.cpp cli/table_terminal.h
    cli/terminal.cpp cli/terminal.h
)
target_link_libraries(sanban-cli PRIVATE sanban-games sanban-library sanban-network sanban-page sanban-puzzle-lists)

add_executable(sanban-train
    trainer/gomoku_jobs.cpp
    trainer/jobs.cpp trainer/jobs.h
    trainer/main.cpp
    trainer/othello_jobs.cpp
    trainer/puzzle_jobs.cpp
)
target_link_libraries(sanban-train PRIVATE sanban-games)

list(TRANSFORM SANBAN_GAMES PREPEND sanban-ui- OUTPUT_VARIABLE ui_libraries)
add_library(sanban-desktop STATIC desktop/presentations.cpp)
target_link_libraries(sanban-desktop PUBLIC sanban-games sanban-ui-shell ${ui_libraries})
add_executable(sanban
    desktop/diagram_command.cpp desktop/diagram_command.h
    desktop/main.cpp
    desktop/termination.cpp desktop/termination.h
)
target_link_libraries(sanban PRIVATE sanban-desktop sanban-resources)
# Plugins are loaded rather than linked, so nothing else would build them with the program.
add_dependencies(sanban sanban-print)
if(TARGET sanban-sound)
    add_dependencies(sanban sanban-sound)
endif()

add_executable(pbrain-sanban pbrain/main.cpp)
target_link_libraries(pbrain-sanban PRIVATE sanban-gomocup-server)

foreach(target IN ITEMS sanban-games sanban-cli sanban-train)
    sanban_precompile_qt(${target} Core)
    sanban_unity_build(${target})
endforeach()
