add_subdirectory(table)
sanban_library(sanban-dobutsu
    board.cpp board.h
    coaching.cpp coaching.h
    course.cpp course.h
    definition.cpp definition.h
    engine.cpp engine.h
    findings.h
    levels.cpp
    merits.cpp merits.h
    notation.cpp notation.h
    position.cpp position.h
    prober.cpp prober.h
    repetition_search.cpp repetition_search.h
    search_node.cpp search_node.h
    table_search.cpp table_search.h
    table_store.cpp table_store.h
    tactics.cpp tactics.h
)
target_link_libraries(sanban-dobutsu PUBLIC sanban-dobutsu-table)

sanban_library(sanban-dobutsu-puzzles puzzle_themes.h puzzles.cpp puzzles.h)
target_link_libraries(sanban-dobutsu-puzzles PUBLIC sanban-dobutsu sanban-puzzle)
