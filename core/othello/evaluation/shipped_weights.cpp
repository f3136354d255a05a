#include "core/othello/evaluation/shipped_weights.h"

namespace sanban::othello {

const Weights& ShippedWeights::linear() {
    const std::lock_guard lock(m_mutex);
    return m_linear ? *m_linear : m_linear.emplace(Weights::read(find("othello.weights")));
}

const Network& ShippedWeights::network() {
    const std::lock_guard lock(m_mutex);
    return m_network ? *m_network : m_network.emplace(Network::read(find("othello.network")));
}

std::filesystem::path ShippedWeights::find(const std::string& fileName) const {
    for (const auto& folder : m_folders) {
        if (std::error_code ignored; std::filesystem::exists(folder / fileName, ignored))
            return folder / fileName;
    }
    throw Error(reason::missingWeights, fileName);
}

} // namespace sanban::othello
