#include "core/gomoku/engine.h"

#include "core/gomoku/engine/deepening.h"
#include "core/gomoku/engine/threat_search.h"
#include "core/gomoku/opening_values.h"
#include "core/search/random.h"
#include "core/search/status.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

constexpr std::size_t repeatableTableBytes = 1 << 18;
constexpr std::size_t smallestTableBytes = 1 << 16;
constexpr std::size_t proofSlots = 1 << 16;
constexpr std::uint64_t nodesForFours = 20'000;
/// Beyond this the full search finds a long win sooner than the search by threats does.
constexpr std::uint64_t nodesForThreats = 1'000'000;
constexpr int movesThatALevelWeighs = 16;
constexpr int stonesOfVariedOpening = 3;
constexpr int variedLines = 4;
constexpr int variedMargin = 50;

RankedMove rankedOf(const Grid& grid, const std::vector<int>& points, Score score) {
    return {Move::at(grid.cellOf(points.front())), score, movesAt(grid, points)};
}

RankedMove winByFours(const Grid& grid, const std::vector<int>& line) {
    return rankedOf(grid, line, {winIn(static_cast<int>(line.size())), Verdict::Win});
}

/// Whether a stone is at most two steps away, a knight's move included.
bool isWithinTwoOfAStone(const Grid& grid, int point) {
    for (int rows = -2; rows <= 2; ++rows) {
        for (int columns = -2; columns <= 2; ++columns) {
            const Stone stone = grid[point + rows * Grid::stride + columns];
            if (stone == Stone::Black || stone == Stone::White)
                return true;
        }
    }
    return false;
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
    choices = legalChoices(board, isThorough(request.goal));
    // The search leaves out points that are in line with no stone, but people play them in the opening.
    if (request.lines >= allMoves && request.goal != Goal::Repeat && !isThorough(request.goal) &&
        choices.size() > 1) {
        choices = legalChoices(board, true);
        std::erase_if(choices, [&](const Choice& choice) {
            return !board.isNearStones(choice.point) && !isWithinTwoOfAStone(grid, choice.point);
        });
    }
    if (request.goal == Goal::Repeat && request.lines > 1 && choices.size() > movesThatALevelWeighs)
        choices.resize(movesThatALevelWeighs);
    return choices;
}

/// What is left of the limits.
Limits remainderOf(Limits limits, std::uint64_t nodes, const Stopwatch& stopwatch) {
    if (limits.nodes > 0)
        limits.nodes = std::max(limits.nodes, nodes + 1) - nodes;
    if (limits.time.count() > 0)
        limits.time = std::max(limits.time - stopwatch.elapsed(), std::chrono::milliseconds(1));
    return limits;
}

void varyAmongTheBest(Report& report, std::uint64_t seed) {
    const int least = report.moves.front().score.value - variedMargin;
    const auto good = std::ranges::count_if(
        report.moves, [least](const RankedMove& move) { return move.score.value >= least; });
    std::swap(report.moves.front(), report.moves[Random(seed).below(good)]);
}

} // namespace

Engine::Engine() : Engine(Weights::shipped(), usualTableBytes, &large::Weights::shipped()) {}

Engine::Engine(const Weights& weights, std::size_t tableBytes, const large::Weights* largeWeights,
               const Pruning& largePruning)
    : m_weights(weights), m_largeWeights(largeWeights), m_largePruning(largePruning),
      m_usualTableBytes(tableBytes) {}

Engine::~Engine() = default;

