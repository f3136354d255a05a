#include "core/gomoku/engine.h"

#include "core/gomoku/engine/searcher.h"
#include "core/gomoku/opening_choice.h"
#include "core/search/random.h"

#include <algorithm>
#include <future>

namespace sanban::gomoku {
namespace {

using RootMove = Searcher::RootMove;

constexpr int deepest = 100;
constexpr std::size_t repeatableTableBytes = 1 << 18;
constexpr std::size_t proofSlots = 1 << 16;
constexpr std::uint64_t nodesForFours = 20'000;
constexpr int movesThatALevelWeighs = 16;
constexpr int stonesOfVariedOpening = 3;
constexpr int variedLines = 4;
constexpr int variedMargin = 50;

RankedMove rankedOf(const Grid& grid, const std::vector<int>& points, Score score) {
    RankedMove ranked{Move::at(grid.cellOf(points.front())), score};
    for (const int point : points)
        ranked.line.push_back(Move::at(grid.cellOf(point)));
    return ranked;
}

RankedMove winByFours(const Grid& grid, const std::vector<int>& line) {
    return rankedOf(grid, line, {winIn(static_cast<int>(line.size())), Verdict::Win});
}

std::vector<Choice> rootChoices(Board& board, const Request& request) {
    const Grid& grid = board.grid();
    std::vector<Choice> choices;
    for (const Move move : request.rootMoves) {
        if (!move.isPass())
            choices.push_back({0, grid.pointOf(move.to)});
    }
    scoreChoices(board, choices);
    std::sort(choices.begin(), choices.end());
    if (!request.rootMoves.empty())
        return choices;
    if (board.emptyCount() == grid.cellCount())
        return {{0, grid.pointOf(grid.size() / 2 * (grid.size() + 1))}};
    choices = legalChoices(board, request.goal == Goal::Solve);
    if (request.goal == Goal::Repeat && request.lines > 1 && choices.size() > movesThatALevelWeighs)
        choices.resize(movesThatALevelWeighs);
    return choices;
}

/// Lazy SMP: the extra threads search the same tree, and help only by filling the shared hash table.
class Helpers {
public:
    Helpers(const Board& board, HashTable& table, const std::vector<RootMove>& moves,
            const Request& request) {
        for (int helper = 1; helper < request.limits.threads; ++helper) {
            m_work.push_back(
                std::async(std::launch::async, [=, this, &table, moves = moves,
                                                thorough = request.goal == Goal::Solve]() mutable {
                    Searcher searcher(board, table, {.stop = &m_stop}, thorough);
                    for (int plies = 1 + helper % 2; plies <= deepest && searcher.rank(moves, 1, plies);)
                        plies += 1 + helper % 2;
                    return searcher.budget().nodes();
                }));
        }
    }
    ~Helpers() { finish(); }
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;

