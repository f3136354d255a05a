#include "ui/play/study_panel.h"

#include "core/game/replay.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/play/comment_edit.h"

#include <QBoxLayout>
#include <QComboBox>

namespace sanban::ui {

StudyPanel::StudyPanel(GameModel& model, const Presentation& presentation, Pace pace)
    : m_model(model), m_presentation(presentation), m_variations(new QComboBox), m_comment(new CommentEdit) {
    const auto stepper = [this](const char* name, int count, const QList<QKeySequence>& keys, Icon icon) {
        return makeAction(
            this, name, [this, count] { m_model.step(count); }, keys, iconOf(icon));
    };
    constexpr int allTheWay = 1'000'000;
    m_first = stepper("first", -allTheWay, {Qt::Key_Home}, Icon::First);
    m_previous = stepper("previous", -1, {Qt::Key_PageUp, Qt::CTRL | Qt::Key_Left}, Icon::Previous);
    m_next = stepper("next", 1, {Qt::Key_PageDown, Qt::CTRL | Qt::Key_Right}, Icon::Next);
    m_last = stepper("last", allTheWay, {Qt::Key_End}, Icon::Last);
    m_replay = makeAction(this, "replay", [this] { toggleReplay(); }, {Qt::Key_F5});
    m_promote = makeAction(this, "promote", [this] { m_model.promoteVariation(); });
    m_delete = makeAction(this, "deleteVariation", [this] { deleteVariation(); });

    m_replayTimer.setInterval(pace.watched);
    connect(&m_replayTimer, &QTimer::timeout, this, [this] {
        m_replayedTo = m_model.line().entries[m_model.lineIndex() + 1].node;
        m_model.goTo(m_replayedTo);
    });
    m_variations->setObjectName("variations");
    m_variations->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_variations, &QComboBox::activated, this,
            [this] { m_model.goTo(m_variations->currentData().toInt()); });
    m_comment->setObjectName("comment");
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(fontMetrics().height() * 3 + 16);
    connect(m_comment, &QPlainTextEdit::textChanged, this,
            [this] { m_model.setComment(m_comment->comment().toStdString()); });

    auto* stepping = new QHBoxLayout;
    for (QAction* action : steppingActions())
        stepping->addWidget(actionButton(action, Qt::ToolButtonIconOnly));
    auto* editing = new QHBoxLayout;
    for (QAction* action : {m_promote, m_delete})
        editing->addWidget(actionButton(action, Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(stepping);
    column->addWidget(m_editing);
    auto* rest = new QVBoxLayout(m_editing);
    rest->setContentsMargins(0, 0, 0, 0);
    rest->addWidget(m_variations);
    rest->addLayout(editing);
    rest->addWidget(m_comment);
}

void StudyPanel::refresh() {
    const NodeId current = m_model.record().current;
    if (!m_model.canRedo() || current != m_replayedTo || m_model.isComputersTurn())
        m_replayTimer.stop();
    const bool replaying = m_replayTimer.isActive();
    m_first->setText(tr("To the start"));
    m_previous->setText(tr("One move back"));
    m_next->setText(tr("One move on"));
    m_last->setText(tr("To the end"));
    m_replay->setText(replaying ? tr("Stop replaying") : tr("Replay"));
    m_replay->setIcon(iconOf(replaying ? Icon::Pause : Icon::Play));
    m_promote->setText(m_model.record().wasPlayed ? tr("Put first") : tr("Make main line"));
    m_delete->setText(tr("Delete variation"));
    for (QAction* action : {m_first, m_previous})
        action->setEnabled(current != GameTree::root);
    for (QAction* action : {m_next, m_last})
        action->setEnabled(m_model.canRedo());
    m_replay->setEnabled(m_model.line().lastIndex() > 0);
    m_promote->setEnabled(m_model.canPromote());
    m_delete->setEnabled(m_model.variationStart().has_value());
    refreshVariations();

    m_comment->setPlaceholderText(tr("Comment"));
    m_comment->setAccessibleName(tr("Comment"));
    if (const auto text = QString::fromStdString(m_model.record().tree[current].comment);
        text != m_comment->comment()) {
        const QSignalBlocker blocker(m_comment);
        // On the same node, the text has been merged with another copy's, perhaps while the person types.
        const int caret = current == m_commented ? m_comment->textCursor().position() : 0;
        m_comment->setComment(text);
        QTextCursor cursor = m_comment->textCursor();
        cursor.setPosition(std::min(caret, m_comment->document()->characterCount() - 1));
        m_comment->setTextCursor(cursor);
    }
    m_commented = current;
}

void StudyPanel::toggleReplay() {
    if (m_replayTimer.isActive()) {
        m_replayTimer.stop();
    } else {
        if (!m_model.canRedo())
            m_model.goTo(GameTree::root);
        m_replayedTo = m_model.record().current;
        m_replayTimer.start();
    }
    refresh();
}

/// Lists what could stand in place of the current move.
void StudyPanel::refreshVariations() {
    const Record& record = m_model.record();
    m_variations->clear();
    m_variations->setAccessibleName(tr("Variations"));
    const auto& siblings = record.tree[record.tree[record.current].parent].children;
    m_variations->setEnabled(record.current != GameTree::root && siblings.size() > 1);
    if (!m_variations->isEnabled()) {
        m_variations->addItem(tr("No variations of this move"));
        return;
    }
    const auto before = stateAt(m_model.game(), record, record.tree[record.current].parent);
    for (const NodeId node : siblings) {
        const Step& step = record.tree[node].step;
        const QString name =
            m_presentation.stepName(before->diagram(), LineEntry::of(node, step, *before), step);
        // Beyond the head, all moves are variations.
        const int place = m_variations->count() + (record.tree[node].parent == m_model.head() ? 1 : 0);
        m_variations->addItem(
            place == 0 ? tr("Main line: %1").arg(name) : tr("Variation %1: %2").arg(place).arg(name), node);
    }
    m_variations->setCurrentIndex(m_variations->findData(record.current));
}

void StudyPanel::deleteVariation() {
    confirm(this, tr("Delete this variation, with all that follows it?"), tr("Delete variation"),
            [this, node = m_model.record().current] {
                m_model.goTo(node);
                m_model.deleteVariation();
            });
}

} // namespace sanban::ui
