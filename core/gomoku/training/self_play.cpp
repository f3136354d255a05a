#include "core/gomoku/training/self_play.h"

#include "core/gomoku/engine/evaluation.h"
#include "core/search/score.h"

#include <sstream>

namespace sanban::gomoku {
namespace {

constexpr std::size_t mostTurns = 110;
constexpr int turnsPerSlip = 12;
constexpr int movesToSlipAmong = 10;

Position scatteredStones(const Rules& rules, Random& random) {
    const int box = 3 + random.below(7);
    Position position(rules);
    const int left = random.below(rules.size - box + 1);
    const int top = random.below(rules.size - box + 1);
    for (int stones = 2 + random.below(std::min(7, 2 * box - 2)); stones > 0;) {
        const int column = left + random.below(box);
        const int cell = (top + random.below(box)) * rules.size + column;
        // Composed openings often have a stone far from the others.
        const Move move = Move::at(random.below(10) == 0 ? random.below(rules.size * rules.size) : cell);
        if (!position.refusal(move)) {
            position.play(move);
            --stones;
        }
    }
    return position;
}

TrainingGame playGame(const Rules& rules, Engine& engine, std::uint64_t nodes, Random& random) {
    Position position = evenRandomOpening(rules, engine, random);
    TrainingGame game{rules, turnsLeadingTo(position)};
    while (!position.outcome().isOver() && game.turns.size() < mostTurns) {
        // Goal::Play spends nothing on a forced move, but then its value is only a guess.
        const RankedMove best =
            engine.search(position, {.goal = Goal::Play, .limits = {.nodes = nodes}, .seed = random.next()})
                .moves.front();
        if (best.move.isPass())
            break;
        Move move = best.move;
        // A search evaluates many positions that follow bad moves, so the games need some bad moves too.
        if (random.below(turnsPerSlip) == 0 && !isDecisive(best.score.value)) {
            const Request glance{.goal = Goal::Repeat, .limits = {.depth = 1}, .lines = movesToSlipAmong};
            const Move slip = random.pick(engine.search(position, glance).moves).move;
            const Request check{.limits = {.depth = 2}, .rootMoves = {slip}};
            move = isLosing(engine.search(position, check).moves.front().score.value) ? move : slip;
        }
        game.turns.push_back({move.to, best.move.to, best.score.value});
        position.play(move);
        // The rest is a run of fours, which the search finds with no help from the network.
        if (best.score.verdict == Verdict::Win)
            break;
    }
    return game;
}

} // namespace

std::vector<TrainingGame::Turn> turnsLeadingTo(const Position& opening) {
    const Grid& grid = opening.grid();
    std::array<std::vector<int>, 2> cells;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (const Stone stone = grid[grid.pointOf(cell)]; stone != Stone::None)
            cells[static_cast<int>(stone)].push_back(cell);
    }
    std::vector<TrainingGame::Turn> turns(cells[0].size() + cells[1].size());
    for (std::size_t turn = 0; turn < turns.size(); ++turn)
        turns[turn].played = cells[turn % 2][turn / 2];
    return turns;
}

Position evenRandomOpening(const Rules& rules, Engine& engine, Random& random) {
    for (int allowed = scorePerLogit / 2;; allowed += scorePerLogit / 8) {
        Position position = scatteredStones(rules, random);
        if (std::abs(engine.search(position, {.limits = {.depth = 2}}).moves.front().score.value) <= allowed)
            return position;
    }
}

std::vector<TrainingGame> playTrainingGames(Engine& engine, int count, std::uint64_t nodes, Random& random) {
    constexpr std::array percents{std::pair{RuleSet::Renju, 46}, std::pair{RuleSet::Freestyle, 30},
                                  std::pair{RuleSet::Standard, 10}, std::pair{RuleSet::House, 14}};
    std::vector<TrainingGame> games;
    int percentSoFar = 0;
    for (const auto& [set, percent] : percents) {
        for (percentSoFar += percent; 100 * std::ssize(games) < count * percentSoFar;) {
            const bool isUsualSize = set == RuleSet::Renju || random.below(2) == 0;
            const int size = isUsualSize ? renjuSize : minSize + random.below(maxSize - minSize + 1);
            games.push_back(playGame({set, size}, engine, nodes, random));
        }
    }
    return games;
}

std::string textOf(const std::vector<TrainingGame>& games) {
    std::ostringstream text;
    for (const TrainingGame& game : games) {
        text << static_cast<int>(game.rules.set) << ' ' << game.rules.size << ' ' << game.turns.size();
        for (const TrainingGame::Turn& turn : game.turns)
            text << ' ' << turn.played << ' ' << turn.best << ' ' << turn.value;
        text << '\n';
    }
    return text.str();
}

std::vector<TrainingGame> parseTrainingGames(const std::string& text) {
    std::istringstream numbers(text);
    const auto next = [&numbers](int least, int most) {
        int number = 0;
        if (!(numbers >> number) || number < least || number > most)
            throw std::runtime_error("The training games are damaged.");
        return number;
    };
    std::vector<TrainingGame> games;
    while (!(numbers >> std::ws).eof()) {
        TrainingGame& game = games.emplace_back();
        game.rules.set = static_cast<RuleSet>(next(0, static_cast<int>(RuleSet::House)));
        game.rules.size = next(minSize, maxSize);
        const int cells = game.rules.size * game.rules.size;
        std::vector<bool> isTaken(cells);
        game.turns.resize(next(0, cells));
        for (TrainingGame::Turn& turn : game.turns) {
            turn = {next(0, cells - 1), next(noCell, cells - 1), next(-winValue, winValue)};
            if (isTaken[turn.played])
                throw std::runtime_error("A training game plays on a stone.");
            isTaken[turn.played] = true;
        }
    }
    return games;
}

} // namespace sanban::gomoku
