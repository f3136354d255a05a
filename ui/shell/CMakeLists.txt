sanban_ui_library(sanban-ui-shell
    about_dialog.cpp about_dialog.h
    banner.cpp banner.h
    engine_options_table.cpp engine_options_table.h
    engines_dialog.cpp engines_dialog.h
    file_dialogs.cpp file_dialogs.h
    game_card.cpp game_card.h
    game_picker.cpp game_picker.h
    game_starter.cpp game_starter.h
    history_page.cpp history_page.h
    job_progress.cpp job_progress.h
    ladder_page.cpp ladder_page.h
    launcher.cpp launcher.h
    lesson_guide.cpp lesson_guide.h
    library_guide.cpp library_guide.h
    library_jobs.cpp library_jobs.h
    main_window.cpp main_window.h
    manual_dialog.cpp manual_dialog.h
    menus.cpp menus.h
    navigator.cpp navigator.h
    network_guide.cpp network_guide.h
    practice_guide.cpp practice_guide.h
    preferences.cpp preferences.h
    profile_dialogs.cpp profile_dialogs.h
    progress_charts.cpp progress_charts.h
    progress_page.cpp progress_page.h
    puzzle_guide.cpp puzzle_guide.h
    rating_graph.cpp rating_graph.h
    record_opener.cpp record_opener.h
    record_saver.cpp record_saver.h
    topics.h
)
target_link_libraries(sanban-ui-shell PUBLIC sanban-ui-diagram sanban-ui-library sanban-ui-network)
