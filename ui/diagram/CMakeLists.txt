sanban_ui_library(sanban-ui-diagram
    annotated_game.cpp annotated_game.h
    board_drawing.cpp board_drawing.h
    diagram_dialog.cpp diagram_dialog.h
    diagram_form.cpp diagram_form.h
    diagram_preview.cpp diagram_preview.h
    diagram_request.h
    drawing.cpp drawing.h
    figure.cpp figure.h
    mark_drawing.cpp mark_drawing.h
    output.cpp output.h
    pagination.cpp pagination.h
    print_module.cpp print_module.h
    sheet.cpp sheet.h
    typesetting.cpp typesetting.h
    wording.cpp wording.h
)
target_link_libraries(sanban-ui-diagram PUBLIC sanban-ui-board sanban-record PRIVATE sanban-ui-characters)

# Qt Print Support and Qt SVG would slow every start, so only this plugin links them.
add_library(sanban-print MODULE plugin.cpp)
target_include_directories(sanban-print PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(sanban-print PRIVATE Qt6::PrintSupport Qt6::Svg)
set_target_properties(sanban-print PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/sanban")
