sanban_ui_library(sanban-ui-shell
    about_dialog.cpp about_dialog.h
    banner.cpp banner.h
    desk.cpp desk.h
    desk_coaching.cpp
    engines_dialog.cpp engines_dialog.h
    game_picker.cpp game_picker.h
    game_table.cpp game_table.h
    history_page.cpp history_page.h
    launcher.cpp launcher.h
    main_window.cpp main_window.h
    menus.cpp menus.h
    open_game.cpp open_game.h
    preferences.cpp preferences.h
    record_files.cpp record_files.h
    wish.h
)
target_link_libraries(sanban-ui-shell PUBLIC sanban-ui-play)
