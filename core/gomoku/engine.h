#pragma once

#include "core/gomoku/position.h"
#include "core/search/search.h"

#include <memory>
#include <unordered_map>

namespace sanban::gomoku {

class Board;
class HashTable;
class Evaluation;
struct Weights;

/// Scores are log-odds of winning, 200 to the unit. Only a proof has a verdict: a win by fours, or what
/// Goal::Solve or Goal::Prove finds. A repeatable search of depth 1 looks no further than the shapes, as a
/// beginner does.
class Engine {
public:
    static constexpr std::size_t usualTableBytes = std::size_t{32} << 20;

    Engine();
    /// The weights must outlive the engine. The table is allocated at the first search that needs it.
    Engine(const Weights& weights, std::size_t tableBytes);
    ~Engine();

    Report search(const Position& position, const Request& request);
    /// What the lasting hash table takes now.
    std::size_t tableBytes() const;

private:
    Report proveByThreats(const Board& board, Request request, int first);
    HashTable& lastingTable(std::size_t bytes);

    const Weights& m_weights;
    std::size_t m_usualTableBytes;
    std::size_t m_tableBytes = 0; ///< As it was last asked for.
    std::unique_ptr<Evaluation> m_evaluation;
    std::unique_ptr<HashTable> m_table;
    /// By attacker, the last proof by threats. See ThreatSearch::Strategy.
    std::array<std::unordered_map<std::uint64_t, int>, 2> m_strategies;
};

} // namespace sanban::gomoku
