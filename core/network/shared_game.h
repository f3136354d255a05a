#pragma once

#include "core/model/game_model.h"

#include <QString>

namespace sanban::network {

/// A game as its host shows it to everybody: the line that was played, the names and the clocks. It has none
/// of the host's comments, variations or profiles, and both seats are remote.
struct SharedGame {
    QString id; ///< Random. A rematch has another.
    Record record;

    /// `spent` is the time that the turn at the head has taken.
    static SharedGame of(QString id, const Record& record, Milliseconds spent);

    /// Names the game and how far it has got. A move carries it, so one that comes twice is played once.
    static QString positionId(const QString& id, const Record& record);
    QString positionId() const { return positionId(id, record); }
    std::array<std::string, 2> names() const { return {record.seats[0].name, record.seats[1].name}; }

    /// Brings a guest's model of the same game to this point, so that it signals each new move. Throws Error.
    void mirrorTo(GameModel& model) const;
};

/// Names the players, by seat.
void nameSeats(GameModel& model, const std::array<std::string, 2>& names);

/// The same rules, clock and first `presetSteps` steps, with the players and any handicap on the other side.
Record rematchOf(const Game& game, const Record& last, int presetSteps);

} // namespace sanban::network
