sanban_library(sanban-puzzle
    check.cpp check.h
    difficulty.cpp difficulty.h
    finder.cpp finder.h
    rules.cpp rules.h
    task.cpp task.h
)
target_link_libraries(sanban-puzzle PUBLIC sanban-coach)
