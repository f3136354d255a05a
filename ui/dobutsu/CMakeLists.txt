sanban_ui_library(sanban-ui-dobutsu
    animals.cpp animals.h
    presentation.cpp presentation.h
    print_style.cpp print_style.h
    scene.cpp scene.h
)
target_link_libraries(sanban-ui-dobutsu PUBLIC sanban-ui-board sanban-dobutsu)
