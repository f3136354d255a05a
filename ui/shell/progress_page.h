#pragma once

#include "core/storage/review_trend.h"
#include "ui/play/services.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace sanban::ui {

class AccuracyBar;
class AccuracyGraph;
class TileRow;

/// What a person's reviews add up to in each game: accuracy over time, accuracy by phase, and the commonest
/// reasons for their mistakes.
class ProgressPage : public QWidget {
    Q_OBJECT

public:
    /// With no `game`, it begins with the one that was played last. No game of the history may be open.
    ProgressPage(const Presentations& presentations, Services& services, const Presentation* game);

signals:
    void leaveWanted();
    /// The review of a game in the history, at one of its moves or, for the root, at its summary.
    void reviewWanted(const QString& key, sanban::NodeId node);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PhaseRow {
        QLabel *name, *figure;
        AccuracyBar* bar;
    };

    QWidget* createAccuracyCard();
    QWidget* createPhaseCard();
    QWidget* createFaultCard();
    QWidget* createEmptyState();
    const Presentation& chosenGame() const;
    /// Empty until it has been read.
    const ReviewTrend& chosenTrend() const;
    void readChosenTrend();
    void refresh();
    void refreshAccuracy(const ReviewTrend& trend);
    void refreshPhases(const ReviewTrend& trend);
    void refreshFaults(const ReviewTrend& trend);

    const Presentations& m_presentations;
    Services& m_services;
    std::vector<HistoryEntry> m_history;
    std::map<QString, ReviewTrend> m_trends; ///< By game, once it has been chosen and read.
    TileRow* m_games;
    QWidget *m_figures, *m_empty = nullptr;

    QLabel *m_accuracy = nullptr, *m_change = nullptr, *m_weakness = nullptr, *m_noFaults = nullptr;
    AccuracyGraph* m_graph = nullptr;
    std::array<PhaseRow, phaseIds.size()> m_phases{};
    QWidget* m_faults = nullptr; ///< Its rows are made again for each game.
    QLabel* m_unreviewed;
    QPushButton *m_reviewNext, *m_begin = nullptr;
};

} // namespace sanban::ui
