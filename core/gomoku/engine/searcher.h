#pragma once

#include "core/gomoku/engine/accumulator.h"
#include "core/gomoku/engine/four_search.h"
#include "core/gomoku/engine/hash_table.h"
#include "core/gomoku/engine/pruning.h"
#include "core/search/score.h"

namespace sanban::gomoku {

/// One thread's principal-variation search.
class Searcher {
public:
    struct RootMove {
        int point = noPoint;
        int value = -winValue;
    };

    /// When `thorough`, no defence is left out, so a decisive value is a proof. With no `largeTables`, the
    /// board's small network evaluates and orders the moves.
    Searcher(Board board, HashTable& table, const Request& request, bool thorough,
             const large::Tables* largeTables = nullptr, const Pruning& pruning = smallNetworkPruning);
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;

    Board& board() { return m_board; }
    Budget& budget() { return m_budget; }
    FourSearch& fours() { return m_fours; }
    const large::Tables* largeTables() const { return m_largeTables; }
    const Pruning& pruning() const { return m_pruning; }

    /// Sets the policy score of each choice, by the network that the search uses.
    void score(std::span<Choice> choices);

    /// Orders the moves by a search of that many plies. The first `lines` get true values. If the budget runs
    /// out, what was finished still counts and the result is false.
    bool rank(std::vector<RootMove>& moves, int lines, int plies);
    /// A glance at a move in a decided position, for what the hash table has proved of it. The value is
    /// decisive if the move is known to win, or for the loser to lose, within that many plies.
    int recallProof(int point, bool isWinner);
    /// Returns the principal variation that begins with this point, as the hash table holds it.
    std::vector<int> lineAfter(int point);

private:
    int search(int alpha, int beta, int depth, int ply);
    int searchChoices(int alpha, int beta, int depth, int ply, int& bestPoint);
    int searchAfter(int point, int alpha, int beta, int depth, int ply);
    int scoutMove(int point, int alpha, int beta, int depth, int reduction, int ply);
    int quiescence(int beta, int ply);
    int evaluate();
    std::uint64_t key() const { return m_thorough ? ~m_board.key() : m_board.key(); }

    Board m_board;
    HashTable& m_table;
    Budget m_budget;
    FourSearch m_fours;
    bool m_thorough;
    const large::Tables* m_largeTables;
    Pruning m_pruning;
    std::unique_ptr<large::Accumulator> m_accumulator; ///< Only with the large network.
    std::vector<std::uint64_t> m_evaluations;          ///< A cache of its values.
    std::vector<Choice> m_choices;                     ///< A stack of the candidate moves of each ply.
    std::vector<int> m_killers;                        ///< By ply: the last point that refuted a move.
};

} // namespace sanban::gomoku
