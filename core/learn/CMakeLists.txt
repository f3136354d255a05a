sanban_library(sanban-learn
    condition.cpp condition.h
    lesson.cpp lesson.h
    lesson_blocks.cpp lesson_blocks.h
    lesson_check.cpp lesson_check.h
    lesson_format.cpp lesson_format.h
    marks.cpp marks.h
    predicates.cpp predicates.h
)
target_link_libraries(sanban-learn PUBLIC sanban-coach)
