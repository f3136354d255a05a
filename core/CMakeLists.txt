# These need no Qt.
foreach(folder IN ITEMS rules search game coach learn puzzle ${SANBAN_GAMES})
    add_subdirectory(${folder})
endforeach()
foreach(library IN ITEMS game coach learn)
    sanban_unity_build(sanban-${library})
endforeach()

if(SANBAN_CORE_ONLY)
    return()
endif()

# These need QtCore, and no GUI.
foreach(folder IN ITEMS support record protocol storage model library network)
    add_subdirectory(${folder})
endforeach()
foreach(game IN LISTS SANBAN_GAMES)
    add_subdirectory(${game}/formats)
    add_subdirectory(${game}/protocols)
endforeach()

foreach(library IN ITEMS record protocol storage model library network)
    sanban_precompile_qt(sanban-${library} Core)
    sanban_unity_build(sanban-${library})
endforeach()
# No unity build here, because each format's file gives its private functions the same names.
foreach(game IN LISTS SANBAN_GAMES)
    sanban_precompile_qt(sanban-${game}-formats Core)
    sanban_precompile_qt(sanban-${game}-protocols Core)
endforeach()
