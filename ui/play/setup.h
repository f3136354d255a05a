#pragma once

#include "core/protocol/engine_profile.h"
#include "core/search/random.h"
#include "ui/play/people.h"

namespace sanban::ui {

namespace setting {
inline const Setting<QString> engines{EngineProfile::settingsKey};
} // namespace setting

/// In the set-up and the settings, the player whose level follows the person's results.
inline constexpr std::string_view autoPlayer = "auto";

std::vector<EngineProfile> enginesFor(const Settings& settings, const Presentation& presentation);
/// All that a seat can be given to, in the order to list them.
std::vector<std::string> playersFor(const Settings& settings, const Presentation& presentation);
/// The seat of one of those. Auto gets the level given.
Seat seatFor(const std::string& player, int autoLevel);
std::string playerOf(const Seat& seat);

struct Handicap {
    int step = 0; ///< 0 for none, or else one more than its place in Game::handicaps.
    Side weaker = Side::First;

    /// None if the record starts from any other board.
    static Handicap of(const Game& game, const Record& record);
};

/// Who sits where when two people play.
struct Company {
    Side ownSide = Side::First; ///< The current profile's.
    QString partner;            ///< Another profile, or `guestProfile`.
    QString guestName;

    static Company recall(const Profiles& profiles, const Presentation& presentation);
};

/// How a new game begins.
struct Setup {
    /// Each has a set-up of its own to remember.
    enum class Use { Here, Hosting };

    Options options;
    Seats seats;
    bool balancedOpening = false;
    Handicap handicap;
    TimeControl clock;

    /// The last one used, with gentle defaults for whatever is missing or no longer valid.
    static Setup recall(const Profiles& profiles, const Presentation& presentation, Use use = Use::Here);
    /// The same players, rules, handicap and clock as that game's.
    static Setup of(const Game& game, const Record& record);
    void remember(const Profiles& profiles, const Presentation& presentation, Use use = Use::Here) const;

    /// A seat that is Auto may have any level until this gives it the present one.
    Setup withAutoLevel(int level) const;
    bool hasAuto() const { return seats[0].isAuto || seats[1].isAuto; }
    /// Gives the people's seats their names and profiles.
    void seatPeople(const Profiles& profiles, const Company& company);
    /// Everything that it applies, in a few short lines.
    QStringList summary(const Presentation& presentation, const People& people) const;
    /// The handicap stays with its player.
    void changeSides();
    Record newRecord(const Game& game, Random& random) const;
};

} // namespace sanban::ui
