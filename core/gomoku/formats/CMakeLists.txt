sanban_library(sanban-gomoku-formats
    formats.cpp formats.h
    piskvork.cpp
    readers.h
    renlib.cpp
)
target_link_libraries(sanban-gomoku-formats PUBLIC sanban-gomoku sanban-record)
