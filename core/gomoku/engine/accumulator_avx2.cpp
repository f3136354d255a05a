#include "core/gomoku/engine/accumulator.h"

#ifdef SANBAN_HAS_AVX2_KERNEL

// Only Avx2Cpu and the template over it may be compiled for AVX2. Were anything else, the linker could choose
// that copy for the portable path too. So all that they include comes first, and no compiler flag is used.
// MSVC needs neither: it takes the intrinsics as they are.
#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "core/gomoku/engine/accumulator_for.h"

namespace sanban::gomoku::large {
namespace {

/// Does what PortableCpu does.
struct Avx2Cpu {
    static constexpr int width = 16;
    using Lanes = __m256i;

    static Lanes all(std::int16_t number) { return _mm256_set1_epi16(number); }
    static Lanes load(const void* numbers) { return _mm256_loadu_si256(static_cast<const Lanes*>(numbers)); }
    static void store(void* numbers, Lanes lanes) {
        _mm256_storeu_si256(static_cast<Lanes*>(numbers), lanes);
    }

    static Lanes add(Lanes one, Lanes other) { return _mm256_add_epi16(one, other); }
    static Lanes subtract(Lanes one, Lanes other) { return _mm256_sub_epi16(one, other); }
    static Lanes addSaturated(Lanes one, Lanes other) { return _mm256_adds_epi16(one, other); }
    static Lanes max(Lanes one, Lanes other) { return _mm256_max_epi16(one, other); }
    static Lanes scaled(Lanes one, Lanes other) { return _mm256_mulhrs_epi16(one, other); }

    /// Eight 32-bit numbers whose sum is the dot product.
    template <class Row>
    static Lanes partsOfDot(const Row& one, const Row& other) {
        Lanes sums = _mm256_setzero_si256();
        for (std::size_t lane = 0; lane < one.size(); lane += width)
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(load(&one[lane]), load(&other[lane])));
        return sums;
    }

    static __m128i sumOfHalves(Lanes sums) {
        return _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    }

    template <class Row>
    static int dot(const Row& one, const Row& other) {
        const __m128i four = sumOfHalves(partsOfDot(one, other));
        const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
    }

    template <class Row, std::size_t count>
    static std::array<int, count> dots(const std::array<Row, count>& rows, const Row& input) {
        std::array<int, count> sums;
        for (std::size_t row = 0; row < count; row += 4) {
            const Lanes low =
                _mm256_hadd_epi32(partsOfDot(rows[row], input), partsOfDot(rows[row + 1], input));
            const Lanes high =
                _mm256_hadd_epi32(partsOfDot(rows[row + 2], input), partsOfDot(rows[row + 3], input));
            _mm_storeu_si128(reinterpret_cast<__m128i*>(&sums[row]),
                             sumOfHalves(_mm256_hadd_epi32(low, high)));
        }
        return sums;
    }

    static int listChanges(const Board::Cells& one, const Board::Cells& other, int first, int last,
                           std::uint16_t* points) {
        // The last block runs on into the wall, which is wide enough and never differs.
        constexpr int block = 64;
        int count = 0;
        for (int start = first; start <= last; start += block) {
            std::uint64_t same = 0;
            for (int step = 0; step < block; step += 4) {
                const Lanes equal = _mm256_cmpeq_epi64(load(&one[start + step]), load(&other[start + step]));
                same |= static_cast<std::uint64_t>(_mm256_movemask_pd(_mm256_castsi256_pd(equal))) << step;
            }
            for (std::uint64_t rest = ~same; rest != 0; rest &= rest - 1)
                points[count++] = static_cast<std::uint16_t>(start + static_cast<int>(_tzcnt_u64(rest)));
        }
        return count;
    }
};

} // namespace
} // namespace sanban::gomoku::large

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

namespace sanban::gomoku::large {

std::unique_ptr<Accumulator> Accumulator::createForAvx2(const Tables& tables) {
    return std::make_unique<AccumulatorFor<Avx2Cpu>>(tables);
}

} // namespace sanban::gomoku::large

#endif
