#pragma once

#include "core/gomoku/engine/choices.h"
#include "core/gomoku/engine/large_tables.h"

#include <memory>

namespace sanban::gomoku::large {

/// Runs the large network for one thread. It keeps the convolution of each ply of the line being searched,
/// and updates only the points that differ from an earlier one. Moves that it is never asked about cost
/// nothing.
class Accumulator {
public:
    /// The tables must outlive the accumulator, which serves boards of one size. Every set of instructions
    /// gives the same numbers.
    static std::unique_ptr<Accumulator> create(const Tables& tables, Instructions instructions);

    virtual ~Accumulator() = default;

    /// For the side to move.
    virtual int evaluate(const Board& board) = 0;
    /// Sets the policy score of each choice.
    virtual void score(const Board& board, std::span<Choice> choices) = 0;

private:
    static std::unique_ptr<Accumulator> createForAvx2(const Tables& tables);
};

} // namespace sanban::gomoku::large
