#pragma once

#include "ui/board/presentation.h"
#include "ui/board/refusal_bubble.h"

#include <QGraphicsView>
#include <QTimer>

namespace sanban::ui {

/// Shows a game's scene, and turns mouse, touch and keys into moves. It knows no rules: it asks for any move
/// that the hand makes, and the model answers.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(const Presentation& presentation, const Diagram& diagram, QWidget* parent = nullptr);
    ~BoardView() override;

    BoardScene& board() const { return *m_scene; }
    const Notice& bubble() const { return *m_bubble; }
    int cursorCell() const { return m_cursor; }
    /// In the viewport's coordinates.
    QRect cellRect(int cell) const;
    QString cellDescription(int cell) const;
    bool picksUpPiece(const QMouseEvent& press) const;
    bool isAnimated() const { return m_isAnimated; }
    QString announcement() const { return m_announcement; }

    void showSnapshot(Snapshot snapshot, bool animated);
    /// While a piece is set, or an empty one, clicks edit cells instead of making moves.
    void setBrush(Piece brush);
    void showHint(std::optional<Move> hint);
    void showCandidates(std::vector<Move> candidates, QStringList values = {});
    void showMarkup(std::vector<Markup> markup);
    void showBranches(std::vector<Branch> branches);
    void showTallies(std::vector<MoveTally> tallies);
    void showNumbers(std::map<int, int> numbers);
    void showLine(std::vector<Move> line);
    void showScores(std::vector<RankedMove> scores);
    /// Draws each row in its owner's colour. Like the marks above, they go with the next snapshot.
    void showThreats(std::vector<Threat> threats);
    /// Shows how a move that has not been made would lose. It goes with the person's next action.
    void showLosingMove(std::optional<LosingMove> losing);
    /// Says why beside the cell last acted on, puts a × there, and draws lines through the cells to blame.
    /// A `link` is offered under the words, and emits `refusalLinkActivated`.
    void showRefusal(const QString& why, std::vector<int> blamed, const QString& link = {});
    void clearRefusal();
    /// Call it after showing the final snapshot. Any click or key in the program skips to its end state.
    void showEnding(const Ending& ending);
    void setNearSide(Side side);
    /// Without animation a refusal does not shake, and an ending shows its end state at once.
    void setAnimated(bool animated);
    /// Shows or hides the keyboard's cursor.
    void showCursor(bool shown) { setCursorCell(m_cursor, shown); }
    /// Tells a screen reader.
    void announce(const QString& text);
    /// What a click on the cell, or off the board for noCell, does.
    void activate(int cell, Qt::MouseButton button = Qt::LeftButton);

signals:
    void snapshotShown();
    void moveWanted(sanban::Move move);
    void cellEdited(int cell, Qt::MouseButton button);
    /// A piece with no move was picked. The view has said so, and has not asked for a move.
    void blockedPiecePicked(int cell);
    void refusalLinkActivated();
    /// The moment for the result and its sound: the game's finale is over or was skipped. It comes once for
    /// each ending, unless a new snapshot removes the ending first.
    void endingRevealed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int cellAt(const QMouseEvent& event) const;
    bool canPickUp(int cell) const;
    bool hasMoveFrom(int cell) const;
    void pickUp(int cell);
    void moveTo(int cell);
    void moveCursor(QPointF direction);
    void setCursorCell(int cell, bool shown);
    void pointAt(int cell);
    void redraw() { m_scene->setOverlay(m_overlay); }

    const Presentation& m_presentation;
    std::unique_ptr<BoardScene> m_scene;
    RefusalBubble* m_bubble;
    QTimer m_blameTimer;
    QVariantAnimation* m_shake;
    Overlay m_overlay;
    std::optional<Piece> m_brush;
    QString m_announcement;
    int m_cursor;
    int m_actedOn = noCell;
    int m_aimed = noCell;
    std::optional<QPoint> m_pressedAt; ///< While the press that picked up a piece lasts.
    bool m_wasSelected = false;        ///< Before that press.
    bool m_wasRefused = false;         ///< The last move asked for was illegal.
    bool m_isDropping = false;
    std::optional<int> m_pressedCell; ///< By the latest press, if there has been one.
    bool m_isAnimated = true;
};

} // namespace sanban::ui
