sanban_tests(core LINK sanban-test-core sanban-message-check sanban-page SOURCES
    guard_test.cpp
    table_test.cpp
)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    sanban_test_program(discovery_test.cpp name sanban-test-core sanban-network)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    add_dependencies(core-tests ${name})
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/in-own-network" ${CMAKE_CROSSCOMPILING_EMULATOR}
                                  $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES LABELS core TIMEOUT 600 SKIP_RETURN_CODE 77)
endif()
