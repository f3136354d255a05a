#pragma once

#include "core/dobutsu/table/moves.h"

#include <algorithm>
#include <limits>
#include <span>

// A guess at the best move: a move's score is the sum of a few weights. Scores are integers, so every machine
// ranks alike. A bad guess costs bits in the table, never a wrong answer.

namespace sanban::dobutsu::policy {

using Weight = std::int16_t;
using Weights = std::span<const Weight>;

/// A lead of this much in score makes a move e times as likely to be the best.
inline constexpr int scoreUnit = 24;
inline constexpr std::size_t mostMoves = 48;

/// Weights come in rows, with one for each square that a piece may go to, so that its moves are scored
/// together.
inline constexpr unsigned rowLength = place::square + 1;
inline constexpr int rowBits = 14;
inline constexpr std::size_t weightCount = ((std::size_t{1} << rowBits) + 4 * place::count) * rowLength;

/// The safe moves of a layout, handed out from the likeliest.
class Ranking {
public:
    struct Candidate {
        Step step;
        std::optional<int> lead; ///< Its score less the next one's. None for the last.
    };

    Ranking(Weights weights, Layout layout, Bitboards bitboards);

    bool isEmpty() const { return m_best == none; }

    /// The likeliest of those that are left.
    Candidate front() const {
        const Step step{m_best & 7, static_cast<unsigned>(m_best) >> 3 & place::square};
        return {step, m_next == none ? std::nullopt : std::optional((m_best >> 16) - (m_next >> 16))};
    }

    void pop();

private:
    static constexpr int none = std::numeric_limits<int>::min();

    // A key is a move's score, code, goal and piece, from the high bits down. Most layouts need only the
    // first two, so the rest are never sorted.
    int m_best = none;
    int m_next = none;
    std::array<int, mostMoves> m_rest;
    std::size_t m_restCount = 0;
};

} // namespace sanban::dobutsu::policy
