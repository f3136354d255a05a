# These need no Qt.
foreach(folder IN ITEMS rules search game coach ${SANBAN_GAMES})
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
