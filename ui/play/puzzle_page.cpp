#include "ui/play/puzzle_page.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/play/narrator.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>

namespace sanban::ui {

int PuzzleList::nextUnsolved(int start) const {
    const auto count = static_cast<int>(puzzles.size());
    for (int place = start; place < start + count; ++place) {
        if (!isSolved[place % count])
            return place % count;
    }
    return start % count;
}

PuzzlePage::PuzzlePage(PuzzleList list, const Presentation& presentation, Services& services)
    : BoardPage(presentation, list.chosen().options,
                presentation.game().start(list.chosen().options, list.chosen().board)->diagram(), services),
      m_puzzles(std::move(list)), m_preparer(services.preparerOf(presentation.game())),
      m_exercise(presentation.game(), taskOf(presentation.game(), m_puzzles.chosen()),
                 services.createThinker(presentation, m_puzzles.chosen().options), services.pace) {
    new Narrator(*this, model(), m_exercise.adviser(), services, false);
    view().setNearSide(m_exercise.solver());
    createPanel();
    connect(&view(), &BoardView::moveWanted, &m_exercise, &Exercise::attempt);
    connect(&m_exercise, &Exercise::judged, this, [this](Move move, bool isRight) {
        if (!isRight)
            refuse(tr("Not that one. Try again."), {move.to});
    });
    connect(&m_exercise, &Exercise::missed, this,
            [this] { say(tr("Not that one. Try again."), Notice::Tone::Warning); });
    connect(&m_exercise, &Exercise::solved, this, &PuzzlePage::markSolved);
    connect(&m_exercise, &Exercise::failed, this, &PuzzlePage::engineFailed);
    connect(&model(), &GameModel::settled, this, &PuzzlePage::refresh);
    connect(&m_preparer, &Preparer::progressed, this, &PuzzlePage::refresh);
    m_preparer.startIfNeeded();
    keepTranslated(this, [this] {
        listPuzzles();
        refresh();
    });
}

People PuzzlePage::people() const {
    return {presentation(), services().profiles, model().seats(), true};
}

void PuzzlePage::createPanel() {
    m_status = headingLabel(1.25, "status");
    m_task = plainLabel("task");
    m_count = quietLabel("count");
    m_progress = new QProgressBar;
    m_list = new QListWidget;
    m_list->setObjectName("puzzles");
    m_list->setProperty("role", "card");
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(48);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this,
                [this](const QListWidgetItem* item) { emit puzzleWanted(m_list->row(item)); });
    m_hint = makeAction(
        this, "hint", [this] { m_exercise.adviser().askHint(); }, {Qt::Key_H}, iconOf(Icon::Hint));
    m_again = makeAction(
        this, "startAgain", [this] { emit puzzleWanted(m_puzzles.index); }, {QKeySequence::Undo},
        iconOf(Icon::Undo));
    m_next = pushButton("nextPuzzle", this,
                        [this] { emit puzzleWanted(m_puzzles.nextUnsolved(m_puzzles.index + 1)); });
    auto* controls = new QHBoxLayout;
    for (QAction* action : {m_again, m_hint})
        controls->addWidget(actionButton(action));
    for (QWidget* widget : QWidgetList{m_status, m_task, m_progress, m_next, m_count})
        panel().addWidget(widget);
    panel().addWidget(m_list, 1);
    panel().addLayout(controls);
    setCommands({m_again, m_hint});
}

void PuzzlePage::markSolved() {
    m_puzzles.isSolved[m_puzzles.index] = true;
    services().store().markSolved(model().game().id(), PuzzleBook::keyOf(m_puzzles.chosen()));
    say(tr("Solved!"), Notice::Tone::News);
    listPuzzles();
    refresh();
    m_next->setFocus();
}

void PuzzlePage::refresh() {
    const Puzzle& puzzle = m_puzzles.chosen();
    const auto start = model().game().start(puzzle.options, puzzle.board);
    const auto blunder = start->parseMove(puzzle.blunder);
    m_status->setText(m_exercise.isSolved() ? tr("Solved!")
                      : blunder             ? tr("From your game")
                                            : presentation().puzzleName(puzzle.length));
    m_task->setText(blunder ? tr("Find a better move than %1.").arg(presentation().moveName(*start, *blunder))
                            : presentation().puzzleTask(m_exercise.solver()));
    m_progress->setVisible(m_preparer.isRunning());
    m_progress->setFormat(tr("Getting ready…") + " %p%");
    m_progress->setValue(qRound(m_preparer.progress() * 100));
    m_hint->setText(tr("Hint"));
    m_hint->setEnabled(model().isPersonsTurn() && !m_exercise.isSolved());
    m_again->setText(tr("Start again"));
    m_next->setText(tr("Next puzzle"));
    setPrimary(m_next, m_exercise.isSolved());
}

void PuzzlePage::listPuzzles() {
    m_list->clear();
    int solved = 0;
    for (const Puzzle& listed : m_puzzles.puzzles) {
        const bool isSolved = m_puzzles.isSolved[m_list->count()];
        solved += isSolved ? 1 : 0;
        m_list->addItem(
            QString("%1   %2  %3")
                .arg(m_list->count() + 1, 3, 10, QChar(0x2007))
                .arg(listed.blunder.empty() ? presentation().puzzleName(listed.length) : tr("From your game"),
                     isSolved ? "✓" : ""));
    }
    m_list->setCurrentRow(m_puzzles.index);
    m_list->setAccessibleName(presentation().puzzlesName());
    m_count->setText(tr("%1 of %2 solved").arg(solved).arg(m_puzzles.puzzles.size()));
    // The list has no size yet when the page is made.
    QTimer::singleShot(0, m_list, [this] {
        m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
    });
}

} // namespace sanban::ui
