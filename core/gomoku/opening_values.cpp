#include "core/gomoku/opening_values.h"

#include "core/search/status.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

using Phase = Opening::Phase;
using Steps = std::vector<RankedMove>;

RankedMove stepOf(Move move, int value) {
    return {move, {value}, {move}};
}

/// What a position is worth to a player whose opponent may now take either colour.
int beforeASwap(int value) {
    return -std::abs(value);
}

Position after(Position position, Move move) {
    position.play(move);
    return position;
}

void sortBestFirst(Steps& steps) {
    std::ranges::stable_sort(steps, std::greater(), [](const RankedMove& step) { return step.score.value; });
}

/// Values the steps once, with the same limits for each of the searches that this takes.
class Valuer {
public:
    Valuer(const Request& request, std::uint64_t nodes, const FreeSearch& search)
        : m_request(request), m_time(request.limits.time), m_search(search) {
        m_request.progress = {};
        m_request.limits.nodes = nodes;
    }

    Report run(const Position& position) {
        const int lines = std::max(m_request.lines, 1);
        const std::vector<Move> wanted = m_request.rootMoves;
        Steps steps = stepsOf(position, wanted, lines);
        if (!wanted.empty())
            std::erase_if(steps,
                          [&](const RankedMove& step) { return std::ranges::count(wanted, step.move) == 0; });
        sortBestFirst(steps);
        steps.resize(std::min<std::size_t>(steps.size(), lines));
        return {std::move(steps), m_nodes, m_depth};
    }

private:
    Steps rank(const Position& position, std::vector<Move> moves, int lines) {
        m_request.rootMoves = std::move(moves);
        m_request.lines = lines;
        if (m_time.count() > 0)
            m_request.limits.time = std::max(m_time - m_stopwatch.elapsed(), std::chrono::milliseconds(1));
        Report report = m_search(withoutOpeningRule(position), m_request);
        m_nodes += report.nodes;
        m_depth = m_depth == 0 ? report.depth : std::min(m_depth, report.depth);
        return std::move(report.moves);
    }

    /// `points`, if there are any, are the only ones to value.
    Steps stepsOf(const Position& position, std::vector<Move> points, int lines) {
        const Phase phase = position.opening().phase();
        if (phase == Phase::Swap)
            return swapAnswers(position);
        if (phase == Phase::Declare)
            return declarations(position);
        if (points.empty()) {
            points = phase == Phase::Keep ? position.legalMoves() : legalNearStones(position);
            // Symmetric points would fill the few lines with one idea, and cannot be offered together.
            if (phase == Phase::Offer && lines < allMoves)
                points = withoutTwins(position.grid(), points);
        }
        if (phase == Phase::Place)
            return stones(position, points, lines);
        Steps steps = rank(position, points, phase == Phase::Keep ? allMoves : lines);
        for (RankedMove& step : steps) {
            // White keeps the offer that is worst for Black.
            step = phase == Phase::Keep ? RankedMove{step.move, {-step.score.value}, step.line}
                                        : stepOf(step.move, step.score.value);
        }
        return steps;
    }

    /// For each number of offers from 1, the value to Black of the weakest, which is the one that White
    /// keeps.
    std::vector<int> offerValues(const Position& position, int most) {
        std::vector<int> values;
        for (const RankedMove& fifth : rank(position, distinctFifthMoves(position), most))
            values.push_back(fifth.score.value);
        values.resize(most, values.back());
        return values;
    }

    Steps declarations(const Position& position) {
        Steps steps;
        for (const int value : offerValues(position, answer::mostDeclared))
            steps.push_back(stepOf(answer::offers(static_cast<int>(steps.size()) + 1), beforeASwap(value)));
        return steps;
    }

