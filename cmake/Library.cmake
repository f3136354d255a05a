# sanban_library(<name> [MOC] <source>...)
#
# Makes a static library whose headers are included from the project's root. MOC is for Q_OBJECT classes.
function(sanban_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "")
    add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()
