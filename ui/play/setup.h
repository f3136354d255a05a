#pragma once

#include "core/protocol/engine_profile.h"
#include "core/search/random.h"
#include "ui/board/presentation.h"
#include "ui/common/settings.h"

namespace sanban::ui {

/// In the set-up and the settings, the player whose level follows the person's results.
inline constexpr std::string_view autoPlayer = "auto";

std::vector<EngineProfile> enginesFor(const Settings& settings, const Presentation& presentation);
/// All that a seat can be given to, in the order to list them.
std::vector<std::string> playersFor(const Settings& settings, const Presentation& presentation);
/// The seat of one of those, with Auto at its present level.
Seat seatFor(const std::string& player, const Settings& settings, const Presentation& presentation);
std::string playerOf(const Seat& seat);
void rememberAutoLevel(int level, Settings& settings, const Presentation& presentation);

struct Handicap {
    int step = 0; ///< 0 for none, or else one more than its place in Game::handicaps.
    Side weaker = Side::First;

    /// None if the record starts from any other board.
    static Handicap of(const Game& game, const Record& record);
};

/// How a new game begins.
struct Setup {
    Options options;
    Seats seats;
    bool balancedOpening = false;
    Handicap handicap;
    TimeControl clock;

    /// The last one used, with gentle defaults for whatever is missing or no longer valid.
    static Setup recall(const Settings& settings, const Presentation& presentation);
    void remember(Settings& settings, const Presentation& presentation) const;

    Record newRecord(const Game& game, Random& random) const;
};

} // namespace sanban::ui
