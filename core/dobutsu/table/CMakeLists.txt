sanban_library(sanban-dobutsu-table
    answers.h
    contents.h
    features.h
    file.cpp file.h
    generator.cpp generator.h
    layout.cpp layout.h
    moves.h
    numbering.cpp numbering.h
    policy.cpp policy.h
    reasons.h
    ribbon.cpp ribbon.h
    short_search.cpp short_search.h
    solution.cpp solution.h
    solver.cpp solver.h
    table.cpp table.h
    thread_pool.cpp thread_pool.h
    trainer.cpp trainer.h
    value.h
    version.h
)
target_link_libraries(sanban-dobutsu-table PUBLIC sanban-search)

if(MSVC)
    target_compile_options(sanban-dobutsu-table PUBLIC /constexpr:steps10000000)
else()
    # Making the table is a long job, and tests under a sanitizer may have to do it.
    target_compile_options(sanban-dobutsu-table PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()
