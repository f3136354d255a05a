#pragma once

#include "core/coach/sequel.h"
#include "ui/play/review/move_marker.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace sanban::ui {

class LinePlayer;

/// Plays a line out on the board, and shows its moves with buttons to step through them. It is hidden while
/// there is no line. A click on the board ends the line, and makes no move.
class LineBar : public QFrame {
    Q_OBJECT

public:
    struct Script {
        Sequel sequel;
        std::optional<GradeStyle> style; ///< Of the first move. See MoveMarker::Mark.
        /// Whether the board returns by itself after the last move, so that the person can try again.
        bool returnsAtEnd = false;
        int movesMade = 0; ///< At the start.
    };
    using Namer = std::function<QStringList(const State& from, const std::vector<Move>& line)>;

    LineBar(BoardView& view, MoveMarker& marker, std::chrono::milliseconds interval, Namer namesOf);

    bool isActive() const;
    void play(const State& from, Script script);
    /// Puts back the position that the line replaced.
    void stop();
    /// After the language has changed.
    void refresh();

signals:
    void activeChanged();
    /// `stop` has put the position back, and whatever was drawn over it must be drawn again.
    void boardRestored();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void markFirstMove();
    void step(int count);

    BoardView& m_view;
    MoveMarker& m_marker;
    LinePlayer* m_player;
    std::chrono::milliseconds m_interval;
    Namer m_namesOf;
    std::unique_ptr<State> m_from;
    Script m_script;
    QLabel* m_moves;
    QAction *m_back, *m_forward;
    QPushButton* m_close;
};

} // namespace sanban::ui
