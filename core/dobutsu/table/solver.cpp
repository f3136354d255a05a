#include "core/dobutsu/table/solver.h"

#include "core/dobutsu/table/moves.h"

#include <cmath>
#include <utility>

namespace sanban::dobutsu {
namespace {

// Within a pass no thread depends on the order of another's writes, and passes are separated by joins.
constexpr auto relaxed = std::memory_order_relaxed;

/// Pass n takes the layouts that end in n plies back by one move. A move to a loss wins; a layout is lost
/// when its count of safe moves runs out.
class Solver {
public:
    explicit Solver(Solution& solution) : m_solution(solution) {}

    void run(const ThreadPool& pool) {
        pool.stage(0, 0).parallelFor(lionPairCount, [this](std::size_t lionPair) {
            for (auto& frontier : m_frontiers)
                frontier[lionPair] = Bits(m_solution.numbering(static_cast<int>(lionPair)).size() / 64 + 1);
        });
        const auto& slices = m_solution.slices();
        pool.stage(0, shareBefore(1)).parallelFor(slices.size(), [&](std::size_t slice) {
            begin(slices[slice]);
        });
        for (Value plies = 1; plies <= 2 || m_isGrowing; ++plies) {
            m_isGrowing = false;
            pool.stage(shareBefore(plies), shareBefore(plies + 1))
                .parallelFor(slices.size(), [&](std::size_t slice) { takeBack(slices[slice], plies); });
        }
    }

private:
    using Address = Solution::Address;
    using Bits = std::vector<std::atomic<std::uint64_t>>;

    static constexpr std::size_t batchRoom = 1024;
    static constexpr std::size_t mostPredecessors = 320; ///< Of seven pieces, eight origins and five victims.

    /// Roughly how the time is spread, for the progress bar.
    static double shareBefore(int plies) { return 1 - 0.87 * std::pow(0.89, plies - 1); }

    void decide(Address address, Value plies) {
        m_solution.cell(address).store(plies, relaxed);
        m_frontiers[plies % 2][address.lionPair][address.number / 64].fetch_or(
            std::uint64_t{1} << address.number % 64, relaxed);
    }

    void begin(const Solution::Slice& slice) {
        Solution::forEachLayout(slice, [&](Layout layout, std::uint32_t number) {
            const Bitboards bitboards = layout.bitboards();
            Solution::Cell& cell = m_solution.cell({slice.lionPair, number});
            if (canCatchLion(layout, bitboards)) // No safe move leads here, so there is none to take back.
                cell.store(1, relaxed);
            else if (canTry(layout, bitboards))
                decide({slice.lionPair, number}, 1);
            else if (const int moves = countSafeMoves(layout, bitboards); moves > 0)
                cell.store(static_cast<Value>(Solution::undecided + moves), relaxed);
            else if (hasMove(layout,
                             bitboards)) // Otherwise the cell stays zero, and no move leads here either.
                decide({slice.lionPair, number}, 2);
        });
    }

    /// Calls `visit` with the layouts of the slice that end in that many plies, and forgets them.
    template <class Visit>
    void drainFrontier(const Solution::Slice& slice, Value plies, Visit visit) {
        Bits& frontier = m_frontiers[plies % 2][slice.lionPair];
        const std::uint32_t first = slice.frames.front().first();
        const std::uint32_t end = slice.frames.back().end();
        auto frame = slice.frames.begin();
        for (std::uint32_t word = first / 64; word * 64 < end; ++word) {
            std::uint64_t taken = 0;
            for (std::uint64_t rest = frontier[word].load(relaxed); rest != 0; rest &= rest - 1) {
                const std::uint32_t number = word * 64 + std::countr_zero(rest);
                if (number < first || number >= end)
                    continue;
                while (frame->end() <= number)
                    ++frame;
                visit(frame->layout(number));
                taken |= std::uint64_t{1} << number % 64;
            }
            if (taken != 0)
                frontier[word].fetch_and(~taken, relaxed);
        }
    }

    void takeBack(const Solution::Slice& slice, Value plies) {
        std::array<Layout, batchRoom> batch;
        std::size_t count = 0;
        const auto add = [&](Layout before) { batch[count++] = before; };
        // Both mirror images have a number where the lions are in the middle column. So that each move is
        // taken back once, a move from there counts for both, and a move to there for one.
        const int handedness = numbering::handedness(numbering::lionPairs[slice.lionPair].turned());
        const auto addImages = [&](Layout before) {
            if (numbering::handedness(before) >= 0)
                add(before);
            if (numbering::handedness(before) <= 0 && handedness != 0)
                add(before.mirrored());
        };
        drainFrontier(slice, plies, [&](Layout layout) {
            forEachPredecessor(handedness < 0 ? layout.turned().mirrored() : layout.turned(), add, addImages);
            if (count >= batchRoom - mostPredecessors)
                update(std::span(batch).first(std::exchange(count, 0)), plies + 1);
        });
        update(std::span(batch).first(count), plies + 1);
    }

    /// Works in short loops without branches, in which the processor overlaps its waits for memory.
    void update(std::span<const Layout> layouts, Value plies) {
        std::array<Address, batchRoom> addresses;
        std::array<Value, batchRoom> cells;
        std::size_t count = layouts.size();
        const auto keep = [&](auto isKept) {
            const std::size_t all = std::exchange(count, 0);
            for (std::size_t place = 0; place < all; ++place) {
                addresses[count] = addresses[place];
                count += isKept(cells[place]) ? 1 : 0;
            }
        };
        for (std::size_t place = 0; place < count; ++place) {
            const int lionPair = numbering::lionPairOf(layouts[place]);
            addresses[place] = {lionPair, m_solution.numbering(lionPair).firstOf(layouts[place])};
        }
        for (std::size_t place = 0; place < count; ++place)
            addresses[place].number += numbering::chickPairOf(layouts[place]);
        for (std::size_t place = 0; place < count; ++place)
            cells[place] = m_solution.cell(addresses[place]).load(relaxed);
        keep([](Value cell) { return cell > Solution::undecided; });
        if (isLoss(plies)) {
            for (std::size_t place = 0; place < count; ++place)
                cells[place] = m_solution.cell(addresses[place]).fetch_sub(1, relaxed);
            keep([](Value cell) { return cell == Solution::undecided + 1; });
        }
        for (const Address address : std::span(addresses).first(count))
            decide(address, plies);
        if (count > 0 && !m_isGrowing)
            m_isGrowing = true;
    }

    Solution& m_solution;
    std::array<std::array<Bits, lionPairCount>, 2> m_frontiers; ///< Not yet taken back: losses, and wins.
    std::atomic<bool> m_isGrowing = false;
};

} // namespace

Solution solve(const ThreadPool& pool) {
    Solution solution(pool.stage(0, 0));
    Solver(solution).run(pool);
    return solution;
}

} // namespace sanban::dobutsu
