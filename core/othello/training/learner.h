#pragma once

#include "core/othello/training/self_play.h"

namespace sanban::othello {

/// An evaluation in training, which plays games and is then fitted to them.
class Learner {
public:
    /// Rounds that are played alike, while the learning rate goes evenly from the first to the last.
    struct Stage {
        int rounds;
        int depth;
        int solvedEmpties;
        float firstRate;
        float lastRate;
        bool keepsGamesClose = false;
    };

    virtual ~Learner() = default;

    virtual std::span<const Stage> stages() const = 0;
    /// With the weights as they are now.
    virtual std::vector<Sample> play(const SelfPlay& plan, Random& random) const = 0;
    /// `rate` scales each step. Returns the root mean square of the errors met, in discs.
    virtual double learn(std::span<const Sample> samples, float rate) = 0;

    /// The bytes of the file that the engine reads.
    virtual std::string weightsFile() const = 0;
    /// All that it has learnt, as bytes to save or to overwrite.
    virtual std::vector<std::span<std::byte>> state() = 0;
};

} // namespace sanban::othello
