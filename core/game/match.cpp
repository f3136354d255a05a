#include "core/game/match.h"

#include "core/game/replay.h"
#include "core/search/random.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sanban {

double Tally::score() const {
    return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
}

Interval Tally::interval() const {
    constexpr double deviations = 1.96;
    const Tally padded{wins + 2, draws, losses + 2};
    const double mean = padded.score();
    const double variance = (padded.wins + padded.draws / 4.0) / padded.games() - mean * mean;
    const double radius = deviations * std::sqrt(variance / padded.games());
    return {std::clamp(mean - radius, 0.0, score()), std::clamp(mean + radius, score(), 1.0)};
}

double eloOf(double score) {
    if (score <= 0 || score >= 1)
        return std::copysign(std::numeric_limits<double>::infinity(), score - 0.5);
    return 400 * std::log10(score / (1 - score));
}

Tally Match::play(const Game& game) const {
    for (const std::string& opening : openings) {
        if (parsePositionLine(game, options, opening)->outcome().isOver())
            throw Error(reason::gameOver, opening);
    }
    Tally tally;
    for (int number = 0; number < games; ++number) {
        const std::string opening = openings.empty() ? "startpos" : openings[number / 2 % openings.size()];
        MatchGame current{
            number, opening, bothSides[number % 2], {}, parsePositionLine(game, options, opening)};
        current.positionLine = opening.substr(0, opening.find(';'));
        current.positionLine += current.positionLine.find("moves") == std::string::npos ? " moves" : "";
        playOut ? playOut(current) : askContestants(current);
        const State& state = *current.state;
        const auto winner = state.outcome().winner();
        ++(!winner                                              ? tally.draws
           : state.turn().seatOf(*winner) == current.playerSide ? tally.wins
                                                                : tally.losses);
        if (afterGame)
            afterGame(current, tally);
        if (number % 2 == 1 && isDecided && isDecided())
            break;
    }
    return tally;
}

void Match::askContestants(MatchGame& current) const {
    State& state = *current.state;
    while (!state.outcome().isOver()) {
        const Contestant& mover = state.turn().seat() == current.playerSide ? player : opponent;
        const Move move = state.mustPass() ? Move::pass() : mover(current);
        if (const auto refusal = state.refusal(move))
            throw Error(refusal->reason, state.text());
        current.positionLine += ' ' + state.moveText(move);
        state.play(move);
        current.moves.push_back(move);
    }
}

std::vector<std::string> matchOpenings(const Game& game, const Options& options, int count, int randomMoves,
                                       std::uint64_t seed) {
    Random random(seed);
    std::vector<std::string> balanced = game.balancedOpenings();
    random.shuffle(balanced);
    std::vector<std::string> lines;
    for (int index = 0; index < count; ++index) {
        std::string moves = balanced.empty() ? "" : ' ' + balanced[index % balanced.size()];
        const auto line = [&] { return moves.empty() ? "startpos" : "startpos moves" + moves; };
        const auto state = parsePositionLine(game, options, line());
        for (int made = 0; made < randomMoves; ++made) {
            const Move move = random.pick(state->legalMoves());
            const std::string text = state->moveText(move);
            state->play(move);
            if (state->outcome().isOver())
                break;
            moves.append(" ").append(text);
        }
        lines.push_back(line());
    }
    return lines;
}

} // namespace sanban
