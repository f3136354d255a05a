sanban_library(sanban-gomoku-formats
    formats.cpp formats.h
    move_list.cpp
    piskvork.cpp
    playok.cpp
    pos.cpp
    readers.h
    renjunet.cpp
    renjunet_database.cpp renjunet_database.h
    renlib.cpp renlib.h
    renlib_writer.cpp
    rule_guess.cpp
    sgf.cpp
    yixin.cpp
)
target_link_libraries(sanban-gomoku-formats PUBLIC sanban-gomoku sanban-record)
