#include "ui/play/coach_tools.h"

#include "ui/common/widgets.h"
#include "ui/play/analysis_panel.h"
#include "ui/play/review_panel.h"

#include <QBoxLayout>

namespace sanban::ui {

using namespace std::chrono_literals;

CoachTools::CoachTools(BoardPage& page, Analyst& analyst, Adviser& adviser,
                       const std::shared_ptr<Thinker>& thinker, Services& services)
    : m_page(page), m_model(analyst.model()), m_analyst(analyst),
      m_analysisPanel(new AnalysisPanel(m_model, page.presentation(), services.settings)),
      m_reviewPanel(new ReviewPanel(page, analyst, services.preparerOf(m_model.game()), thinker)) {
    m_review = makeAction(this, "reviewing", [this] { setReviewing(m_review->isChecked()); },
                          {Qt::CTRL | Qt::Key_R});
    m_analysis = makeAction(this, "analysis", [this] { updateScoring(); }, {Qt::Key_A});
    m_findWin = makeAction(this, "findWin",
                           [this, &adviser] {
                               m_page.notice().say(tr("Looking for a forced win…"), Notice::Tone::Calm);
                               adviser.askWin();
                           },
                           {Qt::Key_F});
    m_review->setCheckable(true);
    m_analysis->setCheckable(true);

    auto* buttons = new QGridLayout(m_buttons);
    buttons->setContentsMargins(0, 0, 0, 0);
    for (QAction* action : commands())
        buttons->addWidget(m_toolButtons.emplace_back(actionButton(action, Qt::ToolButtonTextOnly)));
    m_findWin->setVisible(m_model.game().coaching().findsForcedWins());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : QWidgetList{m_buttons, m_analysisPanel, m_reviewPanel})
        column->addWidget(widget);

    connect(&analyst, &Analyst::scoresChanged, this, [this] {
        showScores();
        emit changed();
    });
    connect(&page, &BoardPage::switched, this, &CoachTools::updateScoring);
    connect(m_analysisPanel, &AnalysisPanel::sourceChanged, this, &CoachTools::updateScoring);
    connect(m_reviewPanel, &ReviewPanel::retryingChanged, this, &CoachTools::updateScoring);
    updateScoring();
}

std::optional<Score> CoachTools::outlook() const {
    return m_analyst.scores().empty() ? std::nullopt : std::optional(m_analyst.scores().front().score);
}

bool CoachTools::needsRoom() const {
    return m_reviewPanel->isOpen() || isAnalysing();
}

void CoachTools::setReviewing(bool reviewing) {
    if (reviewing && m_model.mode() == GameModel::Mode::Play)
        m_model.study();
    m_reviewPanel->setOpen(reviewing);
    updateScoring();
}

void CoachTools::refresh() {
    const bool isStudying = m_model.mode() == GameModel::Mode::Study;
    if (!isStudying && m_reviewPanel->isOpen()) {
        setReviewing(false);
        return;
    }
    m_review->setText(tr("Review"));
    m_review->setChecked(m_reviewPanel->isOpen());
    m_review->setEnabled(m_model.line().lastIndex() > 0);
    m_analysis->setText(tr("Analysis"));
    m_findWin->setText(tr("Find a win"));
    m_findWin->setEnabled(m_model.isPersonsTurn() && !m_model.state().turn().isOpening);
    arrangeButtons();
    m_buttons->setVisible(isStudying);
    m_analysisPanel->setVisible(isAnalysing());
    // Until the page has placed them, showing them would make windows of their own.
    if (parentWidget() != nullptr) {
        m_analysisPanel->bar()->setVisible(isAnalysing());
        m_reviewPanel->refresh();
        setVisible(isStudying || isAnalysing());
    }
    showScores();
}

/// In one row or, in a language with longer words, with Analysis on a row of its own.
void CoachTools::arrangeButtons() {
    constexpr int roomInOneRow = 250;
    int width = 0;
    for (const QToolButton* button : m_toolButtons)
        width += button->defaultAction()->isVisible() ? button->sizeHint().width() : 0;
    auto* grid = static_cast<QGridLayout*>(m_buttons->layout());
    grid->addWidget(m_toolButtons[0], 0, 0);
    width > roomInOneRow ? grid->addWidget(m_toolButtons[1], 1, 0, 1, 3)
                         : grid->addWidget(m_toolButtons[1], 0, 1);
    grid->addWidget(m_toolButtons[2], 0, 2);
}

// Hide the scores and the analysis during a retry: both would show the answer.
bool CoachTools::isAnalysing() const {
    return m_analysis->isChecked() && !m_reviewPanel->isRetrying();
}

bool CoachTools::isScoring() const {
    return m_page.view().board().isOn(switches::scores) && !m_reviewPanel->isRetrying();
}

void CoachTools::updateScoring() {
    const int lines = isScoring() ? allMoves : isAnalysing() ? AnalysisPanel::lineCount : 0;
    m_analyst.setScoring(
        {lines, isAnalysing() ? 30s : 4s, isAnalysing() ? m_analysisPanel->source() : std::string()});
    refresh();
    emit changed();
}

void CoachTools::showScores() {
    const std::vector<RankedMove>& moves = m_analyst.scores();
    std::vector<Move> candidates;
    for (int index = 0; isAnalysing() && !isScoring() && index < moves.size(); ++index)
        candidates.push_back(moves[index].move);
    m_page.view().showCandidates(candidates);
    m_page.view().showScores(isScoring() ? moves : std::vector<RankedMove>());
    if (isAnalysing())
        m_analysisPanel->showMoves(moves);
}

} // namespace sanban::ui
