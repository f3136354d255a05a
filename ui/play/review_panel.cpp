#include "ui/play/review_panel.h"

#include "core/game/replay.h"
#include "core/support/words.h"
#include "ui/common/widgets.h"
#include "ui/play/review_graph.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace sanban::ui {

ReviewPanel::ReviewPanel(BoardPage& page, Analyst& analyst, Preparer& preparer,
                         std::shared_ptr<Thinker> thinker)
    : m_page(page), m_model(analyst.model()), m_thinker(std::move(thinker)), m_reviewer(analyst, preparer),
      m_verdict(plainLabel("verdict")) {
    createChart();
    m_next = makeAction(this, "nextMistake", [this] {
        const auto next = nextMistake(isRetrying());
        if (isRetrying())
            retry(next && m_model.line().indexOf(*next) > m_model.lineIndex() + 1 ? next : std::nullopt);
        else if (next)
            m_model.goTo(*next);
    });
    m_startRetry = makeAction(this, "retry", [this] {
        const auto& review = m_model.record().tree[m_model.record().current].review;
        retry(review && review->isMistake() ? m_model.record().current : nextMistake(true));
    });
    m_answer = makeAction(this, "showAnswer", [this] { showAnswer(); });
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_answer, m_next, m_startRetry})
        buttons->addWidget(actionButton(action, Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_verdict);
    column->addLayout(buttons);

    connect(&m_reviewer, &Reviewer::progressed, this, &ReviewPanel::refresh);
    connect(&m_reviewer, &Reviewer::finished, this, &ReviewPanel::finished);
}

