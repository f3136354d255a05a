#include "core/dobutsu/table/trainer.h"

#include "core/dobutsu/table/features.h"
#include "core/dobutsu/table/short_search.h"
#include "core/search/random.h"

#include <cmath>

namespace sanban::dobutsu {
namespace {

/// Raises the softmax probability of the best moves, by AdaGrad.
class Trainer {
public:
    explicit Trainer(const Solution& solution) : m_solution(solution) {}

    void learn(Layout layout, Value value) {
        const Bitboards bitboards = layout.bitboards();
        const policy::FeatureExtractor extractor(layout, bitboards);
        m_examples.clear();
        findMover(layout, bitboards, [&](int piece, unsigned goals) {
            const policy::Mover mover = extractor.describe(piece);
            for (; goals != 0; goals &= goals - 1) {
                const Step step{piece, static_cast<unsigned>(std::countr_zero(goals))};
                m_examples.push_back({mover.featuresOf(step.to), after(layout, bitboards, step)});
            }
            return false;
        });
        for (Example& example : m_examples)
            example.isBest = valueBefore(m_solution.value(example.next)) == value;
        float total = 0;
        float totalOfBest = 0;
        for (Example& example : m_examples) {
            float score = 0;
            for (const std::uint32_t feature : example.features)
                score += m_weights[feature].value;
            example.odds = std::exp(score);
            total += example.odds;
            totalOfBest += example.isBest ? example.odds : 0;
        }
        for (const Example& example : m_examples)
            nudge(example.features, (example.isBest ? example.odds / totalOfBest : 0) - example.odds / total);
    }

    std::vector<policy::Weight> rounded() const {
        std::vector<policy::Weight> weights(m_weights.size());
        std::ranges::transform(m_weights, weights.begin(), [](const Weight& weight) {
            return static_cast<policy::Weight>(
                std::clamp(std::lround(weight.value * policy::scoreUnit), -127L, 127L));
        });
        return weights;
    }

private:
    struct Example {
        policy::Features features;
        Layout next;
        bool isBest = false;
        float odds = 0;
    };

    struct Weight {
        float value = 0;
        float squares = 1; ///< Of its gradients so far.
    };

    void nudge(const policy::Features& features, float gradient) {
        constexpr float rate = 0.25F;
        constexpr float negligible = 0.01F;
        if (std::abs(gradient) < negligible)
            return;
        for (const std::uint32_t feature : features) {
            Weight& weight = m_weights[feature];
            weight.squares += gradient * gradient;
            weight.value += rate * gradient / std::sqrt(weight.squares);
        }
    }

    const Solution& m_solution;
    std::vector<Weight> m_weights = std::vector<Weight>(policy::weightCount);
    std::vector<Example> m_examples;
};

} // namespace

std::vector<policy::Weight> trainPolicy(const Solution& solution, const ThreadPool& pool) {
    constexpr std::size_t rounds = 1000;
    constexpr int drawsInRound = 1500;
    Trainer trainer(solution);
    Random random(1);
    pool.singleThreaded().parallelFor(rounds, [&](std::size_t) {
        for (int draw = 0; draw < drawsInRound; ++draw) {
            const int lionPair = random.below(lionPairCount);
            const Numbering& numbering = solution.numbering(lionPair);
            const Frame& frame = numbering.frames()[random.below(numbering.frames().size())];
            const std::uint32_t number = frame.first() + random.below(frame.end() - frame.first());
            if (const Value value = solution.value({lionPair, number}); value > searchedPlies)
                trainer.learn(frame.layout(number), value);
        }
    });
    return trainer.rounded();
}

} // namespace sanban::dobutsu
