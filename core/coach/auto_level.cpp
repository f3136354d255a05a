#include "core/coach/auto_level.h"

#include "core/search/level.h"

#include <algorithm>

namespace sanban {

std::optional<Side> personAgainstComputer(const Seats& seats) {
    for (const Side side : bothSides) {
        if (seats[indexOf(side)].isHuman() && seats[indexOf(opponent(side))].playerId().isComputer())
            return side;
    }
    return std::nullopt;
}

std::optional<int> autoLevelAfter(const Seats& seats, Result result, bool wasHelped) {
    const auto person = personAgainstComputer(seats);
    if (!person)
        return std::nullopt;
    const Seat& computer = seats[indexOf(opponent(*person))];
    const auto level = computer.playerId().level;
    if (!computer.isAuto || !level)
        return std::nullopt;
    const auto winner = Outcome{result}.winner();
    const int step = winner == opponent(*person) ? -1 : winner == person && !wasHelped ? 1 : 0;
    return std::clamp(*level + step, 1, topLevel);
}

} // namespace sanban
