#include "core/othello/training/surveys.h"

#include "core/othello/engine/probcut.h"
#include "core/othello/engine/shared_search.h"
#include "core/othello/symmetry.h"
#include "core/search/random.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sanban::othello {
namespace {

constexpr int openingLength = 8;

/// The same for all mirror images of a board.
std::pair<Bits, Bits> canonical(const Board& board) {
    std::pair<Bits, Bits> least(board.own, board.other);
    for (const Symmetry symmetry : squareSymmetries) {
        const Board image = transformed(board, symmetry);
        least = std::min(least, {image.own, image.other});
    }
    return least;
}

} // namespace

std::vector<std::string> findBalancedOpenings(Engine& engine, int count, int depth,
                                              const ProgressCallback& progress) {
    constexpr int largestLead = 150;
    // There are only so many openings, so a count that is too large must end too.
    constexpr int mostRepeatsInARow = 10'000;
    const auto leadOf = [&](const Position& position, int plies) {
        const Report report = engine.search(position, {.goal = Goal::Repeat, .limits = {.depth = plies}});
        return std::abs(report.moves.front().score.value);
    };
    Random random(1);
    std::set<std::pair<Bits, Bits>> seen;
    std::vector<std::string> lines;
    for (int repeats = 0; std::ssize(lines) < count && repeats < mostRepeatsInARow; ++repeats) {
        Position position;
        std::string line;
        for (int ply = 0; ply < openingLength; ++ply) {
            const Move move = random.pick(position.legalMoves());
            line.append(ply > 0 ? " " : "").append(Position::moveText(move));
            position.play(move);
        }
        if (position.board().moves() == 0 || !seen.insert(canonical(position.board())).second)
            continue;
        repeats = 0;
        if (leadOf(position, (depth + 1) / 2) <= 2 * largestLead && leadOf(position, depth) <= largestLead) {
            lines.push_back(line);
            progress(static_cast<double>(lines.size()) / count);
        }
    }
    return lines;
}

void DepthSurvey::addGame(Evaluation evaluation, std::uint64_t seed) {
    constexpr int pliesBetweenBoards = 6;
    constexpr int movesPerRandomMove = 14;
    constexpr int largestLead = 30 * discValue;
    constexpr int deepestFullWidth = 6;
    const auto kernel = Kernel::create(bestInstructions(), evaluation);
    const HashTable table(std::size_t{1} << 22);
    SharedSearch shared({});
    // The margins that are being measured must not affect the measurement.
    const auto worker = kernel->createWorker(linearProbCut, table, shared);
    Random random(seed);
    Position position;
    for (int ply = 0; ply < squareCount - 4 - deepest && !position.outcome().isOver(); ++ply) {
        const Board board = position.board();
        if (ply % pliesBetweenBoards == seed % pliesBetweenBoards &&
            std::abs(kernel->evaluate(board)) <= largestLead) {
            Values& values = m_boards.emplace_back(Values{std::popcount(board.empties())});
            for (int depth = 0; depth <= deepest; ++depth) {
                const Effort effort{depth, depth <= deepestFullWidth ? fullConfidence : fullConfidence - 1};
                values.atDepth[depth] = worker->search(board, -infinity, infinity, effort);
            }
        }
        const bool isRandom =
            ply < openingLength / 2 || board.moves() == 0 || random.below(movesPerRandomMove) == 0;
        position.play(isRandom ? random.pick(position.legalMoves())
                               : Move::at(kernel->lookAhead(board, 3).square));
    }
}

double DepthSurvey::deviation(int shallow, int deep, int fewestEmpties, int mostEmpties) const {
    double squares = 0;
    int count = 0;
    for (const Values& values : m_boards) {
        if (values.empties >= fewestEmpties && values.empties <= mostEmpties) {
            squares += std::pow(values.atDepth[deep] - values.atDepth[shallow], 2);
            ++count;
        }
    }
    return std::sqrt(squares / std::max(count, 1));
}

} // namespace sanban::othello
