#pragma once

#include "core/model/conductor.h"
#include "core/protocol/protocol.h"
#include "ui/common/settings.h"
#include "ui/common/sounds.h"

namespace sanban::ui {

/// What the program lends to every page.
struct Services {
    Settings& settings;
    Sounds& sounds;
    Pace pace;
    Random random;

    /// A seed and the threads for an engine.
    Request engineRequest();
    OutsideEngines outsideEngines(const Protocols& protocols, const Game& game, const Options& options) const;

    void play(Sound sound) const {
        if (settings.playsSounds())
            sounds.play(sound);
    }
};

} // namespace sanban::ui
