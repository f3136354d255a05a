sanban_tests(core LINK sanban-test-core SOURCES
    corpus_test.cpp
    reading_test.cpp
    writing_test.cpp
)
