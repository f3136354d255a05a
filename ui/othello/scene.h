#pragma once

#include "ui/board/board_scene.h"

namespace sanban::othello {

inline constexpr const char* dotsSwitch = "dots";

/// An exact score as `+4`, and an estimate as `+3.6`.
QString discsText(const Score& score);

/// Discs on green felt.
class Scene : public ui::BoardScene {
public:
    Scene();

    QRectF cellRect(int cell) const override;
    void paintPiece(QPainter& painter, Piece piece) const override;

protected:
    void paintBoard(QPainter& painter) const override;
    void paintUnderPieces(QPainter& painter) const override;
    void paintOverPieces(QPainter& painter) const override;
    void stage(const Diagram& before, Move move, qreal time) override;
    int animationMilliseconds() const override { return 420; }
    int finaleMilliseconds(const Outcome& outcome) const override;
    void stageFinale(qreal time) override;

private:
    /// The final score, if the ending on show is one where the discs are counted.
    std::optional<std::array<int, 2>> countedScore() const;
    /// How much of a side's score has been counted so far. A fraction is a disc on its way down.
    qreal countOf(Side side, const std::array<int, 2>& score) const;
    void paintCounters(QPainter& painter, const std::array<int, 2>& score) const;
    void paintScoreBar(QPainter& painter, const std::array<int, 2>& score) const;
};

} // namespace sanban::othello
