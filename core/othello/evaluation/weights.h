#pragma once

#include "core/othello/evaluation/patterns.h"

#include <filesystem>
#include <span>

namespace sanban::othello {

/// The linear evaluation: a weight for every entry of every phase, in eighths of a disc.
class Weights {
public:
    /// `folded` holds Folding::weightsPerPhase weights for each phase in turn.
    Weights(const Folding& folding, std::span<const std::int8_t> folded);

    /// Throws Error.
    static Weights read(const std::filesystem::path& file);
    /// The bytes of a file that `read` takes.
    static std::string encode(std::span<const std::int8_t> folded);

    const std::int8_t* forEmpties(int empties) const {
        return m_entries.data() + phaseOf(empties) * entriesPerPhase;
    }

private:
    std::vector<std::int8_t> m_entries;
};

} // namespace sanban::othello
