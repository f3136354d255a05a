sanban_library(sanban-model MOC
    adviser.cpp adviser.h
    analyst.cpp analyst.h
    autosave.cpp autosave.h
    book_player.cpp book_player.h
    edit_history.cpp edit_history.h
    engine_player.cpp engine_player.h
    exercise.cpp exercise.h
    game_clock.cpp game_clock.h
    game_model.cpp game_model.h
    game_model_editing.cpp
    game_session.cpp game_session.h
    line.cpp line.h
    player.h
    position_editor.cpp position_editor.h
    preparer.cpp preparer.h
    referee.h
    reviewer.cpp reviewer.h
    thinker.cpp thinker.h
    ticker.cpp ticker.h
)
target_link_libraries(sanban-model PUBLIC sanban-storage)
