#pragma once

#include <QIcon>

namespace sanban::ui {

enum class Icon {
    Back,
    Undo,
    Redo,
    Hint,
    Flag,
    Pass,
    Pause,
    Play,
    First,
    Previous,
    Next,
    Last,
    Help,
    Study,
    Plus,
    Erase,
    Clock,
    Sliders,
    Pencil,
    People,
    Eye,
    Star,
    List,
    Turn,
    Mirror,
    Trash,
    Promote,
    Pointer,
    Label,
    Triangle,
    Square,
    Circle,
    Cross,
    Arrow,
    Book,
    Chart,
    Check,
    Search,
    Shelf,
    Phone,
    Speech,
    Folder
};

/// Line art in the palette's text colour, sharp at any size.
QIcon iconOf(Icon icon);

} // namespace sanban::ui
