sanban_library(sanban-game
    assessment.h
    game.cpp game.h
    game_adapter.h
    match.cpp match.h
    record.cpp record.h
    replay.cpp replay.h
    time_control.cpp time_control.h
)
target_link_libraries(sanban-game PUBLIC sanban-search)
