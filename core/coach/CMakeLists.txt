sanban_library(sanban-coach
    auto_level.cpp auto_level.h
    comparison.cpp comparison.h
    grading.cpp grading.h
    hint.cpp hint.h
    judge.cpp judge.h
    parallel_review.cpp parallel_review.h
    puzzle.cpp puzzle.h
    rating.cpp rating.h
    review.cpp review.h
    safety_net.cpp safety_net.h
    sequel.cpp sequel.h
    task.cpp task.h
)
target_link_libraries(sanban-coach PUBLIC sanban-game)