Report Engine::search(const Position& position, const Request& request) {
    if (position.turn().isOpening) {
        const auto freely = [this](const Position& plain, const Request& inner) {
            return search(plain, inner);
        };
        return request.goal == Goal::Analyse ? analyseOpening(position, request, freely)
                                             : chooseInOpening(position, request, freely);
    }
    const Stopwatch stopwatch;
    if (!m_evaluation || m_evaluation->rules().set != position.rules().set) {
        m_evaluation = std::make_unique<Evaluation>(m_weights, position.rules());
        m_largeTables.reset();
    }
    Board board(position, *m_evaluation);
    const Grid& grid = position.grid();
    std::vector<Choice> choices = rootChoices(board, request);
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

    Report threats;
    if (request.goal == Goal::Prove && request.rootMoves.size() <= 1) {
        threats = proveByThreats(board, request, onlyPoint);
        if (!threats.moves.empty())
            return threats;
    }

    std::optional<HashTable> freshTable;
    HashTable& table = request.goal == Goal::Repeat ? freshTable.emplace(repeatableTableBytes)
                                                    : lastingTable(request.limits.tableBytes);
    table.age();
    const large::Tables* const largeTables = largeTablesFor(request.goal);
    Request shaped = request;
    // The first search spends some of its time on making the tables.
    shaped.limits = remainderOf(request.limits, threats.nodes, stopwatch);
    if (request.progress && threats.nodes > 0)
        shaped.progress = [&](Report report) {
            report.nodes += threats.nodes;
            request.progress(report);
        };
    Searcher searcher(board, table, shaped, isThorough(request.goal), largeTables,
                      largeTables != nullptr ? m_largePruning : smallNetworkPruning);
    if (request.goal != Goal::Prove && request.lines == 1 && request.rootMoves.size() <= 1) {
        const std::uint64_t nodes =
            request.limits.nodes > 0 ? std::min(nodesForFours, request.limits.nodes / 4) : nodesForFours;
        if (const std::vector<int> line = searcher.fours().prove(nodes, onlyPoint); !line.empty())
            return {{winByFours(grid, line)}, searcher.budget().nodes(), 1};
    }

    if (largeTables != nullptr) {
        searcher.score(choices);
        std::sort(choices.begin(), choices.end());
    }
    // Do not spend time on a forced move.
    if (request.goal == Goal::Play && choices.size() == 1)
        shaped.limits.depth = 1;
    const bool varies =
        request.goal == Goal::Play && grid.cellCount() - board.emptyCount() <= stonesOfVariedOpening;
    Report report = deepen(searcher, table, choices,
                           varies ? std::max(variedLines, request.lines) : request.lines, shaped);
    if (varies)
        varyAmongTheBest(report, request.seed);
    report.nodes += threats.nodes;
    return report;
}

/// A win by fours or threes is the easiest to follow, so it is looked for first. With none, the report has no
/// moves.
Report Engine::proveByThreats(const Board& board, Request request, int first) {
    const std::uint64_t nodes = request.limits.nodes;
    request.limits.nodes = nodes > 0 ? std::min(nodes / 2 + 1, nodesForThreats) : nodesForThreats;
    ThreatSearch search(board, request);
    ThreatSearch::Strategy& strategy = m_strategies[indexOf(board.toMove())];
    search.suggest(std::move(strategy));
    const ThreatSearch::Result result = search.prove(ThreatSearch::deepest, first);
    strategy = search.takeStrategy();
    const int plies = static_cast<int>(result.line.size());
    if (plies == 0)
        return {{}, search.nodes()};
    return {{rankedOf(board.grid(), result.line, provenScore(Verdict::Win, plies))}, search.nodes(), plies};
}

const large::Tables* Engine::largeTablesFor(Goal goal) {
    if (m_largeWeights == nullptr || (goal != Goal::Play && goal != Goal::Analyse))
        return nullptr;
    if (!m_largeTables)
        m_largeTables = std::make_unique<large::Tables>(*m_largeWeights, m_evaluation->rules());
    return m_largeTables.get();
}

HashTable& Engine::lastingTable(std::size_t bytes) {
    bytes = bytes > 0 ? std::max(bytes, smallestTableBytes) : m_usualTableBytes;
    if (!m_table || bytes != m_tableBytes) {
        // The old table goes first, so that the two never take memory together.
        m_table.reset();
        m_table = std::make_unique<HashTable>(bytes);
        m_tableBytes = bytes;
    }
    return *m_table;
}

std::size_t Engine::tableBytes() const {
    return m_table ? m_table->bytes() : 0;
}

} // namespace sanban::gomoku
