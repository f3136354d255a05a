#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace sanban {

/// The Adam optimiser with decoupled weight decay, for a network that is a plain struct of floats.
template <class Network>
class Adam {
public:
    struct Settings {
        /// Far larger than usual, so that the few samples of a rare term move it only a little.
        float epsilon;
        float decay;
        float limit; ///< Of a weight's magnitude.
    };

    explicit Adam(const Settings& settings) : m_settings(settings) {}

    /// Moves the weights against the gradient, which is `slopes` times `share`.
    void step(Network& network, const Network& slopes, float rate, float share) {
        constexpr float beta1 = 0.9F;
        constexpr float beta2 = 0.998F;
        constexpr float aboveDenormal = 1e-15F;
        const auto [epsilon, decay, limit] = m_settings;
        const auto biasCorrection = static_cast<float>(1 - std::pow(beta2, ++m_steps));
        std::vector<float> weights(count);
        std::vector<float> gradient(count);
        std::memcpy(weights.data(), &network, sizeof(Network));
        std::memcpy(gradient.data(), &slopes, sizeof(Network));
        for (std::size_t index = 0; index < count; ++index) {
            const float slope = gradient[index] * share + aboveDenormal;
            const float mean = m_meanSlopes[index] += (1 - beta1) * (slope - m_meanSlopes[index]);
            const float square = m_meanSquares[index] += (1 - beta2) * (slope * slope - m_meanSquares[index]);
            const float change =
                mean / (std::sqrt(square / biasCorrection) + epsilon) + decay * weights[index];
            weights[index] = std::min(std::max(weights[index] - rate * change, -limit), limit);
        }
        std::memcpy(&network, weights.data(), sizeof(Network));
    }

private:
    static constexpr std::size_t count = sizeof(Network) / sizeof(float);

    Settings m_settings;
    std::vector<float> m_meanSlopes = std::vector<float>(count);
    std::vector<float> m_meanSquares = std::vector<float>(count);
    int m_steps = 0;
};

} // namespace sanban
