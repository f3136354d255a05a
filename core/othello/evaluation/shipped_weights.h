#pragma once

#include "core/othello/evaluation/network.h"
#include "core/othello/evaluation/weights.h"
#include "core/othello/evaluation/weights_file.h"
#include "core/search/data_folders.h"

#include <mutex>
#include <optional>

namespace sanban::othello {

/// The two evaluations that come with the program, each read on first use. Safe to share among threads.
class ShippedWeights {
public:
    explicit ShippedWeights(const DataFolders& folders) : m_folders(folders.shipped) {}

    /// Both throw Error.
    const Weights& linear();
    const Network& network();

private:
    std::filesystem::path find(const std::string& fileName) const;

    std::vector<std::filesystem::path> m_folders;
    std::mutex m_mutex;
    std::optional<Weights> m_linear;
    std::optional<Network> m_network;
};

} // namespace sanban::othello
