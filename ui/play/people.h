#pragma once

#include "ui/board/presentation.h"
#include "ui/common/profiles.h"

namespace sanban::ui {

/// In Seat::profile, the second of two people if they have no profile.
inline constexpr const char* guestProfile = "guest";

/// A profile's name, short enough for a button. The first profile may have none, and then gets a stand-in.
QString shortName(const Profile& profile);
/// A star to put after an opponent's level.
QString victorySign(Victory victory);

/// How the players are named and spoken to. Seats are given by side.
class People {
    Q_DECLARE_TR_FUNCTIONS(People)

public:
    /// `isOwn` is false for a record from elsewhere, whose people are strangers.
    People(const Presentation& presentation, const Profiles& profiles, Seats seats, bool isOwn);

    /// The side of the only person at this computer, who is "you".
    std::optional<Side> person() const { return m_person; }
    /// The side of the person, or of the current profile among two people.
    std::optional<Side> ownSide() const;

    std::optional<Profile> profileOf(Side side) const;
    QString name(Side side) const;
    /// Short enough for a sentence beside the board.
    QString briefName(Side side) const;
    /// A computer's level, which stays in sight beside a character's name. Empty for anyone else.
    QString level(Side side) const;
    QString nameWithLevel(Side side) const;
    /// Empty for a stranger.
    QString face(Side side) const;

    /// For a sentence: their name if they have one of their own, and otherwise their side's.
    QString subject(Side side) const;
    /// The names by seat, for Presentation::stepName. A person who has no name of their own gets none.
    std::array<QString, 2> namesBySeat(const Turn& turn) const;
    QString turnText(Side side) const;
    QString thinkingText(Side side) const;
    QString resultText(const Outcome& outcome) const;
    /// The final score of a game that was counted, or else why it ended.
    QString endingText(const State& state) const;

private:
    const Seat& seat(Side side) const { return m_seats[indexOf(side)]; }

    const Presentation& m_presentation;
    const Profiles& m_profiles;
    Seats m_seats;
    bool m_isOwn;
    std::optional<Side> m_person;
};

} // namespace sanban::ui
