sanban_ui_library(sanban-ui-library
    drill_page.cpp drill_page.h
    explorer_pane.cpp explorer_pane.h
    filter_bar.cpp filter_bar.h
    found_table.cpp found_table.h
    games_tab.cpp games_tab.h
    library_page.cpp library_page.h
    library_service.cpp library_service.h
    move_table.cpp move_table.h
    openings_tab.cpp openings_tab.h
    record_preview.cpp record_preview.h
    repertoire_dialog.cpp repertoire_dialog.h
    repertoires_tab.cpp repertoires_tab.h
)
target_link_libraries(sanban-ui-library PUBLIC sanban-library sanban-ui-learn)
