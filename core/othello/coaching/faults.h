#pragma once

#include "core/game/assessment.h"
#include "core/othello/coaching/line.h"
#include "core/othello/position.h"

namespace sanban::othello {

/// Something that a teacher would hold against one line, and that is not true of another.
struct Fault {
    Finding finding;
    double weight = 0; ///< Greater for a fault that costs more, and that is sooner or easier to see.
};

using Faults = std::vector<Fault>;

/// Corners, the squares beside them, and edges.
void findEdgeFaults(const Line& played, const Line& better, Faults& faults);
/// The number of moves, walls and quiet moves.
void findMobilityFaults(const Line& played, const Line& better, Faults& faults);
/// Passes, parity and stable discs.
void findEndgameFaults(const Line& played, const Line& better, Faults& faults);

/// All of those. The two lines start from one board.
Faults faultsOf(const Line& played, const Line& better);

/// A finding whose subject is a square. That square is marked, and any others.
inline Finding findingAt(Reason reason, int square, Bits others = 0) {
    return {reason, Position::moveText(Move::at(square)), cellsOf(others | bitOf(square))};
}

} // namespace sanban::othello
