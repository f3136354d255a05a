sanban_library(sanban-protocol
    dialect.h
    engine_process.cpp engine_process.h
    engine_profile.cpp engine_profile.h
    engine_trial.cpp engine_trial.h
    outside_engine.cpp outside_engine.h
    protocol.cpp protocol.h
    server.cpp server.h
)
target_link_libraries(sanban-protocol PUBLIC sanban-game Qt6::Core)
