sanban_tests(core LINK sanban-test-core SOURCES
    corpus_test.cpp
    kinds_test.cpp
    markup_test.cpp
    mutation_test.cpp
    reading_test.cpp
    warnings_test.cpp
    writing_test.cpp
)
