#include "core/gomoku/engine/accumulator.h"

#include "core/gomoku/engine/accumulator_for.h"

namespace sanban::gomoku::large {
namespace {

/// Plain loops of a fixed length, which compilers turn into SSE2 or NEON.
struct PortableCpu {
    static constexpr int width = channelCount;
    using Lanes = std::array<std::int16_t, width>;

    template <class Operation>
    static Lanes eachOf(const Lanes& one, const Lanes& other, Operation operation) {
        Lanes result;
        for (int lane = 0; lane < width; ++lane)
            result[lane] = static_cast<std::int16_t>(operation(one[lane], other[lane]));
        return result;
    }

    static Lanes all(std::int16_t number) {
        Lanes lanes;
        lanes.fill(number);
        return lanes;
    }
    static Lanes load(const std::int16_t* numbers) {
        Lanes lanes;
        std::copy_n(numbers, width, lanes.begin());
        return lanes;
    }
    static void store(std::int16_t* numbers, const Lanes& lanes) { std::ranges::copy(lanes, numbers); }

    static Lanes add(const Lanes& one, const Lanes& other) { return eachOf(one, other, std::plus()); }
    static Lanes subtract(const Lanes& one, const Lanes& other) { return eachOf(one, other, std::minus()); }
    /// Takes no negative numbers.
    static Lanes addSaturated(const Lanes& one, const Lanes& other) {
        return eachOf(one, other, [](std::int16_t left, std::int16_t right) {
            return left + std::min(right, static_cast<std::int16_t>(32'767 - left));
        });
    }
    static Lanes max(const Lanes& one, const Lanes& other) {
        return eachOf(one, other,
                      [](std::int16_t left, std::int16_t right) { return std::max(left, right); });
    }
    /// The product divided by 32,768, rounded.
    static Lanes scaled(const Lanes& one, const Lanes& other) {
        return eachOf(one, other, [](int left, int right) { return ((left * right >> 14) + 1) >> 1; });
    }

    template <std::size_t count>
    static int dot(const std::array<std::int16_t, count>& one, const std::array<std::int16_t, count>& other) {
        unsigned sum = 0;
        for (std::size_t index = 0; index < count; ++index)
            sum += static_cast<unsigned>(one[index] * other[index]);
        return static_cast<int>(sum);
    }

    template <class Row, std::size_t count>
    static std::array<int, count> dots(const std::array<Row, count>& rows, const Row& input) {
        std::array<int, count> sums;
        for (std::size_t row = 0; row < count; ++row)
            sums[row] = dot(rows[row], input);
        return sums;
    }

    /// Lists the points from `first` to `last` whose cells differ, and returns how many there are.
    static int listChanges(const Board::Cells& one, const Board::Cells& other, int first, int last,
                           std::uint16_t* points) {
        int count = 0;
        for (int point = first; point <= last; ++point) {
            points[count] = static_cast<std::uint16_t>(point);
            count += std::bit_cast<std::uint64_t>(one[point]) != std::bit_cast<std::uint64_t>(other[point]);
        }
        return count;
    }
};

} // namespace

std::unique_ptr<Accumulator> Accumulator::create(const Tables& tables,
                                                 [[maybe_unused]] Instructions instructions) {
#ifdef SANBAN_HAS_AVX2_KERNEL
    if (instructions == Instructions::Avx2)
        return createForAvx2(tables);
#endif
    return std::make_unique<AccumulatorFor<PortableCpu>>(tables);
}

} // namespace sanban::gomoku::large
