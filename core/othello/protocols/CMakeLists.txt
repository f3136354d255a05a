sanban_library(sanban-othello-protocols
    gtp.h gtp_dialect.cpp gtp_server.cpp
    nboard.h nboard_dialect.cpp nboard_server.cpp
    nboard_game.cpp nboard_game.h
    protocols.cpp protocols.h
)
target_link_libraries(sanban-othello-protocols PUBLIC sanban-protocol PRIVATE sanban-othello)
set_property(SOURCE gtp_server.cpp PROPERTY COMPILE_DEFINITIONS SANBAN_VERSION="${PROJECT_VERSION}")
