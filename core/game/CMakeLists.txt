sanban_library(sanban-game
    assessment.h
    definition.h
    game.cpp game.h
    game_adapter.h
    legacy_definition.h
    markup.h
    match.cpp match.h
    merge.cpp merge.h
    merit.h
    move_markup.h
    named_opening.h
    orientation.cpp orientation.h
    pairs.cpp pairs.h
    player_id.cpp player_id.h
    position_key.h
    proof.cpp proof.h
    record.cpp record.h
    replay.cpp replay.h
    snapshot_vector.h
    time_control.cpp time_control.h
)
target_link_libraries(sanban-game PUBLIC sanban-search)
