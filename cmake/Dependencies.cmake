find_package(Threads REQUIRED)

if(NOT SANBAN_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql WebSockets Widgets PrintSupport Svg LinguistTools)
    if(BUILD_TESTING)
        find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    endif()
    find_package(spdlog REQUIRED)

    # Boost.Beast is headers alone, and libqrencode ships no CMake package.
    find_path(SANBAN_BOOST_HEADERS boost/beast.hpp REQUIRED)
    find_path(SANBAN_QRENCODE_HEADERS qrencode.h REQUIRED)
    find_library(SANBAN_QRENCODE_LIBRARY NAMES qrencode libqrencode REQUIRED)
    add_library(qrencode::qrencode UNKNOWN IMPORTED)
    set_target_properties(qrencode::qrencode PROPERTIES IMPORTED_LOCATION "${SANBAN_QRENCODE_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${SANBAN_QRENCODE_HEADERS}")
endif()
