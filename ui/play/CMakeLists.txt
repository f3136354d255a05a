sanban_ui_library(sanban-ui-play
    board_page.cpp board_page.h
    clock_field.cpp clock_field.h
    club_options.cpp club_options.h
    editor_page.cpp editor_page.h
    ending_panel.cpp ending_panel.h
    game_page.cpp game_page.h
    game_status.cpp game_status.h
    help_dialog.cpp help_dialog.h
    lesson_button.cpp lesson_button.h
    lesson_library.cpp lesson_library.h
    move_list.cpp move_list.h
    narrator.cpp narrator.h
    opening_panel.cpp opening_panel.h
    people.cpp people.h
    play_actions.cpp play_actions.h
    player_card.cpp player_card.h
    player_cards.cpp player_cards.h
    question_bar.cpp question_bar.h
    review/claim_card.cpp review/claim_card.h
    review/line_bar.cpp review/line_bar.h
    review/move_marker.cpp review/move_marker.h
    review/move_view.cpp review/move_view.h
    review/retry.cpp review/retry.h
    review/review_buttons.h
    review/review_graph.cpp review/review_graph.h
    review/review_words.cpp review/review_words.h
    review/summary_card.cpp review/summary_card.h
    review/summary_view.cpp review/summary_view.h
    review/verdict_card.cpp review/verdict_card.h
    review_panel.cpp review_panel.h
    safety_net.cpp safety_net.h
    services.cpp services.h
    setup.cpp setup.h
    setup_dialog.cpp setup_dialog.h
)
target_link_libraries(sanban-ui-play PUBLIC sanban-ui-characters sanban-ui-study)
