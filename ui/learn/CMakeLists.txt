sanban_ui_library(sanban-ui-learn
    course_map.cpp course_map.h
    course_page.cpp course_page.h
    exercise_page.cpp exercise_page.h
    lesson_offer.cpp lesson_offer.h
    lesson_page.cpp lesson_page.h
    map_stop.cpp map_stop.h
    puzzle_gallery.cpp puzzle_gallery.h
    puzzle_list_page.cpp puzzle_list_page.h
    puzzle_page.cpp puzzle_page.h
    puzzle_words.cpp puzzle_words.h
    rewards.cpp rewards.h
    teacher_card.cpp teacher_card.h
)
target_link_libraries(sanban-ui-learn PUBLIC sanban-ui-play sanban-puzzle)
