#pragma once

#include "ui/board/board_scene.h"

namespace sanban::gomoku {

inline constexpr const char* forbiddenSwitch = "forbidden";
inline constexpr const char* numbersSwitch = "numbers";

/// The crossings that have a dot, by column and row.
std::vector<QPoint> starPoints(int size);

/// Slate and shell on warm wood.
class Scene : public ui::BoardScene {
public:
    explicit Scene(int size);

    Gesture gesture() const override { return Gesture::AimAndPlace; }
    QRectF cellRect(int cell) const override;
    int cellAt(QPointF point) const override;
    void paintPiece(QPainter& painter, Piece piece) const override;
    bool numbersPieces() const override { return isOn(numbersSwitch); }

protected:
    void paintBoard(QPainter& painter) const override;
    void paintUnderPieces(QPainter& painter) const override;
    void paintOverPieces(QPainter& painter) const override;
    void stage(const Diagram& before, Move move, qreal time) override;
    int animationMilliseconds() const override { return 130; }
    int finaleMilliseconds(const Outcome& outcome) const override;
    void stageFinale(qreal time) override;

private:
    void paintWood(QPainter& painter) const;
    bool endedByFoul() const;
    qreal lightOf(int index) const;
    void paintNumbers(QPainter& painter) const;

    int m_size;
};

} // namespace sanban::gomoku
