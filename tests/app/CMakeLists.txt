sanban_tests(app LINK sanban-test-core SOURCES
    command_line_test.cpp
    engine_analysis_test.cpp
    fake_engine_test.cpp
    kill_test.cpp
    library_commands_test.cpp
    protocol_test.cpp
    record_commands_test.cpp
)
sanban_tests(app LINK sanban-test-core sanban-network SOURCES
    network_commands_test.cpp
    network_faults_test.cpp
)
add_dependencies(app-command-line-test sanban sanban-cli)
add_dependencies(app-kill-test sanban)
add_dependencies(app-library-commands-test sanban-cli)
add_dependencies(app-network-commands-test sanban-cli)
add_dependencies(app-network-faults-test sanban-cli)
add_dependencies(app-protocol-test sanban-cli)
add_dependencies(app-record-commands-test sanban-cli)
