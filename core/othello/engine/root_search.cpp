#include "core/othello/engine/root_search.h"

#include "core/search/random.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban::othello {
namespace {

constexpr int lastVariedEmpties = 53;
constexpr int largestWhim = 3 * discValue / 2;
/// The last plies cost so little that a search this near to the end may as well reach it.
constexpr int pliesSkippedAtEnd = 8;
/// A player begins no step after this much of its budget, as it would seldom finish.
constexpr int lastStartPercent = 60;

Board after(const Board& board, Move move) {
    return move.isPass() ? board.passed() : board.after(move.to);
}

bool isOver(const Board& board) {
    return board.moves() == 0 && board.passed().moves() == 0;
}

Score scoreOf(int value, bool isExact) {
    static_assert(maxValue * 100 / discValue <= maxEvaluation,
                  "A lead in discs must not read as plies to the end.");
    Score score{value * 100 / discValue};
    if (isExact) {
        score.verdict = value > 0 ? Verdict::Win : value < 0 ? Verdict::Loss : Verdict::Draw;
        score.margin = value / discValue;
    }
    return score;
}

} // namespace

RootSearch::RootSearch(const Board& board, std::vector<Move> moves, const Request& request, Worker& worker,
                       const HashTable& table, const Team& team)
    : m_board(board), m_empties(std::popcount(board.empties())),
      m_lines(std::clamp<int>(request.lines, 1, std::ssize(moves))), m_request(request), m_worker(worker),
      m_table(table), m_team(team) {
    Random random(request.seed);
    if (request.goal == Goal::Play || request.goal == Goal::Repeat)
        random.shuffle(moves);
    const bool isVaried = request.goal == Goal::Play && m_empties >= lastVariedEmpties;
    for (const Move move : moves)
        m_moves.push_back({move, isVaried ? random.below(largestWhim + 1) : 0});
}

Report RootSearch::run() {
    Report latest;
    Reach done;
    for (const Reach reach : steps()) {
        if (!rank(reach)) {
            if (m_moves.front().move != latest.moves.front().move)
                latest = report(done, false);
            break;
        }
        done = reach;
        latest = report(reach, reach == Reach{m_empties, fullCertainty});
        if (m_request.progress)
            m_request.progress(latest);
        if (m_team.isStopped() || (m_request.goal == Goal::Play && m_team.hasSpent(lastStartPercent)))
            break;
    }
    latest.nodes = m_team.nodes();
    return latest;
}

std::vector<Reach> RootSearch::steps() const {
    const int limit = m_request.limits.depth;
    const bool reachesEnd = limit <= 0 || limit >= m_empties;
    const int deepest = reachesEnd ? std::max(1, m_empties - pliesSkippedAtEnd) : limit;
    std::vector<Reach> steps;
    for (int depth = 1; depth <= deepest && depth < m_empties; ++depth)
        steps.push_back({depth, 0});
    if (!reachesEnd)
        return steps;
    // A guess at the result pays only where the proof is long.
    for (int certainty = 0; certainty < fullCertainty; ++certainty) {
        if (m_empties >= 16 + 2 * certainty)
            steps.push_back({m_empties, certainty});
    }
    steps.push_back({m_empties, fullCertainty});
    return steps;
}

bool RootSearch::rank(Reach reach) {
    // The first step is too short to be cut off, so there is always an answer.
    const auto isStopped = [&] { return reach.depth > 1 && m_team.isStopped(); };
    std::vector<RootMove> ranked = m_moves;
    for (auto move = ranked.begin(); move != ranked.end(); ++move) {
        const bool needsValue = move < ranked.begin() + m_lines;
        const int floor = needsValue ? -infinity : ranked[m_lines - 1].appeal() - move->whim;
        const int guess = needsValue ? move->value : search(m_board, move->move, floor, floor + 1, reach);
        if (isStopped())
            return false;
        if (guess <= floor)
            continue;
        const int value = measure(move->move, guess, floor, reach);
        move->value = isStopped() ? guess : value;
        const auto isWorse = [&](const RootMove& other) { return other.appeal() < move->appeal(); };
        const auto lastLine = std::min(move, ranked.begin() + m_lines);
        if (const auto place = std::find_if(ranked.begin(), lastLine, isWorse); place != lastLine)
            std::rotate(place, move, move + 1);
        if (m_lines == 1)
            m_moves = ranked;
        if (isStopped())
            return false;
    }
    m_moves = ranked;
    return true;
}

int RootSearch::search(const Board& board, Move move, int alpha, int beta, Reach reach) {
    return -m_worker.search(after(board, move), -beta, -alpha, move.isPass() ? reach : reach.afterMove());
}

int RootSearch::measure(Move move, int guess, int floor, Reach reach) {
    const bool isSolving = reach.depth == m_empties;
    if (isSolving)
        guess = leadAtMost(guess + discValue);
    int width = reach.depth <= 3 ? 2 * infinity : isSolving ? discValue : 5 * discValue / 4;
    int alpha = std::max(guess - width, floor);
    int beta = std::min(guess + width, infinity);
    for (;; width += isSolving ? 0 : width / 2) {
        const int value = search(m_board, move, alpha, beta, reach);
        if (m_team.isStopped() || (value > alpha && value < beta) || value <= floor)
            return value;
        // A selective search may contradict itself, so only a proof moves the window's other side.
        const bool isProof = reach.certainty == fullCertainty;
        if (value <= alpha) {
            alpha = std::max(value - width, floor);
            beta = isProof ? value + 1 : beta;
        } else {
            beta = std::min(value + width, infinity);
            alpha = isProof ? value - 1 : alpha;
        }
    }
}

Report RootSearch::report(Reach reach, bool isExact) {
    Report report{{}, 0, reach.depth};
    for (const RootMove& root : std::span(m_moves).first(m_lines)) {
        report.moves.push_back(
            {root.move, scoreOf(root.value, isExact),
             isExact ? perfectLine(root.move, root.value) : likelyLine(root.move, reach.depth)});
    }
    report.nodes = m_team.nodes();
    return report;
}

std::vector<Move> RootSearch::likelyLine(Move first, int length) const {
    std::vector<Move> line{first};
    for (Board board = after(m_board, first); std::ssize(line) < length && !isOver(board);
         board = after(board, line.back())) {
        const Bits moves = board.moves();
        const int square = HashTable::find(m_table.keyOf(board)).square;
        if (moves != 0 && (square == noSquare || (moves & bitOf(square)) == 0))
            break;
        line.push_back(moves == 0 ? Move::pass() : Move::at(square));
    }
    return line;
}

/// Each move is proved to keep the value, as the table's own may have been replaced.
std::vector<Move> RootSearch::perfectLine(Move first, int value) {
    std::vector<Move> line{first};
    for (Board board = after(m_board, first); !isOver(board); board = after(board, line.back())) {
        value = -value;
        std::vector<Move> moves;
        const int likeliest = HashTable::find(m_table.keyOf(board)).square;
        for (const int square : SquaresOf(board.moves()))
            moves.insert(square == likeliest ? moves.begin() : moves.end(), Move::at(square));
        const Reach reach{std::popcount(board.empties()), fullCertainty};
        const auto keepsValue = [&](Move move) {
            return search(board, move, value - 1, value, reach) >= value;
        };
        const Move move =
            moves.empty() ? Move::pass() : *std::find_if(moves.begin(), moves.end() - 1, keepsValue);
        if (m_team.isStopped())
            break;
        line.push_back(move);
    }
    return line;
}

} // namespace sanban::othello
