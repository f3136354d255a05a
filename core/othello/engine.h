#pragma once

#include "core/othello/engine/hash_table.h"
#include "core/othello/engine/kernel.h"
#include "core/othello/evaluation/shipped_weights.h"
#include "core/othello/position.h"
#include "core/search/search.h"

namespace sanban::othello {

struct EngineSettings {
    /// For the weights, the hash table and the threads together. Nothing is taken before the first search.
    std::size_t memoryLimit = std::size_t{128} << 20;
    Instructions instructions = bestInstructions();
};

/// Scores are in hundredths of a disc. An exact one also has a verdict and a margin.
class Engine {
public:
    explicit Engine(std::shared_ptr<ShippedWeights> weights, EngineSettings settings = {})
        : m_weights(std::move(weights)), m_settings(settings) {}

    /// Throws Error if the weights cannot be read, or if a root move is not legal.
    Report search(const Position& position, const Request& request);
    /// What the lasting hash table takes now.
    std::size_t tableBytes() const { return m_table ? m_table->bytes() : 0; }

private:
    HashTable& lastingTable(std::size_t bytes, int threads);

    std::shared_ptr<ShippedWeights> m_weights;
    EngineSettings m_settings;
    std::optional<HashTable> m_table;
    std::size_t m_tableBytes = 0; ///< As it was last asked for.
};

} // namespace sanban::othello
