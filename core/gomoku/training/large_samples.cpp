#include "core/gomoku/training/large_samples.h"

#include "core/gomoku/training/learner.h"
#include "core/search/score.h"

namespace sanban::gomoku::large {
namespace {

constexpr float shareOfFuture = 0.7F; ///< The lambda of TD(lambda).

float chanceOf(int value) {
    return logistic(std::clamp(static_cast<float>(value) / scorePerLogit, -20.0F, 20.0F));
}

} // namespace

Sample Sample::of(const Board& board, int best, float chance) {
    const Side side = board.toMove();
    Sample sample{.styles = {styleOf(board.rules(), side), styleOf(board.rules(), opponent(side))},
                  .recent = board.recent(),
                  .chance = chance};
    const auto add = [&](int point) {
        sample.points.push_back({static_cast<std::uint16_t>(point),
                                 {board.shapesAt(point, side), board.shapesAt(point, opponent(side))}});
    };
    sample.points.reserve(board.points().size());
    for (const int point : board.points()) {
        if (!board.isNearStones(point))
            continue;
        sample.chosen = point == best ? sample.emptyCount : sample.chosen;
        ++sample.emptyCount;
        add(point);
    }
    for (const int point : board.points()) {
        if (!board.isEmpty(point))
            add(point);
    }
    return sample;
}

void addSamples(const TrainingGame& game, const Evaluation& evaluation, std::vector<Sample>& samples) {
    Board board(Position(game.rules), evaluation);
    const auto pointOf = [&board](int cell) { return board.grid().pointOf(cell); };
    for (const TrainingGame::Turn& turn : game.turns)
        board.play(pointOf(turn.played));
    std::optional<float> future;
    for (auto turn = game.turns.rbegin(); turn != game.turns.rend() && turn->best != noCell; ++turn) {
        board.undo();
        const Side side = board.toMove();
        // The block of a four was played with no search, so only what followed says what it was worth.
        const bool isForced = board.count(opponent(side), Threat::Five) > 0;
        const float searched = isForced && future ? *future : chanceOf(turn->value);
        // What follows a slip says nothing of the position before it, and a proof needs no correction.
        const bool looksAhead = future && turn->played == turn->best && !isDecisive(turn->value);
        const float chance = looksAhead ? shareOfFuture * *future + (1 - shareOfFuture) * searched : searched;
        future = 1 - chance;
        // In a lost position every move is as good as another.
        if (!isForced && board.count(side, Threat::Five) + board.count(side, Threat::OpenFour) == 0)
            samples.push_back(
                Sample::of(board, isLosing(turn->value) ? noPoint : pointOf(turn->best), chance));
    }
}

} // namespace sanban::gomoku::large
