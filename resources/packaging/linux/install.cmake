# The freedesktop.org layout, and the .deb.
# Not GNUInstallDirs: the programs find their data and plugins by fixed paths relative to bin.
set(data_folder share/sanban)
set(linux "${CMAKE_CURRENT_LIST_DIR}")

install(TARGETS sanban sanban-cli RUNTIME DESTINATION bin)
install(TARGETS sanban-print LIBRARY DESTINATION lib/sanban)
if(TARGET sanban-sound)
    install(TARGETS sanban-sound LIBRARY DESTINATION lib/sanban)
endif()

install(FILES "${linux}/${app_id}.desktop" DESTINATION share/applications)
install(FILES "${linux}/${app_id}.metainfo.xml" DESTINATION share/metainfo)
install(FILES "${linux}/${app_id}.xml" DESTINATION share/mime/packages)
install(FILES "${icons}/app.png" DESTINATION share/icons/hicolor/256x256/apps RENAME ${app_id}.png)
install(FILES "${icons}/app.svg" DESTINATION share/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

# A .deb needs a maintainer and a date. The last commit has both.
set(maintainer "The Sanban authors <sanban@example.org>")
string(TIMESTAMP release_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
execute_process(COMMAND git log -1 "--format=%an <%ae>;%cD" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE last_commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(last_commit)
    list(POP_FRONT last_commit maintainer release_date)
endif()
file(WRITE "${generated}/changelog" "sanban (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
    "  * Sanban ${PROJECT_VERSION}.\n\n -- ${maintainer}  ${release_date}\n")

configure_file("${linux}/documents.cmake.in" "${generated}/documents.cmake" @ONLY)
install(CODE "set(programs \"$<TARGET_FILE:sanban>\" \"$<TARGET_FILE:sanban-cli>\")")
install(SCRIPT "${generated}/documents.cmake")
install(FILES "${generated}/sanban.6.gz" "${generated}/sanban-cli.6.gz" DESTINATION share/man/man6)
install(FILES "${linux}/copyright" "${generated}/changelog.gz" DESTINATION share/doc/sanban)

install(FILES "${linux}/lintian-overrides" DESTINATION share/lintian/overrides RENAME sanban)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${maintainer}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: the plugins that open a window and the library, Qt's Japanese, and its glyphs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libqt6sql6-sqlite, qt6-translations-l10n, fonts-noto-cjk | fonts-japanese-gothic")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Sanban plays three board games in one window, against a friend or against the
computer at ten levels, in Japanese or English.

sanban-cli offers the same games and engines in a terminal.]])
