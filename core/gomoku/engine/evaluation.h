#pragma once

#include "core/gomoku/engine/weights.h"
#include "core/search/instructions.h"

#include <algorithm>

namespace sanban::gomoku {

/// A score of this much means odds of e to 1.
inline constexpr int scorePerLogit = 200;

/// Black's and White's shapes on a point, by ShapeTables::codeOf. Both are 0 under a stone.
using Codes = std::array<std::uint16_t, 2>;
/// Black's view, then White's.
using Features = std::array<std::int16_t, featureCount>;

/// The network, made ready for one rule set. Its loops have fixed lengths, so that compilers turn them into
/// vector instructions.
class Evaluation {
public:
    Evaluation(const Weights& weights, const Rules& rules, Instructions instructions = bestInstructions());

    const Rules& rules() const { return m_rules; }
    Instructions instructions() const { return m_instructions; }
    Threat threatOf(int side, int code) const { return m_traits[side][code].threat; }
    bool isNearStones(Codes codes) const {
        return m_traits[0][codes[0]].termCount + m_traits[1][codes[1]].termCount > 0;
    }

    Features featuresOf(Codes codes) const {
        const Features& black = m_features[0][codes[0]].numbers;
        const Features& white = m_features[1][codes[1]].numbers;
        Features sum;
        for (int index = 0; index < featureCount; ++index)
            sum[index] = std::max<std::int16_t>(static_cast<std::int16_t>(black[index] + white[index]), 0);
        return sum;
    }

    // `pooled` is the sum of all points' features, and the side is the one to move.
    int valueOf(const Features& pooled, Side side) const;
    Features queryOf(const Features& pooled, Side side) const;
    /// `recent` is the last point played and the one before it.
    int policyScoreOf(const Features& query, Codes codes, Side side, int point,
                      std::array<int, 2> recent) const;

private:
    struct Traits {
        std::array<std::int16_t, 2> policyScore{};
        Threat threat = Threat::None;
        std::uint8_t termCount = 0;
    };
    struct alignas(sizeof(Features)) CacheLine {
        Features numbers{};
    };

    std::array<std::int16_t, hiddenCount> hiddenOf(const Features& pooled, Side side) const;

    const Weights& m_weights;
    Rules m_rules;
    Instructions m_instructions;
    std::array<std::vector<Traits>, 2> m_traits;
    std::array<std::vector<CacheLine>, 2> m_features;
};

} // namespace sanban::gomoku
