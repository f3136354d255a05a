# Resources of the two programs, the libraries beside them, the installer and the portable ZIP.
set(data_folder data)
set(windows "${CMAKE_CURRENT_LIST_DIR}")

function(sanban_add_windows_resources target description)
    configure_file("${windows}/program.rc.in" "${generated}/${target}.rc" @ONLY)
    target_sources(${target} PRIVATE "${generated}/${target}.rc")
    # MSVC's linker embeds the manifest itself; with MinGW the resource script does.
    if(MSVC)
        target_sources(${target} PRIVATE "${windows}/program.manifest")
    endif()
endfunction()
sanban_add_windows_resources(sanban "Sanban")
sanban_add_windows_resources(sanban-cli "Sanban command line")
set_target_properties(sanban PROPERTIES WIN32_EXECUTABLE ON)

# There is no windeployqt for a cross-build, and Sanban needs little of Qt, so every toolchain uses this list.
find_package(Qt6 REQUIRED COMPONENTS Core Gui Network Sql WebSockets Widgets PrintSupport Svg)
install(TARGETS sanban sanban-cli pbrain-sanban RUNTIME DESTINATION .)
install(TARGETS sanban-print LIBRARY DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Network Qt6::Sql Qt6::WebSockets Qt6::Widgets
        Qt6::PrintSupport Qt6::Svg RUNTIME DESTINATION .)
cmake_path(GET SANBAN_QRENCODE_LIBRARY PARENT_PATH qrencode_folder)
find_file(SANBAN_QRENCODE_DLL NAMES libqrencode.dll qrencode.dll HINTS "${qrencode_folder}/../bin"
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
install(FILES "${SANBAN_QRENCODE_DLL}" DESTINATION .)
install(FILES "$<TARGET_FILE:Qt6::QWindowsIntegrationPlugin>" DESTINATION platforms)
install(FILES "$<TARGET_FILE:Qt6::QSQLiteDriverPlugin>" DESTINATION sqldrivers)
if(MINGW)
    foreach(library libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
            OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
        find_file(SANBAN_${library} ${library} HINTS "${found}/.." NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        install(FILES "${SANBAN_${library}}" DESTINATION .)
        # Debian's carry some 20 MB of debugging symbols.
        install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" \"\${CMAKE_INSTALL_PREFIX}/${library}\")")
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION licences RENAME Sanban.txt)
install(DIRECTORY "${packaging}/licences/" DESTINATION licences)
if(CMAKE_CROSSCOMPILING)
    # Left there by build-libraries.
    install(DIRECTORY "${QT6_INSTALL_PREFIX}/share/licences/" DESTINATION licences)
endif()

configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${generated}/LICENSE.txt" NEWLINE_STYLE CRLF)
set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME Sanban-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Sanban)
set(CPACK_PACKAGE_EXECUTABLES sanban Sanban)
set(CPACK_RESOURCE_FILE_LICENSE "${generated}/LICENSE.txt")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME sanban.exe)
set(CPACK_NSIS_MUI_ICON "${icons}/app.ico")
set(CPACK_NSIS_MUI_UNIICON "${icons}/app.ico")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
cmake_path(NATIVE_PATH windows nsis_folder)
set(CPACK_NSIS_DEFINES "!addincludedir \"${nsis_folder}\"\n!include association.nsh")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro Associate")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro Dissociate")
if(CMAKE_CROSSCOMPILING)
    # A 64-bit Wine cannot run the usual 32-bit installer. NSIS for Windows has no 64-bit target.
    string(PREPEND CPACK_NSIS_DEFINES "Target amd64-unicode\n")
endif()
