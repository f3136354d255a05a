#pragma once

#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QToolButton;

namespace sanban::ui {

/// Large buttons with pictures, of which one is chosen.
class TileRow : public QWidget {
    Q_OBJECT

public:
    /// With `columns`, tiles have one width and fill as many rows as they need. Without, they share one row.
    TileRow(const char* name, int iconSide, Qt::ToolButtonStyle style, int columns = 0);

    /// The id is also the tile's object name. `text` is plain.
    QToolButton* add(const QString& id, const QString& text, const QIcon& icon = {});
    /// Empty if none is.
    QString chosen() const;
    /// An id that no tile has leaves none chosen. It emits nothing.
    void choose(const QString& id);

signals:
    void picked(const QString& id);

private:
    QButtonGroup* m_group;
    QGridLayout* m_grid;
    int m_iconSide;
    Qt::ToolButtonStyle m_style;
    int m_columns;
};

} // namespace sanban::ui
