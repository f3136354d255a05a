#include "core/othello/engine/root_search.h"

#include "core/othello/engine/probcut.h"
#include "core/search/random.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban::othello {
namespace {

/// The last plies cost so little that a search this near to the end may as well reach it.
constexpr int pliesSkippedAtEnd = 12;
/// When playing, no iteration begins after this share of the budget is spent, because it would seldom finish.
constexpr int lastStartPercent = 60;

/// The most that is added at random to a move when playing, to vary the first eight plies. The reply to the
/// first move gets enough that the diagonal opening is played as well as the perpendicular.
int largestRandomBonus(int empties) {
    return empties == 59 ? 4 * discValue : empties >= 53 ? 3 * discValue / 2 : 0;
}

Board after(const Board& board, Move move) {
    return move.isPass() ? board.passed() : board.after(move.to);
}

bool isOver(const Board& board) {
    return board.moves() == 0 && board.passed().moves() == 0;
}

/// Those that leave the board as it is, apart from the identity.
std::vector<Symmetry> symmetriesOf(const Board& board) {
    std::vector<Symmetry> symmetries;
    for (const Symmetry symmetry : squareSymmetries) {
        if (symmetry != Symmetry::Identity && transformed(board, symmetry) == board)
            symmetries.push_back(symmetry);
    }
    return symmetries;
}

Move imageOf(Move move, Symmetry symmetry) {
    return move.isPass() ? move : Move::at(transformedSquare(move.to, symmetry));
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
                       const HashTable& table, const SharedSearch& shared)
    : m_board(board), m_empties(std::popcount(board.empties())), m_request(request), m_worker(worker),
      m_table(table), m_shared(shared) {
    Random random(request.seed);
    if (request.goal == Goal::Play || request.goal == Goal::Repeat)
        random.shuffle(moves);
    const int largestBonus = request.goal == Goal::Play ? largestRandomBonus(m_empties) : 0;
    // Sharing a search would change which moves the levels choose.
    const std::vector<Symmetry> symmetries =
        request.goal == Goal::Repeat ? std::vector<Symmetry>() : symmetriesOf(board);
    for (const Move move : moves) {
        if (!addAsTwin(move, symmetries))
            m_moves.push_back({move, random.below(largestBonus + 1)});
    }
    m_lines = std::clamp<int>(request.lines, 1, std::ssize(m_moves));
}

bool RootSearch::addAsTwin(Move move, const std::vector<Symmetry>& symmetries) {
    for (RootMove& listed : m_moves) {
        for (const Symmetry symmetry : symmetries) {
            if (imageOf(listed.move, symmetry) == move) {
                listed.twins.push_back(symmetry);
                return true;
            }
        }
    }
    return false;
}

Report RootSearch::run() {
    Report latest;
    Effort done;
    int confirmations = 0;
    for (const Effort effort : steps()) {
        if (!rank(effort)) {
            if (m_moves.front().move != latest.moves.front().move)
                latest = report(done, false);
            break;
        }
        done = effort;
        const bool isSameMove = !latest.moves.empty() && latest.moves.front().move == m_moves.front().move;
        confirmations = isSameMove ? confirmations + 1 : 0;
        latest = report(effort, effort == Effort{m_empties, fullConfidence});
        if (m_request.progress)
            m_request.progress(latest);
        if (m_shared.isStopped() || (m_request.goal == Goal::Play && hasThoughtEnough(effort, confirmations)))
            break;
    }
    latest.nodes = m_shared.nodes();
    return latest;
}

bool RootSearch::hasThoughtEnough(Effort effort, int confirmations) {
    if (!m_request.limitsAreAverages)
        return m_shared.hasSpent(lastStartPercent);
    // The evaluation errs least in the opening, so depth gains least there. From 28 empty squares back to 48,
    // the share falls to two fifths.
    int percent = lastStartPercent * (100 - 3 * std::clamp(m_empties - 28, 0, 20)) / 100;
    if (confirmations >= 4)
        percent = percent * 55 / 100;
    return m_shared.hasSpent(percent) ||
           (confirmations >= 2 && m_shared.hasSpent(percent / 6) && isBestMoveObvious(effort));
}

bool RootSearch::isBestMoveObvious(Effort effort) {
    constexpr int leastDepth = 5;
    if (effort.depth < leastDepth || effort.depth == m_empties)
        return false;
    const int floor = m_moves.front().value - networkProbCut.deviation(m_empties) * 4 / 5;
    return std::all_of(m_moves.begin() + 1, m_moves.end(), [&](const RootMove& other) {
        return search(m_board, other.move, floor, floor + 1, {effort.depth - 2, 0}) <= floor;
    });
}

std::vector<Effort> RootSearch::steps() const {
    const int limit = m_request.limits.depth;
    const bool reachesEnd = limit <= 0 || limit >= m_empties;
    const int deepest = reachesEnd ? std::max(1, m_empties - pliesSkippedAtEnd) : limit;
    std::vector<Effort> steps;
    for (int depth = 1; depth <= deepest && depth < m_empties; ++depth)
        steps.push_back({depth, 0});
    if (!reachesEnd)
        return steps;
    // A selective search to the end is worth its time only when the exact one will be long.
    constexpr std::array<int, fullConfidence> fewestEmpties{16, 18, 20, 28};
    for (int confidence = 0; confidence < fullConfidence; ++confidence) {
        if (m_empties >= fewestEmpties[confidence])
            steps.push_back({m_empties, confidence});
    }
    steps.push_back({m_empties, fullConfidence});
    return steps;
}

bool RootSearch::rank(Effort effort) {
    // The first iteration is never stopped, so that there is always a move to return.
    const auto isStopped = [&] { return effort.depth > 1 && m_shared.isStopped(); };
    std::vector<RootMove> ranked = m_moves;
    for (auto move = ranked.begin(); move != ranked.end(); ++move) {
        const bool needsValue = move < ranked.begin() + m_lines;
        const int floor = needsValue ? -infinity : ranked[m_lines - 1].valueWithBonus() - move->randomBonus;
        const int guess = needsValue ? move->value : search(m_board, move->move, floor, floor + 1, effort);
        if (isStopped())
            return false;
        if (guess <= floor)
            continue;
        const int value = aspirationSearch(move->move, guess, floor, effort);
        move->value = isStopped() ? guess : value;
        move->depth = isStopped() && needsValue ? move->depth : effort.depth;
        const auto isWorse = [&](const RootMove& other) {
            return other.valueWithBonus() < move->valueWithBonus();
        };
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

int RootSearch::search(const Board& board, Move move, int alpha, int beta, Effort effort) {
    return -m_worker.search(after(board, move), -beta, -alpha, move.isPass() ? effort : effort.afterMove());
}

int RootSearch::aspirationSearch(Move move, int guess, int floor, Effort effort) {
    const bool isSolving = effort.depth == m_empties;
    if (isSolving)
        guess = leadAtMost(guess + discValue);
    int width = effort.depth <= 3 ? 2 * infinity : isSolving ? discValue : 5 * discValue / 4;
    int alpha = std::max(guess - width, floor);
    int beta = std::min(guess + width, infinity);
    for (;; width += isSolving ? 0 : width / 2) {
        const int value = search(m_board, move, alpha, beta, effort);
        if (m_shared.isStopped() || (value > alpha && value < beta) || value <= floor)
            return value;
        // A selective search may contradict itself, so only a proof moves the window's other side.
        const bool isProof = effort.confidence == fullConfidence;
        if (value <= alpha) {
            alpha = std::max(value - width, floor);
            beta = isProof ? value + 1 : beta;
        } else {
            beta = std::min(value + width, infinity);
            alpha = isProof ? value - 1 : alpha;
        }
    }
}

/// A search of odd depth overrates the mover, who has the last word in it. With the network that is by about
/// 60 discs divided by the number of empty squares, at any depth. Left in, it would make the score swing as
/// it deepens.
int RootSearch::estimateOf(const RootMove& move) const {
    const bool isOverrated = m_request.goal != Goal::Repeat && move.depth % 2 == 1 && move.depth < m_empties;
    return isOverrated ? std::max(move.value - 60 * discValue / std::max(m_empties, 24), -maxValue)
                       : move.value;
}

Report RootSearch::report(Effort effort, bool isExact) {
    Report report{{}, 0, effort.depth};
    for (const RootMove& root : std::span(m_moves).first(m_lines)) {
        const RankedMove ranked{root.move, scoreOf(estimateOf(root), isExact),
                                isExact ? perfectLine(root.move, root.value)
                                        : likelyLine(root.move, effort.depth)};
        report.moves.push_back(ranked);
        for (const Symmetry symmetry : root.twins) {
            RankedMove& twin = report.moves.emplace_back(ranked);
            for (Move& move : twin.line)
                move = imageOf(move, symmetry);
            twin.move = twin.line.front();
        }
    }
    report.moves.resize(std::clamp<int>(m_request.lines, 1, std::ssize(report.moves)));
    report.nodes = m_shared.nodes();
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

/// Finds each move of the line by a search, because the hash table's entries may have been replaced.
std::vector<Move> RootSearch::perfectLine(Move first, int value) {
    std::vector<Move> line{first};
    for (Board board = after(m_board, first); !isOver(board); board = after(board, line.back())) {
        value = -value;
        std::vector<Move> moves;
        const int likeliest = HashTable::find(m_table.keyOf(board)).square;
        for (const int square : SquaresOf(board.moves()))
            moves.insert(square == likeliest ? moves.begin() : moves.end(), Move::at(square));
        const Effort effort{std::popcount(board.empties()), fullConfidence};
        const auto keepsValue = [&](Move move) {
            return search(board, move, value - 1, value, effort) >= value;
        };
        const Move move =
            moves.empty() ? Move::pass() : *std::find_if(moves.begin(), moves.end() - 1, keepsValue);
        if (m_shared.isStopped())
            break;
        line.push_back(move);
    }
    return line;
}

} // namespace sanban::othello
