#pragma once

#include "core/rules/reason.h"

#include <filesystem>

/// A file of weights is a signature, a body and a checksum.
namespace sanban::othello {

namespace reason {
inline constexpr auto missingWeights =
    Reason("missing-weights", "The Othello engine's weights are missing. Install Sanban again.");
inline constexpr auto damagedWeights =
    Reason("damaged-weights", "The Othello engine's weights are damaged. Install Sanban again.");
} // namespace reason

std::string weightsFileOf(std::string_view signature, std::string_view body);

/// Returns the body. Throws Error unless the file has that signature, a body of that size and its checksum.
std::string readWeightsFile(const std::filesystem::path& file, std::string_view signature,
                            std::size_t bodySize);

} // namespace sanban::othello
