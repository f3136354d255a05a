#include "ui/study/analysis_panel.h"

#include "core/search/score.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/study/analysis_options.h"
#include "ui/study/line_list.h"
#include "ui/study/score_text.h"
#include "ui/study/tool_row.h"

#include <QComboBox>

namespace sanban::ui {
namespace {

constexpr int mostCountedLines = 10;

/// The engine that was last chosen for that game. Empty for Sanban's own.
Setting<QString> analysisEngine(const Presentation& presentation) {
    return {presentation.id() + "/analysis/engine"};
}

} // namespace

QString statusText(const SearchStatus& status) {
    QStringList parts;
    if (status.depth > 0)
        parts += AnalysisPanel::tr("Depth %1").arg(status.depth);
    if (status.nodes > 0)
        parts += AnalysisPanel::tr("%1 nodes").arg(countText(status.nodes));
    if (status.nodesPerSecond() > 0)
        parts += AnalysisPanel::tr("%1/s").arg(countText(status.nodesPerSecond()));
    return parts.join(" · ");
}

AnalysisPanel::AnalysisPanel(const StudyContext& context, const Analyst& analyst)
    : m_context(context), m_analyst(analyst), m_lineCount{context.presentation.id() + "/analysis/lines", 3},
      m_sources(new QComboBox), m_counts(new QComboBox),
      m_options(new AnalysisOptions(context.settings, this)), m_status(quietLabel("searchStatus")),
      m_list(new LineList("lines", context)) {
    m_sources->setObjectName("source");
    m_sources->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sources->setMinimumContentsLength(6);
    m_counts->setObjectName("lineCount");
    m_counts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_counts->setMaxVisibleItems(mostCountedLines + 1);
    for (int count = 1; count <= mostCountedLines + 1; ++count)
        m_counts->addItem({}, count > mostCountedLines ? allMoves : count);
    m_counts->setCurrentIndex(std::max(0, m_counts->findData(context.settings.get(m_lineCount))));
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* choices = new QHBoxLayout;
    choices->setSpacing(4);
    choices->addWidget(m_sources);
    choices->addWidget(m_counts);
    choices->addWidget(toolIcon(m_options->menuAction()));
    choices->addStretch();
    QVBoxLayout* column = paneColumn(this);
    column->addLayout(choices);
    column->addWidget(m_list, 1);
    column->addWidget(m_status);

    for (QComboBox* box : {m_sources, m_counts}) {
        // The arrow keys go on stepping after a choice with the mouse.
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::currentIndexChanged, this, &AnalysisPanel::scoringChanged);
    }
    connect(m_counts, &QComboBox::currentIndexChanged, this,
            [this] { m_context.settings.set(m_lineCount, m_counts->currentData().toInt()); });
    connect(m_sources, &QComboBox::currentIndexChanged, this, [this] {
        m_context.settings.set(analysisEngine(m_context.presentation), m_sources->currentData().toString());
    });
    connect(m_options, &AnalysisOptions::changed, this, &AnalysisPanel::scoringChanged);
    keepTranslated(this, [this] {
        for (int index = 0; index < m_counts->count(); ++index)
            m_counts->setItemText(index, index == mostCountedLines ? tr("Every move")
                                                                   : tr("Lines: %1").arg(index + 1));
        m_sources->setAccessibleName(tr("Engine"));
        m_counts->setAccessibleName(tr("Number of lines"));
        m_list->setAccessibleName(tr("The engine's lines"));
        m_options->setTitle(tr("Time, threads and memory"));
    });
}

Analyst::Scoring AnalysisPanel::scoring() const {
    Analyst::Scoring scoring = m_options->scoring();
    scoring.lines = m_counts->currentData().toInt();
    scoring.source = m_sources->currentData().toString().toStdString();
    return scoring;
}

std::vector<RankedMove> AnalysisPanel::shownMoves() const {
    const std::vector<RankedMove>& moves = m_analyst.scores();
    return {moves.begin(),
            moves.begin() + std::min<std::ptrdiff_t>(std::ssize(moves), m_counts->currentData().toInt())};
}

void AnalysisPanel::setEngines(const std::vector<EngineProfile>& engines) {
    {
        const QSignalBlocker blocker(m_sources);
        const QString chosen = m_context.settings.get(analysisEngine(m_context.presentation));
        m_sources->clear();
        m_sources->addItem("Sanban");
        for (const EngineProfile& profile : engines)
            m_sources->addItem(profile.name, QString::fromStdString(profile.player()));
        m_sources->setCurrentIndex(std::max(0, m_sources->findData(chosen)));
    }
    m_sources->setVisible(!engines.empty());
    emit scoringChanged();
}

void AnalysisPanel::refresh() {
    const State& state = m_context.model.state();
    std::vector<LineList::Row> rows;
    for (RankedMove& ranked : shownMoves()) {
        const bool isClaim = m_sources->currentIndex() > 0 && isDecisive(ranked.score.value);
        const QString heading =
            isClaim ? tr("%1 (claimed)").arg(scoreText(ranked.score, m_context.model.game().coaching()))
                    : QString();
        rows.push_back({std::move(ranked), heading});
    }
    QStringList parts;
    if (!rows.empty())
        parts = {state.turn().isChoice
                     ? tr("For the player who chooses")
                     : tr("For %1").arg(m_context.presentation.sideName(state.turn().actor)),
                 statusText(m_analyst.status())};
    if (!state.outcome().isOver() && !m_analyst.isScoring())
        parts += m_analyst.isIdle() ? tr("Done") : tr("Waiting");
    parts.removeAll(QString());
    m_status->setText(parts.join(" · "));
    m_list->setRows(m_context.current(), state, std::move(rows));
}

} // namespace sanban::ui
