#pragma once

#include "ui/board/board_scene.h"

#include <QCoreApplication>

namespace sanban::dobutsu {

/// A chick counts as one.
QString estimateText(const Score& score);

/// Tiles on a lawn, with each hand beside its player's end of the board.
class Scene : public ui::BoardScene {
    Q_DECLARE_TR_FUNCTIONS(DobutsuScene)

public:
    Scene();

    Gesture gesture() const override { return Gesture::Carry; }
    QRectF cellRect(int cell) const override;
    void paintPiece(QPainter& painter, Piece piece) const override;
    void paintIcon(QPainter& painter, Piece piece) const override;

protected:
    void paintBoard(QPainter& painter) const override;
    void paintUnderPieces(QPainter& painter) const override;
    void paintOverPieces(QPainter& painter) const override;
    void stage(const Diagram& before, Move move, qreal time) override;
    int animationMilliseconds() const override { return 400; }
    int finaleMilliseconds(const Outcome& outcome) const override { return outcome.winner() ? 1300 : 0; }

private:
    std::optional<int> lionOf(Side side) const;
    /// Where a side keeps the lion that it has caught: on the lawn beyond its hand.
    QRectF netRect(Side catcher) const;
    void paintAttacks(QPainter& painter, int lion) const;
    void paintEnding(QPainter& painter) const;
    void paintScores(QPainter& painter) const;
    void carry(ui::PieceItem& item, const QRectF& from, const QRectF& to, qreal share) const;
};

} // namespace sanban::dobutsu
