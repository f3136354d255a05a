#include "core/gomoku/engine/searcher.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

// Depth is counted in quarters of a ply, so that a move with few alternatives can cost less than a whole one.
constexpr int wholePly = 4;
constexpr int defenceCost = 2;

constexpr int aspiration = 40;
constexpr int logit = scorePerLogit;
constexpr int killerBonus = logit;
constexpr std::size_t failureSlots = 1 << 14;
constexpr std::size_t evaluationSlots = 1 << 14;

int mostChoices(const Pruning& pruning, int depth) {
    const int plies = (depth + wholePly - 1) / wholePly;
    const int count = 3 + plies + plies * plies / 3;
    return count * pruning.shareOfMoves / 32;
}

/// How far a move's policy score may be below the best: 2.5 logits, and 0.75 more for each ply left.
int widestPolicyGap(int depth) {
    return logit * 5 / 2 + logit * 3 * depth / (4 * wholePly);
}

/// Late move reductions: a move is searched less deeply if it comes late or its policy score is far below the
/// best.
int reductionOf(const Pruning& pruning, int depth, int tried, int policyGap) {
    const int late = static_cast<int>(std::bit_width(static_cast<unsigned>(depth / wholePly)) *
                                      std::bit_width(static_cast<unsigned>(tried)));
    return late * pruning.lateReduction / 16 +
           std::clamp(policyGap * pruning.policyReduction / (8 * logit), 0, pruning.mostPolicyReduction);
}

void bringBestForward(std::span<Choice> choices) {
    // Packing the policy score and the index into one number lets the loop run without a branch.
    constexpr int places = 512;
    int best = std::numeric_limits<int>::min();
    for (int place = 0; place < choices.size(); ++place)
        best = std::max(best, std::clamp(choices[place].policyScore, -winValue, winValue) * places + place);
    std::swap(choices.front(), choices[best & (places - 1)]);
}

/// The table counts a win's plies from the position, and the search from the root.
int shifted(int value, int plies) {
    return !isDecisive(value) ? value : value > 0 ? value + plies : value - plies;
}

} // namespace

Searcher::Searcher(Board board, HashTable& table, const Request& request, bool thorough,
                   const large::Tables* largeTables, const Pruning& pruning)
    : m_board(std::move(board)), m_table(table), m_budget(request), m_fours(m_board, m_budget, failureSlots),
      m_thorough(thorough), m_largeTables(largeTables), m_pruning(pruning), m_killers(maxSize * maxSize + 1) {
    if (largeTables != nullptr) {
        m_accumulator = large::Accumulator::create(*largeTables, m_board.evaluation().instructions());
        m_evaluations.resize(evaluationSlots);
    }
}

void Searcher::score(std::span<Choice> choices) {
    if (m_accumulator)
        m_accumulator->score(m_board, choices);
    else
        scoreChoices(m_board, choices);
}

int Searcher::evaluate() {
    if (!m_accumulator)
        return m_board.evaluate();
    // A slot holds the value in its low 16 bits, and the rest of the key above them.
    constexpr std::uint64_t valueBits = 0xffff;
    std::uint64_t& slot = m_evaluations[m_board.key() % evaluationSlots];
    if ((slot ^ m_board.key()) > valueBits)
        slot = (m_board.key() & ~valueBits) | static_cast<std::uint16_t>(m_accumulator->evaluate(m_board));
    return static_cast<std::int16_t>(slot);
}

bool Searcher::rank(std::vector<RootMove>& moves, int lines, int plies) {
    const int depth = (plies - 1) * wholePly;
    for (int index = 0; index < moves.size(); ++index) {
        const int point = moves[index].point;
        int value = 0;
        if (index < lines) {
            const int expected = moves[index].value;
            for (int window = plies > 3 && !isDecisive(expected) ? aspiration : 2 * winValue;; window *= 4) {
                const int alpha = std::max(expected - window, -winValue);
                const int beta = std::min(expected + window, winValue);
                value = searchAfter(point, alpha, beta, depth, 0);
                if ((value > alpha && value < beta) || m_budget.isSpent())
                    break;
            }
        } else {
            const int alpha = moves[lines - 1].value;
            value = scoutMove(point, alpha, winValue, depth,
                              isDecisive(alpha) ? 0 : reductionOf(m_pruning, depth, index - lines + 1, 0), 0);
        }
        if (m_budget.isSpent())
            return false;
        moves[index].value = value;
        // A move that failed low has only an upper bound, so it keeps its place from the last iteration.
        const auto ranked = moves.begin() + std::min(index, lines);
        const auto worse = std::find_if(moves.begin(), ranked,
                                        [value](const RootMove& other) { return other.value < value; });
        if (worse != ranked)
            std::rotate(worse, moves.begin() + index, moves.begin() + index + 1);
    }
    return true;
}

