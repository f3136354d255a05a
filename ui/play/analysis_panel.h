#pragma once

#include "core/model/game_model.h"
#include "ui/board/presentation.h"
#include "ui/common/settings.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace sanban::ui {

/// The first side's chance, as the dark part of an upright bar.
class EvaluationBar : public QWidget {
public:
    EvaluationBar();

    void setChance(std::optional<int> chance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<int> m_chance;
};

/// The best few moves with their lines, and the choice of the engine that gives them.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int lineCount = 3;

    AnalysisPanel(const GameModel& model, const Presentation& presentation, const Settings& settings);

    /// For the page to place.
    EvaluationBar* bar() const { return m_bar; }
    /// An outside engine's player, or empty.
    std::string source() const;
    void showMoves(const std::vector<RankedMove>& moves);

signals:
    void sourceChanged();

private:
    void listSources();
    QString lineText(const RankedMove& ranked) const;

    const GameModel& m_model;
    const Presentation& m_presentation;
    const Settings& m_settings;
    EvaluationBar* m_bar = new EvaluationBar;
    QComboBox* m_sources;
    std::array<QLabel*, lineCount> m_lines{};
};

} // namespace sanban::ui
