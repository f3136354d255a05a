#pragma once

#include "ui/board/ending.h"
#include "ui/board/piece_item.h"
#include "ui/board/snapshot.h"

#include <QGraphicsScene>
#include <QPicture>
#include <QVariantAnimation>

namespace sanban::ui {

/// Draws a snapshot and animates the difference from the last one. Each game supplies its geometry and its
/// art.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    static constexpr qreal unit = 100; ///< The side of a cell of the board.

    enum class Gesture {
        Place,       ///< One click puts a piece down.
        AimAndPlace, ///< The same, but cells are too small for a finger, so a first tap only aims.
        Carry,       ///< A piece is chosen and then moved.
    };

    BoardScene();

    const Snapshot& snapshot() const { return m_snapshot; }
    const Overlay& overlay() const { return m_overlay; }
    /// With `animated`, the snapshot's last move is shown being made. A running animation jumps to its end
    /// first.
    void show(Snapshot snapshot, bool animated = false);
    void setOverlay(Overlay overlay);
    void setSwitches(const QStringList& switchedOn);
    bool isOn(const char* name) const { return m_switches.contains(name); }
    /// For a game whose board has a near end. The `turned` switch then brings the other side near instead.
    void setNearSide(Side side);
    /// Whether the side sits at the bottom of the screen.
    bool isNear(Side side) const;
    Symmetry orientation() const { return m_orientation; }
    /// Turns or mirrors what is on the screen. Cells keep their numbers and their names. Only a square board
    /// can be transposed.
    void setOrientation(Symmetry orientation);
    /// Replaces the snapshot's markup, and leaves all else as it is.
    void setMarkup(std::vector<Markup> markup);

    /// Plays over the snapshot that is on show, once its move has been made. The next snapshot removes it.
    void showEnding(const Ending& ending, bool animated);
    EndingAnimation& endingAnimation() { return m_ending; }

    QImage toImage(int longerSide);
    /// The empty board, in the scene's coordinates. It is quick to record, and any thread can play it.
    QPicture recordBoard() const;
    /// The piece away from the board, as on a player's card. `side` is in pixels.
    QPixmap iconOf(Piece piece, int side) const;
    /// The straight rows through the cell `through` that hold at least two other cells of `cells`.
    std::vector<QLineF> rowsAmong(const std::vector<int>& cells, int through) const;

    virtual Gesture gesture() const { return Gesture::Place; }
    virtual QRectF cellRect(int cell) const = 0;
    /// noCell off the board.
    virtual int cellAt(QPointF point) const;
    /// Centred on the origin, for a cell of one unit.
    virtual void paintPiece(QPainter& painter, Piece piece) const = 0;
    /// What `iconOf` paints. It must tell the sides apart even when it is small and alone.
    virtual void paintIcon(QPainter& painter, Piece piece) const { paintPiece(painter, piece); }
    /// Whether the pieces carry numbers just now, so that nothing else may be written on them.
    virtual bool numbersPieces() const { return false; }

protected:
    virtual void paintBoard(QPainter& painter) const = 0;
    virtual void paintUnderPieces(QPainter& /*painter*/) const {}
    virtual void paintOverPieces(QPainter& /*painter*/) const {}
    /// Moves the items, which rest as the snapshot has them, to where they are at `time`, from 0 to 1.
    virtual void stage(const Diagram& before, Move move, qreal time) = 0;
    virtual int animationMilliseconds() const = 0;
    /// The length of the game's own finale to an ending, or 0 if it has none for this outcome.
    virtual int finaleMilliseconds(const Outcome& /*outcome*/) const { return 0; }
    /// Like `stage`, for the finale. The painting functions may also draw it, from `finaleProgress`.
    virtual void stageFinale(qreal /*time*/) {}

    const std::optional<Ending>& ending() const { return m_ending.ending(); }
    /// From 0 to 1, and 1 whenever no finale is playing.
    qreal finaleProgress() const { return m_ending.finaleProgress(); }
    bool isMoving() const { return m_animation.state() == QAbstractAnimation::Running; }

    PieceItem& itemAt(int cell) { return *m_items[cell]; }
    /// One more item, for a piece on its way between cells.
    PieceItem& spareItem() { return *m_items.back(); }
    bool isChoice(Move move) const;

    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void placeItems();
    void stageOverlay();
    void repaintAll();
    void paintCachedBoard(QPainter& painter);

    Snapshot m_snapshot;
    Diagram m_before;
    Overlay m_overlay;
    QStringList m_switches;
    std::vector<PieceItem*> m_items;
    QVariantAnimation m_animation;
    EndingAnimation m_ending;
    Side m_nearSide = Side::First;
    Symmetry m_orientation = Symmetry::Identity;
    QPixmap m_board;
};

} // namespace sanban::ui