int Searcher::recallProof(int point, bool isWinner) {
    // Only a search with a null window takes its answer from the table.
    const int alpha = isWinner ? maxEvaluation : -maxEvaluation - 1;
    return searchAfter(point, alpha, alpha + 1, wholePly, 0);
}

std::vector<int> Searcher::lineAfter(int point) {
    std::vector<int> line;
    while (point != noPoint && m_board.isEmpty(point) && !m_board.isFoul(point)) {
        const bool wins = m_board.threatAt(point, m_board.toMove()) == Threat::Five;
        line.push_back(point);
        m_board.play(point);
        if (wins)
            break;
        const Side side = m_board.toMove();
        point = m_table.find(key()).value_or(HashTable::Entry()).point;
        for (const auto& [owner, threat] :
             {std::pair{side, Threat::OpenFour}, {opponent(side), Threat::Five}, {side, Threat::Five}})
            point = m_board.count(owner, threat) > 0 ? m_board.find(owner, threat) : point;
    }
    for (std::size_t count = line.size(); count > 0; --count)
        m_board.undo();
    return line;
}

int Searcher::searchAfter(int point, int alpha, int beta, int depth, int ply) {
    if (m_board.threatAt(point, m_board.toMove()) == Threat::Five)
        return winIn(ply + 1);
    m_budget.spend();
    m_board.play(point);
    const int value = -search(-beta, -alpha, depth, ply + 1);
    m_board.undo();
    return value;
}

/// Searches a move with a null window and a reduced depth, and again in full only if it beats alpha.
int Searcher::scoutMove(int point, int alpha, int beta, int depth, int reduction, int ply) {
    int value = searchAfter(point, alpha, alpha + 1, depth - reduction, ply);
    if (value > alpha && reduction > 0 && depth > 0)
        value = searchAfter(point, alpha, alpha + 1, depth, ply);
    if (value > alpha && value < beta)
        value = searchAfter(point, alpha, beta, depth, ply);
    return value;
}

int Searcher::search(int alpha, int beta, int depth, int ply) {
    const Side side = m_board.toMove();
    if (m_board.count(side, Threat::Five) > 0)
        return winIn(ply + 1);
    if (const int fives = m_board.count(opponent(side), Threat::Five); fives > 0) {
        const int block = m_board.find(opponent(side), Threat::Five);
        return fives > 1 || m_board.isFoul(block) ? lossIn(ply + 2)
                                                  : searchAfter(block, alpha, beta, depth, ply);
    }
    if (m_board.count(side, Threat::OpenFour) > 0)
        return winIn(ply + 3);
    if (m_board.emptyCount() == 0 || m_budget.isSpent())
        return 0;
    if (depth <= 0)
        return quiescence(beta, ply);
    // Mate distance pruning: stop if no win from here can be quicker than one that is already known.
    if (const int quickest = winIn(ply + 3); quickest <= alpha)
        return quickest;

    const bool isPrincipal = beta > alpha + 1;
    const auto known = m_table.find(key());
    if (known && !isPrincipal) {
        const int value = shifted(known->value, -ply);
        const bool holdsAtAnyDepth = isDecisive(value) && (value > 0) == (value >= beta);
        if ((known->depth >= depth || holdsAtAnyDepth) &&
            (known->bound & (value >= beta ? HashTable::Lower : HashTable::Upper)) != 0)
            return value;
    }
    if (!isPrincipal && !isDecisive(beta)) {
        const int estimate = evaluate();
        const bool isThreatened = m_board.count(opponent(side), Threat::OpenFour) +
                                      m_board.count(opponent(side), Threat::FourThree) >
                                  0;
        if (!isThreatened && estimate - m_pruning.futilityPerPly * (depth + wholePly / 2) / wholePly >= beta)
            return estimate;
        if (estimate + m_pruning.razorPerPly * (depth + wholePly) / wholePly <= alpha)
            return quiescence(beta, ply);
    }
    if (!known) {
        if (const int plies = m_fours.quickSearch(); plies > 0)
            return winIn(ply + plies);
        // Internal iterative reduction: without a move from the table the ordering is poor, so search less
        // deeply.
        depth -= depth >= 5 * wholePly ? wholePly : 0;
    }

    int bestPoint = known ? known->point : noPoint;
    const int best = searchChoices(alpha, beta, depth, ply, bestPoint);
    if (!m_budget.isSpent())
        m_table.store(key(), shifted(best, ply), bestPoint, depth,
                      best >= beta   ? HashTable::Lower
                      : best > alpha ? HashTable::Exact
                                     : HashTable::Upper);
    return best;
}

