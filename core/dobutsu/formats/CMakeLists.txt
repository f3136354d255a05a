sanban_library(sanban-dobutsu-formats
    formats.cpp formats.h
    kif.h
    kif_header.cpp
    kif_lines.cpp kif_lines.h
    kif_reader.cpp
    kif_writer.cpp
    readers.h
    tanaka.cpp
    usi.cpp
    written_move.cpp written_move.h
)
target_link_libraries(sanban-dobutsu-formats PUBLIC sanban-dobutsu sanban-record)
