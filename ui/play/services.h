#pragma once

#include "core/model/engine_player.h"
#include "core/model/preparer.h"
#include "ui/board/presentation.h"
#include "ui/common/profiles.h"
#include "ui/common/sounds.h"

namespace sanban::ui {

class LessonLibrary;

/// What the program lends to every page.
struct Services {
    Settings& settings; ///< Those that hold for everybody.
    Sounds& sounds;
    Profiles& profiles;
    std::function<Preparer&(const Game&)> preparerOf;
    Pace pace;
    Random random;
    LessonLibrary* lessons = nullptr; ///< The window sets it before it shows any page.

    GameStore& store() const { return profiles.store(); }
    /// The engines for one game or exercise, the user's own included.
    std::shared_ptr<Thinker> createThinker(const Presentation& presentation, const Options& options);

    void play(Sound sound) const {
        if (settings.get(setting::sound))
            sounds.play(sound);
    }
};

} // namespace sanban::ui
