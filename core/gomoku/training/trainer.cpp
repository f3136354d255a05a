#include "core/gomoku/training/trainer.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/engine/searcher.h"

namespace sanban::gomoku {
namespace {

constexpr int longestGame = 90;
constexpr int movesPerRandomMove = 10;
constexpr float shareOfFuture = 0.7F; ///< The lambda of TD(lambda).
constexpr std::size_t tableBytes = 1 << 20;
constexpr int batchSize = 128;
constexpr int lessonsPerSample = 12;

/// The search evaluates no position in which a five or an open four decides the next move.
bool isEvaluated(const Board& board) {
    const Side side = board.toMove();
    return board.count(side, Threat::Five) + board.count(side, Threat::OpenFour) +
               board.count(opponent(side), Threat::Five) ==
           0;
}

} // namespace

Learner::Loss Trainer::playRound(int round) {
    const float progress = static_cast<float>(round) / static_cast<float>(m_plan.rounds);
    const auto nodes =
        static_cast<std::uint64_t>(static_cast<float>(m_plan.nodes) * (0.15F + 0.85F * progress)) + 1;
    const std::size_t known = m_samples.size();
    for (const auto& [set, percent] :
         {std::pair{RuleSet::Freestyle, 44}, {RuleSet::Renju, 44}, {RuleSet::House, 12}}) {
        const Evaluation evaluation(m_weights, {set});
        Engine engine(m_weights, tableBytes);
        for (int game = 0; 100 * game < m_plan.games * percent; ++game)
            playGame(evaluation, engine, nodes);
    }
    const std::size_t fresh = m_samples.size() - known;
    // About the later half of all games so far.
    m_samples.erase(m_samples.begin(),
                    m_samples.begin() + static_cast<std::ptrdiff_t>(std::min(known, fresh / 2)));

    const std::size_t steps = 1 + fresh * lessonsPerSample / batchSize;
    Learner::Loss mean;
    std::vector<const Sample*> batch(batchSize);
    for (std::size_t step = 0; step < steps && !m_samples.empty(); ++step) {
        for (const Sample*& sample : batch)
            sample = &m_samples[m_random.below(m_samples.size())];
        // The rate also falls within each round, so that the next games are played by settled weights.
        const float settling = 1 - 0.9F * static_cast<float>(step) / static_cast<float>(steps);
        const Learner::Loss loss = m_learner.learn(batch, 0.004F * (1.2F - progress) * settling);
        mean.value += loss.value / static_cast<double>(steps);
        mean.choice += loss.choice / static_cast<double>(steps);
    }
    m_weights = m_learner.weights();
    return mean;
}

Position Trainer::randomOpening(const Rules& rules) {
    const int box = 4 + m_random.below(5);
    Position position(rules);
    const int left = m_random.below(rules.size - box + 1);
    const int top = m_random.below(rules.size - box + 1);
    for (int stones = 2 + m_random.below(6); stones > 0;) {
        const int column = left + m_random.below(box);
        const Move move = Move::at((top + m_random.below(box)) * rules.size + column);
        if (!position.refusal(move)) {
            position.play(move);
            --stones;
        }
    }
    return position;
}

/// Most random openings are won for one side, and teach little.
Position Trainer::evenOpening(const Rules& rules, Engine& engine) {
    for (int allowed = scorePerLogit / 2;; allowed += scorePerLogit / 4) {
        Position position = randomOpening(rules);
        if (std::abs(engine.search(position, {.limits = {.depth = 2}}).moves.front().score.value) <= allowed)
            return position;
    }
}

void Trainer::playGame(const Evaluation& evaluation, Engine& engine, std::uint64_t nodes) {
    struct Turn {
        float chance;
        bool isRandom;
        std::optional<Sample> sample;
    };
    Position position = evenOpening(evaluation.rules(), engine);
    Board board(position, evaluation);
    std::vector<Turn> turns;
    while (!position.outcome().isOver() && turns.size() < longestGame) {
        const RankedMove best =
            engine.search(position, {.limits = {.depth = isEvaluated(board) ? 0 : 3, .nodes = nodes}})
                .moves.front();
        if (best.move.isPass())
            break;
        int point = board.grid().pointOf(best.move.to);
        const float logit = std::clamp(static_cast<float>(best.score.value) / scorePerLogit, -20.0F, 20.0F);
        Turn turn{logistic(logit), false};
        if (isEvaluated(board)) {
            // In a lost position every move is as good as another.
            turn.sample = Sample::of(board, isLosing(best.score.value) ? noPoint : point);
            // A search evaluates many positions that follow bad moves, so the training games need some bad
            // moves too.
            turn.isRandom = m_random.below(movesPerRandomMove) == 0 &&
                            board.count(opponent(board.toMove()), Threat::OpenFour) == 0;
        }
        if (turn.isRandom) {
            const std::vector<Choice> choices = legalChoices(board, false);
            point = choices[m_random.below(std::min<std::size_t>(choices.size(), 10))].point;
        }
        turns.push_back(std::move(turn));
        position.play(Move::at(board.grid().cellOf(point)));
        board.play(point);
    }
    float future = turns.empty() ? 0 : turns.back().chance;
    for (; !turns.empty(); turns.pop_back()) {
        Turn& turn = turns.back();
        const float chance =
            turn.isRandom ? turn.chance : shareOfFuture * future + (1 - shareOfFuture) * turn.chance;
        future = 1 - chance;
        if (turn.sample) {
            turn.sample->chance = chance;
            m_samples.push_back(std::move(*turn.sample));
        }
    }
}

std::string textOf(const Weights& weights) {
    constexpr int numbersInALine = sizeof(Weights::Term) / sizeof(std::int16_t);
    std::string text = "// Made by `sanban-train gomoku weights`, in the order of gomoku::Network.\n";
    int count = 0;
    for (const std::int16_t weight : std::bit_cast<Weights::List>(weights))
        text += std::to_string(weight) + (++count % numbersInALine == 0 ? ",\n" : ",");
    return text + '\n';
}

} // namespace sanban::gomoku
