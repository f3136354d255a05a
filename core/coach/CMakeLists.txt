sanban_library(sanban-coach
    auto_level.cpp auto_level.h
    grading.h
    judge.cpp judge.h
    puzzle.cpp puzzle.h
    rating.cpp rating.h
    review.cpp review.h
    safety_net.cpp safety_net.h
    task.cpp task.h
)
target_link_libraries(sanban-coach PUBLIC sanban-game)
