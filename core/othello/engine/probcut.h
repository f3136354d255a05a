#pragma once

#include "core/othello/engine/effort.h"

#include <algorithm>

/// A shallow search predicts a deep one, and a node is cut when the prediction lies far enough beyond the
/// window (Buro's Multi-ProbCut). `sanban-train othello probcut` measures the deviations.
namespace sanban::othello::probcut {

/// The shallow depth has the parity of the deep one, because a search overrates the side that moves last in
/// it.
constexpr int shallowDepth(int depth, int empties) {
    return depth / (depth == empties ? 5 : 4) * 2 + depth % 2;
}

/// Each further ply moves a value by an independent amount, so variances add. This is their sum up to a
/// depth, in hundredths of the variance between depths 2 and 8.
constexpr int drift(int depth) {
    constexpr std::array smoothed{0, 55, 95, 128, 150, 162, 177, 185, 195, 202, 210};
    constexpr int deepest = smoothed.size() - 1;
    return smoothed[std::min(depth, deepest)] + 5 * std::max(depth - deepest, 0);
}

inline constexpr auto tenTimesRoot = [] {
    std::array<int, drift(squareCount) + 1> roots{};
    for (int number = 0, root = 0; number < std::ssize(roots); roots[number++] = root) {
        while (root * root < 100 * number)
            ++root;
    }
    return roots;
}();

/// The standard deviation between depths 2 and 8, which grows as the board fills.
inline constexpr auto deviationAt = [] {
    std::array<int, squareCount + 1> deviations{};
    for (int empties = 0; empties <= squareCount; ++empties)
        deviations[empties] = 1150 / (std::max(empties, 12) + 8);
    return deviations;
}();

/// How far beyond the window a search of depth `shallow` must come.
constexpr int margin(int empties, Effort effort, int shallow) {
    constexpr int tenthsInMidgame = 8;
    constexpr std::array<int, fullConfidence> tenthsInEndgame{9, 13, 17, 26};
    const int tenthsOfDeviations = effort.confidence == 0 && effort.depth < empties
                                       ? tenthsInMidgame
                                       : tenthsInEndgame[effort.confidence];
    return deviationAt[empties] * tenTimesRoot[drift(effort.depth) - drift(shallow)] * tenthsOfDeviations /
           1000;
}

/// The same for the evaluation alone. A wrong cut costs more, the deeper the search that it replaces.
constexpr int staticMargin(int empties, Effort effort) {
    return margin(empties, effort, 0) * (26 + effort.depth) / 20;
}

} // namespace sanban::othello::probcut
