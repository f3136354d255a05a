sanban_library(sanban-dobutsu-protocols
    mate_search.cpp mate_search.h
    protocols.cpp protocols.h
    usi.h usi_dialect.cpp usi_server.cpp
)
target_link_libraries(sanban-dobutsu-protocols PUBLIC sanban-protocol PRIVATE sanban-dobutsu)
set_property(SOURCE usi_server.cpp PROPERTY COMPILE_DEFINITIONS SANBAN_VERSION="${PROJECT_VERSION}")
