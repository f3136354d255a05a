sanban_library(sanban-othello-formats
    formats.cpp formats.h
    ggf.cpp
    pgn.cpp
    readers.h
    wthor.cpp
)
target_link_libraries(sanban-othello-formats PUBLIC sanban-othello sanban-record)
