#include "core/othello/evaluation/weights.h"

#include "core/othello/evaluation/weights_file.h"

namespace sanban::othello {
namespace {

constexpr std::string_view signature = "Sanban Othello weights 1\n";

} // namespace

Weights::Weights(const Folding& folding, std::span<const std::int8_t> folded)
    : m_entries(phaseCount * entriesPerPhase) {
    std::int8_t* entry = m_entries.data();
    for (int phase = 0; phase < phaseCount; ++phase) {
        const auto weights = folded.subspan(phase * folding.weightsPerPhase, folding.weightsPerPhase);
        for (const int weight : folding.weightOfEntry)
            *entry++ = weights[weight];
    }
}

Weights Weights::read(const std::filesystem::path& file) {
    const Folding folding;
    const std::string body = readWeightsFile(file, signature, phaseCount * folding.weightsPerPhase);
    return {folding, {reinterpret_cast<const std::int8_t*>(body.data()), body.size()}};
}

std::string Weights::encode(std::span<const std::int8_t> folded) {
    return weightsFileOf(signature, {reinterpret_cast<const char*>(folded.data()), folded.size()});
}

} // namespace sanban::othello
