#pragma once

#include "core/othello/evaluation/network.h"
#include "core/othello/evaluation/weights.h"

namespace sanban::othello {

/// The evaluation that a search uses. Exactly one of the two is set.
struct Evaluation {
    explicit Evaluation(const Weights& weights) : linear(&weights) {}
    explicit Evaluation(const Network& weights) : network(&weights) {}

    const Weights* linear = nullptr;
    const Network* network = nullptr;
};

} // namespace sanban::othello
