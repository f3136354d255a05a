#include "ui/study/stepping_bar.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/study/line_preview.h"
#include "ui/study/move_entry.h"
#include "ui/study/tool_row.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>

namespace sanban::ui {

SteppingBar::SteppingBar(const StudyContext& context, std::chrono::milliseconds replayInterval)
    : m_context(context), m_typed(new QLineEdit), m_preview(new LinePreview(context)) {
    const auto stepper = [this](const char* name, int count, const QList<QKeySequence>& keys, Icon icon) {
        return makeAction(
            this, name, [this, count] { step(count); }, keys, iconOf(icon));
    };
    constexpr int allTheWay = 1'000'000;
    m_first = stepper("first", -allTheWay, {Qt::Key_Home}, Icon::First);
    m_previous = stepper("previous", -1, {Qt::Key_PageUp, Qt::CTRL | Qt::Key_Left}, Icon::Previous);
    m_next = stepper("next", 1, {Qt::Key_PageDown, Qt::CTRL | Qt::Key_Right}, Icon::Next);
    m_last = stepper("last", allTheWay, {Qt::Key_End}, Icon::Last);
    m_replay = makeAction(this, "replay", [this] { toggleReplay(); }, {Qt::Key_F5});
    addAction(makeAction(this, "typeMoves", [this] { m_typed->setFocus(); }, {Qt::Key_M}));

    m_replayTimer.setInterval(replayInterval);
    connect(&m_replayTimer, &QTimer::timeout, this, [this] {
        GameModel& model = m_context.model;
        m_replayedTo = model.line().entries[model.lineIndex() + 1].node;
        model.goTo(m_replayedTo);
    });
    m_typed->setObjectName("typedMoves");
    m_typed->setMaximumWidth(360);
    m_preview->setMaximumWidth(360);
    m_typed->installEventFilter(this);
    connect(m_typed, &QLineEdit::returnPressed, this, &SteppingBar::playTyped);
    connect(m_preview, &LinePreview::changed, this, &SteppingBar::refresh);

    QHBoxLayout* row = toolRow(QList<QAction*>{nullptr} + steppingActions());
    row->setContentsMargins(0, 0, 0, 0);
    row->addSpacing(6);
    row->addWidget(m_typed, 100);
    row->addWidget(m_preview, 100);
    row->addStretch(1);
    row->setStretch(0, 1);
    setLayout(row);
    // The preview takes the place of the box, and must not shift the board.
    setFixedHeight(std::max(34, fontMetrics().height() + 16));
    takeArrowKeysOf(context.view);
    context.view.viewport()->installEventFilter(this);
}

void SteppingBar::refresh() {
    const GameModel& model = m_context.model;
    const bool isPreviewing = m_preview->isActive();
    if (!model.canRedo() || m_context.current() != m_replayedTo || model.isComputersTurn() || isPreviewing)
        m_replayTimer.stop();
    const bool isReplaying = m_replayTimer.isActive();
    m_first->setText(tr("To the start"));
    m_previous->setText(tr("One move back"));
    m_next->setText(tr("One move on"));
    m_last->setText(tr("To the end"));
    m_replay->setText(isReplaying ? tr("Stop replaying") : tr("Replay"));
    m_replay->setIcon(iconOf(isReplaying ? Icon::Pause : Icon::Play));
    for (QAction* action : {m_first, m_previous})
        action->setEnabled(isPreviewing || m_context.current() != GameTree::root);
    for (QAction* action : {m_next, m_last})
        action->setEnabled(isPreviewing || model.canRedo());
    m_replay->setEnabled(isPreviewing || model.line().lastIndex() > 0);
    m_typed->setPlaceholderText(tr("Type moves (M)"));
    m_typed->setAccessibleName(tr("Type moves"));
    m_typed->setVisible(!isPreviewing);
}

void SteppingBar::step(int count) {
    LinePlayer& player = m_preview->player();
    if (!player.isActive())
        m_context.model.step(count);
    else if (player.movesShown() + count <= 0)
        player.stop();
    else
        player.step(count);
}

/// Goes to the neighbouring variation at the nearest fork on the way here that has one.
void SteppingBar::changeVariation(int direction) {
    const GameTree& tree = m_context.tree();
    for (NodeId node = m_context.current(); node != GameTree::root; node = tree[node].parent) {
        const std::vector<NodeId>& siblings = tree[tree[node].parent].children;
        const auto place = std::ranges::find(siblings, node) - siblings.begin() + direction;
        if (place >= 0 && place < std::ssize(siblings))
            return m_context.model.goTo(siblings[place]);
        if (siblings.size() > 1 && direction > 0)
            return;
    }
}

void SteppingBar::toggleReplay() {
    if (m_preview->isActive()) {
        m_preview->player().play(m_replayTimer.intervalAsDuration());
    } else if (m_replayTimer.isActive()) {
        m_replayTimer.stop();
    } else {
        if (!m_context.model.canRedo())
            m_context.model.goTo(GameTree::root);
        m_replayedTo = m_context.current();
        m_replayTimer.start();
    }
    refresh();
}

/// A text with a fault stays in the box, and none of it is played.
void SteppingBar::playTyped() {
    const TypedMoves typed =
        parseTypedMoves(m_context.presentation, m_context.model.state(), m_typed->text());
    if (!typed.problem.isEmpty()) {
        m_context.refuse(typed.problem);
    } else if (!typed.moves.empty()) {
        m_typed->clear();
        enterMoves(m_context, typed.moves);
    }
}

bool SteppingBar::eventFilter(QObject* watched, QEvent* event) {
    if (!m_context.isStudying())
        return false;
    if (event->type() == QEvent::Wheel && watched == m_context.view.viewport()) {
        takeWheel(static_cast<QWheelEvent&>(*event));
        return true;
    }
    return event->type() == QEvent::KeyPress && takeKey(*watched, static_cast<QKeyEvent&>(*event));
}

/// On the board, Enter or Shift with an arrow brings up the cursor. The arrows then move it, until Escape.
bool SteppingBar::takeKey(const QObject& watched, const QKeyEvent& event) {
    BoardView& view = m_context.view;
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        view.setFocus();
        if (view.board().overlay().selected == noCell)
            view.showCursor(false);
        return &watched != &view;
    }
    if (&watched == &view && view.board().overlay().cursor != noCell)
        return false;
    if (&watched == &view && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        view.showCursor(true);
        return true;
    }
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier ||
        (&watched == m_typed && !m_typed->text().isEmpty()))
        return false;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        step(key == Qt::Key_Left ? -1 : 1);
        return true;
    }
    if ((key != Qt::Key_Up && key != Qt::Key_Down) ||
        qobject_cast<const QAbstractItemView*>(&watched) != nullptr)
        return false;
    changeVariation(key == Qt::Key_Up ? -1 : 1);
    return true;
}

void SteppingBar::takeWheel(const QWheelEvent& event) {
    m_wheelTurn -= event.angleDelta().y();
    const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep;
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        step(steps);
}

} // namespace sanban::ui
