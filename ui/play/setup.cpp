#include "ui/play/setup.h"

#include "core/game/replay.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban::ui {
namespace {

constexpr int gentleLevel = 2;

QString keyOf(const Presentation& presentation, std::string_view name) {
    return presentation.id() + '/' + QString::fromUtf8(name);
}

} // namespace

std::vector<EngineProfile> enginesFor(const Settings& settings, const Presentation& presentation) {
    auto profiles = EngineProfile::listOf(settings.value(EngineProfile::settingsKey).toString());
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

Seat seatFor(const std::string& player, const Settings& settings, const Presentation& presentation) {
    if (player != autoPlayer)
        return {{}, player};
    return {{},
            levelId(std::clamp(settings.value(keyOf(presentation, "autoLevel"), gentleLevel).toInt(), 1,
                               topLevel)),
            true};
}

std::string playerOf(const Seat& seat) {
    return seat.isAuto ? std::string(autoPlayer) : seat.player;
}

void rememberAutoLevel(int level, Settings& settings, const Presentation& presentation) {
    settings.setValue(keyOf(presentation, "autoLevel"), level);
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
        return settings.value(keyOf(presentation, name)).toString().toStdString();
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
            setup.seats[indexOf(side)] = seatFor(player, settings, presentation);
    }
    const auto number = [&](std::string_view name, std::int64_t most) {
        return static_cast<int>(std::clamp<std::int64_t>(parseNumber(stored(name)).value_or(0), 0, most));
    };
    setup.handicap = {number("handicap", std::ssize(game.handicaps(setup.options, Side::First))),
                      stored("weaker") == idOf(Side::Second) ? Side::Second : Side::First};
    const auto time = [&](std::string_view name) {
        return Milliseconds(number(name, TimeControl::longest.count()));
    };
    setup.clock = {time("mainTime"), time("increment"), time("byoyomi")};
    setup.balancedOpening = settings.value(keyOf(presentation, "balancedOpening")).toBool();
    return setup;
}

void Setup::remember(Settings& settings, const Presentation& presentation) const {
    for (const auto& [name, value] : options)
        settings.setValue(keyOf(presentation, name), QString::fromStdString(value));
    for (const Side side : bothSides)
        settings.setValue(keyOf(presentation, idOf(side)),
                          QString::fromStdString(playerOf(seats[indexOf(side)])));
    settings.setValue(keyOf(presentation, "handicap"), QString::number(handicap.step));
    settings.setValue(keyOf(presentation, "weaker"), QString::fromUtf8(idOf(handicap.weaker)));
    for (const auto& [name, time] :
         {std::pair{"mainTime", clock.main}, {"increment", clock.increment}, {"byoyomi", clock.byoyomi}})
        settings.setValue(keyOf(presentation, name), QString::number(time.count()));
    settings.setValue(keyOf(presentation, "balancedOpening"), balancedOpening);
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
