# These need no Qt.
foreach(folder IN ITEMS rules search game coach learn ${SANBAN_GAMES})
    add_subdirectory(${folder})
endforeach()

if(SANBAN_CORE_ONLY)
    return()
endif()

# These need QtCore, and no GUI.
foreach(folder IN ITEMS support record protocol storage model)
    add_subdirectory(${folder})
endforeach()
foreach(game IN LISTS SANBAN_GAMES)
    add_subdirectory(${game}/formats)
    add_subdirectory(${game}/protocols)
endforeach()

foreach(library IN ITEMS record protocol storage model)
    sanban_precompile_qt(sanban-${library} Core)
endforeach()
foreach(game IN LISTS SANBAN_GAMES)
    sanban_precompile_qt(sanban-${game}-formats Core)
    sanban_precompile_qt(sanban-${game}-protocols Core)
endforeach()
