sanban_ui_library(sanban-ui-common
    game_table.cpp game_table.h
    icons.cpp icons.h
    language.cpp language.h
    notice.cpp notice.h
    panes.cpp panes.h
    profiles.cpp profiles.h
    screen_reader.cpp screen_reader.h
    settings.cpp settings.h
    sounds.cpp sounds.h
    theme.cpp theme.h
    tile_row.cpp tile_row.h
    widgets.cpp widgets.h
)
target_link_libraries(sanban-ui-common PUBLIC sanban-model sanban-storage sanban-protocol Qt6::Widgets)
if(WIN32)
    target_link_libraries(sanban-ui-common PRIVATE winmm)
endif()
