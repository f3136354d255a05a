#include "core/gomoku/protocols/gomocup_settings.h"

#include "core/gomoku/engine.h"

#include <algorithm>
#include <stdexcept>

namespace sanban::gomoku {
namespace {

constexpr int exactFiveBit = 1;
constexpr int continuousBit = 2;
constexpr int renjuBit = 4;
constexpr int caroBit = 8;
constexpr int yixinRenju = 2;

} // namespace

Rules GomocupSettings::rules(int size) const {
    const std::int64_t mask =
        m_isExtended && m_values.at("rule") == yixinRenju ? renjuBit : m_values.at("rule");
    if ((mask & ~std::int64_t{exactFiveBit | renjuBit}) != 0) {
        const char* lacking = (mask & caroBit) != 0         ? "Caro"
                              : (mask & continuousBit) != 0 ? "a continuous game"
                                                            : "unknown";
        throw std::runtime_error("rule " + std::to_string(mask) + " is " + lacking +
                                 "; Sanban plays 0 (freestyle), 1 (exactly five) and 4 (renju)");
    }
    const char* rule = (mask & renjuBit) != 0       ? "renju"
                       : (mask & exactFiveBit) != 0 ? "standard"
                                                    : "freestyle";
    return Rules::from({{"rule", rule}, {"size", std::to_string(size)}});
}

Limits GomocupSettings::limits() const {
    constexpr std::int64_t mostPlies = 100;
    constexpr std::int64_t mostThreads = 256;
    // Yixin-Board writes no limit on the nodes as -1.
    return {.depth = static_cast<int>(std::clamp<std::int64_t>(m_values.at("max_depth"), 0, mostPlies)),
            .nodes = static_cast<std::uint64_t>(std::max<std::int64_t>(m_values.at("max_node"), 0)),
            .time = timeForMove(),
            .threads = static_cast<int>(std::clamp<std::int64_t>(m_values.at("thread_num"), 1, mostThreads)),
            .tableBytes = tableBytes()};
}

std::chrono::milliseconds GomocupSettings::timeForMove() const {
    constexpr std::int64_t safetyMilliseconds = 25;
    constexpr std::int64_t movesToShareTheClock = 15;
    constexpr std::int64_t longest = std::numeric_limits<std::int32_t>::max();
    std::int64_t time = m_values.at("timeout_turn");
    if (m_values.at("timeout_match") > 0)
        time = std::min(time, std::min(m_values.at("time_left"), m_values.at("timeout_match")) /
                                  movesToShareTheClock);
    return std::chrono::milliseconds(std::clamp(time, safetyMilliseconds + 1, longest) - safetyMilliseconds);
}

/// `hash_size` asks for a table, in KiB. `max_memory` only limits the whole program, in bytes.
std::size_t GomocupSettings::tableBytes() const {
    constexpr std::int64_t mostKibibytes = std::int64_t{1} << 30;
    const std::int64_t wanted = std::min(m_values.at("hash_size"), mostKibibytes);
    std::int64_t bytes = wanted > 0 ? wanted << 10 : static_cast<std::int64_t>(Engine::usualTableBytes);
    if (const std::int64_t memory = m_values.at("max_memory"); memory > 0)
        bytes = std::min(bytes, memory / 2 + 1);
    return static_cast<std::size_t>(bytes);
}

} // namespace sanban::gomoku
