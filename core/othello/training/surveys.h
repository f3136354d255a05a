#pragma once

#include "core/othello/engine.h"

namespace sanban::othello {

/// Random eight-move openings that a deep search finds even, no two of them mirror images or transpositions.
/// Each is a line of moves separated by spaces. The same on every machine.
std::vector<std::string> findBalancedOpenings(Engine& engine, int count, int depth,
                                              const ProgressCallback& progress);

/// How far the values of shallow searches lie from deeper ones, which is what Multi-ProbCut must know.
class DepthSurvey {
public:
    static constexpr int deepest = 10;

    /// Searches some boards of one game, at every depth.
    void addGame(Evaluation evaluation, std::uint64_t seed);
    /// The root mean square difference in eighths of a disc, over boards with that many empty squares.
    double deviation(int shallow, int deep, int fewestEmpties, int mostEmpties) const;

private:
    struct Values {
        int empties = 0;
        std::array<int, deepest + 1> atDepth{};
    };

    std::vector<Values> m_boards;
};

} // namespace sanban::othello
