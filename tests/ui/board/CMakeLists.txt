sanban_tests(ui LINK ${window_libraries} sanban-ui-characters SOURCES
    banner_test.cpp
    characters_test.cpp
    ending_test.cpp
    screen_reader_test.cpp
    view_test.cpp
)
# It defines QT_STATICPLUGIN, which must come before Qt's headers.
set_source_files_properties(screen_reader_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
