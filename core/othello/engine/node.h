#pragma once

#include "core/othello/engine/geometry.h"
#include "core/othello/evaluation/evaluation.h"

namespace sanban::othello {

inline constexpr int infinity = maxValue + 1;

/// A board with all that its evaluation needs.
struct Node {
    Readings readings;
    Board board;
    int empties = 0;

    static Node of(const Board& board) { return {readingsOf(board), board, std::popcount(board.empties())}; }

    Node passed() const {
        Node next{{}, board.passed(), empties};
        for (int pattern = 0; pattern < patternCount; ++pattern)
            next.readings.of[pattern] = patternLayout.highest.of[pattern] - readings.of[pattern];
        return next;
    }

    int finalValue() const { return board.finalLead() * discValue; }
};

struct Choice {
    int square = noSquare;
    int value = -infinity;
};

} // namespace sanban::othello
