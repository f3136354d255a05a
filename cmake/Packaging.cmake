# Install rules and packages. Each platform's part lies with its files in resources/packaging.
if(NOT TARGET sanban OR NOT TARGET sanban-cli)
    return()
endif()

set(SANBAN_HOST_CLI "" CACHE FILEPATH "A sanban-cli for this machine, to make the packaged data when cross-compiling")

set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(weights "${PROJECT_SOURCE_DIR}/resources/weights")
# Qt's own texts in Japanese, for the packages that carry their own Qt.
set(qt_japanese "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ja.qm")
set(app_id org.sanban.Sanban)
set(copyright "Copyright (c) 2026 The Sanban authors")

set(CPACK_PACKAGE_NAME Sanban)
set(CPACK_PACKAGE_VENDOR "The Sanban authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "gomoku, Othello and dobutsu shogi")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Each of these installs the programs and sets data_folder, where they look for their data.
if(WIN32)
    include("${packaging}/windows/install.cmake")
elseif(APPLE)
    include("${packaging}/macos/install.cmake")
else()
    include("${packaging}/linux/install.cmake")
endif()

# The table is made when installing, so that an everyday build does not wait for it.
set(table_maker "$<TARGET_FILE:sanban-cli>")
if(SANBAN_HOST_CLI)
    set(table_maker "${SANBAN_HOST_CLI}")
endif()
install(CODE "execute_process(COMMAND \"${table_maker}\" prepare dobutsu --output \"${generated}\"
    COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${generated}/dobutsu.table" "${weights}/othello.weights" "${weights}/othello.network"
    DESTINATION "${data_folder}")

if(APPLE)
    # Last, because it signs the finished bundle.
    install(SCRIPT "${generated}/deploy.cmake")
endif()

include(CPack)
