#pragma once

#include "core/model/analyst.h"
#include "core/protocol/engine_profile.h"
#include "ui/study/study_context.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace sanban::ui {

class AnalysisOptions;
class LineList;

/// Such as "Depth 12 · 4.5M nodes · 1.2M/s".
QString statusText(const SearchStatus& status);

/// The best moves with their lines, how far the search has got, and the choice of engine and limits.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(const StudyContext& context, const Analyst& analyst);

    LineList& lineList() const { return *m_list; }
    /// What the person has chosen.
    Analyst::Scoring scoring() const;
    /// The analyst's best moves, as many as the person asked for.
    std::vector<RankedMove> shownMoves() const;
    /// The other engines that can analyse this game.
    void setEngines(const std::vector<EngineProfile>& engines);
    void refresh();

signals:
    void scoringChanged();

private:
    const StudyContext& m_context;
    const Analyst& m_analyst;
    Setting<int> m_lineCount;
    QComboBox *m_sources, *m_counts;
    AnalysisOptions* m_options;
    QLabel* m_status;
    LineList* m_list;
};

} // namespace sanban::ui
