sanban_library(sanban-dobutsu-formats
    formats.cpp formats.h
    kif.h
    kif_header.cpp
    kif_reader.cpp
    kif_writer.cpp
)
target_link_libraries(sanban-dobutsu-formats PUBLIC sanban-dobutsu sanban-record)
