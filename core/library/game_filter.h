#pragma once

#include "core/rules/side.h"

#include <QStringList>

#include <optional>

namespace sanban {

/// Which of the library's games are wanted. Texts are matched as SearchText does, and an empty one allows
/// any.
struct GameFilter {
    enum class Ending : std::uint8_t { Any, FirstWins, SecondWins, Draw, PlayerWins, PlayerLoses };

    QString game;
    std::optional<QString> collection;
    QString player;
    std::optional<Side> side; ///< The one that `player` held.
    QString event;
    int firstYear = 0; ///< With either year set, a game with no date is left out.
    int lastYear = 0;
    Ending ending = Ending::Any;
    std::optional<QStringList> openings; ///< By id.

    /// The endings' words on the command line and in files, in the order of the enum.
    static QStringList endingIds() { return {"any", "first", "second", "draw", "won", "lost"}; }
    static std::optional<Ending> endingNamed(const QString& id);

    bool allowsAll() const { return *this == GameFilter{game}; }
    /// Reads `1990-2000`, `1990-`, `-2000`, `1995` or nothing. False if it is none of these.
    bool setYears(const QString& text);
    QString years() const;
    bool operator==(const GameFilter&) const = default;
};

enum class GameColumn : std::uint8_t { First, Second, Result, Event, Date, Opening, Moves };

struct GameOrder {
    GameColumn column = GameColumn::Date;
    bool isDescending = true;
};

} // namespace sanban