/// `bestPoint` comes in as the point to try first.
int Searcher::searchChoices(int alpha, int beta, int depth, int ply, int& bestPoint) {
    const Side side = m_board.toMove();
    const bool isDefending = m_board.count(opponent(side), Threat::OpenFour) > 0;
    const bool isPrincipal = beta > alpha + 1;
    const int firstPoint = bestPoint;
    const std::size_t first = m_choices.size();
    int best = lossIn(ply + 4);
    int tried = 0;
    int topPolicyScore = 0;
    const auto tryPoint = [&](int point, int reduction) {
        const int rest =
            depth - (isDefending && !makesFour(m_board.threatAt(point, side)) ? defenceCost : wholePly);
        const int value = tried++ == 0 ? searchAfter(point, alpha, beta, rest, ply)
                                       : scoutMove(point, alpha, beta, rest, reduction, ply);
        best = std::max(best, value);
        if (value > alpha) {
            alpha = value;
            bestPoint = point;
        }
    };

    // Listing the choices is costly, and the table's move often makes it needless.
    if (firstPoint != noPoint && m_board.isEmpty(firstPoint) && !m_board.isFoul(firstPoint))
        tryPoint(firstPoint, 0);
    if (alpha < beta) {
        addUnscoredChoices(m_board, m_thorough, m_choices);
        score(std::span(m_choices).subspan(first));
    }
    for (std::size_t index = first; index < m_choices.size(); ++index)
        m_choices[index].policyScore += m_choices[index].point == m_killers[ply] ? killerBonus : 0;
    for (std::size_t index = first; index < m_choices.size() && alpha < beta && !m_budget.isSpent();
         ++index) {
        // Late move pruning. It waits until some move avoids a loss, so that no defence is missed.
        const bool isLost = isLosing(best);
        if (!isLost && !isDefending && tried >= mostChoices(m_pruning, depth) * (isPrincipal ? 2 : 1))
            break;
        bringBestForward(std::span(m_choices).subspan(index));
        const Choice choice = m_choices[index];
        topPolicyScore = index == first ? choice.policyScore : topPolicyScore;
        const int policyGap = topPolicyScore - choice.policyScore;
        if (m_pruning.prunesByPolicy && !isLost && policyGap > widestPolicyGap(depth))
            break;
        if (choice.point != firstPoint && !m_board.isFoul(choice.point))
            tryPoint(choice.point, std::max(0, reductionOf(m_pruning, depth, tried, policyGap) -
                                                   (isPrincipal ? wholePly / 2 : 0)));
    }
    m_choices.resize(first);
    if (alpha >= beta)
        m_killers[ply] = bestPoint;
    // With only fouls left the side passes, which loses nothing unless it is threatened.
    return tried == 0 && !isDefending ? 0 : best;
}

/// Returns the static evaluation, unless a quick search finds a win by fours.
int Searcher::quiescence(int beta, int ply) {
    const int estimate = evaluate();
    const int plies = estimate >= beta ? 0 : m_fours.quickSearch();
    return plies > 0 ? winIn(ply + plies) : estimate;
}

} // namespace sanban::gomoku
