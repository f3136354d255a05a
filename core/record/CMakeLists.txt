sanban_library(sanban-record
    brackets.cpp brackets.h
    collection.cpp collection.h
    cursor.cpp cursor.h
    encoding.cpp encoding.h
    files.cpp files.h
    format.cpp format.h
    game_title.cpp game_title.h
    json_values.cpp json_values.h
    losses.cpp losses.h
    monitor.cpp monitor.h
    list_lines.cpp list_lines.h
    move_line.cpp
    move_list.cpp move_list.h
    move_numbers.cpp move_numbers.h
    move_player.cpp
    pgn.cpp pgn.h
    reading.cpp reading.h
    recognition.cpp recognition.h
    record_error.cpp record_error.h
    record_io.cpp record_io.h
    sanban_format.cpp sanban_format.h
    sanban_markup.cpp sanban_markup.h
    sanban_notes.cpp sanban_notes.h
    sanban_review.cpp sanban_review.h
    sgf.cpp sgf.h
    sgf_game.cpp sgf_game.h
    sgf_markup.cpp sgf_markup.h
    sgf_writer.cpp
    text.cpp text.h
)
target_link_libraries(sanban-record PUBLIC sanban-game sanban-support)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(sanban-record PRIVATE Iconv::Iconv)
endif()
