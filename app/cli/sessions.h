#pragma once

#include "core/model/game_session.h"

namespace sanban::cli {

/// Runs the game until it is over or a person must move. Throws std::runtime_error if a player fails.
void waitForComputers(GameSession& session);

} // namespace sanban::cli
