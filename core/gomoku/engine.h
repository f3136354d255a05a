#pragma once

#include "core/gomoku/engine/pruning.h"
#include "core/gomoku/position.h"
#include "core/search/search.h"

#include <memory>
#include <unordered_map>

namespace sanban::gomoku {

class Board;
class HashTable;
class Evaluation;
struct Weights;
namespace large {
struct Tables;
struct Weights;
} // namespace large

/// Scores are log-odds of winning, 200 to the unit. Only a proof has a verdict: a win by fours, or what
/// Goal::Solve or Goal::Prove finds. A repeatable search of depth 1 looks no further than the shapes, as a
/// beginner does.
///
/// Goal::Play and Goal::Analyse use the large network. Every other goal uses the small one, so that levels,
/// puzzles and proofs do not change when the large one is trained again.
class Engine {
public:
    static constexpr std::size_t usualTableBytes = std::size_t{32} << 20;

    Engine();
    /// The weights must outlive the engine. With no large weights, the small network serves every goal. The
    /// table is allocated at the first search that needs it.
    Engine(const Weights& weights, std::size_t tableBytes, const large::Weights* largeWeights = nullptr,
           const Pruning& largePruning = largeNetworkPruning);
    ~Engine();

    Report search(const Position& position, const Request& request);
    /// What the lasting hash table takes now.
    std::size_t tableBytes() const;

private:
    Report proveByThreats(const Board& board, Request request, int first);
    /// Null where the small network is to be used.
    const large::Tables* largeTablesFor(Goal goal);
    HashTable& lastingTable(std::size_t bytes);

    const Weights& m_weights;
    const large::Weights* m_largeWeights;
    Pruning m_largePruning;
    std::size_t m_usualTableBytes;
    std::size_t m_tableBytes = 0; ///< As it was last asked for.
    std::unique_ptr<Evaluation> m_evaluation;
    std::unique_ptr<large::Tables> m_largeTables; ///< For the evaluation's rule set, once they are needed.
    std::unique_ptr<HashTable> m_table;
    /// By attacker, the last proof by threats. See ThreatSearch::Strategy.
    std::array<std::unordered_map<std::uint64_t, int>, 2> m_strategies;
};

} // namespace sanban::gomoku