    Steps swapAnswers(const Position& position) {
        const Position next = after(position, answer::stay);
        std::vector<Move> line;
        int value = 0;
        if (!next.turn().isOpening) {
            RankedMove best = rank(next, {}, 1).front();
            value = best.score.value;
            line = std::move(best.line);
        } else if (next.opening().phase() == Phase::Offer) {
            value = offerValues(next, next.opening().offersWanted()).back();
        } else {
            Steps steps = stonesBeforeASwap(next, legalNearStones(next), 1);
            sortBestFirst(steps);
            value = steps.front().score.value;
        }
        value *= next.turn().actor == position.turn().actor ? 1 : -1;
        Steps steps;
        for (const Move move : position.opening().answers()) {
            if (move == answer::stay || move == answer::swap) {
                RankedMove& step = steps.emplace_back(stepOf(move, move == answer::stay ? value : -value));
                step.line.insert(step.line.end(), line.begin(), line.end());
            } else {
                // Two free stones can make almost any position even, and no more than that.
                steps.push_back(stepOf(
                    move, move == answer::addTwo ? 0 : offerValues(position, answer::mostOffers).back()));
            }
        }
        return steps;
    }

    Steps stones(const Position& position, const std::vector<Move>& points, int lines) {
        const OpeningRule rule = position.rules().opening;
        if (rule == OpeningRule::Pro || rule == OpeningRule::LongPro) {
            Steps steps = rank(position, points, lines);
            // The search knows nothing of where the next stones must go.
            for (RankedMove& step : steps)
                step.line.resize(after(position, step.move).turn().isOpening ? 1 : step.line.size());
            return steps;
        }
        Steps steps = stonesBeforeASwap(position, points, lines);
        const Opening next = after(position, points.front()).opening();
        constexpr int lastFreeStone = 3;
        if (next.phase() == Phase::Place || (rule != OpeningRule::Swap2 && next.stones() <= lastFreeStone)) {
            // Later stones can still make the game even, so these differ only in how even they leave it.
            sortBestFirst(steps);
            for (RankedMove& step : steps)
                step.score = {};
        }
        return steps;
    }

    /// Values each stone by how even it, and any declaration that goes with it, leaves the game.
    Steps stonesBeforeASwap(const Position& position, const std::vector<Move>& points, int lines) {
        // Each declaration takes a search of its own, so only White's stronger stones are looked at.
        constexpr int leastFourths = 4;
        constexpr int mostFourths = 12;
        const bool declares = after(position, points.front()).opening().phase() == Phase::Declare;
        Steps steps =
            rank(position, points, declares ? std::clamp(lines, leastFourths, mostFourths) : allMoves);
        for (RankedMove& step : steps) {
            Steps outcomes = declares ? declarations(after(position, step.move))
                                      : Steps{stepOf(step.move, beforeASwap(step.score.value))};
            sortBestFirst(outcomes);
            step = stepOf(step.move, outcomes.front().score.value);
            if (declares)
                step.line.push_back(outcomes.front().move);
        }
        return steps;
    }

    Request m_request;
    std::chrono::milliseconds m_time;
    const FreeSearch& m_search;
    Stopwatch m_stopwatch;
    std::uint64_t m_nodes = 0;
    int m_depth = 0;
};

} // namespace

Report analyseOpening(const Position& position, const Request& request, const FreeSearch& search) {
    constexpr std::uint64_t firstNodes = 10'000;
    constexpr std::uint64_t nodesWithNoLimit = 200'000;
    constexpr int growth = 3;
    const Limits& limits = request.limits;
    if (limits.nodes > 0 || limits.depth > 0 || (limits.time.count() == 0 && !request.isEndless))
        return Valuer(request, limits.nodes > 0 ? limits.nodes : nodesWithNoLimit, search).run(position);

    // A value may take several searches, so they are all run again with more nodes for as long as there is
    // time.
    const Stopwatch stopwatch;
    Report report;
    Request round = request;
    for (std::uint64_t nodes = firstNodes, total = 0;; nodes *= growth) {
        Report latest = Valuer(round, nodes, search).run(position);
        const bool isSettled = latest.nodes < nodes;
        total += latest.nodes;
        round.limits.time = limits.time.count() > 0 ? limits.time - stopwatch.elapsed() : limits.time;
        const bool isCutShort = (request.stop != nullptr && *request.stop) ||
                                (limits.time.count() > 0 && round.limits.time.count() <= 0);
        if (!isCutShort || report.moves.empty())
            report = std::move(latest);
        report.nodes = total;
        if (isCutShort || isSettled)
            return report;
        if (request.progress)
            request.progress(report);
    }
}

} // namespace sanban::gomoku
