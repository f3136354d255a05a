# Copies into the folder `bundle` the licence of each library that macdeployqt took from the folder `homebrew`.
# A library with no licence to be found is an error. Qt's own frameworks are covered by resources/packaging/licences.
file(GLOB libraries RELATIVE "${bundle}/Contents/Frameworks" "${bundle}/Contents/Frameworks/*.dylib")
foreach(library IN LISTS libraries)
    # Homebrew links opt/FORMULA to each installed formula, whose top folder holds its licence.
    file(GLOB origins "${homebrew}/opt/*/lib/${library}")
    set(licences "")
    foreach(origin IN LISTS origins)
        cmake_path(GET origin PARENT_PATH folder)
        cmake_path(GET folder PARENT_PATH folder)
        cmake_path(GET folder FILENAME formula)
        file(GLOB found LIST_DIRECTORIES false "${folder}/LICEN[CS]E*" "${folder}/COPYING*" "${folder}/COPYRIGHT*"
             "${folder}/NOTICE*" "${folder}/*GPL*")
        file(COPY ${found} DESTINATION "${bundle}/Contents/Resources/licences/${formula}" FOLLOW_SYMLINK_CHAIN)
        list(APPEND licences ${found})
    endforeach()
    if(NOT licences)
        message(FATAL_ERROR "No licence was found for ${library} in ${homebrew}/opt.")
    endif()
endforeach()
