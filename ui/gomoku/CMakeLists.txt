sanban_ui_library(sanban-ui-gomoku
    presentation.cpp presentation.h
    scene.cpp scene.h
)
target_link_libraries(sanban-ui-gomoku PUBLIC sanban-ui-board sanban-gomoku)
