#include "ui/play/setup.h"

#include "core/coach/auto_level.h"
#include "core/game/replay.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban::ui {
namespace {

constexpr int gentleLevel = 2;

template <class Value>
Setting<Value> settingOf(const Presentation& presentation, std::string_view name) {
    return {presentation.id() + '/' + QString::fromUtf8(name)};
}

constexpr std::array<std::pair<const char*, Milliseconds TimeControl::*>, 3> clockSettings{
    {{"mainTime", &TimeControl::main},
     {"increment", &TimeControl::increment},
     {"byoyomi", &TimeControl::byoyomi}}};

} // namespace

std::vector<EngineProfile> enginesFor(const Settings& settings, const Presentation& presentation) {
    auto profiles = EngineProfile::listOf(settings.get(setting::engines));
    std::erase_if(profiles, [&](const EngineProfile& profile) {
        return !profile.plays(presentation.protocols(), presentation.game());
    });
    return profiles;
}

std::vector<std::string> playersFor(const Settings& settings, const Presentation& presentation) {
    std::vector<std::string> players = presentation.game().computerPlayers();
    players.insert(players.begin(), {std::string(humanPlayer), std::string(autoPlayer)});
    for (const EngineProfile& profile : enginesFor(settings, presentation))
        players.push_back(profile.player());
    return players;
}

Seat seatFor(const std::string& player, int autoLevel) {
    return player == autoPlayer ? Seat{{}, levelId(autoLevel), true} : Seat{{}, player};
}

std::string playerOf(const Seat& seat) {
    return seat.isAuto ? std::string(autoPlayer) : seat.player;
}

Handicap Handicap::of(const Game& game, const Record& record) {
    for (const Side side : bothSides) {
        const auto boards = game.handicaps(record.options, side);
        if (const auto board = std::ranges::find(boards, record.start); board != boards.end())
            return {1 + static_cast<int>(board - boards.begin()), side};
    }
    return {};
}

Setup Setup::recall(const Settings& settings, const Presentation& presentation) {
    const Game& game = presentation.game();
    const auto stored = [&](std::string_view name) {
        return settings.get(settingOf<QString>(presentation, name)).toStdString();
    };
    Setup setup{game.completeOptions(presentation.gentleOptions())};
    Options options = setup.options;
    for (auto& [name, value] : options)
        value = stored(name).empty() ? value : stored(name);
    try {
        setup.options = game.completeOptions(options);
    } catch (const Error& error) {
        qWarning("Ignoring the stored options: %s", error.what());
    }
    setup.seats[1].player = levelId(gentleLevel);
    for (const Side side : bothSides) {
        const std::string player = stored(idOf(side));
        if (std::ranges::count(playersFor(settings, presentation), player) > 0)
            setup.seats[indexOf(side)] = seatFor(player, firstAutoLevel);
    }
    const auto number = [&](std::string_view name, std::int64_t most) {
        return static_cast<int>(
            std::clamp<std::int64_t>(settings.get(settingOf<int>(presentation, name)), 0, most));
    };
    setup.handicap = {number("handicap", std::ssize(game.handicaps(setup.options, Side::First))),
                      stored("weaker") == idOf(Side::Second) ? Side::Second : Side::First};
    for (const auto& [name, time] : clockSettings)
        setup.clock.*time = Milliseconds(number(name, TimeControl::longest.count()));
    setup.balancedOpening = settings.get(settingOf<bool>(presentation, "balancedOpening"));
    return setup;
}

Setup Setup::of(const Game& game, const Record& record) {
    return {record.options, record.seats, false, Handicap::of(game, record), record.clock};
}

void Setup::remember(Settings& settings, const Presentation& presentation) const {
    const auto setText = [&](std::string_view name, std::string_view text) {
        settings.set(settingOf<QString>(presentation, name), QString::fromUtf8(text));
    };
    for (const auto& [name, value] : options)
        setText(name, value);
    for (const Side side : bothSides)
        setText(idOf(side), playerOf(seats[indexOf(side)]));
    settings.set(settingOf<int>(presentation, "handicap"), handicap.step);
    setText("weaker", idOf(handicap.weaker));
    for (const auto& [name, time] : clockSettings)
        settings.set(settingOf<int>(presentation, name), static_cast<int>((clock.*time).count()));
    settings.set(settingOf<bool>(presentation, "balancedOpening"), balancedOpening);
}

Setup Setup::withAutoLevel(int level) const {
    Setup setup = *this;
    for (Seat& seat : setup.seats)
        seat.player = seatFor(playerOf(seat), level).player;
    return setup;
}

void Setup::changeSides() {
    std::swap(seats[0], seats[1]);
    handicap.weaker = opponent(handicap.weaker);
}

Record Setup::newRecord(const Game& game, Random& random) const {
    Record record{.game = std::string(game.id()), .options = options, .seats = seats, .clock = clock};
    if (handicap.step > 0) {
        record.start = game.handicaps(options, handicap.weaker).at(handicap.step - 1);
        return record;
    }
    const auto openings = balancedOpening ? game.balancedOpenings() : std::vector<std::string>();
    if (openings.empty())
        return record;
    const std::string opening = random.pick(openings);
    const auto state = game.start(options);
    for (const std::string_view move : splitWords(opening)) {
        for (Step& step : playRecorded(*state, move))
            record.current = record.tree.add(record.current, std::move(step));
    }
    return record;
}

} // namespace sanban::ui
