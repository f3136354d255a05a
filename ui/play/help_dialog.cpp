#include "ui/play/help_dialog.h"

#include "ui/board/board_picture.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QScrollBar>

namespace sanban::ui {
namespace {

/// The section's picture and, if it has moves, an arrow and the position after them.
QWidget* picturesOf(const Presentation& presentation, const HelpSection& section) {
    auto* pictures = new QWidget;
    auto* row = new QHBoxLayout(pictures);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    row->addWidget(new BoardPicture(presentation, section.picture));
    if (!section.moves.empty()) {
        const std::string& before = section.picture.positionLine;
        const char* joint = before.find(" moves ") == std::string::npos ? " moves " : " ";
        QLabel* arrow = headingLabel(1.5);
        arrow->setText("→");
        row->addWidget(arrow);
        row->addWidget(
            new BoardPicture(presentation, {before + joint + section.moves, section.picture.options}));
    }
    pictures->setFixedSize(390, 185);
    return pictures;
}

} // namespace

HelpDialog::HelpDialog(const Presentation& presentation, int firstSection, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setSpacing(18);
    grid->setColumnStretch(1, 1);
    const auto sections = presentation.help();
    for (int row = 0; row < sections.size(); ++row) {
        QWidget* picture = picturesOf(presentation, sections[row]);
        QLabel* title = headingLabel(1.3);
        QLabel* text = plainLabel();
        auto* column = new QVBoxLayout;
        column->setSpacing(6);
        column->addStretch();
        column->addWidget(title);
        column->addWidget(text);
        column->addStretch();
        grid->addWidget(picture, row, 0);
        grid->addLayout(column, row, 1);
        keepTranslated(this, [=, &presentation] {
            const HelpSection section = presentation.help()[row];
            title->setText(section.title);
            text->setText(section.text);
            picture->setAccessibleName(section.title);
        });
    }
    QLabel* keys = quietLabel();
    grid->addWidget(keys, grid->rowCount(), 0, 1, 2);
    keepTranslated(this, [=, this, &presentation] {
        setWindowTitle(presentation.title() + " – " + tr("How to play"));
        keys->setText(tr("With the keyboard: arrow keys choose a cell, Enter or Space plays there, H gives a "
                         "hint, and Page Up and Page Down step through the game."));
    });

    QScrollArea* scroll = scrollingArea(page);
    scroll->setFocusPolicy(Qt::StrongFocus);
    if (firstSection > 0) {
        // The range is known only once the layout has placed the sections.
        connect(
            scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [=] {
                scroll->verticalScrollBar()->setValue(
                    grid->itemAtPosition(firstSection, 0)->geometry().top());
            },
            Qt::QueuedConnection);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroll);
    column->addWidget(buttons);
    resizeToFitScreen(*this, {780, 600});
}

} // namespace sanban::ui
