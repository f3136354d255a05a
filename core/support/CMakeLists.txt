sanban_library(sanban-support MOC
    background_job.cpp background_job.h
    folders.cpp folders.h
    futures.cpp futures.h
    logging.cpp logging.h
    memory.cpp memory.h
    words.cpp words.h
)
target_link_libraries(sanban-support PUBLIC sanban-game Qt6::Core PRIVATE spdlog::spdlog)
set_property(SOURCE folders.cpp PROPERTY COMPILE_DEFINITIONS SANBAN_VERSION="${PROJECT_VERSION}")
if(MINGW)
    # Nothing calls it, so it goes on each program's link line as an object.
    add_library(sanban-no-regex-jit OBJECT mingw/no_regex_jit.cpp)
    target_link_libraries(sanban-no-regex-jit PRIVATE Qt6::Core)
    target_link_libraries(sanban-support INTERFACE $<TARGET_OBJECTS:sanban-no-regex-jit>)
    add_dependencies(sanban-support sanban-no-regex-jit)
endif()
