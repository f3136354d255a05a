#include "core/gomoku/training/large_learner.h"

#include "core/gomoku/training/learner.h"
#include "core/gomoku/training/rows.h"

#include <cmath>
#include <cstring>

namespace sanban::gomoku::large {
namespace {

using namespace rows;

/// Balances the two losses. A chosen move carries far more information than a result, so the policy would
/// otherwise dominate the training.
constexpr float choiceShare = 0.15F;
constexpr float decay = 0.02F;
/// No weight grows beyond this, which keeps the engine's sums within their integers.
constexpr float limit = 4;

template <std::size_t count>
Row<count> sumOf(Row<count> one, const Row<count>& other) {
    add(one, other);
    return one;
}

template <class Layer, std::size_t inputs>
auto outputOf(const Layer& layer, const Row<inputs>& input) {
    auto output = layer.bias;
    for (std::size_t index = 0; index < inputs; ++index)
        add(output, layer.weights[index], input[index]);
    return output;
}

/// Backpropagation through one layer: adds to its slopes, and returns those of its input.
template <class Layer, std::size_t inputs, std::size_t outputs>
Row<inputs> propagate(const Layer& layer, Layer& slopes, const Row<inputs>& input,
                      const Row<outputs>& slope) {
    add(slopes.bias, slope);
    Row<inputs> inputSlope;
    for (std::size_t index = 0; index < inputs; ++index) {
        add(slopes.weights[index], slope, input[index]);
        inputSlope[index] = dot(layer.weights[index], slope);
    }
    return inputSlope;
}

template <std::size_t parts>
auto partsOf(const Row<parts * channelCount>& row) {
    return std::bit_cast<std::array<Row<channelCount>, parts>>(row);
}

} // namespace

Learner::Learner() : m_adam({.epsilon = 5e-5F, .decay = decay, .limit = limit}) {
    for (const RuleSet set : {RuleSet::Freestyle, RuleSet::Renju, RuleSet::House}) {
        for (const Side side : bothSides) {
            for (const int role : {0, 1}) {
                auto& codes = m_codes[static_cast<int>(styleOf({set}, side))][role];
                codes.clear();
                for (int code = 0; code < codeCount; ++code)
                    codes.push_back({.role = role, .terms = termsOfCode(code, {set}, side)});
            }
        }
    }
}

Learner::Learner(Random& random) : Learner() {
    const auto scatter = [&random](auto& row, float spread) {
        for (float& weight : row)
            weight = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    for (int term = 0; term < termCount; ++term) {
        // The terms of single styles start at 0.
        if (term < shapeTermCount || term == termCount - 1) {
            scatter(m_network->terms[term].message, 0.12F);
            scatter(m_network->terms[term].own, 0.08F);
        }
    }
    for (Floats::Kernel& kernel : m_network->kernels) {
        for (Channels& channels : kernel)
            scatter(channels, 0.1F);
    }
    for (auto& row : m_network->first.weights)
        scatter(row, 0.15F);
    for (auto& row : m_network->second.weights)
        scatter(row, 0.25F);
    for (auto& row : m_network->query.weights)
        scatter(row, 0.05F);
    for (auto& row : m_network->value)
        scatter(row, 0.05F);
}

Learner::Learner(const Weights& weights) : Learner() {
    std::vector<float> floats;
    for (const std::int16_t weight : std::bit_cast<Weights::List>(weights))
        floats.push_back(static_cast<float>(weight) / weightUnit);
    std::memcpy(m_network.get(), floats.data(), sizeof(Floats));
}

Learner::Loss Learner::learn(std::span<const Sample> batch, float rate) {
    Loss loss;
    const auto size = static_cast<float>(batch.size());
    runWith(bestInstructions(), [&] {
        beginBatch();
        for (const Sample& sample : batch)
            addSlopes(sample, loss);
        endBatch();
        m_adam.step(*m_network, *m_slopes, rate, 1 / size);
        *m_slopes = {};
    });
    return {loss.value / size, loss.choice / size};
}

Weights Learner::weights() const {
    std::vector<float> floats(weightCount);
    std::memcpy(floats.data(), m_network.get(), sizeof(Floats));
    Weights::List list{};
    std::ranges::transform(floats, list.begin(), [](float weight) {
        return static_cast<std::int16_t>(std::lround(weight * weightUnit));
    });
    return std::bit_cast<Weights>(list);
}

void Learner::beginBatch() {
    for (int pair = 0; pair < shapeCount * shapeCount; ++pair) {
        for (int step = 0; step < reach; ++step) {
            const auto kernelOf = [&](int shape) {
                return sumOf(m_network->commonKernel[step], m_network->kernels[shape][step]);
            };
            m_kernels[pair][step] = sumOf(kernelOf(pair / shapeCount), turned(kernelOf(pair % shapeCount)));
            m_kernelSlopes[pair][step] = {};
        }
    }
}

/// Hands the slopes of the batch's sums on to the weights that they were made of.
void Learner::endBatch() {
    for (int pair = 0; pair < shapeCount * shapeCount; ++pair) {
        for (int step = 0; step < reach; ++step) {
            const Channels& slope = m_kernelSlopes[pair][step];
            add(m_slopes->kernels[pair / shapeCount][step], slope);
            add(m_slopes->kernels[pair % shapeCount][step], turned(slope));
            add(m_slopes->commonKernel[step], sumOf(slope, turned(slope)));
        }
    }
    for (Code* code : m_batchCodes) {
        const Channels message = code->role == 0 ? code->messageSlope : turned(code->messageSlope);
        const Channels own = code->role == 0 ? code->ownSlope : turned(code->ownSlope);
        for (const int term : code->terms) {
            add(m_slopes->terms[term].message, message);
            add(m_slopes->terms[term].own, own);
            m_slopes->terms[term].policyScore[code->role] += code->policySlope;
        }
        code->isInBatch = false;
    }
    m_batchCodes.clear();
}

Learner::Code& Learner::codeOf(const Sample& sample, const Sample::Point& point, int role) {
    Code& code =
        m_codes[static_cast<int>(sample.styles[role])][role][large::codeOf(*m_tables, point.shapes[role])];
    if (!code.isInBatch) {
        Channels message{};
        Channels own{};
        code.policyScore = code.policySlope = 0;
        for (const int term : code.terms) {
            add(message, m_network->terms[term].message);
            add(own, m_network->terms[term].own);
            code.policyScore += m_network->terms[term].policyScore[role];
        }
        code.message = role == 0 ? message : turned(message);
        code.own = role == 0 ? own : turned(own);
        code.messageSlope = code.ownSlope = {};
        code.isInBatch = true;
        m_batchCodes.push_back(&code);
    }
    return code;
}

void Learner::addSlopes(const Sample& sample, Loss& loss) {
    const Floats& network = *m_network;
    const int style = static_cast<int>(sample.styles[0]);
    const Pooled pooled = convolve(sample);
    Hidden first = sumOf(outputOf(network.first, pooled), network.styleBias[style]);
    applyRelu(first);
    Hidden second = outputOf(network.second, first);
    applyRelu(second);
    const Query query = outputOf(network.query, first);
    const float error =
        logistic(dot(network.value[0], first) + dot(network.value[1], second)) - sample.chance;
    loss.value += error * error;

    add(m_slopes->value[0], first, error);
    add(m_slopes->value[1], second, error);
    Hidden secondSlope{};
    add(secondSlope, network.value[1], error);
    gate(secondSlope, second);
    Hidden firstSlope = propagate(network.second, m_slopes->second, first, secondSlope);
    add(firstSlope, network.value[0], error);
    add(firstSlope, propagate(network.query, m_slopes->query, first, addChoiceSlopes(sample, query, loss)));
    gate(firstSlope, first);
    add(m_slopes->styleBias[style], firstSlope);
    addPointSlopes(sample, pooled, propagate(network.first, m_slopes->first, pooled, firstSlope), query);
}

Learner::Pooled Learner::convolve(const Sample& sample) {
    const std::size_t count = sample.points.size();
    for (std::size_t place = 0; place < count; ++place) {
        const Sample::Point& point = sample.points[place];
        Activation& activation = m_activations[place];
        const auto [mover, waiter] =
            activation.codes = {&codeOf(sample, point, 0), &codeOf(sample, point, 1)};
        setToSum(activation.message, mover->message, waiter->message);
        applyRelu(activation.message);
        setToSum(m_sums[point.point], mover->own, waiter->own);
        for (int line = 0; line < 4; ++line)
            activation.kernels[line] = static_cast<std::uint8_t>(kernelIndexOf(point.shapes, line));
    }
    // Points that are not active hear messages too, but nothing reads their sums.
    for (std::size_t place = 0; place < count; ++place) {
        const Activation& activation = m_activations[place];
        Aligned<Channels>* sums = &m_sums[sample.points[place].point];
        for (int line = 0; line < 4; ++line) {
            for (int step = 0; step < reach; ++step) {
                const Channels& kernel = m_kernels[activation.kernels[line]][step];
                addProduct(sums[(step + 1) * Grid::directions[line]], activation.message, kernel);
                addProduct(sums[-(step + 1) * Grid::directions[line]], activation.message, kernel);
            }
        }
    }
    Channels messages{};
    Channels mixed{};
    Channels largest{};
    for (std::size_t place = 0; place < count; ++place) {
        Activation& activation = m_activations[place];
        setToScaled(activation.mixed, m_sums[sample.points[place].point], 1);
        applyRelu(activation.mixed);
        add(messages, activation.message, 1.0F / poolDivisor);
        add(mixed, activation.mixed, 1.0F / poolDivisor);
        raiseTo(largest, activation.mixed);
    }
    return std::bit_cast<Pooled>(std::array{messages, mixed, largest});
}

Learner::Query Learner::addChoiceSlopes(const Sample& sample, const Query& query, Loss& loss) {
    for (std::size_t place = 0; place < sample.points.size(); ++place)
        m_activations[place].choiceError = 0;
    if (sample.chosen < 0)
        return {};
    const auto choices = std::span(m_activations).first(sample.emptyCount);
    const auto nearness = [&](std::size_t place, int back) {
        return nearnessOf(sample.points[place].point, sample.recent[back]);
    };
    const auto [forMessage, forMixed] = partsOf<2>(query);
    float top = std::numeric_limits<float>::lowest();
    for (std::size_t place = 0; place < choices.size(); ++place) {
        Activation& choice = choices[place];
        choice.choiceError = dot(forMessage, choice.message) + dot(forMixed, choice.mixed);
        for (const int role : {0, 1})
            choice.choiceError +=
                choice.codes[role]->policyScore + m_network->nearness[role][nearness(place, role)];
        top = std::max(top, choice.choiceError);
    }
    // Smaller odds would become denormal numbers, which are very slow.
    constexpr float leastLogit = -20;
    float sum = 0;
    for (Activation& choice : choices)
        sum += choice.choiceError = std::exp(std::max(choice.choiceError - top, leastLogit));
    loss.choice -= std::log(choices[sample.chosen].choiceError / sum);
    choices[sample.chosen].choiceError -= sum;
    Channels messageSlope{};
    Channels mixedSlope{};
    for (std::size_t place = 0; place < choices.size(); ++place) {
        Activation& choice = choices[place];
        const float error = choice.choiceError *= choiceShare / sum;
        add(messageSlope, choice.message, error);
        add(mixedSlope, choice.mixed, error);
        for (const int role : {0, 1}) {
            choice.codes[role]->policySlope += error;
            m_slopes->nearness[role][nearness(place, role)] += error;
        }
    }
    return std::bit_cast<Query>(std::array{messageSlope, mixedSlope});
}

void Learner::addPointSlopes(const Sample& sample, const Pooled& pooled, const Pooled& pooledSlope,
                             const Query& query) {
    const std::size_t count = sample.points.size();
    const auto [forMessage, forMixed] = partsOf<2>(query);
    const auto [ofMessages, ofMixed, ofLargest] = partsOf<3>(pooledSlope);
    const Channels largest = partsOf<3>(pooled)[2];
    for (std::size_t place = 0; place < count; ++place) {
        const Activation& activation = m_activations[place];
        Channels& slope = m_sumSlopes[sample.points[place].point];
        setWhereLargest(slope, ofLargest, activation.mixed, largest);
        add(slope, ofMixed, 1.0F / poolDivisor);
        add(slope, forMixed, activation.choiceError);
        gate(slope, activation.mixed);
        for (Code* code : activation.codes)
            add(code->ownSlope, slope);
    }
    for (std::size_t place = 0; place < count; ++place) {
        const Activation& activation = m_activations[place];
        const Aligned<Channels>* slopes = &m_sumSlopes[sample.points[place].point];
        Channels slope;
        setToScaled(slope, ofMessages, 1.0F / poolDivisor);
        add(slope, forMessage, activation.choiceError);
        for (int line = 0; line < 4; ++line) {
            for (int step = 0; step < reach; ++step) {
                const int offset = (step + 1) * Grid::directions[line];
                Channels heard;
                setToSum(heard, slopes[offset], slopes[-offset]);
                addProduct(slope, heard, m_kernels[activation.kernels[line]][step]);
                addProduct(m_kernelSlopes[activation.kernels[line]][step], heard, activation.message);
            }
        }
        gate(slope, activation.message);
        for (Code* code : activation.codes)
            add(code->messageSlope, slope);
    }
    // Compilers clear a row with a slow string instruction, so multiply by 0 instead.
    for (std::size_t place = 0; place < count; ++place)
        setToScaled(m_sumSlopes[sample.points[place].point], m_activations[place].mixed, 0);
}

} // namespace sanban::gomoku::large
