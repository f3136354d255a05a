sanban_library(sanban-gomoku
    coaching.cpp coaching.h
    commentary.cpp commentary.h
    definition.cpp definition.h
    engine.cpp engine.h
    findings.h
    forced_win.cpp forced_win.h
    grid.h
    levels.cpp
    merits.cpp merits.h
    opening.cpp opening.h
    opening_choice.cpp opening_choice.h
    opening_names.cpp opening_names.h
    opening_values.cpp opening_values.h
    position.cpp position.h
    referee.cpp referee.h
    rules.cpp rules.h
    symmetry.h
    coaching/course.cpp coaching/course.h
    coaching/fight.cpp coaching/fight.h
    coaching/initiative.cpp coaching/initiative.h
    coaching/tactics.cpp coaching/tactics.h
    coaching/wins.cpp coaching/wins.h
    engine/accumulator.cpp engine/accumulator.h engine/accumulator_avx2.cpp engine/accumulator_for.h
    engine/board.cpp engine/board.h
    engine/choices.cpp engine/choices.h
    engine/deepening.cpp engine/deepening.h
    engine/evaluation.cpp engine/evaluation.h
    engine/four_search.cpp engine/four_search.h
    engine/hash_table.h
    engine/large_tables.cpp engine/large_tables.h
    engine/large_weights.cpp engine/large_weights.h
    engine/pruning.h
    engine/searcher.cpp engine/searcher.h
    engine/shapes.cpp engine/shapes.h
    engine/threat_lines.cpp engine/threat_search.cpp engine/threat_search.h
    engine/weights.cpp engine/weights.h
    training/large_learner.cpp training/large_learner.h
    training/large_samples.cpp training/large_samples.h
    training/large_trainer.cpp training/large_trainer.h
    training/learner.cpp training/learner.h
    training/rows.h
    training/self_play.cpp training/self_play.h
    training/trainer.cpp training/trainer.h
)
target_link_libraries(sanban-gomoku PUBLIC sanban-search)
if(NOT MSVC)
    # The network's loops must become vector instructions, and its training the same on every processor.
    target_compile_options(sanban-gomoku PRIVATE $<$<CONFIG:Release>:-O3> -ffp-contract=off -fno-math-errno)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC would unroll the loops over 16 channels before it tries to vectorise them, and then fail to.
    set_source_files_properties(engine/accumulator.cpp engine/large_tables.cpp training/large_learner.cpp
                                PROPERTIES COMPILE_OPTIONS --param=max-completely-peel-times=8)
endif()

sanban_library(sanban-gomoku-puzzles puzzle_themes.h puzzles.cpp puzzles.h)
target_link_libraries(sanban-gomoku-puzzles PUBLIC sanban-gomoku sanban-puzzle)
