#pragma once

#include "ui/study/study_context.h"

#include <QWidget>

namespace sanban::ui {

/// The first side's chance, as the dark part of an upright bar, with the leader's score at the leader's end.
class EvaluationBar : public QWidget {
public:
    explicit EvaluationBar(const StudyContext& context);

    /// The best move in the position on show, or null if there is none yet.
    void setBest(const RankedMove* best);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const StudyContext& m_context;
    std::optional<int> m_chance;
    QString m_lead;
};

} // namespace sanban::ui
