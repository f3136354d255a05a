# Runs the bundle's licence step on a mock of Homebrew's folders.
set(bundle "${CMAKE_CURRENT_BINARY_DIR}/mock-macos/Sanban.app")
set(homebrew "${CMAKE_CURRENT_BINARY_DIR}/mock-macos/homebrew")
file(REMOVE_RECURSE "${bundle}" "${homebrew}")

function(add_library_to_bundle formula library)
    file(WRITE "${homebrew}/opt/${formula}/lib/${library}" "")
    file(WRITE "${bundle}/Contents/Frameworks/${library}" "")
endfunction()

function(copy_licences)
    execute_process(RESULT_VARIABLE status ERROR_VARIABLE errors COMMAND "${CMAKE_COMMAND}" "-Dbundle=${bundle}"
        "-Dhomebrew=${homebrew}" -P "${CMAKE_CURRENT_LIST_DIR}/../../resources/packaging/macos/copy_licences.cmake")
    set(status "${status}" PARENT_SCOPE)
    set(errors "${errors}" PARENT_SCOPE)
endfunction()

add_library_to_bundle(freetype libfreetype.6.dylib)
file(WRITE "${homebrew}/opt/freetype/LICENSE.TXT" "")
file(WRITE "${homebrew}/opt/unused/COPYING" "")
copy_licences()
file(GLOB_RECURSE copied RELATIVE "${bundle}/Contents/Resources/licences" "${bundle}/Contents/Resources/*")
if(NOT status EQUAL 0 OR NOT copied STREQUAL "freetype/LICENSE.TXT")
    message(FATAL_ERROR "The status was ${status}, and these were copied: ${copied}. ${errors}")
endif()

add_library_to_bundle(bare libbare.dylib)
copy_licences()
if(status EQUAL 0 OR NOT errors MATCHES "libbare.dylib")
    message(FATAL_ERROR "A library with no licence was accepted. ${errors}")
endif()
