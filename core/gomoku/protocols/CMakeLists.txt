# The engine's end is a library of its own, so that pbrain-sanban needs no Qt.
sanban_library(sanban-gomocup-server
    gomocup_server.cpp gomocup_server.h
    gomocup_settings.cpp gomocup_settings.h
    yixin_writer.cpp yixin_writer.h
)
target_link_libraries(sanban-gomocup-server PRIVATE sanban-gomoku)
set_property(SOURCE gomocup_server.cpp PROPERTY COMPILE_DEFINITIONS SANBAN_VERSION="${PROJECT_VERSION}")

sanban_library(sanban-gomoku-protocols
    gomocup_dialect.cpp gomocup_dialect.h
    protocols.cpp protocols.h
    yixin_reader.cpp yixin_reader.h
)
target_link_libraries(sanban-gomoku-protocols PUBLIC sanban-protocol sanban-gomocup-server PRIVATE sanban-gomoku)
