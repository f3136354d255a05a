#pragma once

#include "ui/board/grade_style.h"
#include "ui/play/review/review_words.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QToolButton;

namespace sanban::ui {

class FaceWidget;

/// A review in figures, with a column for each player: accuracy, the number of moves of each grade, and any
/// discs lost.
class SummaryCard : public QFrame {
    Q_OBJECT

public:
    SummaryCard();

    void refresh(const ReviewSummary& summary, const ReviewWords& words, const Presentation& presentation);

signals:
    /// A count was clicked.
    void movesWanted(sanban::Side side, sanban::ui::GradeStyle::Kind kind);

private:
    /// Every kind but forced moves, which say nothing about a player.
    static constexpr int kindCount = static_cast<int>(GradeStyle::Kind::Forced);

    struct Column {
        Side side = Side::First;
        FaceWidget* face;
        QLabel *name, *accuracy, *loss, *endgameLoss;
        std::array<QToolButton*, kindCount> counts;
    };

    void addColumn(QGridLayout& grid, int index);
    void refreshColumn(const Column& column, const ReviewSummary& summary);

    std::array<Column, 2> m_columns{};
    std::array<QLabel*, kindCount> m_kindNames{};
    QLabel *m_accuracyName, *m_lossName, *m_endgameLossName;
};

} // namespace sanban::ui
