# sanban-core-check does nothing but hold every object of the Qt-free libraries, so that a build with no Qt still shows
# whether they link.
set(libraries rules search game coach learn puzzle ${SANBAN_GAMES})
list(TRANSFORM SANBAN_GAMES APPEND -puzzles OUTPUT_VARIABLE puzzles)
file(CONFIGURE OUTPUT core_check.cpp CONTENT "int main() {}\n")
add_executable(sanban-core-check "${PROJECT_BINARY_DIR}/core_check.cpp")
foreach(library IN LISTS libraries puzzles)
    target_sources(sanban-core-check PRIVATE $<TARGET_OBJECTS:sanban-${library}>)
    target_link_libraries(sanban-core-check PRIVATE sanban-${library})
endforeach()
