#pragma once

#include "core/protocol/engine_profile.h"

namespace sanban {

/// How long past its time an engine may take, starting up included, before it counts as hung.
inline constexpr std::chrono::milliseconds usualGrace{20'000};

/// Another program as an Engine. It is started at the first question, and keeps running when a question is
/// stopped. After a failure, and at the end, it is told to quit, and killed if it does not. Its calls throw
/// std::runtime_error with a translated message.
std::unique_ptr<Engine> createOutsideEngine(const Protocols& protocols, const EngineProfile& profile,
                                            const Game& game, const Options& options,
                                            std::chrono::milliseconds grace = usualGrace);

/// The same for a profile that the user may edit meanwhile. `currentProfile` is called before each question,
/// and may throw. The program is started again only if the profile has changed.
std::unique_ptr<Engine> createEditableEngine(const Protocols& protocols,
                                             std::function<EngineProfile()> currentProfile, const Game& game,
                                             const Options& options);

/// The profile of a player, among those for this game. Throws std::runtime_error.
EngineProfile profileOf(const Protocols& protocols, const std::vector<EngineProfile>& profiles,
                        const Game& game, const std::string& player);

} // namespace sanban
