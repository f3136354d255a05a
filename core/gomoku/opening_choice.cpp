#include "core/gomoku/opening_choice.h"

#include "core/search/random.h"

#include <algorithm>
#include <limits>

namespace sanban::gomoku {
namespace {

using Phase = Opening::Phase;

constexpr std::uint64_t nodesWithNoLimit = 200'000;
constexpr std::size_t mostCandidates = 24;
/// A position whose value is this close to zero counts as even.
constexpr int evenMargin = 30;
/// Black will have to play one of its weaker fifth moves, so after the fourth its best should be this far
/// ahead.
constexpr int leadOfBestFifth = 5 * evenMargin;

int distanceToStones(const Grid& grid, int cell) {
    int nearest = maxSize;
    for (int other = 0; other < grid.cellCount(); ++other) {
        if (grid[grid.pointOf(other)] != Stone::None)
            nearest = std::min(nearest, std::max(std::abs(cell % grid.size() - other % grid.size()),
                                                 std::abs(cell / grid.size() - other / grid.size())));
    }
    return nearest;
}

class Chooser {
public:
    Chooser(const Position& position, const Request& request, const FreeSearch& search)
        : m_position(position), m_opening(position.opening()), m_plain(withoutOpeningRule(position)),
          m_request(request), m_search(search), m_random(request.seed) {
        m_request.goal = request.goal == Goal::Repeat ? Goal::Repeat : Goal::Analyse;
        m_request.progress = {};
        // A search of depth 1 gives policy scores and no values, so search one ply deeper.
        m_request.limits.depth += request.limits.depth == 1 ? 1 : 0;
        if (request.limits.time.count() == 0 && request.limits.nodes == 0)
            m_request.limits.nodes = nodesWithNoLimit;
    }

    Move choose() {
        switch (m_opening.phase()) {
        case Phase::Swap:
            return chooseSide();
        case Phase::Declare:
            return answer::offers(evenestDeclaration().offers);
        case Phase::Offer:
            // Each offer gets a third of a move's time, because there may be ten of them.
            m_request.limits.time = (m_request.limits.time + std::chrono::milliseconds(2)) / 3;
            return rank(legalNearStones(m_position), 1).front().move;
        case Phase::Keep:
            return rank(m_position.legalMoves(), allMoves).back().move;
        case Phase::Place:
        case Phase::Done:
            break;
        }
        return place();
    }

private:
    std::vector<RankedMove> rank(std::vector<Move> moves, int lines) {
        m_request.rootMoves = std::move(moves);
        m_request.lines = lines;
        return m_search(m_plain, m_request).moves;
    }

    /// The values of Black's best fifth moves that could be offered together, best first.
    std::vector<int> fifthValues() {
        std::vector<int> values;
        for (const RankedMove& ranked : rank(distinctFifthMoves(m_position), answer::mostOffers))
            values.push_back(ranked.score.value);
        values.resize(answer::mostOffers, values.back());
        return values;
    }

    struct Declaration {
        int offers;
        int imbalance; ///< How far from even it leaves the game.
    };

    /// The number of offers that leaves the most even game, because the opponent may swap afterwards.
    Declaration evenestDeclaration() {
        const std::vector<int> values = fifthValues();
        const auto evenest = std::ranges::min_element(values.begin(), values.begin() + answer::mostDeclared,
                                                      {}, [](int value) { return std::abs(value); });
        return {1 + static_cast<int>(evenest - values.begin()), std::abs(*evenest)};
    }

    /// The side that chooses is the one to move, except after Swap2's added stones.
    Move chooseSide() {
        const std::vector<Move> answers = m_opening.answers();
        if (m_opening.offersWanted() > 0)
            return fifthValues()[m_opening.offersWanted() - 1] >= 0 ? answer::stay : answer::swap;
        if (answers.back() == answer::offers(answer::mostOffers)) {
            const std::vector<int> values = fifthValues();
            return values.back() > 0 ? answers.back() : values.front() >= 0 ? answer::stay : answer::swap;
        }
        const int value =
            rank({}, 1).front().score.value * (m_position.turn().actor == m_plain.sideToMove() ? 1 : -1);
        if (answers.back() == answer::addTwo && std::abs(value) < evenMargin)
            return answer::addTwo;
        return value >= 0 ? answer::stay : answer::swap;
    }

