#pragma once

#include "core/library/game_list.h"

#include <memory>

namespace sanban {

/// The answer to a search. It is a snapshot that any thread may read, and copies are cheap. The games are put
/// in order only as far as they are asked for, because a list shows few of what may be a million.
class FoundGames {
public:
    using Ids = std::shared_ptr<const std::vector<int>>;

    FoundGames() = default;
    /// The games of `order` or, with `only`, those of them that it has. It must have no others.
    FoundGames(std::shared_ptr<const GameList> list, Ids order, bool isReversed,
               std::optional<GameSet> only = {});

    int size() const { return m_size; }
    GameRow at(int index) const;
    bool isLibraryEmpty() const { return !m_list || m_list->idLimit() == 0; }

private:
    struct Selection;

    int idInOrder(std::size_t place) const {
        return (*m_order)[m_isReversed ? m_order->size() - 1 - place : place];
    }

    std::shared_ptr<const GameList> m_list;
    Ids m_order;
    bool m_isReversed = false;
    int m_size = 0;
    std::shared_ptr<Selection> m_selection;
};

} // namespace sanban
