#include "core/othello/coaching.h"
#include "core/othello/coaching/faults.h"

#include <algorithm>

namespace sanban::othello {
namespace {

/// With fewer empty squares, the squares beside a corner are played as a matter of course.
constexpr int emptiesOfCaution = 20;

/// The ply at which a side takes a corner. A strong player leaves a corner for later while it cannot get
/// away, so one that can be taken at each of the side's last turns counts from the first of them.
std::optional<int> plyOfWinning(const Line& line, int corner, Role role) {
    if (!holds(line.boardAt(line.plies()).empties(), corner))
        return line.plyOf(corner, role);
    std::optional<int> since;
    for (int ply = line.plies(); ply > 0; --ply) {
        if (Line::roleAt(ply) != role)
            continue;
        if (!holds(line.boardAt(ply).moves(), corner))
            break;
        since = ply;
    }
    return since;
}

/// Whether a side wins a corner soon in one line, and not at all in the other.
bool winsOnlyIn(const Line& line, const Line& other, int corner, Role role) {
    const auto ply = plyOfWinning(line, corner, role);
    // A corner that comes within reach only as the line ends may yet be defended.
    const bool isSure = ply && (line.plyOf(corner, role) || *ply + 2 <= line.plies());
    return isSure && *ply < pliesInSight && !plyOfWinning(other, corner, role);
}

/// The corners that the mover wins in a line, less those that the opponent wins.
int cornerLeadOf(const Line& line) {
    int lead = 0;
    for (const Corner& corner : corners) {
        lead += plyOfWinning(line, corner.square, Role::Mover) ? 1 : 0;
        lead -= plyOfWinning(line, corner.square, Role::Opponent) ? 1 : 0;
    }
    return lead;
}

/// The same for stable discs on the edges.
int edgeLeadOf(const Line& line) {
    return std::popcount(line.stableAt(line.plies(), Role::Mover) & edgeSquares) -
           std::popcount(line.stableAt(line.plies(), Role::Opponent) & edgeSquares);
}

bool isBesideEmptyCorner(const Line& line) {
    return std::ranges::any_of(corners, [&](const Corner& corner) {
        return holds(line.start().empties(), corner.square) &&
               holds(corner.cSquares | bitOf(corner.xSquare), line.move());
    });
}

void findCornerFaults(const Line& played, const Line& better, const Corner& corner, Faults& faults) {
    const int square = corner.square;
    // One corner in exchange for another is no loss.
    const bool isBehind = cornerLeadOf(played) < cornerLeadOf(better);
    const bool isLost = isBehind && winsOnlyIn(played, better, square, Role::Opponent);
    const bool isMissed = isBehind && winsOnlyIn(better, played, square, Role::Mover);
    const bool isXSquare = played.move() == corner.xSquare;
    const bool isBeside = isXSquare || holds(corner.cSquares, played.move());
    const Finding beside =
        findingAt(isXSquare ? finding::xSquare : finding::cSquare, square, bitOf(played.move()));
    // A corner decides less and less as the board fills.
    const double worth = std::min(10.0, 2 + played.empties() / 4.0);
    if (isMissed && better.move() == square) {
        faults.push_back({findingAt(finding::missedCorner, square), worth + 1});
    } else if (holds(played.boardAt(1).moves() & ~better.boardAt(1).moves(), square) &&
               !plyOfWinning(better, square, Role::Opponent) && !plyOfWinning(played, square, Role::Mover)) {
        faults.push_back({findingAt(finding::gaveCorner, square), isLost ? worth + 1 : worth / 2 + 1});
    } else if (isLost) {
        faults.push_back({isBeside ? beside : findingAt(finding::losesCorner, square), worth - 1});
    } else if (isMissed) {
        faults.push_back({findingAt(finding::missedCornerLater, square), worth - 2});
    } else if (isBeside && played.empties() > emptiesOfCaution && !isBesideEmptyCorner(better) &&
               !better.plyOf(played.move(), Role::Mover) && !plyOfWinning(better, square, Role::Opponent) &&
               !plyOfWinning(played, square, Role::Mover)) {
        // A C-square is risky when it stands alone on its edge.
        const bool isAlone =
            (neighboursOf[played.move()] & ~played.start().empties() & edgeSquares & ~corner.cSquares) == 0;
        if (isXSquare || isAlone)
            faults.push_back({beside, isXSquare ? 5.0 : 3.0});
    }
}

/// Whether the opponent's move at this ply goes between two of the mover's discs, on an edge that still has a
/// corner to be won.
bool wedgesAt(const Line& line, int ply, const Edge& edge) {
    const Board board = line.boardAt(ply);
    if ((board.empties() & (bitOf(edge.at(0)) | bitOf(edge.at(7)))) == 0)
        return false;
    for (int place = 1; place < 7; ++place) {
        if (edge.at(place) == line.squareAt(ply))
            return holds(board.other, edge.at(place - 1)) && holds(board.other, edge.at(place + 1));
    }
    return false;
}

std::optional<int> plyOfWedge(const Line& line, const Edge& edge) {
    for (int ply = 1; ply < line.plies(); ply += 2) {
        if (wedgesAt(line, ply, edge))
            return ply;
    }
    return std::nullopt;
}

/// Whether the mover has five discs in a row from the C-square at the edge's start, and the rest is empty.
bool isUnbalanced(const Line& line, int ply, const Edge& edge) {
    const Bits five = edge.squares(1, 5);
    return (line.discsAt(ply, Role::Mover) & five) == five &&
           (~line.boardAt(ply).empties() & edge.squares()) == five;
}

bool isEverUnbalanced(const Line& line, const Edge& edge) {
    for (int ply = 0; ply <= line.plies(); ++ply) {
        if (isUnbalanced(line, ply, edge))
            return true;
    }
    return false;
}

/// The side holds nearly all of the edge for good in one line, and less than half of it in the other.
bool ownsOnlyIn(const Line& line, const Line& other, const Edge& edge, Role role) {
    const auto held = [&](const Line& some) {
        return std::popcount(some.stableAt(some.plies(), role) & edge.squares());
    };
    const Bits inOther = other.discsAt(other.plies(), role) & edge.squares();
    return held(line) >= 6 && std::popcount(inOther) <= 3;
}

void findFaultsOnEdge(const Line& played, const Line& better, const Edge& edge, Faults& faults) {
    constexpr int latestWedge = 5;
    if (const auto ply = plyOfWedge(played, edge); ply && *ply <= latestWedge && !plyOfWedge(better, edge)) {
        const int square = played.squareAt(*ply);
        const Bits sides = bitOf(square - edge.step) | bitOf(square + edge.step);
        faults.push_back(
            {findingAt(finding::allowsWedge, square, sides), holds(sides, played.move()) ? 5.0 : 3.0});
    }
    const std::string name =
        Position::moveText(Move::at(edge.at(0))) + '-' + Position::moveText(Move::at(edge.at(7)));
    for (const Edge& way : {edge, edge.reversed()}) {
        if (isUnbalanced(played, 1, way) && !isEverUnbalanced(better, way))
            faults.push_back({{finding::unbalancedEdge, name, cellsOf(way.squares(1, 5))}, 3});
    }
    if (edgeLeadOf(played) >= edgeLeadOf(better))
        return;
    if (ownsOnlyIn(played, better, edge, Role::Opponent))
        faults.push_back({{finding::losesEdge, name, cellsOf(edge.squares())}, 3.2});
    else if (ownsOnlyIn(better, played, edge, Role::Mover))
        faults.push_back({{finding::missedEdge, name, cellsOf(edge.squares())}, 3.2});
}

} // namespace

void findEdgeFaults(const Line& played, const Line& better, Faults& faults) {
    for (const Corner& corner : corners) {
        if (holds(played.start().empties(), corner.square))
            findCornerFaults(played, better, corner, faults);
    }
    for (const Edge& edge : edges)
        findFaultsOnEdge(played, better, edge, faults);
}

} // namespace sanban::othello
