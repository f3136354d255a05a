#include "core/gomoku/training/large_trainer.h"

#include <sstream>

namespace sanban::gomoku::large {
namespace {

constexpr std::size_t tableBytes = 1 << 20;
constexpr std::size_t batchSize = 256;
/// Games are turned into samples this many at a time, as all of them together would take gigabytes.
constexpr std::size_t gamesAtOnce = 4000;

} // namespace

int Plan::batchesAfter(int round) {
    if (round >= firstDeepRound)
        return batchesAfter(round - 1) + 24;
    return round == 0 ? 0 : 20 * (round + 1);
}

int Plan::nodesOfLargeNetwork(int batch) const {
    // Its nodes are slower and worth more than the small network's, so it gets fewer.
    const int usual = std::max(1, nodes * 3 / 5);
    return batch < batchesAfter(firstDeepRound - 1) ? usual : 2 * usual;
}

std::vector<TrainingGame> playBatch(const Plan& plan, int batch, const Weights* weights) {
    Engine engine(gomoku::Weights::shipped(), tableBytes, weights, trainingPruning);
    Random random(1'000'000 + batch);
    const int nodes = weights != nullptr ? plan.nodesOfLargeNetwork(batch) : plan.nodes;
    return playTrainingGames(engine, plan.games, nodes, random);
}

Fit fitRound(int round, const std::vector<TrainingGame>& games, const Weights* weights) {
    const int epochs = round == 1 ? 5 : 4;
    const float topRate = round == 1 ? 0.006F : 0.004F;
    Random random(round);
    Learner learner = weights != nullptr ? Learner(*weights) : Learner(random);
    std::vector<Evaluation> evaluations;
    for (const RuleSet set : {RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::House})
        evaluations.emplace_back(gomoku::Weights::shipped(), Rules{set});

    std::vector<const TrainingGame*> order;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        std::vector<const TrainingGame*> once(games.size());
        std::ranges::transform(games, once.begin(), [](const TrainingGame& game) { return &game; });
        random.shuffle(once);
        order.insert(order.end(), once.begin(), once.end());
    }
    Learner::Loss sum;
    int counted = 0;
    for (std::size_t first = 0; first < order.size(); first += gamesAtOnce) {
        const auto some = std::span(order).subspan(first, std::min(gamesAtOnce, order.size() - first));
        std::vector<Sample> samples;
        for (const TrainingGame* game : some)
            addSamples(*game, evaluations[static_cast<int>(game->rules.set)], samples);
        random.shuffle(samples);
        for (std::size_t start = 0; start < samples.size(); start += batchSize) {
            const std::size_t size = std::min(batchSize, samples.size() - start);
            const std::size_t gamesDone = first + some.size() * (start + size) / samples.size();
            const float progress = static_cast<float>(gamesDone) / static_cast<float>(order.size());
            // The rate warms up quickly, and then falls to almost nothing.
            const float rate = topRate * std::min(0.02F + 30 * progress, 1.01F - progress);
            const Learner::Loss loss = learner.learn(std::span(samples).subspan(start, size), rate);
            if (progress > 0.9F) {
                sum = {sum.value + loss.value, sum.choice + loss.choice};
                ++counted;
            }
        }
    }
    counted = std::max(counted, 1);
    return {std::make_unique<Weights>(learner.weights()), {sum.value / counted, sum.choice / counted}};
}

std::string textOf(const Weights& weights) {
    constexpr int numbersInALine = sizeof(Weights::Term) / sizeof(std::int16_t);
    std::string text = "// Made by `sanban-train gomoku network`, in the order of gomoku::large::Network.\n";
    int count = 0;
    for (const std::int16_t weight : std::bit_cast<Weights::List>(weights))
        text += std::to_string(weight) + (++count % numbersInALine == 0 ? ",\n" : ",");
    return text + '\n';
}

std::unique_ptr<Weights> parseWeights(const std::string& text) {
    std::istringstream numbers(text);
    std::string heading;
    std::getline(numbers, heading);
    Weights::List list{};
    for (std::int16_t& weight : list)
        (numbers >> weight).ignore();
    if (!numbers || !(numbers >> std::ws).eof())
        throw std::runtime_error("The weights are damaged.");
    return std::make_unique<Weights>(std::bit_cast<Weights>(list));
}

} // namespace sanban::gomoku::large