    Move place() {
        const OpeningRule rule = m_position.rules().opening;
        std::vector<Move> moves = legalNearStones(m_position);
        if (rule == OpeningRule::Pro || rule == OpeningRule::LongPro)
            return rank(moves, 1).front().move;
        m_random.shuffle(moves);
        Position next = m_position;
        next.play(moves.front());
        if (next.opening().phase() == Phase::Declare)
            return placeBeforeDeclaring(withoutTwins(m_position.grid(), moves));
        // The last stone before a swap makes the game even, so those before it are free to vary. Under
        // Soosõrv-8 the fourth stone and the number of offers can make any of the 26 openings even.
        if (next.opening().phase() == Phase::Place || rule == OpeningRule::Soosorv)
            return moves.front();
        moves.resize(std::min(moves.size(), mostCandidates));
        return rankByDistanceFrom(next.opening().stones() == 4 ? -leadOfBestFifth : 0, moves).front().move;
    }

    /// Of the likeliest fourth moves, the one that some number of offers makes most even.
    Move placeBeforeDeclaring(const std::vector<Move>& moves) {
        constexpr int mostTried = 4;
        m_request.limits.time =
            (m_request.limits.time + std::chrono::milliseconds(mostTried)) / (mostTried + 1);
        const std::vector<RankedMove> likeliest = rankByDistanceFrom(-leadOfBestFifth, moves);
        Move best;
        int leastImbalance = std::numeric_limits<int>::max();
        for (int tried = 0; tried < std::min<int>(mostTried, std::ssize(likeliest)); ++tried) {
            Position next = m_position;
            next.play(likeliest[tried].move);
            const int imbalance = Chooser(next, m_request, m_search).evenestDeclaration().imbalance;
            if (imbalance < leastImbalance) {
                best = likeliest[tried].move;
                leastImbalance = imbalance;
            }
        }
        return best;
    }

    std::vector<RankedMove> rankByDistanceFrom(int value, const std::vector<Move>& moves) {
        std::vector<RankedMove> ranked = rank(moves, allMoves);
        std::ranges::stable_sort(
            ranked, {}, [value](const RankedMove& move) { return std::abs(move.score.value - value); });
        return ranked;
    }

    const Position& m_position;
    const Opening& m_opening;
    Position m_plain;
    Request m_request;
    const FreeSearch& m_search;
    Random m_random;
};

} // namespace

Position withoutOpeningRule(const Position& position) {
    Rules rules = position.rules();
    rules.opening = OpeningRule::None;
    return Position::compose(rules, position.diagram());
}

std::vector<Move> legalNearStones(const Position& position) {
    std::vector<Move> moves = position.legalMoves();
    const auto distance = [&](Move move) { return distanceToStones(position.grid(), move.to); };
    const int nearest = distance(std::ranges::min(moves, {}, distance));
    std::erase_if(moves, [&](Move move) { return distance(move) > nearest + 2; });
    return moves;
}

std::vector<Move> withoutTwins(const Grid& grid, const std::vector<Move>& moves) {
    std::vector<Move> distinct;
    for (const Move move : moves) {
        if (std::ranges::none_of(distinct, [&](Move other) { return areSymmetric(grid, move.to, other.to); }))
            distinct.push_back(move);
    }
    return distinct;
}

std::vector<Move> distinctFifthMoves(const Position& position) {
    return withoutTwins(position.grid(), legalNearStones(withoutOpeningRule(position)));
}

Report chooseInOpening(const Position& position, const Request& request, const FreeSearch& search) {
    const Move move = Chooser(position, request, search).choose();
    return {{{move, {}, {move}}}};
}

} // namespace sanban::gomoku
