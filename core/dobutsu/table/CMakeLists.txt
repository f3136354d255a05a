sanban_library(sanban-dobutsu-table
    answers.h
    contents.h
    crew.cpp crew.h
    features.h
    file.cpp file.h
    generator.cpp generator.h
    layout.cpp layout.h
    moves.h
    numbering.cpp numbering.h
    policy.cpp policy.h
    reasons.h
    ribbon.cpp ribbon.h
    short_search.cpp short_search.h
    solution.cpp solution.h
    solver.cpp solver.h
    table.cpp table.h
    trainer.cpp trainer.h
    value.h
)
target_link_libraries(sanban-dobutsu-table PUBLIC sanban-search)

if(MSVC)
    target_compile_options(sanban-dobutsu-table PUBLIC /constexpr:steps10000000)
else()
    # Making the table is a long job, and tests under a sanitizer may have to do it.
    target_compile_options(sanban-dobutsu-table PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()

# A table is only right for the code that made it, so its version is a hash of this folder's sources.
get_target_property(sources sanban-dobutsu-table SOURCES)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
set(hash "")
foreach(source IN LISTS sources)
    file(READ "${CMAKE_CURRENT_SOURCE_DIR}/${source}" text)
    string(REPLACE "\r" "" text "${text}")
    string(SHA256 hash "${hash}${text}")
endforeach()
string(SUBSTRING "${hash}" 0 16 hash)
set_source_files_properties(file.cpp PROPERTIES COMPILE_DEFINITIONS SANBAN_TABLE_VERSION=0x${hash}U)
