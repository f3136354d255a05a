sanban_library(sanban-protocol
    dialect.h
    engine_process.cpp engine_process.h
    engine_profile.cpp engine_profile.h
    gomocup_dialect.cpp
    gtp_dialect.cpp
    gtp_server.cpp
    nboard_dialect.cpp
    nboard_server.cpp
    outside_engine.cpp outside_engine.h
    protocol.cpp protocol.h
    server.cpp server.h
    usi_dialect.cpp
    usi_server.cpp
)
target_link_libraries(sanban-protocol PUBLIC sanban-game Qt6::Core PRIVATE sanban-gomoku sanban-support)
set_property(SOURCE gtp_server.cpp usi_server.cpp PROPERTY COMPILE_DEFINITIONS SANBAN_VERSION="${PROJECT_VERSION}")
