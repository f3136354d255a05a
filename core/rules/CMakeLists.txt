sanban_library(sanban-rules
    diagram.h
    move.h
    outcome.h
    position.h
    reason.cpp reason.h
    side.h
    symmetry.h
    text.cpp text.h
    turn.h
)
