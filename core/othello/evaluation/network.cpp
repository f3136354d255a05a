#include "core/othello/evaluation/network.h"

#include "core/othello/evaluation/weights_file.h"

#include <cstring>

namespace sanban::othello {
namespace {

constexpr std::string_view signature = "Sanban Othello network 1\n";

// The file holds the layers as they lie in memory.
static_assert(std::endian::native == std::endian::little);
static_assert(std::has_unique_object_representations_v<Network::Layers>);

} // namespace

Network::Network(const Folding& folding, std::span<const Row> folded, const Layers& layers)
    : m_rows(entriesPerPhase * sizeof(Row)), m_layers(std::make_unique<Layers>(layers)) {
    Row* row = m_rows.as<Row>();
    for (const int index : folding.weightOfEntry)
        *row++ = folded[index];
}

Network Network::read(const std::filesystem::path& file) {
    const Folding folding;
    const std::size_t rowCount = folding.weightsPerPhase;
    const std::string body = readWeightsFile(file, signature, rowCount * sizeof(Row) + sizeof(Layers));
    Layers layers;
    std::memcpy(&layers, body.data() + rowCount * sizeof(Row), sizeof(Layers));
    return {folding, {reinterpret_cast<const Row*>(body.data()), rowCount}, layers};
}

std::string Network::encode(std::span<const Row> folded, const Layers& layers) {
    std::string body(reinterpret_cast<const char*>(folded.data()), folded.size_bytes());
    return weightsFileOf(signature, body.append(reinterpret_cast<const char*>(&layers), sizeof(Layers)));
}

} // namespace sanban::othello
