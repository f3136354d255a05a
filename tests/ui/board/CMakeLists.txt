sanban_tests(ui LINK ${window_libraries} SOURCES
    banner_test.cpp
    screen_reader_test.cpp
)
