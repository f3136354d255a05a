#include "ui/learn/puzzle_page.h"

#include "core/puzzle/task.h"
#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/learn/puzzle_words.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace sanban::ui {

PuzzlePage::PuzzlePage(PuzzleSchedule schedule, int index, const Presentation& presentation,
                       Services& services)
    : ExercisePage(presentation, taskOf(puzzleRulesOf(presentation), schedule.entries()[index].puzzle),
                   services),
      m_schedule(std::move(schedule)), m_index(index), m_rules(puzzleRulesOf(presentation)),
      m_start(model().state().clone()), m_ratingBefore(m_schedule.rating()) {
    createBar();
    showPreparation();
    createStanding();
    // These come before the frame's own connections, so that its words find the schedule up to date.
    connect(this, &ExercisePage::slipped, this, [this] { storeAttempt(false); });
    connect(&exercise(), &Exercise::solved, this, [this] {
        this->services().store().markSolved(model().game().id(), entry().key);
        m_schedule.markSolved(m_index);
        storeAttempt(true);
    });
    connect(&model(), &GameModel::settled, this, [this] { m_hint = Hint::None; });
    begin();
}

QString PuzzlePage::taskText() const {
    if (!puzzle().isOwn())
        return wordsOf(m_rules->theme(puzzle().themes.front()).task)
            .arg(presentation().sideName(exercise().solver()));
    const auto blunder = m_start->parseMove(puzzle().blunder);
    return tr("Find a better move than %1.")
        .arg(blunder ? presentation().moveName(*m_start, *blunder)
                     : QString::fromStdString(puzzle().blunder));
}

QString PuzzlePage::remarkText() const {
    switch (m_hint) {
    case Hint::Idea:
        return wordsOf(m_rules->theme(puzzle().themes.front()).tip);
    case Hint::Place:
        return hintedCells().size() > 1 ? tr("The move is on one of the marked places.")
                                        : tr("Look at the marked place.");
    case Hint::Answer:
        return tr("Here is the move. Can you see why it works?");
    case Hint::None:
        break;
    }
    return exercise().step() > 0 ? tr("That is right. Keep going!") : QString();
}

QString PuzzlePage::replyText(const Feedback& feedback) const {
    if (feedback.why)
        return wordsOf(*feedback.why);
    return feedback.refutation.size() > 1 ? tr("There is a better move. See how they answer this one.")
                                          : QString();
}

QString PuzzlePage::successText() const {
    if (m_wasClean == false)
        return tr("Solved! It will come back, so that you can do it all by yourself.");
    return entry().comesBack() ? tr("Solved! It will come back another day, to see if you still know it.")
                               : tr("Solved!");
}

std::vector<Markup> PuzzlePage::markup() const {
    std::vector<Markup> marks;
    if (exercise().isSolved())
        return marks;
    if (const auto blunder = m_start->parseMove(puzzle().blunder); blunder && blunder->hasCell())
        marks.push_back({Markup::Kind::Cross, blunder->to});
    // No rings, which would say that every one of them is right. A label would hide a piece.
    const Diagram diagram = model().state().diagram();
    for (const int cell : m_hint == Hint::Place ? hintedCells() : std::vector<int>())
        marks.push_back(diagram.cells[cell] ? Markup{Markup::Kind::Square, cell} : Markup::label(cell, "?"));
    return marks;
}

void PuzzlePage::giveHint() {
    // A theme's tip is about its first move.
    if (m_hint == Hint::None && !puzzle().isOwn() && exercise().step() == 0)
        m_hint = Hint::Idea;
    else
        m_hint = m_hint < Hint::Place && !hintedCells().empty() ? Hint::Place : Hint::Answer;
    showMarks();
    view().announce(remarkText());
    if (m_hint == Hint::Answer)
        ExercisePage::giveHint();
}