    /// Returns their nodes.
    std::uint64_t finish() {
        m_stop = true;
        std::uint64_t nodes = 0;
        for (auto& work : std::exchange(m_work, {}))
            nodes += work.get();
        return nodes;
    }

private:
    StopFlag m_stop = false;
    std::vector<std::future<std::uint64_t>> m_work;
};

Report deepen(Searcher& searcher, HashTable& table, std::vector<RootMove> moves, int lines,
              const Request& request) {
    const Grid& grid = searcher.board().grid();
    lines = std::min(lines, static_cast<int>(moves.size()));
    Helpers helpers(searcher.board(), table, moves, request);
    Report report;
    for (int plies = 1, settled = 0; plies <= (request.limits.depth > 0 ? request.limits.depth : deepest);
         ++plies) {
        const bool isWhole = searcher.rank(moves, lines, plies);
        // An unfinished iteration may have found a better move, but it leaves the moves with values from
        // different depths, which cannot be compared.
        if (isWhole || lines == 1 || plies == 1) {
            report = {{}, searcher.budget().nodes(), isWhole ? plies : plies - 1};
            for (int index = 0; index < lines; ++index) {
                const int value = moves[index].value;
                const bool isProved =
                    request.goal == Goal::Solve && isDecisive(value) && (isWhole || value > 0);
                const Verdict verdict = !isProved   ? Verdict::Unknown
                                        : value > 0 ? Verdict::Win
                                                    : Verdict::Loss;
                report.moves.push_back(
                    rankedOf(grid, searcher.lineAfter(moves[index].point), {value, verdict}));
            }
        }
        if (!isWhole)
            break;
        if (request.progress)
            request.progress(report);
        // A few more iterations may shorten a win or lengthen a loss.
        settled = isDecisive(moves[0].value) && isDecisive(moves[lines - 1].value) ? settled + 1 : 0;
        if (settled > (request.goal == Goal::Solve ? 0 : 3))
            break;
    }
    report.nodes = searcher.budget().nodes() + helpers.finish();
    return report;
}

void varyAmongTheBest(Report& report, std::uint64_t seed) {
    const int least = report.moves.front().score.value - variedMargin;
    const auto good = std::ranges::count_if(
        report.moves, [least](const RankedMove& move) { return move.score.value >= least; });
    std::swap(report.moves.front(), report.moves[Random(seed).below(good)]);
}

} // namespace

Engine::Engine() : Engine(Weights::shipped(), usualTableBytes) {}

Engine::Engine(const Weights& weights, std::size_t tableBytes)
    : m_weights(weights), m_tableBytes(tableBytes) {}

Engine::~Engine() = default;

Report Engine::search(const Position& position, const Request& request) {
    if (position.turn().isOpening)
        return chooseInOpening(position, request, [this](const Position& plain, const Request& inner) {
            return search(plain, inner);
        });
    const auto start = std::chrono::steady_clock::now();
    if (!m_evaluation || m_evaluation->rules().set != position.rules().set)
        m_evaluation = std::make_unique<Evaluation>(m_weights, position.rules());
    Board board(position, *m_evaluation);
    const Grid& grid = position.grid();
    const std::vector<Choice> choices = rootChoices(board, request);
    if (choices.empty())
        return {{{Move::pass(), {}, {Move::pass()}}}};

    const int onlyPoint = request.rootMoves.size() == 1 ? choices.front().point : noPoint;
    if (request.goal == Goal::ForcedWin) {
        Budget budget(request);
        const std::vector<int> line =
            FourSearch(board, budget, proofSlots).prove(std::numeric_limits<std::uint64_t>::max(), onlyPoint);
        const RankedMove best =
            line.empty() ? rankedOf(grid, {choices.front().point}, {}) : winByFours(grid, line);
        return {{best}, budget.nodes(), budget.isSpent() ? 0 : board.emptyCount()};
    }
    if (request.goal == Goal::Repeat && request.limits.depth == 1) {
        Report report{{}, choices.size(), 1};
        for (int index = 0; index < std::min<int>(request.lines, static_cast<int>(choices.size())); ++index)
            report.moves.push_back(rankedOf(grid, {choices[index].point}, {choices[index].policyScore}));
        return report;
    }

    std::optional<HashTable> freshTable;
    if (const std::size_t most = request.limits.tableBytes; request.goal != Goal::Repeat && !m_table)
        m_table = std::make_unique<HashTable>(most > 0 ? std::min(most, m_tableBytes) : m_tableBytes);
    HashTable& table = request.goal == Goal::Repeat ? freshTable.emplace(repeatableTableBytes) : *m_table;
    table.age();
    Request shaped = request;
    // The first search spends some of its time on making the tables.
    if (auto& time = shaped.limits.time; time.count() > 0)
        time = std::max(
            time - std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start),
            std::chrono::milliseconds(1));
    Searcher searcher(board, table, shaped, request.goal == Goal::Solve);
    if (request.lines == 1 && request.rootMoves.size() <= 1) {
        const std::uint64_t nodes =
            request.limits.nodes > 0 ? std::min(nodesForFours, request.limits.nodes / 4) : nodesForFours;
        if (const std::vector<int> line = searcher.fours().prove(nodes, onlyPoint); !line.empty())
            return {{winByFours(grid, line)}, searcher.budget().nodes(), 1};
    }

    std::vector<RootMove> moves(choices.size());
    std::ranges::transform(choices, moves.begin(), [](const Choice& choice) {
        return RootMove{choice.point, 0};
    });
    // Do not spend time on a forced move.
    if (request.goal == Goal::Play && moves.size() == 1)
        shaped.limits.depth = 1;
    const bool varies =
        request.goal == Goal::Play && grid.cellCount() - board.emptyCount() <= stonesOfVariedOpening;
    Report report = deepen(searcher, table, std::move(moves),
                           varies ? std::max(variedLines, request.lines) : request.lines, shaped);
    if (varies)
        varyAmongTheBest(report, request.seed);
    return report;
}

} // namespace sanban::gomoku
