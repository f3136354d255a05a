sanban_ui_library(sanban-ui-othello
    presentation.cpp presentation.h
    scene.cpp scene.h
)
target_link_libraries(sanban-ui-othello PUBLIC sanban-ui-board sanban-othello)
