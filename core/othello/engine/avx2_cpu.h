#pragma once

#include "core/othello/engine/geometry.h"
#include "core/othello/evaluation/network.h"

#include <immintrin.h>

namespace sanban::othello {

/// PortableCpu with the four lines through a square in the four lanes of a vector.
struct Avx2Cpu {
    SANBAN_INLINE static Bits moves(const Board& board) {
        const __m256i step = steps(1);
        const __m256i twoSteps = steps(2);
        const __m256i own = spread(board.own);
        const __m256i discs =
            both(spread(board.other), _mm256_setr_epi64x(innerColumns, -1, innerColumns, innerColumns));
        const __m256i pairsUp = both(discs, up(discs, step));
        const __m256i pairsDown = down(pairsUp, step);
        __m256i runUp = both(discs, up(own, step));
        __m256i runDown = both(discs, down(own, step));
        runUp = either(runUp, both(discs, up(runUp, step)));
        runDown = either(runDown, both(discs, down(runDown, step)));
        runUp = either(runUp, both(pairsUp, up(runUp, twoSteps)));
        runDown = either(runDown, both(pairsDown, down(runDown, twoSteps)));
        runUp = either(runUp, both(pairsUp, up(runUp, twoSteps)));
        runDown = either(runDown, both(pairsDown, down(runDown, twoSteps)));
        return merged(either(up(runUp, step), down(runDown, step))) & board.empties();
    }

    SANBAN_INLINE static Bits flips(const Board& board, int square) {
        const __m256i own = spread(board.own);
        const __m256i other = spread(board.other);

        // Downwards, a run is closed when the nearest own disc is nearer, so higher, than any empty square.
        const __m256i rayDown = load(raysFrom[square].down.data());
        const __m256i ownDown = both(own, rayDown);
        const __m256i isClosed = _mm256_cmpgt_epi64(ownDown, without(without(rayDown, other), own));
        __m256i beyond = either(ownDown, down(ownDown, steps(1)));
        beyond = either(beyond, down(beyond, steps(2)));
        beyond = either(beyond, down(beyond, steps(4)));
        const __m256i runDown = without(both(rayDown, isClosed), beyond);

        // Upwards, a borrow runs to the first square that stops the run.
        const __m256i rayUp = load(raysFrom[square].up.data());
        const __m256i stops = without(rayUp, other);
        const __m256i reach = both(_mm256_xor_si256(_mm256_add_epi64(stops, spread(~Bits{0})), stops), rayUp);
        const __m256i run = without(reach, own);
        return merged(either(runDown, without(run, _mm256_cmpeq_epi64(run, reach))));
    }

    SANBAN_INLINE static void advance(const Readings& before, int square, Bits flips, Readings& after) {
        __m256i first = _mm256_setzero_si256();
        __m256i second = first;
        __m256i third = first;
        for (const int flipped : SquaresOf(flips)) {
            const std::uint16_t* places = patternLayout.placeValues[flipped].of.data();
            first = _mm256_add_epi16(first, load(places));
            second = _mm256_add_epi16(second, load(places + 16));
            third = _mm256_add_epi16(third, load(places + 32));
        }
        advancePart(0, before, square, first, after);
        advancePart(16, before, square, second, after);
        advancePart(32, before, square, third, after);
    }

    SANBAN_INLINE static int evaluate(const Network::Inputs& inputs, const Readings& readings) {
        __m256i low = load(inputs.biases.data());
        __m256i high = load(inputs.biases.data() + 16);
        addPatterns(inputs.rows, readings, low, high);
        addBytes(
            _mm256_add_epi8(load(inputs.rows + inputs.ownMobility), load(inputs.rows + inputs.otherMobility)),
            low, high);
        return evaluateHead(inputs.head, low, high);
    }

private:
    /// Four orientations of a shape share its rows, and are added as bytes before they are widened.
    template <int first = 0>
    SANBAN_INLINE static void addPatterns(const Network::Row* allRows, const Readings& readings, __m256i& low,
                                          __m256i& high) {
        const Network::Row* rows = allRows + patternLayout.offsets[first];
        const std::uint16_t* reading = &readings.of[first];
        addBytes(_mm256_add_epi8(_mm256_add_epi8(load(rows + reading[0]), load(rows + reading[1])),
                                 _mm256_add_epi8(load(rows + reading[2]), load(rows + reading[3]))),
                 low, high);
        if constexpr (first + 4 < patternCount)
            addPatterns<first + 4>(allRows, readings, low, high);
    }

