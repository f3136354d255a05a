#pragma once

#include "core/othello/engine/effort.h"

#include <algorithm>

namespace sanban::othello {

/// A shallow search predicts a deep one, and a node is cut when the prediction lies far enough beyond the
/// window (Buro's Multi-ProbCut). How far depends on the evaluation, and `sanban-train othello probcut`
/// measures it.
class ProbCut {
public:
    /// Each further ply moves a value by an independent amount, so variances add. These are their sums up to
    /// each depth, in hundredths of the variance between depths 2 and 8.
    using Drifts = std::array<int, 11>;

    /// The standard deviation between depths 2 and 8 grows as the board fills. It is `scale` divided by eight
    /// more than the number of empty squares. The midgame's margin is in tenths of a standard deviation.
    constexpr ProbCut(int scale, const Drifts& drifts, int tenthsInMidgame)
        : m_tenthsInMidgame(tenthsInMidgame) {
        constexpr int deepest = std::tuple_size_v<Drifts> - 1;
        for (int count = 0; count <= squareCount; ++count) {
            m_deviations[count] = scale / (std::max(count, 12) + 8);
            m_drifts[count] = drifts[std::min(count, deepest)] + 5 * std::max(count - deepest, 0);
        }
    }

    /// The shallow depth has the parity of the deep one, because a search overrates the side that moves last
    /// in it.
    static constexpr int shallowDepth(int depth, int empties) {
        return depth / (depth == empties ? 5 : 4) * 2 + depth % 2;
    }

    /// The standard deviation between depths 2 and 8.
    constexpr int deviation(int empties) const { return m_deviations[empties]; }

    /// How far beyond the window a search of depth `shallow` must come.
    constexpr int margin(int empties, Effort effort, int shallow) const {
        constexpr std::array<int, fullConfidence> tenthsInEndgame{9, 13, 17, 26};
        const int tenthsOfDeviations = effort.confidence == 0 && effort.depth < empties
                                           ? m_tenthsInMidgame
                                           : tenthsInEndgame[effort.confidence];
        return m_deviations[empties] * tenTimesRoot[m_drifts[effort.depth] - m_drifts[shallow]] *
               tenthsOfDeviations / 1000;
    }

    /// The same for the evaluation alone. A wrong cut costs more, the deeper the search that it replaces.
    constexpr int staticMargin(int empties, Effort effort) const {
        return margin(empties, effort, 0) * (26 + effort.depth) / 20;
    }

private:
    static constexpr int largestDrift = 600;
    static constexpr auto tenTimesRoot = [] {
        std::array<int, largestDrift + 1> roots{};
        for (int number = 0, root = 0; number <= largestDrift; roots[number++] = root) {
            while (root * root < 100 * number)
                ++root;
        }
        return roots;
    }();

    int m_tenthsInMidgame;
    std::array<int, squareCount + 1> m_deviations{}; ///< By the number of empty squares.
    std::array<int, squareCount + 1> m_drifts{};     ///< By depth.
};

inline constexpr ProbCut linearProbCut(1150, {0, 55, 95, 128, 150, 162, 177, 185, 195, 202, 210}, 8);
inline constexpr int networkScale = 1080;
inline constexpr ProbCut::Drifts networkDrifts{0, 65, 98, 114, 130, 146, 160, 172, 183, 191, 198};
inline constexpr ProbCut networkProbCut(networkScale, networkDrifts, 11);
/// Before an exact search the midgame searches only order the moves, so they may be cut harder.
inline constexpr ProbCut solvingProbCut(networkScale, networkDrifts, 8);

} // namespace sanban::othello
