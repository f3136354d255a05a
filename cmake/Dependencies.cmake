find_package(Threads REQUIRED)

if(NOT SANBAN_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets PrintSupport Svg LinguistTools)
    if(BUILD_TESTING)
        find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    endif()
    find_package(spdlog REQUIRED)
endif()
