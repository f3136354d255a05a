#pragma once

#include "ui/board/board_view.h"

namespace sanban::ui {

/// Plays a line of moves out on a board, by timer or step by step, and changes no record. It stops by itself
/// when anything else puts a position on the board.
class LinePlayer : public QObject {
    Q_OBJECT

public:
    /// Owned by the view.
    explicit LinePlayer(BoardView& view);

    bool isActive() const { return m_start != nullptr; }
    bool isPlaying() const { return m_timer.isActive(); }
    const std::vector<Move>& line() const { return m_line; }
    /// How many of the line's moves have been made.
    int movesShown() const { return m_shown; }

    /// Shows the position after the first `shown` moves. The line is cut at any move that is illegal.
    /// `markup` stays on the board throughout.
    void start(const State& from, const std::vector<Move>& line, int shown = 0,
               std::vector<Markup> markup = {});
    /// Makes the remaining moves one after another, and then stays on the last position.
    void play(std::chrono::milliseconds interval);
    /// Stops the timer, and moves along the line as far as its ends.
    void step(int count);
    /// Puts back the position that was on show before `start`.
    void stop();

signals:
    void advanced();
    /// `play` has shown the last move, and has rested on it for one interval.
    void finished();
    /// The board shows something else again, without any of the marks that lay over it before.
    void stopped();

private:
    void show(int moves);
    void forget();

    BoardView& m_view;
    QTimer m_timer;
    std::unique_ptr<State> m_start;
    std::vector<Move> m_line;
    std::vector<Markup> m_markup;
    Snapshot m_replaced;
    int m_shown = 0;
    bool m_isShowing = false;
};

} // namespace sanban::ui
