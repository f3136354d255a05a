#pragma once

#include "core/model/engine_player.h"
#include "core/model/preparer.h"
#include "core/storage/game_store.h"
#include "core/storage/puzzle_book.h"
#include "ui/board/presentation.h"
#include "ui/common/settings.h"
#include "ui/common/sounds.h"

namespace sanban::ui {

/// What the program lends to every page.
struct Services {
    Settings& settings;
    Sounds& sounds;
    GameStore& store;
    std::function<PuzzleBook(const Game&)> puzzleBookOf;
    std::function<Preparer&(const Game&)> preparerOf;
    Pace pace;
    Random random;

    /// The engines for one game or exercise, the user's own included.
    std::shared_ptr<Thinker> createThinker(const Presentation& presentation, const Options& options);

    void play(Sound sound) const {
        if (settings.get(setting::sound))
            sounds.play(sound);
    }
};

} // namespace sanban::ui
