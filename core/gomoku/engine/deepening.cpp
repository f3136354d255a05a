#include "core/gomoku/engine/deepening.h"

#include <algorithm>
#include <future>
#include <utility>

namespace sanban::gomoku {
namespace {

using RootMove = Searcher::RootMove;

constexpr int deepest = 100;

std::vector<RootMove> rootMovesOf(const std::vector<Choice>& choices) {
    std::vector<RootMove> moves(choices.size());
    std::ranges::transform(choices, moves.begin(), [](const Choice& choice) {
        return RootMove{choice.point, 0};
    });
    return moves;
}

/// Lazy SMP: the extra threads search the same tree, and help only by filling the shared hash table.
class Helpers {
public:
    Helpers(Searcher& leader, HashTable& table, const std::vector<RootMove>& moves, const Request& request) {
        const Board& board = leader.board();
        const large::Tables* const largeTables = leader.largeTables();
        const Pruning pruning = leader.pruning();
        for (int helper = 1; helper < request.limits.threads; ++helper) {
            m_work.push_back(std::async(std::launch::async, [=, this, &table, moves = moves,
                                                             thorough = isThorough(request.goal)]() mutable {
                Searcher searcher(board, table, {.stop = &m_stop}, thorough, largeTables, pruning);
                searcher.budget().shareCount(m_nodes);
                for (int plies = 1 + helper % 2; plies <= deepest && searcher.rank(moves, 1, plies);)
                    plies += 1 + helper % 2;
            }));
        }
    }
    ~Helpers() { finish(); }
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;

    std::uint64_t nodes() const { return m_nodes; }

    void finish() {
        m_stop = true;
        for (auto& work : std::exchange(m_work, {}))
            work.get();
    }

private:
    StopFlag m_stop = false;
    std::atomic<std::uint64_t> m_nodes = 0;
    std::vector<std::future<void>> m_work;
};

/// The hash table does not hold the run of fours that ends a decided line, so this looks for it again.
void addClosingFours(Board& board, std::vector<int>& line) {
    constexpr std::uint64_t mostNodes = 1000;
    std::size_t played = 0;
    for (; played < line.size() && board.threatAt(line[played], board.toMove()) != Threat::Five; ++played)
        board.play(line[played]);
    if (played == line.size()) {
        Budget budget({});
        std::vector<int> fours = FourSearch(board, budget, 1 << 8).prove(mostNodes);
        // A trap ends on the defender's foul, which may be no legal move.
        if (!fours.empty() && fours.size() % 2 == 0)
            fours.pop_back();
        line.insert(line.end(), fours.begin(), fours.end());
    }
    for (; played > 0; --played)
        board.undo();
}

/// In a decided position: a move that is proved to win, or the loser's longest defence. It is noPoint if the
/// budget runs out.
int provedMove(Searcher& searcher, bool isWinner) {
    std::vector<RootMove> moves = rootMovesOf(legalChoices(searcher.board(), true));
    if (moves.size() <= 1)
        return moves.empty() ? noPoint : moves.front().point;
    for (RootMove& move : moves)
        move.value = searcher.recallProof(move.point, isWinner);
    std::ranges::stable_sort(moves, std::greater(), &RootMove::value);
    // The loser's moves are all known to lose, but the table may have lost the winner's proof.
    for (int plies = 1; isWinner && !isWinning(moves.front().value); ++plies) {
        if (plies > deepest || !searcher.rank(moves, 1, plies))
            return noPoint;
    }
    return searcher.budget().isSpent() ? noPoint : moves.front().point;
}

/// Plays a proof out to the five, making sure of each of the winner's moves. The line
/// is shorter if the budget runs out.
std::vector<int> provedLine(Searcher& searcher, const RootMove& first) {
    Board& board = searcher.board();
    const Side winner = first.value > 0 ? board.toMove() : opponent(board.toMove());
    std::vector<int> line;
    int played = 0;
    for (int point = first.point; point != noPoint;) {
        line.push_back(point);
        if (board.threatAt(point, board.toMove()) == Threat::Five)
            break;
        board.play(point);
        ++played;
        point = provedMove(searcher, board.toMove() == winner);
    }
    for (; played > 0; --played)
        board.undo();
    return line;
}

RankedMove rankedOf(Searcher& searcher, const RootMove& root, Goal goal, bool isWhole) {
    const bool isProved = isThorough(goal) && isDecisive(root.value) && (isWhole || root.value > 0);
    std::vector<int> points = searcher.lineAfter(root.point);
    // A move that is a foul has no line, but may still have been asked about.
    if (points.empty())
        points = {root.point};
    else if (isDecisive(root.value) && goal != Goal::Play && goal != Goal::Repeat)
        addClosingFours(searcher.board(), points);
    const std::vector<Move> line = movesAt(searcher.board().grid(), points);
    return {line.front(),
            {root.value, !isProved        ? Verdict::Unknown
                         : root.value > 0 ? Verdict::Win
                                          : Verdict::Loss},
            line};
}

void playOutProof(Searcher& searcher, const RootMove& root, Goal goal, RankedMove& ranked) {
    if (goal == Goal::Prove)
        searcher.budget().liftNodeLimit();
    const std::vector<int> line = provedLine(searcher, root);
    if (goal == Goal::Prove || !searcher.budget().isSpent())
        ranked.line = movesAt(searcher.board().grid(), line);
    if (goal == Goal::Prove)
        ranked.score = provenScore(ranked.score.verdict,
                                   std::max(pliesToEnd(root.value), static_cast<int>(line.size())));
}

} // namespace

Report deepen(Searcher& searcher, HashTable& table, const std::vector<Choice>& choices, int lines,
              const Request& request) {
    std::vector<RootMove> moves = rootMovesOf(choices);
    lines = std::clamp(lines, 1, static_cast<int>(moves.size()));
    Helpers helpers(searcher, table, moves, request);
    Report report;
    for (int plies = 1, settled = 0; plies <= (request.limits.depth > 0 ? request.limits.depth : deepest);
         ++plies) {
        const bool isWhole = searcher.rank(moves, lines, plies);
        // An unfinished iteration may have found a better move, but it leaves the moves with values from
        // different depths, which cannot be compared.
        if (isWhole || lines == 1 || plies == 1) {
            report = {{}, searcher.budget().nodes() + helpers.nodes(), isWhole ? plies : plies - 1};
            for (int index = 0; index < lines; ++index)
                report.moves.push_back(rankedOf(searcher, moves[index], request.goal, isWhole));
        }
        if (!isWhole)
            break;
        if (request.progress)
            request.progress(report);
        // A few more iterations may shorten a win or lengthen a loss.
        settled = isDecisive(moves[0].value) && isDecisive(moves[lines - 1].value) ? settled + 1 : 0;
        if (settled > (isThorough(request.goal) ? 0 : 3))
            break;
    }
    helpers.finish();
    if (RankedMove& best = report.moves.front(); best.score.verdict != Verdict::Unknown)
        playOutProof(searcher, {searcher.board().grid().pointOf(best.move.to), best.score.value},
                     request.goal, best);
    report.nodes = searcher.budget().nodes() + helpers.nodes();
    return report;
}

} // namespace sanban::gomoku
