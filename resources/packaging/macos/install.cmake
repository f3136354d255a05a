# The application bundle, with sanban-cli inside it, and the DMG.
set(data_folder Sanban.app/Contents/Resources)
set(macos "${CMAKE_CURRENT_LIST_DIR}")

configure_file("${macos}/Info.plist.in" "${generated}/Info.plist" @ONLY)
set_target_properties(sanban PROPERTIES
    OUTPUT_NAME Sanban MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST "${generated}/Info.plist")
# macdeployqt follows the run path to find the libraries that it copies.
set_target_properties(sanban sanban-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# As sources, these are also in the bundle of the build tree, which `./dev run` opens.
function(sanban_add_to_bundle file folder)
    target_sources(sanban PRIVATE "${file}")
    set_source_files_properties("${file}" TARGET_DIRECTORY sanban PROPERTIES MACOSX_PACKAGE_LOCATION "${folder}")
endfunction()
sanban_add_to_bundle("${icons}/app.icns" Resources)
sanban_add_to_bundle("${weights}/othello.weights" Resources)
sanban_add_to_bundle("${weights}/othello.network" Resources)
sanban_add_to_bundle("${macos}/en.lproj/InfoPlist.strings" Resources/en.lproj)
sanban_add_to_bundle("${macos}/ja.lproj/InfoPlist.strings" Resources/ja.lproj)

install(TARGETS sanban BUNDLE DESTINATION .)
install(TARGETS sanban-cli RUNTIME DESTINATION Sanban.app/Contents/MacOS)
foreach(plugin IN ITEMS sanban-print sanban-sound)
    if(TARGET ${plugin})
        set_target_properties(${plugin} PROPERTIES
            LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/Sanban.app/Contents/MacOS" INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${plugin} LIBRARY DESTINATION Sanban.app/Contents/MacOS)
    endif()
endforeach()
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${data_folder}/licences" RENAME Sanban.txt)
install(DIRECTORY "${packaging}/licences" DESTINATION "${data_folder}")
install(FILES "${qt_japanese}" DESTINATION "${data_folder}/translations")
install(FILES "${macos}/qt.conf" DESTINATION "${data_folder}")

find_program(SANBAN_MACDEPLOYQT macdeployqt HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
configure_file("${macos}/deploy.cmake.in" "${generated}/deploy.cmake" @ONLY)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME Sanban-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Sanban)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
