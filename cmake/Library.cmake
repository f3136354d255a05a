# sanban_library(<name> [MOC] <source>...)
#
# Makes a static library whose headers are included from the project's root. MOC is for Q_OBJECT classes.
function(sanban_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "")
    add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# sanban_unity_build(<target>)
#
# Compiles the target's files several at a time, which reads the headers that they share only once. So two files of
# one library must not have a private function or constant of the same name. Engines are left out, so that their
# speed does not depend on how the files fall into batches.
function(sanban_unity_build target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SANBAN_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 8)
endfunction()
