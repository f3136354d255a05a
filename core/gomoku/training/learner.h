#pragma once

#include "core/gomoku/engine/board.h"
#include "core/search/adam.h"
#include "core/search/random.h"

#include <memory>

namespace sanban::gomoku {

/// A position, with what a search and the rest of its game said of it.
struct Sample {
    struct Point {
        Codes codes; ///< The moving side's first.
        std::array<std::uint8_t, 2> nearness;
    };

    /// `best` may be noPoint.
    static Sample of(const Board& board, int best);

    std::array<Style, 2> styles{}; ///< The moving side's first.
    std::vector<Point> points;     ///< Those in line with a stone.
    int chosen = -1;               ///< Among them, if any.
    float chance = 0.5;            ///< That the moving side wins.
};

float logistic(float logit);

/// Fits the network to samples by Adam, on the cross-entropies of the value and of the choice.
class Learner {
public:
    struct Loss {
        double value = 0; ///< The squared error of the chance.
        double choice = 0;
    };

    explicit Learner(Random& random);

    /// One step. Returns the mean loss before it.
    Loss learn(const std::vector<const Sample*>& batch, float rate);
    Weights weights() const;

private:
    using Floats = Network<float>;
    using List = std::array<float, weightCount>;
    using Vector = Floats::Row<featureCount>;

    /// One style's shapes on a point. Summing their terms once for a whole batch saves most of the work.
    struct Code {
        std::vector<int> terms;
        Floats::Term sum{};
        Floats::Term slope{};
        bool isInBatch = false;
    };

    Code& codeOf(Style style, int code);
    void addSlopes(const Sample& sample, Loss& loss);
    /// Leaves each point's error in `m_errors`, and returns the query's slope.
    Vector addChoiceSlopes(const Sample& sample, const Vector& query, Loss& loss);

    std::unique_ptr<Floats> m_network = std::make_unique<Floats>();
    std::unique_ptr<Floats> m_slopes = std::make_unique<Floats>();
    Adam<Floats> m_adam;
    std::array<std::vector<Code>, styleCount> m_codes;
    std::vector<Code*> m_batchCodes;
    std::vector<Vector> m_features; ///< Of the sample in hand, by point.
    std::vector<float> m_errors;
};

} // namespace sanban::gomoku
