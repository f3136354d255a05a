sanban_library(sanban-coach
    auto_level.cpp auto_level.h
    judge.cpp judge.h
    puzzle.cpp puzzle.h
    review.cpp review.h
    task.cpp task.h
)
target_link_libraries(sanban-coach PUBLIC sanban-game)
