#include "ui/study/engine_pane.h"

#include "ui/common/widgets.h"
#include "ui/study/analysis_panel.h"
#include "ui/study/evaluation_bar.h"
#include "ui/study/line_list.h"
#include "ui/study/line_preview.h"
#include "ui/study/proof_panel.h"
#include "ui/study/score_text.h"
#include "ui/study/tool_row.h"

namespace sanban::ui {

using namespace std::chrono_literals;

EnginePane::EnginePane(const StudyContext& context, Analyst& analyst, Adviser& adviser, LinePreview& preview,
                       QAction* review, QWidget* parent)
    : QWidget(parent), m_context(context), m_analyst(analyst), m_preview(preview),
      m_buttonGrid(new QGridLayout(m_buttons)), m_bar(new EvaluationBar(context)),
      m_analysisPanel(new AnalysisPanel(context, analyst)), m_proofPanel(new ProofPanel(context, adviser)) {
    m_analysis = makeAction(this, "analysis", [this] { updateScoring(); }, {Qt::Key_A});
    m_analysis->setCheckable(true);
    m_findWin = makeAction(this, "findWin",
                           [&] {
                               preview.player().stop();
                               adviser.askWin();
                           },
                           {Qt::Key_F});
    m_findDefences = makeAction(this, "findDefences",
                                [&] {
                                    preview.player().stop();
                                    adviser.askDefences();
                                },
                                {Qt::Key_D});

    m_buttonGrid->setContentsMargins(0, 0, 0, 0);
    m_buttonGrid->setSpacing(4);
    for (QAction* action : commands() + QList{review})
        m_toolButtons += actionButton(action, Qt::ToolButtonTextOnly);
    arrangeButtons();
    m_buttons->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = paneColumn(this);
    column->addWidget(m_buttons);
    column->addWidget(m_proofPanel, 1);
    column->addWidget(m_analysisPanel, 1);

    for (LineList* list : {&m_analysisPanel->lineList(), &m_proofPanel->lineList()}) {
        connect(list, &LineList::pointedLineChanged, this, &EnginePane::showOnBoard);
        connect(list, &LineList::lineChosen, &preview, &LinePreview::start);
    }
    connect(&analyst, &Analyst::scoresChanged, this, &EnginePane::showScores);
    connect(m_proofPanel, &ProofPanel::changed, this, &EnginePane::showScores);
    connect(m_analysisPanel, &AnalysisPanel::scoringChanged, this, &EnginePane::updateScoring);
}

QWidget* EnginePane::evaluationBar() const {
    return m_bar;
}

bool EnginePane::isOpen() const {
    return isAnalysing() || (m_proofPanel->hasProof() && !m_isSuspended);
}

void EnginePane::setSuspended(bool suspended) {
    if (std::exchange(m_isSuspended, suspended) != suspended)
        updateScoring();
}

void EnginePane::refresh() {
    const GameModel& model = m_context.model;
    m_analysis->setText(tr("Analysis"));
    m_analysis->setEnabled(!m_isSuspended);
    m_findWin->setText(tr("Find a win"));
    m_findDefences->setText(tr("Defences"));
    for (QAction* action : {m_findWin, m_findDefences})
        action->setEnabled(model.isPersonsTurn() && !model.state().turn().isOpening && !m_isSuspended);
    m_buttons->setVisible(m_context.isStudying());
    arrangeButtons();
    showScores();
}

bool EnginePane::isAnalysing() const {
    return m_analysis->isChecked() && !m_isSuspended;
}

bool EnginePane::scoresEveryMove() const {
    return m_context.view.board().isOn(switches::scores) && !m_isSuspended;
}

void EnginePane::updateScoring() {
    Analyst::Scoring scoring = m_analysisPanel->scoring();
    if (!isAnalysing())
        scoring = {0, 4s, {}, scoring.threads, scoring.megabytes};
    if (scoresEveryMove())
        scoring.lines = allMoves;
    m_analyst.setScoring(scoring);
    refresh();
}

void EnginePane::showScores() {
    m_analysisPanel->setVisible(isAnalysing());
    m_proofPanel->setVisible(m_proofPanel->hasProof() && !m_isSuspended);
    // Until the page has placed it, showing it would make a window of its own.
    if (m_bar->parentWidget() != nullptr)
        m_bar->setVisible(isAnalysing());
    if (isAnalysing()) {
        const std::vector<RankedMove>& moves = m_analyst.scores();
        m_bar->setBest(moves.empty() ? nullptr : &moves.front());
        m_analysisPanel->refresh();
    }
    showOnBoard();
    emit changed();
}

void EnginePane::showOnBoard() {
    constexpr int mostArrows = 3;
    if (m_preview.isActive())
        return;
    BoardView& view = m_context.view;
    const Coaching coaching = m_context.model.game().coaching();
    std::vector<Move> candidates;
    QStringList values;
    for (const RankedMove& ranked :
         isAnalysing() && !scoresEveryMove() ? m_analysisPanel->shownMoves() : std::vector<RankedMove>()) {
        if (ranked.move.from > noCell && candidates.size() == mostArrows)
            break;
        candidates.push_back(ranked.move);
        values += briefScoreText(ranked.score, coaching);
    }
    view.showCandidates(std::move(candidates), std::move(values));

    const std::vector<Move>* pointed = m_analysisPanel->lineList().pointedLine();
    if (pointed == nullptr)
        pointed = m_proofPanel->lineList().pointedLine();
    const bool showsProof = pointed == nullptr && !m_isSuspended;
    view.showLine(pointed != nullptr ? *pointed
                  : showsProof       ? m_proofPanel->boardLine()
                                     : std::vector<Move>());
    view.showScores(scoresEveryMove() && view.board().overlay().line.empty() ? m_analyst.scores()
                                                                             : std::vector<RankedMove>());
    const std::vector<Markup> markup = showsProof ? m_proofPanel->boardMarkup() : std::vector<Markup>();
    if (std::exchange(m_hasMarkup, !markup.empty()) || m_hasMarkup)
        view.showMarkup(markup);
}

void EnginePane::resizeEvent(QResizeEvent* /*event*/) {
    arrangeButtons();
}

/// In one row or, if their words are too long for that, in two.
void EnginePane::arrangeButtons() {
    int needed = 0;
    for (const QToolButton* button : m_toolButtons)
        needed += button->sizeHint().width() + m_buttonGrid->spacing();
    const int columns = needed > width() ? 2 : 4;
    if (std::exchange(m_buttonColumns, columns) == columns)
        return;
    for (int index = 0; index < m_toolButtons.size(); ++index)
        m_buttonGrid->addWidget(m_toolButtons[index], index / columns, index % columns);
}

} // namespace sanban::ui
