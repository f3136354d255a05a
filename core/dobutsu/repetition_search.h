#pragma once

#include "core/dobutsu/prober.h"

#include <functional>
#include <unordered_map>

namespace sanban::dobutsu {

/// Corrects the table's values for a game's history.
///
/// A position that has occurred twice is a trap: to reach it is a draw. No other repetition matters, as a
/// fastest win never visits a position again. Traps only make wins longer or drawn, so each value starts as
/// the table's and rises until the winner has a way round them against every defence.
class RepetitionSearch {
public:
    /// `mayGoOn` is asked before each probe. `history` has the Board::key of each position so far.
    RepetitionSearch(Prober& prober, std::vector<std::uint64_t> history, std::function<bool()> mayGoOn);

    bool isTrap(const Board& board) const;
    /// As far as is known: a win may yet turn out longer, or drawn.
    Value value(const Board& board);
    /// Looks for traps that many plies ahead. True if `value` is now proved.
    bool prove(const Board& board, int horizon);
    bool isSpent() const { return m_isSpent; }

private:
    struct Node {
        Value value = drawn;
        std::uint8_t horizon = 0; ///< How far ahead it was searched in this round.
        std::uint32_t round = 0;
    };

    Value revise(const Board& board, int horizon);
    Value reviseWin(const Board& board, Value value, int horizon);
    Value reviseLoss(const Board& board, int horizon);

    Prober& m_prober;
    std::function<bool()> m_mayGoOn;
    std::vector<std::uint64_t> m_traps; ///< Sorted.
    /// For each side, the plies of its shortest win from any trap. A win that is no longer than that cannot
    /// pass through a trap.
    std::array<Value, 2> m_safePlies{drawn, drawn};
    std::unordered_map<std::uint64_t, Node> m_nodes;
    std::uint32_t m_round = 0;
    bool m_hasRisen = false;
    bool m_isOpen = false;
    bool m_isSpent = false;
};

} // namespace sanban::dobutsu
