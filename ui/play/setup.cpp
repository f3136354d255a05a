#include "ui/play/setup.h"

#include "core/coach/auto_level.h"
#include "core/game/replay.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban::ui {
namespace {

struct SetupText {
    Q_DECLARE_TR_FUNCTIONS(SetupText)
};

template <class Value>
Setting<Value> settingOf(const Presentation& presentation, std::string_view name,
                         Setup::Use use = Setup::Use::Here) {
    return {presentation.id() + (use == Setup::Use::Hosting ? "/hosting/" : "/") + QString::fromUtf8(name)};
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

Company Company::recall(const Profiles& profiles, const Presentation& presentation) {
    const auto stored = [&](std::string_view name) {
        return profiles.settings().get(settingOf<QString>(presentation, name));
    };
    const QString partner = stored("partner");
    const bool isThere =
        partner != profiles.current().id && std::ranges::count(profiles.all(), partner, &Profile::id) > 0;
    return {stored("ownSide").toStdString() == idOf(Side::Second) ? Side::Second : Side::First,
            isThere ? partner : guestProfile, stored("guestName")};
}

Setup Setup::recall(const Profiles& profiles, const Presentation& presentation, Use use) {
    const Settings& settings = profiles.settings();
    const Game& game = presentation.game();
    const auto stored = [&](std::string_view name) {
        return settings.get(settingOf<QString>(presentation, name, use)).toStdString();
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
    setup.seats[1] = seatFor(std::string(autoPlayer), firstAutoLevel);
    for (const Side side : bothSides) {
        const std::string player = stored(idOf(side));
        const bool isGuest = use == Use::Hosting && player == remotePlayer;
        if (isGuest || std::ranges::count(playersFor(profiles.shared(), presentation), player) > 0)
            setup.seats[indexOf(side)] = seatFor(player, firstAutoLevel);
    }
    const auto number = [&](std::string_view name, std::int64_t most) {
        return static_cast<int>(
            std::clamp<std::int64_t>(settings.get(settingOf<int>(presentation, name, use)), 0, most));
    };
    setup.handicap = {number("handicap", std::ssize(game.handicaps(setup.options, Side::First))),
                      stored("weaker") == idOf(Side::Second) ? Side::Second : Side::First};
    for (const auto& [name, time] : clockSettings)
        setup.clock.*time = Milliseconds(number(name, TimeControl::longest.count()));
    setup.balancedOpening = settings.get(settingOf<bool>(presentation, "balancedOpening", use));
    setup.seatPeople(profiles, Company::recall(profiles, presentation));
    return setup;
}

Setup Setup::of(const Game& game, const Record& record) {
    return {record.options, record.seats, false, Handicap::of(game, record), record.clock};
}

void Setup::remember(const Profiles& profiles, const Presentation& presentation, Use use) const {
    Settings& settings = profiles.settings();
    const auto setText = [&](std::string_view name, std::string_view text) {
        settings.set(settingOf<QString>(presentation, name, use), QString::fromUtf8(text));
    };
    for (const auto& [name, value] : options)
        setText(name, value);
    for (const Side side : bothSides)
        setText(idOf(side), playerOf(seats[indexOf(side)]));
    if (const auto own = People(presentation, profiles, seats, true).ownSide();
        own && std::ranges::all_of(seats, &Seat::isHuman)) {
        const Seat& partner = seats[indexOf(opponent(*own))];
        setText("ownSide", idOf(*own));
        setText("partner", partner.profile);
        if (partner.profile == guestProfile)
            setText("guestName", partner.name);
    }
    settings.set(settingOf<int>(presentation, "handicap", use), handicap.step);
    setText("weaker", idOf(handicap.weaker));
    for (const auto& [name, time] : clockSettings)
        settings.set(settingOf<int>(presentation, name, use), static_cast<int>((clock.*time).count()));
    settings.set(settingOf<bool>(presentation, "balancedOpening", use), balancedOpening);
}

Setup Setup::withAutoLevel(int level) const {
    Setup setup = *this;
    for (Seat& seat : setup.seats)
        seat.player = seatFor(playerOf(seat), level).player;
    return setup;
}

void Setup::seatPeople(const Profiles& profiles, const Company& company) {
    const bool areTwo = std::ranges::all_of(seats, &Seat::isHuman);
    const Profile partner = profiles.find(company.partner).value_or(Profile{guestProfile, company.guestName});
    for (const Side side : bothSides) {
        if (Seat& seat = seats[indexOf(side)]; seat.isHuman()) {
            const Profile person = areTwo && side != company.ownSide ? partner : profiles.current();
            seat.name = person.name.toStdString();
            seat.profile = person.id.toStdString();
        }
    }
}

QStringList Setup::summary(const Presentation& presentation, const People& people) const {
    using namespace std::chrono_literals;
    QStringList extras;
    if (handicap.step > 0)
        extras += SetupText::tr("%1 gets %2")
                      .arg(people.subject(handicap.weaker), presentation.handicapName(handicap.step - 1));
    else if (balancedOpening)
        extras += SetupText::tr("Balanced opening");
    if (clock.isOn()) {
        const QString form = clock.byoyomi > 0ms     ? SetupText::tr("%1 min, then %2 s a move")
                             : clock.increment > 0ms ? SetupText::tr("%1 min + %2 s")
                                                     : QString();
        const QString minutes = QString::number(clock.main / 1min);
        extras += form.isEmpty() ? SetupText::tr("%1 min each").arg(minutes)
                                 : form.arg(minutes, QString::number((clock.byoyomi + clock.increment) / 1s));
    }
    QStringList lines{
        SetupText::tr("%1 vs %2").arg(people.nameWithLevel(Side::First), people.nameWithLevel(Side::Second)),
        presentation.optionSummary(options), extras.join(" · ")};
    lines.removeAll(QString());
    return lines;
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
