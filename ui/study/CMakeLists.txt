sanban_ui_library(sanban-ui-study
    analysis_options.cpp analysis_options.h
    analysis_panel.cpp analysis_panel.h
    comment_edit.cpp comment_edit.h
    details_dialog.cpp details_dialog.h
    engine_pane.cpp engine_pane.h
    evaluation_bar.cpp evaluation_bar.h
    line_list.cpp line_list.h
    line_preview.cpp line_preview.h
    mark_tools.cpp mark_tools.h
    move_entry.cpp move_entry.h
    node_names.cpp node_names.h
    notes_pane.cpp notes_pane.h
    proof_panel.cpp proof_panel.h
    reference_pane.h
    score_text.cpp score_text.h
    stepping_bar.cpp stepping_bar.h
    study_board.cpp study_board.h
    study_context.h
    tool_row.cpp tool_row.h
    tree_layout.cpp tree_layout.h
    tree_pane.cpp tree_pane.h
    tree_view.cpp tree_view.h
)
target_link_libraries(sanban-ui-study PUBLIC sanban-ui-board)
