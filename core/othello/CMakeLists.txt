sanban_library(sanban-othello
    balanced_openings.cpp balanced_openings.h
    board.cpp board.h
    classic_players.cpp classic_players.h
    coaching.cpp coaching.h
    definition.cpp definition.h
    engine.cpp engine.h
    large_memory.cpp large_memory.h
    levels.cpp
    merits.cpp merits.h
    opening_names.cpp opening_names.h
    position.cpp position.h
    symmetry.h
    coaching/balance.cpp coaching/balance.h
    coaching/edge_faults.cpp
    coaching/endgame_faults.cpp
    coaching/faults.h
    coaching/line.cpp coaching/line.h
    coaching/mobility_faults.cpp
    coaching/terms.cpp coaching/terms.h
    engine/avx2_cpu.h
    engine/avx2_kernel.cpp engine/avx2_kernel.h
    engine/effort.h
    engine/geometry.h
    engine/hash_table.cpp engine/hash_table.h
    engine/kernel.cpp engine/kernel.h
    engine/kernel_for.h
    engine/last_empties.h
    engine/lookahead.h
    engine/node.h
    engine/portable_cpu.h
    engine/probcut.h
    engine/root_search.cpp engine/root_search.h
    engine/searcher.h
    engine/shared_search.cpp engine/shared_search.h
    engine/solver.h
    engine/stability.h
    evaluation/evaluation.h
    evaluation/network.cpp evaluation/network.h
    evaluation/patterns.cpp evaluation/patterns.h
    evaluation/shipped_weights.cpp evaluation/shipped_weights.h
    evaluation/weights.cpp evaluation/weights.h
    evaluation/weights_file.cpp evaluation/weights_file.h
    training/learner.h
    training/linear_learner.cpp training/linear_learner.h
    training/network_learner.cpp training/network_learner.h
    training/self_play.cpp training/self_play.h
    training/surveys.cpp training/surveys.h
    training/terms.h
    training/training.cpp training/training.h
)
target_link_libraries(sanban-othello PUBLIC sanban-search)

if(NOT MSVC)
    # The loops over patterns and lanes must be unrolled.
    target_compile_options(sanban-othello PRIVATE $<$<CONFIG:Release>:-O3>)
    # Fused multiplication would make the weights differ from one processor to another.
    target_compile_options(sanban-othello PRIVATE -ffp-contract=off)
    # These let the learners' loops be vectorised, and change no result.
    target_compile_options(sanban-othello PRIVATE -fno-math-errno -fno-trapping-math)
endif()

if(MSVC)
    target_compile_options(sanban-othello PUBLIC /constexpr:steps10000000)
endif()

set(data "${PROJECT_SOURCE_DIR}/resources/weights")
foreach(file othello.weights othello.network)
    configure_file("${data}/${file}" "${PROJECT_BINARY_DIR}/share/sanban/${file}" COPYONLY)
endforeach()

# The openings are compiled in, as a list of string literals.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${data}/othello-openings.txt")
file(STRINGS "${data}/othello-openings.txt" openings)
list(JOIN openings "\",\n\"" openings)
file(CONFIGURE OUTPUT generated/othello_openings.inc CONTENT "\"@openings@\"\n" @ONLY)
target_include_directories(sanban-othello PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

sanban_library(sanban-othello-puzzles puzzle_themes.h puzzles.cpp puzzles.h)
target_link_libraries(sanban-othello-puzzles PUBLIC sanban-othello sanban-puzzle)
