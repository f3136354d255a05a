#pragma once

#include "core/othello/engine/geometry.h"
#include "core/othello/evaluation/network.h"

#include <algorithm>

namespace sanban::othello {

/// The search's innermost steps, for any processor.
struct PortableCpu {
    static Bits moves(const Board& board) {
        const Bits inner = board.other & innerColumns;
        return board.empties() & (ends<1>(board.own, inner) | ends<8>(board.own, board.other) |
                                  ends<9>(board.own, inner) | ends<7>(board.own, inner));
    }

    static Bits flips(const Board& board, int square) {
        const Rays& rays = raysFrom[square];
        Bits flipped = 0;
        for (int line = 0; line < 4; ++line) {
            const Bits stopsUp = rays.up[line] & ~board.other;
            const Bits endUp = stopsUp & (0 - stopsUp) & board.own;
            flipped |= (endUp - (endUp != 0)) & rays.up[line];
            const Bits stopsDown = rays.down[line] & ~board.other;
            const Bits endDown = (bitOf(63) >> std::countl_zero(stopsDown | 1)) & stopsDown & board.own;
            flipped |= (0 - 2 * endDown) & rays.down[line];
        }
        return flipped;
    }

    /// The readings after a move, for the side that is then to move.
    static void advance(const Readings& before, int square, Bits flips, Readings& after) {
        Readings sum;
        for (int pattern = 0; pattern < patternCount; ++pattern) {
            sum.of[pattern] = patternLayout.highest.of[pattern] - before.of[pattern] +
                              patternLayout.placeValues[square].of[pattern];
        }
        for (const int flipped : SquaresOf(flips)) {
            for (int pattern = 0; pattern < patternCount; ++pattern)
                sum.of[pattern] += 2 * patternLayout.placeValues[flipped].of[pattern];
        }
        after = sum;
    }

    /// The network's value, in eighths of a disc.
    static int evaluate(const Network::Inputs& inputs, const Readings& readings) {
        Network::Features features = inputs.biases;
        const auto add = [&](int entry) {
            const Network::Row row = inputs.rows[entry];
            for (int feature = 0; feature < Network::width; ++feature)
                features[feature] = static_cast<std::int16_t>(features[feature] + row[feature]);
        };
        for (int pattern = 0; pattern < patternCount; ++pattern)
            add(patternLayout.offsets[pattern] + readings.of[pattern]);
        add(inputs.ownMobility);
        add(inputs.otherMobility);

        int value = 1 << (Network::valueShift - 1);
        for (int feature = 0; feature < Network::width; ++feature) {
            value += features[feature] * inputs.head.direct[feature];
            features[feature] = std::clamp<std::int16_t>(features[feature], 0, Network::featureOne);
        }
        auto hidden = inputs.head.biases;
        for (int pair = 0; pair < Network::width / 2; ++pair) {
            for (int unit = 0; unit < Network::hiddenUnits; ++unit) {
                const auto& weights = inputs.head.weights[pair][unit];
                hidden[unit] += features[2 * pair] * weights[0] + features[2 * pair + 1] * weights[1];
            }
        }
        for (int unit = 0; unit < Network::hiddenUnits; ++unit)
            value += (std::max(hidden[unit], 0) >> Network::hiddenShift) * inputs.head.outputs[unit];
        return value >> Network::valueShift;
    }

private:
    /// The squares just beyond each run of `discs` that begins next to `from`.
    template <int step>
    static Bits ends(Bits from, Bits discs) {
        const Bits pairs = discs & (discs << step);
        Bits up = discs & (from << step);
        Bits down = discs & (from >> step);
        up |= discs & (up << step);
        down |= discs & (down >> step);
        for (int round = 0; round < 2; ++round) {
            up |= pairs & (up << 2 * step);
            down |= (pairs >> step) & (down >> 2 * step);
        }
        return up << step | down >> step;
    }
};

} // namespace sanban::othello
