#pragma once

#include "core/othello/engine/node.h"

#include <algorithm>
#include <utility>

namespace sanban::othello {

/// The evaluation, and full-width searches that are too shallow to gain from a hash table. A pass costs no
/// depth.
template <class Cpu>
class Lookahead {
public:
    Lookahead(Evaluation evaluation, std::uint64_t& nodes) : m_evaluation(evaluation), m_nodes(nodes) {}

    bool hasNetwork() const { return m_evaluation.network != nullptr; }

    SANBAN_INLINE static void play(const Node& node, int square, Bits flips, Node& child) {
        Cpu::advance(node.readings, square, flips, child.readings);
        child.board = played(node.board, square, flips);
        child.empties = node.empties - 1;
    }

    SANBAN_INLINE int evaluate(const Node& node) {
        if (!hasNetwork())
            return evaluateAfresh(node);
        // A third of the boards come again soon: in sorting, in ProbCut or in the next iteration.
        std::uint64_t hash = node.board.own * 0x9e3779b97f4a7c15;
        hash = (hash ^ (hash >> 32) ^ node.board.other) * 0xbf58476d1ce4e5b9;
        std::uint64_t& cached = m_cache[hash >> (64 - cacheBits)];
        const std::uint64_t check = (hash ^ (hash >> 32)) & ~valueBits;
        if ((cached & ~valueBits) == check)
            ++m_nodes;
        else
            cached = check | static_cast<std::uint16_t>(evaluateAfresh(node));
        return static_cast<std::int16_t>(cached);
    }

    /// Fails soft.
    int search(const Node& node, int depth, int alpha, int beta) {
        return depth == 0 ? evaluate(node) : choose(node, depth, alpha, beta).value;
    }

    Choice choose(const Node& node, int depth, int alpha, int beta) {
        ++m_nodes;
        const Bits moves = Cpu::moves(node.board);
        if (moves == 0) [[unlikely]] {
            const bool isOver = Cpu::moves(node.board.passed()) == 0;
            return {noSquare, isOver ? node.finalValue() : -search(node.passed(), depth, -beta, -alpha)};
        }
        return depth > 2 ? chooseSorted(node, moves, depth, alpha, beta)
                         : chooseUnsorted(node, moves, depth, alpha, beta);
    }

    /// Of equal moves it takes the one that looks best at once, whatever was searched before.
    Choice chooseSorted(const Node& node, Bits moves, int depth, int alpha, int beta) {
        std::array<int, squareCount> keys;
        int count = 0;
        Node child;
        for (const int square : SquaresOf(moves)) {
            play(node, square, Cpu::flips(node.board, square), child);
            keys[count++] = (evaluate(child) + infinity) * squareCount + square;
        }
        std::sort(keys.begin(), keys.begin() + count);
        Choice best;
        for (int index = 0; index < count && best.value < beta; ++index) {
            const int square = keys[index] % squareCount;
            play(node, square, Cpu::flips(node.board, square), child);
            const int value = -search(child, depth - 1, -beta, -std::max(alpha, best.value));
            if (value > best.value)
                best = {square, value};
        }
        return best;
    }

private:
    static constexpr int cacheBits = 12;
    static constexpr std::uint64_t valueBits = 0xffff;

    int evaluateAfresh(const Node& node) {
        ++m_nodes;
        const Bits ownMoves = Cpu::moves(node.board);
        const Bits otherMoves = Cpu::moves(node.board.passed());
        if (ownMoves == 0) [[unlikely]]
            return otherMoves == 0 ? node.finalValue() : -evaluateAfresh(node.passed());
        const int own = ownMobilityOffset + mobilityEntry(ownMoves);
        const int other = otherMobilityOffset + mobilityEntry(otherMoves);
        int value = 0;
        if (hasNetwork()) {
            value = Cpu::evaluate(m_evaluation.network->inputs(node.empties, own, other), node.readings);
        } else {
            const std::int8_t* weights = m_evaluation.linear->forEmpties(node.empties);
            value = sum(weights, node.readings, std::make_index_sequence<patternCount>()) + weights[own] +
                    weights[other];
        }
        return std::clamp(value, 1 - maxValue, maxValue - 1);
    }

    template <std::size_t... pattern>
    SANBAN_INLINE static int sum(const std::int8_t* weights, const Readings& readings,
                                 std::index_sequence<pattern...>) {
        return ((weights + patternLayout.offsets[pattern])[readings.of[pattern]] + ...);
    }

    Choice chooseUnsorted(const Node& node, Bits moves, int depth, int alpha, int beta) {
        Bits& killer = m_killers[node.empties];
        Choice best;
        Node child;
        for (const Bits group : {killer, cornerSquares, ~besideCorners, besideCorners}) {
            for (const int square : SquaresOf(moves & group)) {
                play(node, square, Cpu::flips(node.board, square), child);
                const int value = -search(child, depth - 1, -beta, -std::max(alpha, best.value));
                if (value > best.value)
                    best = {square, value};
                if (value >= beta) {
                    killer = bitOf(square);
                    return best;
                }
            }
            moves &= ~group;
        }
        return best;
    }

    Evaluation m_evaluation;
    std::uint64_t& m_nodes;
    std::array<Bits, squareCount + 1> m_killers{};
    /// The network's latest values, each in the low bits of its board's hash.
    std::array<std::uint64_t, 1 << cacheBits> m_cache{};
};

} // namespace sanban::othello
