#include "ui/play/people.h"

#include "ui/characters/characters.h"

namespace sanban::ui {
namespace {

std::optional<Side> onlyPersonHere(const Seats& seats) {
    if (seats[0].isHuman() == seats[1].isHuman())
        return std::nullopt;
    return seats[0].isHuman() ? Side::First : Side::Second;
}

QString elided(const QString& name, std::size_t longest) {
    const std::u32string letters = name.toStdU32String();
    return letters.size() > longest ? QString::fromStdU32String(letters.substr(0, longest - 1)) + "…" : name;
}

} // namespace

QString shortName(const Profile& profile) {
    constexpr int longest = 12;
    if (profile.name.isEmpty())
        return People::tr("Player 1");
    return elided(profile.name, longest);
}

QString victorySign(Victory victory) {
    return victory == Victory::Clean ? " ★" : " ☆";
}

People::People(const Presentation& presentation, const Profiles& profiles, Seats seats, bool isOwn)
    : m_presentation(presentation), m_profiles(profiles), m_seats(std::move(seats)), m_isOwn(isOwn),
      m_person(isOwn ? onlyPersonHere(m_seats) : std::nullopt) {}

std::optional<Side> People::ownSide() const {
    for (const Side side : bothSides) {
        if (m_isOwn && !m_person && seat(side).profile == m_profiles.current().id.toStdString())
            return side;
    }
    return m_person;
}

std::optional<Profile> People::profileOf(Side side) const {
    return m_isOwn ? m_profiles.find(QString::fromStdString(seat(side).profile)) : std::nullopt;
}

QString People::name(Side side) const {
    // The record keeps the name of its day, and the profile has today's.
    const auto profile = profileOf(side);
    if (profile && !profile->name.isEmpty())
        return profile->name;
    if (!seat(side).name.empty())
        return m_presentation.seatName(seat(side));
    if (const auto number = seat(side).playerId().level)
        return characterOf(*number).name;
    if (side == ownSide())
        return m_profiles.current().name.isEmpty() ? tr("You") : m_profiles.current().name;
    if (profile)
        return shortName(*profile);
    // Two friends without names must be told apart.
    if (seat(side).player == remotePlayer && !m_person)
        return m_presentation.sideName(side);
    return seat(side).profile == guestProfile ? tr("Guest") : m_presentation.playerName(seat(side).player);
}

QString People::briefName(Side side) const {
    constexpr int longest = 16;
    return elided(name(side), longest);
}

QString People::level(Side side) const {
    const PlayerId id = seat(side).playerId();
    if (!id.isComputer() || (!id.level && seat(side).name.empty()))
        return {};
    return m_presentation.seatName({{}, seat(side).player, seat(side).isAuto});
}

QString People::nameWithLevel(Side side) const {
    return level(side).isEmpty() ? name(side) : tr("%1 (%2)").arg(name(side), level(side));
}

QString People::face(Side side) const {
    if (const PlayerId id = seat(side).playerId(); id.isComputer())
        return id.level ? characterOf(*id.level).face : robotFace;
    if (side == ownSide())
        return m_profiles.current().picture;
    const auto profile = profileOf(side);
    return profile ? profile->picture : QString();
}

std::array<QString, 2> People::namesBySeat(const Turn& turn) const {
    std::array<QString, 2> names;
    for (const Side side : bothSides) {
        const auto profile = profileOf(side);
        if (!seat(side).name.empty() || (profile && !profile->name.isEmpty()) ||
            (m_person && seat(side).playerId().isComputer()))
            names[indexOf(side)] = name(side);
    }
    return turn.arranged(names);
}

QString People::turnText(Side side) const {
    return side == m_person ? tr("Your turn") : tr("%1 to move").arg(subject(side));
}

QString People::thinkingText(Side side) const {
    return tr("%1 is thinking…").arg(subject(side));
}

QString People::resultText(const Outcome& outcome) const {
    const auto winner = outcome.winner();
    if (!winner)
        return m_presentation.resultText(outcome);
    if (!m_person)
        return tr("%1 wins!").arg(subject(*winner));
    return winner == m_person ? tr("You won!") : tr("%1 wins this time. Good game!").arg(subject(*winner));
}

QString People::endingText(const State& state) const {
    const Outcome outcome = state.outcome();
    const std::optional<Side> loser =
        outcome.winner() ? std::optional(opponent(*outcome.winner())) : std::nullopt;
    if (loser && outcome.reason == reason::resignation)
        return loser == m_person ? tr("You resigned") : tr("%1 resigned").arg(subject(*loser));
    const QString ownLoss =
        loser && loser == m_person ? m_presentation.ownLossText(outcome.reason) : QString();
    return ownLoss.isEmpty() ? m_presentation.endingText(state) : ownLoss;
}

QString People::subject(Side side) const {
    const bool hasName = !seat(side).name.empty() || (m_person && seat(side).playerId().isComputer());
    return m_isOwn && hasName ? briefName(side) : m_presentation.sideName(side);
}

} // namespace sanban::ui