    SANBAN_INLINE static void addBytes(__m256i bytes, __m256i& low, __m256i& high) {
        low = _mm256_add_epi16(low, _mm256_cvtepi8_epi16(_mm256_castsi256_si128(bytes)));
        high = _mm256_add_epi16(high, _mm256_cvtepi8_epi16(_mm256_extracti128_si256(bytes, 1)));
    }

    /// `low` and `high` hold sixteen features each.
    SANBAN_INLINE static int evaluateHead(const Network::Head& head, __m256i low, __m256i high) {
        const __m256i zero = _mm256_setzero_si256();
        const __m256i one = _mm256_set1_epi16(Network::featureOne);
        std::array<std::int32_t, Network::width / 2> pairs;
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(pairs.data()),
                            _mm256_min_epi16(_mm256_max_epi16(low, zero), one));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(pairs.data() + 8),
                            _mm256_min_epi16(_mm256_max_epi16(high, zero), one));
        __m256i first = load(head.biases.data());
        __m256i second = load(head.biases.data() + 8);
        for (int pair = 0; pair < Network::width / 2; ++pair) {
            const __m256i features = _mm256_set1_epi32(pairs[pair]);
            first = _mm256_add_epi32(first, _mm256_madd_epi16(features, load(head.weights[pair].data())));
            second =
                _mm256_add_epi32(second, _mm256_madd_epi16(features, load(head.weights[pair].data() + 8)));
        }
        first = _mm256_srli_epi32(_mm256_max_epi32(first, zero), Network::hiddenShift);
        second = _mm256_srli_epi32(_mm256_max_epi32(second, zero), Network::hiddenShift);
        const __m256i outputs = _mm256_add_epi32(_mm256_mullo_epi32(first, load(head.outputs.data())),
                                                 _mm256_mullo_epi32(second, load(head.outputs.data() + 8)));
        const __m256i direct = _mm256_add_epi32(_mm256_madd_epi16(low, load(head.direct.data())),
                                                _mm256_madd_epi16(high, load(head.direct.data() + 16)));
        return (total(_mm256_add_epi32(outputs, direct)) + (1 << (Network::valueShift - 1))) >>
               Network::valueShift;
    }

    SANBAN_INLINE static int total(__m256i lanes) {
        __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
        sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
        return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_epi64(sums, 32)));
    }

    SANBAN_INLINE static void advancePart(int start, const Readings& before, int square, __m256i flipped,
                                          Readings& after) {
        const __m256i swapped =
            _mm256_sub_epi16(load(&patternLayout.highest.of[start]), load(&before.of[start]));
        const __m256i placed = _mm256_add_epi16(swapped, load(&patternLayout.placeValues[square].of[start]));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(&after.of[start]),
                            _mm256_add_epi16(placed, _mm256_add_epi16(flipped, flipped)));
    }

    SANBAN_INLINE static __m256i load(const void* from) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(from));
    }
    SANBAN_INLINE static __m256i steps(int count) {
        return _mm256_setr_epi64x(count, 8 * count, 9 * count, 7 * count);
    }
    SANBAN_INLINE static __m256i spread(Bits bits) {
        return _mm256_set1_epi64x(static_cast<long long>(bits));
    }
    SANBAN_INLINE static __m256i both(__m256i a, __m256i b) { return _mm256_and_si256(a, b); }
    SANBAN_INLINE static __m256i either(__m256i a, __m256i b) { return _mm256_or_si256(a, b); }
    SANBAN_INLINE static __m256i without(__m256i a, __m256i b) { return _mm256_andnot_si256(b, a); }
    SANBAN_INLINE static __m256i up(__m256i bits, __m256i step) { return _mm256_sllv_epi64(bits, step); }
    SANBAN_INLINE static __m256i down(__m256i bits, __m256i step) { return _mm256_srlv_epi64(bits, step); }
    SANBAN_INLINE static Bits merged(__m256i lanes) {
        const __m128i halves =
            _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
        return _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves)));
    }
};

} // namespace sanban::othello
