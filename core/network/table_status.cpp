#include "core/network/table_status.h"

#include "core/network/reasons.h"

namespace sanban::network {

std::optional<Reason> TableStatus::halt() const {
    if (hasOpenSeat())
        return reason::seatOpen;
    return isPaused ? std::optional(reason::paused) : std::nullopt;
}

bool TableStatus::canPropose(Offer wanted, const Line& line, bool allowsDraws) const {
    // The other player's question comes first, unless this asks for the same thing and so answers it.
    if (hasOpenSeat() || (offer && offer->seat != wanted.seat && offer->proposal != wanted.proposal))
        return false;
    if (line.state->outcome().isOver())
        return wanted.proposal == Proposal::Rematch;
    switch (wanted.proposal) {
    case Proposal::Undo:
        return undoTarget(wanted.seat, line).has_value();
    case Proposal::Draw:
        return allowsDraws && !line.state->turn().isOpening;
    case Proposal::Pause:
        return !isPaused;
    case Proposal::Resume:
        return isPaused;
    case Proposal::Help:
        return !allowsHelp;
    case Proposal::Rematch:
        return false;
    }
    return false;
}

std::optional<int> TableStatus::undoTarget(Side seat, const Line& line) const {
    for (int index = line.lastIndex(); index > presetSteps; --index) {
        if (line.entries[index].seat == seat && !line.entries[index].forced)
            return index - 1;
    }
    return std::nullopt;
}

} // namespace sanban::network
