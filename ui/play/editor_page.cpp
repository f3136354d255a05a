#include "ui/play/editor_page.h"

#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>

namespace sanban::ui {

EditorPage::EditorPage(const Presentation& presentation, const Options& options, const Diagram& diagram,
                       Services& services, const QString& draftKey)
    : BoardPage(presentation, options, diagram, services), m_editor(presentation.game(), options, diagram),
      m_draftKey(draftKey.isEmpty() ? GameStore::newKey() : draftKey), m_wasRecovered(!draftKey.isEmpty()),
      m_toMove(new QComboBox), m_verdict(headingLabel(1.1, "verdict")) {
    createActions();
    QLabel* heading = headingLabel(1.25);
    QLabel* guide = quietLabel();
    QPushButton* play = pushButton("play", m_play, [this] { m_play->trigger(); });
    QPushButton* study = pushButton("study", m_study, [this] { m_study->trigger(); });
    setPrimary(play);
    m_toMove->setObjectName("toMove");
    m_toMove->addItems({QString(), QString()});
    auto* buttons = new QGridLayout;
    buttons->addWidget(actionButton(m_undo, Qt::ToolButtonTextOnly), 0, 0);
    buttons->addWidget(actionButton(m_redo, Qt::ToolButtonTextOnly), 0, 1);
    buttons->addWidget(actionButton(m_clear, Qt::ToolButtonTextOnly), 1, 0);
    buttons->addWidget(actionButton(m_reset, Qt::ToolButtonTextOnly), 1, 1);

    panel().addWidget(heading);
    panel().addLayout(createBrushes());
    for (QWidget* widget : QWidgetList{guide, m_toMove, m_verdict})
        panel().addWidget(widget);
    panel().addStretch();
    panel().addLayout(buttons);
    panel().addWidget(study);
    panel().addWidget(play);

    connect(&view(), &BoardView::cellEdited, this, &EditorPage::edit);
    connect(m_toMove, &QComboBox::activated, this,
            [this](int index) { m_editor.setSideToMove(bothSides[index]); });
    connect(&m_editor, &PositionEditor::changed, this, &EditorPage::refresh);
    connect(&m_editor, &PositionEditor::changed, this, &EditorPage::keepDraft);
    connect(&m_editor, &PositionEditor::refused, this, [this](Reason reason) { refuse(wordsOf(reason)); });
    connect(this, &BoardPage::resized, this, [=, this] {
        heading->setVisible(!isCompact());
        guide->setVisible(!isCompact());
    });
    view().setBrush(m_brush);
    keepTranslated(this, [=, this, &presentation] {
        heading->setText(presentation.editorName());
        QString help = tr(
            "Left click puts the chosen piece, right click the other side's. Middle click clears the board.");
        if (presentation.game().editRules().mostInHand > 0)
            help += '\n' + tr("Click a hand to add to it.");
        guide->setText(help);
        m_undo->setText(tr("Undo"));
        m_redo->setText(tr("Redo"));
        m_clear->setText(tr("Clear the board"));
        m_reset->setText(tr("Usual start"));
        m_erase->setText(tr("Erase at the cursor"));
        m_play->setText(tr("Play on from here"));
        m_study->setText(tr("Study from here"));
        play->setText(m_play->text());
        study->setText(m_study->text());
        m_toMove->setAccessibleName(tr("Side to move"));
        for (const Side side : bothSides) {
            m_put[indexOf(side)]->setText(tr("Put %1 at the cursor").arg(presentation.sideName(side)));
            m_toMove->setItemText(indexOf(side), presentation.turnText(side));
        }
        refresh();
    });
}

void EditorPage::createActions() {
    const auto putAtCursor = [this](Piece piece) {
        m_editor.put(view().cursorCell(), piece);
        view().announce(view().cellDescription(view().cursorCell()));
    };
    for (const Side side : bothSides) {
        const bool first = side == Side::First;
        m_put[indexOf(side)] = makeAction(this, first ? "putFirst" : "putSecond",
                                          [=, this] { putAtCursor(Piece::one(side, m_brush.kind)); },
                                          {first ? Qt::Key_B : Qt::Key_W});
    }
    m_erase = makeAction(this, "erase", [=] { putAtCursor({}); }, {Qt::Key_Delete, Qt::Key_Backspace});
    m_clear = makeAction(this, "clear", [this] { m_editor.clear(); }, {Qt::CTRL | Qt::Key_Delete});
    m_reset = makeAction(this, "reset", [this] { m_editor.reset(); });
    m_undo = makeAction(
        this, "undo", [this] { m_editor.undo(); }, {QKeySequence::Undo}, iconOf(Icon::Undo));
    m_redo = makeAction(
        this, "redo", [this] { m_editor.redo(); }, {QKeySequence::Redo, Qt::CTRL | Qt::Key_Y},
        iconOf(Icon::Redo));
    m_play = makeAction(this, "playFromHere", [this] { finish(&EditorPage::playWanted); },
                        {Qt::CTRL | Qt::Key_Return});
    m_study = makeAction(this, "studyFromHere", [this] { finish(&EditorPage::studyWanted); });
    setCommands(
        {m_undo, m_redo, nullptr, m_put[0], m_put[1], m_erase, m_clear, m_reset, nullptr, m_study, m_play});
}

QLayout* EditorPage::createBrushes() {
    std::vector<Piece> brushes;
    for (const Side side : bothSides) {
        for (int kind = 0; kind < presentation().game().editRules().pieceKinds; ++kind)
            brushes.push_back(Piece::one(side, kind));
    }
    brushes.emplace_back();
    constexpr int inRow = 5;
    constexpr int iconSide = 36;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    auto* group = new QActionGroup(this);
    for (int index = 0; index < brushes.size(); ++index) {
        const Piece brush = brushes[index];
        const QIcon icon = brush ? QIcon(view().board().iconOf(brush, 3 * iconSide)) : iconOf(Icon::Erase);
        QAction* action = makeAction(
            this, brush ? "brush" : "eraser", [this, brush] { view().setBrush(m_brush = brush); }, {}, icon);
        action->setCheckable(true);
        action->setChecked(brush == m_brush);
        group->addAction(action);
        QToolButton* button = actionButton(action, Qt::ToolButtonIconOnly);
        button->setIconSize({iconSide, iconSide});
        grid->addWidget(button, index / inRow, index % inRow);
        keepTranslated(
            this, [=, this] { action->setText(brush ? presentation().pieceName(brush) : tr("Eraser")); });
    }
    return grid;
}

void EditorPage::edit(int cell, Qt::MouseButton button) {
    if (button == Qt::MiddleButton) {
        m_editor.clear();
        return;
    }
    const Diagram before = m_editor.diagram();
    m_editor.put(cell, button == Qt::RightButton && m_brush
                           ? Piece::one(opponent(m_brush.owner), m_brush.kind)
                           : m_brush);
    if (m_editor.diagram() != before && m_editor.notes().remarks.empty())
        view().announce(view().cellDescription(cell));
}

void EditorPage::finish(void (EditorPage::*wanted)(const Record&)) {
    try {
        emit(this->*wanted)({std::string(m_editor.game().id()), m_editor.options(), m_editor.finish()});
    } catch (const Error& error) {
        m_verdict->setText(wordsOf(error));
        refuse(wordsOf(error));
    }
}

void EditorPage::keepDraft() {
    const Record record{std::string(m_editor.game().id()), m_editor.options()};
    if (hasUnsavedWork())
        services().store().keepDraft(m_draftKey,
                                     {std::make_shared<const Record>(record), m_editor.diagram()});
    else
        discardUnsavedWork();
    emit savingChanged();
}

void EditorPage::refresh() {
    const Notes notes = m_editor.notes();
    view().showSnapshot({m_editor.diagram(), notes}, false);
    m_undo->setEnabled(m_editor.canUndo());
    m_redo->setEnabled(m_editor.canRedo());
    m_toMove->setCurrentIndex(indexOf(m_editor.diagram().toMove));
    QStringList remarks;
    for (const Reason remark : notes.remarks)
        remarks += wordsOf(remark);
    const QString verdict = remarks.join(" · ");
    if (verdict.isEmpty())
        notice().clear();
    else if (verdict != m_verdict->text())
        say(verdict, Notice::Tone::News);
    m_verdict->setText(verdict);
}

} // namespace sanban::ui
