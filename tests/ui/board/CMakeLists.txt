sanban_tests(ui LINK ${window_libraries} sanban-ui-characters SOURCES
    banner_test.cpp
    characters_test.cpp
    ending_test.cpp
    screen_reader_test.cpp
    view_test.cpp
)
