#include "core/model/book_player.h"

namespace sanban {

BookPlayer::BookPlayer(std::unique_ptr<Player> player, Book book, Milliseconds pause)
    : m_player(std::move(player)), m_book(std::move(book)), m_pause(pause) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { emit moved(m_chosen); });
    connect(m_player.get(), &Player::moved, this, &Player::moved);
    connect(m_player.get(), &Player::resigned, this, &Player::resigned);
    connect(m_player.get(), &Player::drawOffered, this, &Player::drawOffered);
    connect(m_player.get(), &Player::drawAnswered, this, &Player::drawAnswered);
    connect(m_player.get(), &Player::failed, this, &Player::failed);
}

void BookPlayer::observe(const Position& position) {
    m_state = position.state;
    m_player->observe(position);
}

void BookPlayer::go(std::optional<Milliseconds> allowance) {
    const auto answer = [this, allowance, request = ++m_request](std::optional<Move> move) {
        if (request == m_request)
            take(move, allowance);
    };
    whenFinished(m_book(m_state), this, answer,
                 [answer](const QString& /*message*/) { answer(std::nullopt); });
}

void BookPlayer::stop() {
    ++m_request;
    m_timer.stop();
    m_player->stop();
}

void BookPlayer::take(std::optional<Move> move, std::optional<Milliseconds> allowance) {
    if (std::exchange(m_wasInBook, move.has_value()) && !move)
        emit leftBook();
    if (!move) {
        m_player->go(allowance);
        return;
    }
    m_chosen = *move;
    m_timer.start(std::min(m_pause, allowance.value_or(m_pause)));
}

} // namespace sanban
