sanban_library(sanban-library
    book.cpp book.h
    database.cpp database.h
    drill_schedule.cpp drill_schedule.h
    exporter.cpp exporter.h
    found_games.cpp found_games.h
    game_filter.cpp game_filter.h
    game_indexer.cpp game_indexer.h
    game_list.cpp game_list.h
    game_row.h
    game_set.h
    importer.cpp importer.h
    library.cpp library.h
    library_file.cpp library_file.h
    library_writer.cpp library_writer.h
    opening_names.cpp opening_names.h
    own_games.cpp own_games.h
    position_hasher.cpp position_hasher.h
    position_index.cpp position_index.h
    postings.cpp postings.h
    repertoire.cpp repertoire.h
    repertoire_folder.cpp repertoire_folder.h
    search_text.cpp search_text.h
    stored_record.cpp stored_record.h
)
target_link_libraries(sanban-library PUBLIC sanban-storage Qt6::Sql)
