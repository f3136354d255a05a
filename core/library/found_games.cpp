#include "core/library/found_games.h"

#include <mutex>

namespace sanban {

struct FoundGames::Selection {
    GameSet games;
    std::mutex mutex;
    std::vector<int> ids; ///< Those of `games` among the first `scanned` of the order.
    std::size_t scanned = 0;
};

FoundGames::FoundGames(std::shared_ptr<const GameList> list, Ids order, bool isReversed,
                       std::optional<GameSet> only)
    : m_list(std::move(list)), m_order(std::move(order)), m_isReversed(isReversed),
      m_size(only ? only->size() : static_cast<int>(m_order->size())) {
    if (only) {
        m_selection = std::make_shared<Selection>();
        m_selection->games = std::move(*only);
    }
}

GameRow FoundGames::at(int index) const {
    if (!m_selection)
        return m_list->row(idInOrder(index));
    const std::scoped_lock lock(m_selection->mutex);
    std::vector<int>& ids = m_selection->ids;
    const GameSet& games = m_selection->games;
    std::size_t place = m_selection->scanned;
    while (std::ssize(ids) <= index && place < m_order->size()) {
        while (place + 1 < m_order->size() && !games.contains(idInOrder(place)))
            ++place;
        ids.push_back(idInOrder(place++));
    }
    m_selection->scanned = place;
    return m_list->row(ids.at(index));
}

} // namespace sanban
