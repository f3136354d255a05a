#pragma once

#include "core/gomoku/engine/board.h"

#include <span>

namespace sanban::gomoku {

struct Choice {
    int policyScore = 0;
    int point = noPoint;

    /// Orders the best first. Ties are broken by the point, so that every standard library sorts alike.
    bool operator<(const Choice& other) const {
        return policyScore != other.policyScore ? policyScore > other.policyScore : point < other.point;
    }
};

/// Sets the policy score of each choice: the network's estimate of how good the move is.
void scoreChoices(Board& board, std::span<Choice> choices);

/// Appends the candidate moves, in no order and with fouls included. Against the threat of an open four these
/// are the defences and the side's own fours. Otherwise they are the points in line with a stone, or every
/// empty point if `all` is set.
void addUnscoredChoices(const Board& board, bool all, std::vector<Choice>& choices);

/// The legal points, best first. Where a five can be made or must be blocked, that point alone.
std::vector<Choice> legalChoices(Board& board, bool all);

/// The points as moves. noPoint stands for a pass.
std::vector<Move> movesAt(const Grid& grid, const std::vector<int>& points);

} // namespace sanban::gomoku
