sanban_ui_library(sanban-ui-board
    board_accessibility.cpp board_accessibility.h
    board_input.cpp
    board_picture.cpp board_picture.h
    board_scene.cpp board_scene.h
    board_view.cpp board_view.h
    celebration.cpp celebration.h
    ending.cpp ending.h
    grade_style.cpp grade_style.h
    line_player.cpp line_player.h
    markup_painting.cpp markup_painting.h
    move_words.h
    overlay_painting.cpp overlay_painting.h
    painting.cpp painting.h
    piece_item.cpp piece_item.h
    presentation.cpp presentation.h
    print_style.h
    refusal_bubble.cpp refusal_bubble.h
    snapshot.h
)
target_link_libraries(sanban-ui-board PUBLIC sanban-ui-common)