void ReviewPanel::createChart() {
    m_graph = new ReviewGraph(m_model, m_page.presentation());
    m_accuracy = plainLabel("accuracy");
    m_progress = new QProgressBar;
    m_progress->setObjectName("reviewProgress");
    m_cancel = makeAction(this, "cancelReview", [this] { m_reviewer.cancel(); });
    m_turningPoint = makeAction(this, "turningPoint", [this] {
        m_model.goTo(ReviewSummary::of(m_model.record().tree, m_model.line().nodes())
                         .turningPoint.value_or(m_model.record().current));
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(m_accuracy, 1);
    row->addWidget(m_progress, 1);
    for (QAction* action : {m_cancel, m_turningPoint}) {
        QToolButton* button = actionButton(action, Qt::ToolButtonTextOnly);
        button->setMinimumWidth(action == m_cancel ? 100 : 180);
        row->addWidget(button);
    }
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(m_chart);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_graph);
    column->addLayout(row);
}

void ReviewPanel::setOpen(bool open) {
    m_isOpen = open;
    m_retry.reset();
    m_page.view().showHint({});
    open ? m_reviewer.start() : m_reviewer.cancel();
}

void ReviewPanel::refresh() {
    setVisible(m_isOpen);
    m_chart->setVisible(m_isOpen);
    if (!m_isOpen)
        return;
    if (m_retry && m_model.record().current != m_model.record().tree[m_mistake].parent) {
        m_retry.reset();
        emit retryingChanged();
    }
    const ReviewSummary summary = ReviewSummary::of(m_model.record().tree, m_model.line().nodes());
    refreshChart(summary);
    m_verdict->setText(verdictText());
    const auto own = nextMistake(true);
    const bool isLast = isRetrying() && (!own || m_model.line().indexOf(*own) <= m_model.lineIndex() + 1);
    m_next->setText(isLast ? tr("Done") : tr("Next mistake"));
    m_next->setEnabled(!summary.mistakes.empty());
    m_startRetry->setText(tr("Retry"));
    m_startRetry->setVisible(!isRetrying());
    m_startRetry->setEnabled(own || std::ranges::count(summary.mistakes, m_model.record().current) > 0);
    m_answer->setText(tr("Show answer"));
    m_answer->setVisible(isRetrying());
}

void ReviewPanel::refreshChart(const ReviewSummary& summary) {
    const Presentation& presentation = m_page.presentation();
    const bool isRunning = m_reviewer.isRunning();
    QStringList accuracies;
    for (const Side side : bothSides) {
        if (const auto accuracy = summary.accuracy[indexOf(side)])
            accuracies += QString("%1 %2%").arg(presentation.sideName(side)).arg(*accuracy);
    }
    m_accuracy->setText(accuracies.isEmpty() ? QString() : tr("Accuracy: %1").arg(accuracies.join(" · ")));
    m_accuracy->setVisible(!isRunning);
    m_progress->setVisible(isRunning);
    m_progress->setFormat(tr("Reviewing…") + " %p%");
    m_progress->setValue(qRound(100 * m_reviewer.progress()));
    m_cancel->setText(tr("Cancel"));
    m_cancel->setVisible(isRunning);
    const Line& line = m_model.line();
    m_turningPoint->setText(
        summary.turningPoint
            ? tr("Turning point: move %1").arg(line.entries[line.indexOf(*summary.turningPoint)].moveNumber)
            : tr("No mistakes"));
    m_turningPoint->setVisible(!isRunning && !accuracies.isEmpty());
    m_turningPoint->setEnabled(summary.turningPoint.has_value());
    m_graph->update();
}

/// It also puts the better move on the board.
QString ReviewPanel::verdictText() {
    const Presentation& presentation = m_page.presentation();
    const Record& record = m_model.record();
    const GameTree::Node& node = record.tree[m_retry ? m_mistake : record.current];
    if (!node.review || (!m_retry && m_model.currentEntry().forced))
        return tr("Choose a move in the graph or the list.");
    const auto before = stateAt(m_model.game(), record, node.parent);
    const QString played = presentation.moveName(*before, before->parseMove(node.step.text).value());
    if (isRetrying())
        return tr("Find a better move than %1.").arg(played) + '\n' + (m_feedback ? m_feedback() : QString());
    const Assessment& review = *node.review;
    QString heading = tr("%1: %2").arg(played, Presentation::gradeName(review.grade));
    // The move comes from a file, which may say anything.
    const auto best = before->parseMove(review.best);
    if (review.grade < Grade::Inaccuracy || !best || before->refusal(*best))
        return heading;
    m_page.view().showHint(best);
    const QString why =
        review.finding
            ? wordsOf(review.finding->reason).replace("%1", QString::fromStdString(review.finding->subject))
            : tr("The outlook fell from %1% to %2%.")
                  .arg(percentOf(review.bestChance))
                  .arg(percentOf(review.chance));
    return heading + '\n' + why + '\n' + tr("Better was %1.").arg(presentation.moveName(*before, *best));
}

std::optional<NodeId> ReviewPanel::nextMistake(bool ownOnly) const {
    const GameTree& tree = m_model.record().tree;
    std::vector<NodeId> mistakes = ReviewSummary::of(tree, m_model.line().nodes()).mistakes;
    const Seats seats = seatsBySide(m_model.game(), m_model.record());
    if (ownOnly && m_model.hasPerson())
        std::erase_if(mistakes,
                      [&](NodeId node) { return !seats[indexOf(tree[node].review->mover)].isHuman(); });
    const int here = m_model.lineIndex() + (isRetrying() ? 1 : 0);
    const auto next =
        std::ranges::find_if(mistakes, [&](NodeId node) { return m_model.line().indexOf(node) > here; });
    return mistakes.empty() ? std::nullopt : std::optional(next == mistakes.end() ? mistakes.front() : *next);
}

void ReviewPanel::retry(std::optional<NodeId> mistake) {
    m_retry.reset();
    m_feedback = {};
    if (mistake) {
        const Game& game = m_model.game();
        m_mistake = *mistake;
        m_retry = std::make_unique<Exercise>(game, retryOf(game, m_model.record(), m_mistake), m_thinker,
                                             Pace::instant());
        connect(m_retry.get(), &Exercise::judged, this, &ReviewPanel::showJudgement);
        connect(m_retry.get(), &Exercise::failed, &m_page, &BoardPage::engineFailed);
        m_model.goTo(m_model.record().tree[m_mistake].parent);
    }
    m_page.view().showHint({});
    emit retryingChanged();
    refresh();
    m_page.view().announce(m_verdict->text());
}

bool ReviewPanel::takeAttempt(Move move) {
    if (!m_retry || m_model.state().refusal(move))
        return false;
    // The board stays before the mistake, so that other moves can be tried after a right one.
    m_retry->restart();
    m_retry->attempt(move);
    return true;
}

void ReviewPanel::showJudgement(Move move, bool isRight) {
    m_feedback = [this, move, isRight] {
        return (isRight ? tr("%1: That's right!") : tr("%1: Not that one. Try again."))
            .arg(m_page.presentation().moveName(m_model.state(), move));
    };
    m_page.view().showHint(isRight ? std::optional(move) : std::nullopt);
    m_page.say(m_feedback(), isRight ? Notice::Tone::News : Notice::Tone::Warning);
    refresh();
}

void ReviewPanel::showAnswer() {
    const auto best = m_retry ? m_retry->answer() : std::nullopt;
    if (!best)
        return;
    m_feedback = [this, best] {
        return tr("Better was %1.").arg(m_page.presentation().moveName(m_model.state(), *best));
    };
    m_page.view().showHint(best);
    m_page.view().announce(m_feedback());
    refresh();
}

} // namespace sanban::ui
