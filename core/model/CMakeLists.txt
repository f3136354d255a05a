sanban_library(sanban-model MOC
    adviser.cpp adviser.h
    conductor.cpp conductor.h
    game_clock.cpp game_clock.h
    game_model.cpp game_model.h
    line.cpp line.h
    position_editor.cpp position_editor.h
    preparer.cpp preparer.h
    reviewer.cpp reviewer.h
    thinker.cpp thinker.h
)
target_link_libraries(sanban-model PUBLIC sanban-coach Qt6::Core PRIVATE sanban-support)
