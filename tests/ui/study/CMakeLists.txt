sanban_tests(ui LINK ${window_libraries} SOURCES
    analysis_test.cpp
    tree_test.cpp
)
