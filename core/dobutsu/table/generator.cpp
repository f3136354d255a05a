#include "core/dobutsu/table/generator.h"

#include "core/dobutsu/table/short_search.h"
#include "core/dobutsu/table/solver.h"
#include "core/dobutsu/table/trainer.h"

namespace sanban::dobutsu {
namespace {

struct PackedSlice {
    Value longest = 0;
    /// As in Answers.
    std::array<std::vector<std::uint64_t>, 2> ribbons{ribbon::build({}), ribbon::build({})};
};

/// A probe takes the last candidate without asking, so a position with one safe move needs no entry.
bool hasChoice(Layout layout) {
    const Bitboards bitboards = layout.bitboards();
    return !isInCheck(layout, bitboards) || countSafeMoves(layout, bitboards) > 1;
}

/// Asks what Table::bestStep will ask, and stores the answers.
class SlicePacker {
public:
    SlicePacker(const Solution& solution, policy::Weights weights)
        : m_solution(solution), m_weights(weights) {}

    PackedSlice pack(const Solution::Slice& slice) {
        PackedSlice packed;
        for (const Frame& frame : slice.frames) {
            std::array<std::uint32_t, numbering::chickPairs.size()> numbers;
            std::size_t count = 0;
            for (std::uint32_t number = frame.first(); number < frame.end(); ++number) {
                numbers[count] = number;
                count += m_solution.endsWithin({slice.lionPair, number}, searchedPlies) ? 0 : 1;
            }
            for (const std::uint32_t number : std::span(numbers).first(count)) {
                const Value value = m_solution.value({slice.lionPair, number});
                if (value > packed.longest && value != drawn)
                    packed.longest = value;
                const Layout layout = frame.layout(number);
                if (!numbering::isStoredMirrored(layout) && hasChoice(layout))
                    m_open.emplace_back(m_weights, layout, value);
            }
            askAll();
        }
        packed.ribbons[0] = buildFilter();
        packed.ribbons[1] = buildSuspects(packed.ribbons[0]);
        return packed;
    }

private:
    struct PendingLayout {
        PendingLayout(policy::Weights weights, Layout start, Value worth)
            : layout(start), bitboards(start.bitboards()), value(worth), ranking(weights, start, bitboards) {}

        Layout layout;
        Bitboards bitboards;
        Value value;
        Value reply = 0; ///< The value after the likeliest move.
        policy::Ranking ranking;
    };

    Value replyTo(const PendingLayout& pending) const {
        return m_solution.value(after(pending.layout, pending.bitboards, pending.ranking.front().step));
    }

    /// The first moves are looked up together, so that the waits for memory overlap.
    void askAll() {
        for (PendingLayout& pending : m_open)
            pending.reply = replyTo(pending);
        for (PendingLayout& pending : m_open)
            ask(pending);
        m_open.clear();
    }

    void ask(PendingLayout& pending) {
        const std::uint64_t key = numbering::keyOf(pending.layout);
        for (int rank = 0; const auto lead = pending.ranking.front().lead; ++rank, pending.ranking.pop()) {
            const Value reply = rank == 0 ? pending.reply : replyTo(pending);
            if (valueBefore(reply) == pending.value) {
                m_yes.emplace_back(key, rank, *lead);
                return;
            }
            // The short search refutes the others, whatever the table says.
            if (!isWin(reply) || reply > searchedPlies)
                m_no.emplace_back(key, rank, *lead);
        }
    }

    std::vector<std::uint64_t> buildFilter() const {
        std::vector<ribbon::Entry> entries;
        for (const Question& question : m_no) {
            for (int test = 0; test < question.tests(); ++test)
                entries.push_back({question.keyOfTest(test), false});
        }
        return ribbon::build(entries);
    }

    std::vector<std::uint64_t> buildSuspects(std::span<const std::uint64_t> filter) const {
        std::vector<ribbon::Entry> entries;
        entries.reserve(m_no.size() + m_yes.size());
        for (const Question& question : m_no)
            entries.push_back({question.key(), false});
        for (const Question& question : m_yes) {
            if (Answers{filter, {}}.isSuspect(question))
                entries.push_back({question.key(), true});
        }
        return ribbon::build(entries);
    }

    const Solution& m_solution;
    policy::Weights m_weights;
    std::vector<PendingLayout> m_open;
    std::vector<Question> m_yes;
    std::vector<Question> m_no;
};

} // namespace

Contents generateTable(const ThreadPool& pool) {
    Contents contents;
    std::vector<PackedSlice> packed(numbering::sliceCount);
    {
        const Solution solution = solve(pool.stage(0, 0.55));
        contents.weights = trainPolicy(solution, pool.stage(0.55, 0.58));
        pool.stage(0.58, 1).parallelFor(solution.slices().size(), [&](std::size_t part) {
            const Solution::Slice& slice = solution.slices()[part];
            packed[slice.number] = SlicePacker(solution, contents.weights).pack(slice);
        });
    }
    contents.starts.push_back(0);
    for (const PackedSlice& slice : packed) {
        contents.longest = std::max(contents.longest, slice.longest);
        for (const auto& words : slice.ribbons) {
            contents.words.insert(contents.words.end(), words.begin(), words.end());
            contents.starts.push_back(static_cast<std::uint32_t>(contents.words.size()));
        }
    }
    contents.words.shrink_to_fit();
    return contents;
}

} // namespace sanban::dobutsu
