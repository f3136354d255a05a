sanban_ui_library(sanban-ui-characters
    characters.cpp characters.h
    expression.cpp expression.h
    face_widget.cpp face_widget.h
    faces.cpp faces.h
    gentle_opponents.cpp
    mood.h
    portraits.h
    profile_pictures.cpp
    sketch.cpp sketch.h
    strong_opponents.cpp
)
target_link_libraries(sanban-ui-characters PUBLIC Qt6::Widgets PRIVATE sanban-ui-common)
