#pragma once

#include "core/model/player.h"
#include "core/support/futures.h"

#include <QTimer>

namespace sanban {

/// Plays from an opening book in any position that the book has, and leaves the rest to another player.
class BookPlayer final : public Player {
    Q_OBJECT

public:
    /// Gives a legal move, or none. A book that fails counts as having none, and tells of that itself.
    using Book = std::function<QFuture<std::optional<Move>>(const std::shared_ptr<const State>&)>;

    /// A book move takes `pause`, so that a person can follow the game.
    BookPlayer(std::unique_ptr<Player> player, Book book, Milliseconds pause);

    void observe(const Position& position) override;
    void go(std::optional<Milliseconds> allowance) override;
    void stop() override;
    void considerDraw() override { m_player->considerDraw(); }

signals:
    /// The book has no move, where at this player's last turn it had one.
    void leftBook();

private:
    void take(std::optional<Move> move, std::optional<Milliseconds> allowance);

    std::unique_ptr<Player> m_player;
    Book m_book;
    Milliseconds m_pause;
    std::shared_ptr<const State> m_state;
    QTimer m_timer;
    Move m_chosen;
    int m_request = 0;
    bool m_wasInBook = false;
};

} // namespace sanban
