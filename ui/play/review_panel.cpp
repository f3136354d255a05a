#include "ui/play/review_panel.h"

#include "core/game/replay.h"
#include "ui/common/icons.h"
#include "ui/common/notice.h"
#include "ui/play/lesson_button.h"
#include "ui/play/review/claim_card.h"
#include "ui/play/review/move_view.h"
#include "ui/play/review/retry.h"
#include "ui/play/review/review_buttons.h"
#include "ui/play/review/review_graph.h"
#include "ui/play/review/summary_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QProgressBar>

namespace sanban::ui {

ReviewPanel::ReviewPanel(BoardPage& page, Analyst& analyst, Preparer& preparer,
                         std::shared_ptr<Thinker> thinker)
    : m_page(page), m_analyst(analyst), m_model(analyst.model()), m_thinker(std::move(thinker)),
      m_reviewer(analyst, preparer), m_marker(new MoveMarker(page.view())),
      m_lineBar(
          new LineBar(page.view(), *m_marker, page.services().pace.watched * 5 / 4,
                      [this](const State& from, const auto& line) { return words().lineNames(from, line); })),
      m_graph(new ReviewGraph(page, m_model)) {
    // It is kept here until the view of a move takes it.
    m_lineBar->setParent(this);
    connect(m_graph, &ReviewGraph::reviewWanted, this, &ReviewPanel::openWanted);
    connect(m_graph, &ReviewGraph::markPicked, this, &ReviewPanel::showMove);
    connect(m_lineBar, &LineBar::activeChanged, this, &ReviewPanel::hidesAdviceChanged);
    // A warning is about the game's position, and would be false of the line's.
    connect(m_lineBar, &LineBar::activeChanged, this, [this] { m_page.notice().setHidden(isPlayingLine()); });
    connect(m_lineBar, &LineBar::boardRestored, this, &ReviewPanel::boardWanted);
    connect(&m_reviewer, &Reviewer::progressed, this, &ReviewPanel::refresh);
    connect(&m_reviewer, &Reviewer::finished, this, &ReviewPanel::finished);
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::createViews() {
    m_progress = new QProgressBar;
    m_cancel = pushButton(makeAction(this, "cancelReview", [this] { m_reviewer.cancel(); }));
    m_resume = pushButton(makeAction(
        this, "resumeReview", [this] { m_reviewer.start(); }, {}, iconOf(Icon::Play)));
    m_summaryView = new SummaryView(m_model, m_page.presentation());
    m_moveView = new MoveView(m_lineBar, new LessonButton(m_page.presentation(), m_page.services()));
    m_claimCard = new ClaimCard(m_model, m_page.presentation());
    m_progress->setObjectName("reviewProgress");
    auto* row = new QHBoxLayout;
    row->addWidget(m_progress, 1);
    row->addWidget(m_cancel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    column->addLayout(row);
    for (QWidget* widget : QWidgetList{m_summaryView, m_moveView, m_claimCard, m_resume})
        column->addWidget(widget);
    column->addStretch();
    listenToViews();
}

void ReviewPanel::listenToViews() {
    const auto on = [this](auto* sender, auto signal, auto handler) {
        connect(sender, signal, this, [this, handler] {
            if (m_isOpen)
                handler();
        });
    };
    const auto showOrSumUp = [this](std::optional<NodeId> node) {
        node ? showMove(*node) : setView(View::Summary);
    };
    const auto firstOf = [](const std::vector<NodeId>& nodes) {
        return nodes.empty() ? std::nullopt : std::optional(nodes.front());
    };
    on(m_summaryView, &SummaryView::momentsWanted, [=, this] { showOrSumUp(firstOf(summary().moments)); });
    on(m_summaryView, &SummaryView::turningPointWanted, [=, this] { showOrSumUp(summary().turningPoint); });
    on(m_summaryView, &SummaryView::retryWanted, [=, this] { retry(firstOf(mistakesToRetry())); });
    on(m_summaryView, &SummaryView::deepeningWanted, [this] { m_reviewer.deepen(); });
    on(m_summaryView, &SummaryView::claimWanted, [this] {
        m_claimCard->ask();
        setView(View::Claim);
    });
    on(m_claimCard, &ClaimCard::cancelled, [this] { setView(View::Summary); });
    on(m_moveView, &MoveView::summaryWanted, [this] { setView(View::Summary); });
    on(m_moveView, &MoveView::previousMomentWanted,
       [=, this] { showOrSumUp(previousOf(summary().moments)); });
    on(m_moveView, &MoveView::nextMomentWanted, [=, this] { showOrSumUp(nextOf(summary().moments)); });
    on(m_moveView, &MoveView::sequelWanted,
       [this] { playLine(subjectReview() != nullptr && !subjectReview()->isBad()); });
    on(m_moveView, &MoveView::betterMoveWanted, [this] { goTo(subject(), subjectReview() != nullptr); });
    on(m_moveView, &MoveView::betterLineWanted, [this] { playLine(true); });
    on(m_moveView, &MoveView::retryWanted, [this] {
        retry(subjectReview() != nullptr && subjectReview()->isBad() ? subject() : nextOf(mistakesToRetry()));
    });
    on(m_moveView, &MoveView::answerWanted, [this] {
        if (m_retry)
            m_retry->showAnswer();
    });
    on(m_moveView, &MoveView::nextMistakeWanted,
       [=, this] { m_retry ? retry(nextOf(mistakesToRetry())) : showOrSumUp(nextOf(summary().mistakes)); });

    connect(&m_summaryView->card(), &SummaryCard::movesWanted, this, &ReviewPanel::showNextOfKind);
    connect(m_summaryView, &SummaryView::progressWanted, this, &ReviewPanel::progressWanted);
    connect(m_claimCard, &ClaimCard::claimed, this, [this](const Claim& claim) {
        setView(View::Summary);
        emit claimWanted(claim);
    });
}

QWidget* ReviewPanel::chart() const {
    return m_graph;
}

bool ReviewPanel::isPlayingLine() const {
    return m_lineBar->isActive();
}

void ReviewPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isPlayingLine())
        m_lineBar->stop();
    else
        QWidget::keyPressEvent(event);
}

void ReviewPanel::setCompact(bool compact) {
    m_graph->setCompact(compact);
}

void ReviewPanel::setOpen(bool open) {
    if (open && m_summaryView == nullptr)
        createViews();
    m_isOpen = open;
    setView(View::Summary);
    open ? m_reviewer.start() : m_reviewer.cancel();
}

std::optional<NodeId> ReviewPanel::nextOf(const std::vector<NodeId>& nodes) const {
    const Line& line = m_model.line();
    const auto next = std::ranges::find_if(
        nodes, [&](NodeId node) { return line.indexOf(node) > line.indexOf(subject()); });
    return next == nodes.end() ? std::nullopt : std::optional(*next);
}

std::optional<NodeId> ReviewPanel::previousOf(const std::vector<NodeId>& nodes) const {
    const Line& line = m_model.line();
    const auto next = std::ranges::find_if(
        nodes, [&](NodeId node) { return line.indexOf(node) >= line.indexOf(subject()); });
    return next == nodes.begin() ? std::nullopt : std::optional(*(next - 1));
}

std::vector<NodeId> ReviewPanel::mistakesToRetry() const {
    std::vector<NodeId> mistakes = summary().mistakes;
    if (const auto you = words().you())
        std::erase_if(mistakes,
                      [&](NodeId node) { return m_model.record().tree[node].review->mover != you; });
    return mistakes;
}

void ReviewPanel::refresh() {
    followModel();
    setVisible(m_isOpen);
    m_graph->refresh(m_isOpen, m_upcoming);
    markBoard();
    if (!m_isOpen)
        return;
    const Record& record = m_model.record();
    const bool isRunning = m_reviewer.isRunning();
    const bool isComplete =
        !isRunning && std::ranges::all_of(nodesToReview(m_model.game(), record, m_model.line().nodes()),
                                          [&](NodeId node) { return record.tree[node].review != nullptr; });
    m_progress->setVisible(isRunning);
    m_progress->setFormat(tr("Reviewing…") + " %p%");
    m_progress->setValue(qRound(100 * m_reviewer.progress()));
    offer(m_cancel, tr("Cancel"), isRunning);
    offer(m_resume, tr("Review the remaining moves"),
          !isRunning && !isComplete && m_view != View::Claim && !m_retry);

    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const std::array<QWidget*, 3> views{m_summaryView, m_moveView, m_claimCard};
    QWidget* shown = views[static_cast<int>(m_view)];
    const bool isNewView = shown->isHidden();
    for (QWidget* view : views)
        view->setVisible(view == shown);
    if (m_view == View::Summary)
        m_summaryView->refresh(
            summary(), words(),
            {isComplete, !mistakesToRetry().empty(), m_reviewer.canDeepen(), m_isClaimable});
    else if (m_view == View::Move)
        refreshMove(summary());
    else
        m_claimCard->refresh();
    if (hadFocus && isNewView)
        shown->setFocus();
}

/// Going to another position ends whatever the review was showing, and it speaks of the move that led there.
void ReviewPanel::followModel() {
    const NodeId current = m_model.record().current;
    const bool hasLostSubject = m_upcoming && m_model.line().indexOf(*m_upcoming) < 0;
    if (std::exchange(m_node, current) == current && !hasLostSubject)
        return;
    m_upcoming.reset();
    m_view = current == GameTree::root ? View::Summary : View::Move;
    endRetry();
}

void ReviewPanel::refreshMove(const ReviewSummary& summary) {
    const NodeId node = subject();
    const Assessment* review = subjectReview();
    const auto moment = std::ranges::find(summary.moments, node);
    MoveView::Offers offers{
        .moment =
            moment == summary.moments.end() ? 0 : static_cast<int>(moment - summary.moments.begin()) + 1,
        .momentCount = static_cast<int>(summary.moments.size()),
        .hasPreviousMoment = previousOf(summary.moments).has_value(),
        .hasNextMoment = nextOf(summary.moments).has_value(),
        .isShownBefore = m_upcoming.has_value(),
        .hasNextMistake = nextOf(m_retry ? mistakesToRetry() : summary.mistakes).has_value(),
        .isRetrying = isRetrying(),
        .hasAnswer = m_retry && !m_retry->isBestMoveKnown()};
    if (m_retry)
        return m_moveView->refresh(m_retry->content(), offers);
    if (review == nullptr)
        return m_moveView->refresh({.title = words().moveTitle(node), .text = tr("This move has no grade.")},
                                   offers);

    const auto before = stateAt(m_model.game(), m_model.record(), m_model.record().tree[node].parent);
    const Move played = m_model.line().entries[m_model.line().indexOf(node)].move;
    const std::size_t bestLength = bestLineOf(*before, *review).line.size();
    offers.hasSequel =
        (review->isBad() ? punishmentOf(*before, played, *review).line.size() : bestLength) > 1;
    offers.hasBetterMove = review->grade != Grade::Best && bestLength > 0;
    offers.canRetry = review->isBad();
    if (review->isBad() && review->finding)
        offers.fault = review->finding->reason;
    const GradeStyle style(*review);
    m_moveView->refresh(
        {style.icon(),
         node == summary.turningPoint ? tr("%1: the turning point").arg(style.name()) : style.name(),
         words().moveTitle(node), ReviewWords::lossFigure(*review),
         words().verdict(*before, *review, played)},
        offers);
    if (std::exchange(m_announced, node) != node)
        m_page.view().announce(m_moveView->spokenText());
}

void ReviewPanel::markBoard() {
    if (isPlayingLine())
        return;
    BoardView& view = m_page.view();
    const Assessment* review = m_isOpen && m_view == View::Move ? subjectReview() : nullptr;
    // A hint that the person asked for is left alone, unless the review has put one there.
    if (std::exchange(m_hasMarks, review != nullptr && m_upcoming))
        view.showHint({});
    if (review == nullptr) {
        if (m_marker->mark())
            view.showMarkup({});
        return m_marker->setMark({});
    }
    const Move played = m_model.line().entries[m_model.line().indexOf(subject())].move;
    m_marker->setMark({{played, GradeStyle(*review), m_upcoming.has_value()}});
    view.showMarkup(markupOf(review->finding && !m_retry ? review->finding->cells : std::vector<int>()));
    if (!m_upcoming)
        return;
    view.showBranches({});
    const std::vector<Move> best = bestLineOf(m_model.state(), *review).line;
    view.showHint(m_retry                                  ? m_retry->answer()
                  : best.empty() || best.front() == played ? std::nullopt
                                                           : std::optional(best.front()));
}

void ReviewPanel::setView(View view) {
    m_lineBar->stop();
    m_view = view;
    m_node = m_model.record().current;
    m_upcoming.reset();
    m_announced.reset();
    endRetry();
    emit boardWanted();
}

void ReviewPanel::goTo(NodeId node, bool isBefore) {
    m_lineBar->stop();
    endRetry();
    // Stepping keeps the line on show, which going to the node would not.
    m_model.step(m_model.line().indexOf(node) - (isBefore ? 1 : 0) - m_model.lineIndex());
    m_view = View::Move;
    m_node = m_model.record().current;
    m_upcoming = isBefore ? std::optional(node) : std::nullopt;
    m_announced.reset();
    emit boardWanted();
}

void ReviewPanel::showMove(NodeId node) {
    if (!m_isOpen)
        emit openWanted();
    if (m_model.line().indexOf(node) <= 0)
        return;
    const auto& review = m_model.record().tree[node].review;
    goTo(node, review && review->isBad());
}

void ReviewPanel::showNextOfKind(Side side, GradeStyle::Kind kind) {
    std::vector<NodeId> nodes = m_model.line().nodes();
    std::erase_if(nodes, [&](NodeId node) {
        const auto& review = m_model.record().tree[node].review;
        return !review || review->mover != side || GradeStyle(*review).kind() != kind;
    });
    const auto last = std::ranges::find(nodes, m_lastCounted);
    if (!nodes.empty())
        showMove(m_lastCounted =
                     last == nodes.end() || last + 1 == nodes.end() ? nodes.front() : *(last + 1));
}

void ReviewPanel::playLine(bool isBestLine) {
    if (subjectReview() == nullptr || m_retry)
        return;
    goTo(subject(), true);
    const Assessment& review = *subjectReview();
    const State& before = m_model.state();
    const Move played = m_model.line().entries[m_model.lineIndex() + 1].move;
    m_lineBar->play(
        before, {isBestLine ? bestLineOf(before, review) : punishmentOf(before, played, review),
                 isBestLine && review.grade != Grade::Best ? GradeStyle(Grade::Best) : GradeStyle(review)});
}

void ReviewPanel::retry(std::optional<NodeId> mistake) {
    if (!mistake)
        return setView(View::Summary);
    goTo(*mistake, true);
    m_retry = std::make_unique<Retry>(m_page.presentation(), m_analyst, m_thinker, *mistake);
    connect(m_retry.get(), &Retry::judged, this, &ReviewPanel::tellJudgement);
    connect(m_retry.get(), &Retry::failed, &m_page, &BoardPage::engineFailed);
    connect(m_retry.get(), &Retry::lineFound, this, [this](const LineBar::Script& script) {
        m_lineBar->play(m_model.state(), script);
        refresh();
        m_page.view().announce(m_moveView->spokenText());
    });
    emit hidesAdviceChanged();
    refresh();
    m_page.view().setFocus();
    m_page.view().announce(m_moveView->spokenText());
}

void ReviewPanel::endRetry() {
    if (std::exchange(m_retry, nullptr))
        emit hidesAdviceChanged();
}

bool ReviewPanel::takeAttempt(Move move) {
    if (isPlayingLine()) {
        m_lineBar->stop();
        return true;
    }
    if (!m_retry || m_model.state().refusal(move))
        return false;
    m_retry->attempt(move);
    refresh();
    return true;
}

void ReviewPanel::tellJudgement(bool isRight) {
    m_page.services().play(isRight ? Sound::Win : Sound::Refusal);
    refresh();
    m_page.view().announce(m_moveView->spokenText());
}

} // namespace sanban::ui
