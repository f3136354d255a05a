#include "ui/common/tile_row.h"

#include "ui/common/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace sanban::ui {

TileRow::TileRow(const char* name, int iconSide, Qt::ToolButtonStyle style, int columns)
    : m_group(new QButtonGroup(this)), m_grid(new QGridLayout(this)), m_iconSide(iconSide), m_style(style),
      m_columns(columns) {
    setObjectName(name);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(4);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(column, 1);
    connect(m_group, &QButtonGroup::buttonClicked, this,
            [this](const QAbstractButton* tile) { emit picked(tile->objectName()); });
}

QToolButton* TileRow::add(const QString& id, const QString& text, const QIcon& icon) {
    auto* tile = new QToolButton;
    tile->setObjectName(id);
    tile->setProperty("role", "tile");
    tile->setCheckable(true);
    tile->setText(withoutMnemonics(text));
    tile->setIcon(icon);
    tile->setIconSize({m_iconSide, m_iconSide});
    tile->setToolButtonStyle(icon.isNull() ? Qt::ToolButtonTextOnly : m_style);
    tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const auto place = static_cast<int>(m_group->buttons().size());
    const int columns = m_columns > 0 ? m_columns : place + 1;
    m_grid->addWidget(tile, place / columns, place % columns);
    m_group->addButton(tile);
    return tile;
}

QString TileRow::chosen() const {
    return m_group->checkedButton() != nullptr ? m_group->checkedButton()->objectName() : QString();
}

void TileRow::choose(const QString& id) {
    // An exclusive group would not let the last tile be unchecked.
    m_group->setExclusive(false);
    for (QAbstractButton* tile : m_group->buttons())
        tile->setChecked(tile->objectName() == id);
    m_group->setExclusive(true);
}

} // namespace sanban::ui