void PuzzlePage::createBar() {
    QAction* list = makeAction(
        this, "puzzleList", [this] { emit listWanted(); }, {}, iconOf(Icon::List));
    QAction* study = makeAction(
        this, "studyPuzzle",
        [this] {
            // The study board shows the solution.
            storeAttempt(false);
            emit studyWanted(studyRecordOf(model().game(), puzzle()), exercise().solver());
        },
        {Qt::CTRL | Qt::Key_T}, iconOf(Icon::Study));
    QAction* skip = makeAction(
        this, "skipPuzzle", [this] { goOn(); }, {Qt::Key_N}, iconOf(Icon::Next));
    for (QAction* action : {list, study, skip})
        addToBar(action);
    setCommands(commands() + QList<QAction*>{nullptr, skip, list, study});
    QLabel* title = headingLabel(1.25, "puzzleTitle");
    QLabel* difficulty = quietLabel("difficulty");
    difficulty->setWordWrap(false);
    heading().addWidget(title, 1);
    heading().addWidget(difficulty);
    keepTranslated(this, [=, this] {
        list->setText(tr("Choose a puzzle"));
        study->setText(tr("Study"));
        skip->setText(tr("Another puzzle"));
        title->setText(PuzzleWords::titleOf(*m_rules, puzzle()));
        difficulty->setText(PuzzleWords::difficultyOf(puzzle()));
    });
}

void PuzzlePage::createStanding() {
    m_rating = plainLabel("puzzleRating");
    m_count = quietLabel("count");
    m_due = pushButton("duePuzzles", this, [this] { emit dueWanted(); });
    m_due->setIcon(iconOf(Icon::Redo));
    for (QWidget* widget : QWidgetList{m_rating, m_count, m_due})
        footer().addWidget(widget);
    keepTranslated(this, [this] { showStanding(); });
    connect(this, &BoardPage::resized, this, &PuzzlePage::showStanding);
}

/// A move that leaves the solution cannot be judged until the engine has its data.
void PuzzlePage::showPreparation() {
    Preparer& preparer = services().preparerOf(model().game());
    auto* progress = new QProgressBar;
    footer().addWidget(progress);
    const auto show = [progress, &preparer] {
        progress->setVisible(preparer.isRunning());
        progress->setFormat(tr("Getting ready…") + " %p%");
        progress->setValue(qRound(preparer.progress() * 100));
    };
    connect(&preparer, &Preparer::progressed, progress, show);
    connect(&preparer, &Preparer::finished, progress, &QWidget::hide);
    preparer.startIfNeeded();
    keepTranslated(progress, show);
}

/// Only the first call stores one.
void PuzzlePage::storeAttempt(bool isClean) {
    if (!m_wasClean) {
        m_wasClean = isClean;
        const Attempt attempt{std::string(model().game().id()), entry().key, QDateTime::currentDateTimeUtc(),
                              puzzle().rating, isClean};
        services().store().addAttempt(attempt);
        m_schedule.add(attempt);
    }
    showStanding();
}

void PuzzlePage::showStanding() {
    // A fall is not shown on the puzzle that caused it, where it would be a second scolding.
    const int rise = m_schedule.rating() - m_ratingBefore;
    m_rating->setVisible(rise >= 0);
    m_rating->setText(PuzzleWords::ratingOf(m_schedule) +
                      (rise > 0 ? QString("  +%1").arg(rise) : QString()));
    m_count->setText(PuzzleWords::countOf(m_schedule, {}));
    m_count->setVisible(!isCompact());
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const int others = m_schedule.dueAt(now) - (entry().isDue(now) ? 1 : 0);
    m_due->setText(tr("To try again: %1").arg(others));
    m_due->setVisible(others > 0 && !isCompact());
}

std::vector<int> PuzzlePage::hintedCells() const {
    const auto answer = knownAnswer();
    if (!answer || !answer->hasCell())
        return {};
    const State& state = model().state();
    return cellsToLookAt(state, *answer,
                         exercise().step() == 0 ? state.parseMove(puzzle().tempting) : std::nullopt);
}

} // namespace sanban::ui
