sanban_library(sanban-storage MOC
    game_folder.cpp game_folder.h
    game_store.cpp game_store.h
    history_entry.h
    history_index.cpp history_index.h
    puzzle_book.cpp puzzle_book.h
)
target_link_libraries(sanban-storage PUBLIC sanban-record sanban-coach)
