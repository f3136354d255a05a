#pragma once

#include "core/game/definition.h"

namespace sanban {

// clang-format off
/// The older form of a Definition, which GameAdapter still accepts. It has no base, and declares each feature
/// as a static member, so a misspelt one goes unnoticed. Write new games as a GameDefinition.
template <class D>
concept LegacyDefinition =
    GamePosition<typename D::Position> &&
    !requires { requires std::same_as<typename D::Features, GameFeatures<typename D::Position>>; } &&
    !requires { { D::features() } -> std::same_as<GameFeatures<typename D::Position>>; };
// clang-format on

/// Collects the features that a Definition of the older form declares.
template <LegacyDefinition D>
GameFeatures<typename D::Position> legacyFeaturesOf() {
    using Position = typename D::Position;
    GameFeatures<Position> features;
    if constexpr (requires { D::optionSpecs(); }) {
        features.optionSpecs = D::optionSpecs();
        features.completeOptions = [](const Options& given) { return D::completeOptions(given); };
    }
    if constexpr (requires(const Diagram& diagram) { D::notesOn(diagram); })
        features.notesOn = [](const Diagram& diagram) -> Notes { return D::notesOn(diagram); };
    if constexpr (requires { D::balancedOpenings(); })
        features.balancedOpenings = [] { return D::balancedOpenings(); };
    if constexpr (requires(const Options& options, Side weaker) { D::handicaps(options, weaker); })
        features.handicaps = [](const Options& options, Side weaker) {
            return D::handicaps(options, weaker);
        };
    if constexpr (requires { D::classicPlayers; }) {
        for (const auto& player : D::classicPlayers) {
            const auto choose = [&player](const Position& position, Random& random) {
                return player.choose(position, random);
            };
            features.classicPlayers.push_back({std::string(player.id), choose});
        }
    }
    if constexpr (requires { D::coaching; })
        features.coaching = D::coaching;
    if constexpr (requires { D::findings; }) {
        features.explain = [](const Position& position, const RankedMove& best, const RankedMove& played) {
            return D::explain(position, best, played);
        };
        features.findings.assign(D::findings.begin(), D::findings.end());
    }
    return features;
}

} // namespace sanban
