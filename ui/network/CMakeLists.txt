sanban_ui_library(sanban-ui-network
    friend_page.cpp friend_page.h
    invitation_card.cpp invitation_card.h
    qr_code.cpp qr_code.h
    scene_presenter.cpp scene_presenter.h
    table_panel.cpp table_panel.h
)
target_link_libraries(sanban-ui-network PUBLIC sanban-ui-play sanban-network PRIVATE qrencode::qrencode)
