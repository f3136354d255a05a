// Checks that every value of the table follows from those of its successors under the game's own rules. Only
// the true values do, by induction on the plies to the end. The exit status is 0 only if all pass.

#include "core/dobutsu/notation.h"
#include "core/dobutsu/table/short_search.h"
#include "core/dobutsu/table/solution.h"
#include "core/dobutsu/table/table.h"
#include "core/dobutsu/table_store.h"
#include "core/support/folders.h"

#include <QCoreApplication>

#include <cstdio>

using namespace sanban;
using namespace sanban::dobutsu;

namespace {

class Verifier {
public:
    Verifier(const Table& table, const ThreadPool& pool) : m_table(table), m_known(pool.stage(0, 0)) {}

    /// Throws at the first wrong value.
    void run(const ThreadPool& pool) {
        pool.parallelFor(m_known.slices().size(), [this](std::size_t slice) {
            std::array<std::uint32_t, drawn + 1> counts{};
            Solution::forEachLayout(m_known.slices()[slice], [&](Layout layout, std::uint32_t) {
                const Board board = layout.board();
                if (canCatchLion(board))
                    return;
                const Value value = valueInTable(layout);
                if (value != valueBySuccessors(board) ||
                    (value != drawn && value > m_table.contents().longest))
                    throw std::runtime_error("Wrong value: " + sfenOf(board, 1));
                ++counts[value];
            });
            for (std::size_t value = 0; value < counts.size(); ++value)
                m_counts[value] += counts[value];
        });
    }

    void print() const {
        unsigned long long wins = 0;
        unsigned long long losses = 0;
        int longest = 0;
        for (Value value = 0; value < drawn; ++value) {
            (isWin(value) ? wins : losses) += m_counts[value];
            longest = m_counts[value] > 0 ? value : longest;
        }
        const unsigned long long draws = m_counts[drawn];
        std::printf(
            "All %llu values follow: %llu wins, %llu losses, %llu draws. The longest takes %d plies.\n",
            wins + losses + draws, wins, losses, draws, longest);
    }

private:
    static bool canCatchLion(const Board& board) {
        return board.isAttacked(board.lionOf(opponent(board.toMove)).value(), board.toMove);
    }

    Value valueBySuccessors(const Board& board) {
        Value best = 0;
        for (const Move move : board.moves()) {
            Board next = board;
            next.play(move);
            if (next.lionOutcome().winner() == board.toMove)
                return 1;
            best = better(best, valueBefore(canCatchLion(next) ? 1 : valueInTable(Layout::of(next).value())));
        }
        return best;
    }

    /// Follows the table's line as a probe does, but only as far as a layout that has been seen.
    Value valueInTable(Layout layout) {
        std::vector<Solution::Cell*> line;
        Value value = 0;
        for (;;) {
            Solution::Cell& cell = m_known.cell(m_known.addressOf(layout));
            value = std::ranges::find(line, &cell) != line.end() ? drawn : cell.load();
            if (value != 0)
                break;
            const auto step = m_table.bestStep(layout);
            if (!step) {
                cell = value = lastPlies(layout);
                break;
            }
            line.push_back(&cell);
            layout = after(layout, layout.bitboards(), *step);
        }
        for (; !line.empty(); line.pop_back())
            *line.back() = value = valueBefore(value);
        return value;
    }

    const Table& m_table;
    Solution m_known; ///< Zero until a value is known.
    std::array<std::atomic<std::uint64_t>, drawn + 1> m_counts{};
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    nameApplication();
    const auto table = TableStore(standardDataFolders()).table();
    if (!table) {
        std::fprintf(stderr, "There is no sound table. Run `sanban-cli prepare dobutsu`.\n");
        return 1;
    }
    const StopFlag never = false;
    int shown = 0;
    const ThreadPool pool(never, [&shown](double share) {
        for (; shown + 10 <= share * 100; shown += 10)
            std::fprintf(stderr, "%d%%\n", shown + 10);
    });
    try {
        Verifier verifier(*table, pool);
        verifier.run(pool);
        verifier.print();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
