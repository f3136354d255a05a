sanban_library(sanban-storage MOC
    achievement_log.cpp achievement_log.h
    draft_folder.cpp draft_folder.h
    file_version.cpp file_version.h
    game_folder.cpp game_folder.h
    game_key.cpp game_key.h
    game_store.cpp game_store.h
    history_entry.cpp history_entry.h
    history_index.cpp history_index.h
    imported_game.cpp imported_game.h
    lesson_book.cpp lesson_book.h
    lock_folder.cpp lock_folder.h
    progress.cpp progress.h
    puzzle_book.cpp puzzle_book.h
    puzzle_schedule.cpp puzzle_schedule.h
    repetition.cpp repetition.h
    review_trend.cpp review_trend.h
)
target_link_libraries(sanban-storage PUBLIC sanban-record sanban-learn)
