#pragma once

#include <QAction>
#include <QWidget>

namespace sanban::ui {

/// A pane that another part of the program adds to the study board, to look the position up somewhere.
class ReferencePane : public QWidget {
    Q_OBJECT

public:
    /// Checkable. In study, the pane is shown while it is checked.
    virtual QAction* action() const = 0;
    /// After the position, the mode or the language has changed.
    virtual void refresh() = 0;
    /// Draws on the board, which has lost its marks with its last snapshot.
    virtual void showOnBoard() = 0;

signals:
    /// It has something new to draw on the board.
    void answered();
};

} // namespace sanban::ui
