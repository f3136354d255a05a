#pragma once

#include "core/dobutsu/table/table.h"

#include <memory>

namespace sanban::dobutsu {

/// Asks the table about boards, ignoring repetition, on one thread. A board must have all eight pieces, and
/// no lion may have won by a try.
class Prober {
public:
    explicit Prober(std::shared_ptr<const Table> table);

    Value value(const Board& board);
    /// The side to move must have a move.
    Move bestMove(const Board& board);

private:
    /// Best lines soon transpose into each other, so most positions are probed many times.
    struct CacheEntry {
        Layout layout{};
        std::optional<Step> step;
    };

    std::optional<Step> bestStep(Layout layout);
    std::pair<Move, Value> tryEveryMove(const Board& board);

    std::shared_ptr<const Table> m_table;
    std::vector<CacheEntry> m_cache;
};

} // namespace sanban::dobutsu
