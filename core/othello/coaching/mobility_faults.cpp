#include "core/othello/coaching.h"
#include "core/othello/coaching/faults.h"

#include <algorithm>

namespace sanban::othello {
namespace {

/// With fewer empty squares, walls and quiet moves no longer matter.
constexpr int emptiesOfMidgame = 18;
constexpr int emptiesForMobility = 10;
constexpr int quietOpenness = 1;

int safeMovesAt(const Line& line, int ply) {
    return std::popcount(safeMovesOf(line.boardAt(ply)));
}

/// How many more safe moves a side has in one line than in the other, on average over its turns.
double surplusOf(const Line& line, const Line& other, Role role) {
    constexpr int mostPlies = 10;
    // In the last few squares everyone is short of moves.
    const int last = std::min({line.plies(), other.plies(), mostPlies, line.empties() - 6});
    int surplus = 0;
    int turns = 0;
    for (int ply = role == Role::Mover ? 2 : 1; ply <= last; ply += 2, ++turns)
        surplus += safeMovesAt(line, ply) - safeMovesAt(other, ply);
    return turns > 0 ? 1.0 * surplus / turns : 0;
}

/// The first of a side's next four turns at which it has at most one safe move.
std::optional<int> plyOfShortage(const Line& line, Role role) {
    const int last = std::min({line.plies(), 8, line.empties() - 6});
    for (int ply = role == Role::Mover ? 2 : 1; ply <= last; ply += 2) {
        if (safeMovesAt(line, ply) <= 1)
            return ply;
    }
    return std::nullopt;
}

void findFaultsInMoveCounts(const Line& played, const Line& better, Faults& faults) {
    constexpr double leastSurplus = 0.75;
    if (const double lack = surplusOf(better, played, Role::Mover); lack > 0) {
        const Bits lost =
            safeMovesOf(better.boardAt(2)) & ~safeMovesOf(played.boardAt(2)) & played.boardAt(2).empties();
        if (plyOfShortage(played, Role::Mover) && !plyOfShortage(better, Role::Mover))
            faults.push_back({{finding::runsOutOfMoves}, std::min(5.0, 2.5 + lack)});
        else if (lack >= leastSurplus)
            faults.push_back({{finding::fewerMoves, {}, cellsOf(lost)}, std::min(2.8, lack)});
    }
    if (const double gift = surplusOf(played, better, Role::Opponent); gift > 0) {
        const Bits opened = safeMovesOf(played.boardAt(1)) & ~safeMovesOf(better.boardAt(1));
        if (plyOfShortage(better, Role::Opponent) && !plyOfShortage(played, Role::Opponent))
            faults.push_back({{finding::missedSqueeze}, std::min(5.0, 2.5 + gift)});
        else if (gift >= leastSurplus)
            faults.push_back({{finding::freesOpponent, {}, cellsOf(opened)}, std::min(2.8, gift)});
    }
}

int frontierAt(const Line& line, int ply) {
    return std::popcount(frontierOf(line.discsAt(ply, Role::Mover), line.boardAt(ply)));
}

/// The moves that the opponent gains round the first move, in a part of the board where it had none.
Bits breachOf(const Line& line) {
    const Bits around = grown(grown(bitOf(line.move())));
    const bool isWall = std::popcount(frontierOf(line.start().other, line.start()) & around) >= 4 &&
                        (line.start().passed().moves() & around) == 0;
    return isWall ? line.boardAt(1).moves() & around : 0;
}

void findFaultsInFlips(const Line& played, const Line& better, Faults& faults) {
    const Board& board = played.start();
    const Bits flips = board.flips(played.move());
    const int flipped = std::popcount(flips);
    const int flippedByBetter = std::popcount(board.flips(better.move()));
    const int openness = opennessOf(board, played.move());
    const int opennessOfBetter = opennessOf(board, better.move());
    const Bits outer = frontierOf(flips, played.boardAt(1));
    // The wall must still stand after the opponent's reply.
    const int longerWall = std::min(frontierAt(played, 1) - frontierAt(better, 1),
                                    frontierAt(played, 2) - frontierAt(better, 2));

    if (const Bits breach = breachOf(played); std::popcount(breach) >= 2 && breachOf(better) == 0)
        faults.push_back({{finding::breaksWall, {}, cellsOf(breach)}, 3.5});
    if (std::popcount(outer) >= 2 && longerWall >= 2)
        faults.push_back(
            {{finding::buildsWall, {}, cellsOf(outer | bitOf(played.move()))}, 1.5 + 0.7 * longerWall});
    if (flipped >= 4 && flipped >= flippedByBetter + 3 && openness > opennessOfBetter &&
        played.empties() > 24)
        faults.push_back({{finding::tooManyDiscs, std::to_string(flipped), cellsOf(flips)},
                          0.8 * (flipped - flippedByBetter)});
    if (opennessOfBetter <= quietOpenness && openness >= opennessOfBetter + 2)
        faults.push_back({findingAt(finding::missedQuietMove, better.move(), board.flips(better.move())), 3});
}

/// A wall that grows over the next turns, and not by the first move alone.
void findLaterWall(const Line& played, const Line& better, Faults& faults) {
    constexpr int firstPly = 3;
    constexpr int lastPly = 8;
    constexpr double leastGrowth = 0.75;
    if (std::min(played.plies(), better.plies()) < lastPly)
        return;
    double growth = 0;
    for (int ply = firstPly; ply <= lastPly; ++ply)
        growth += (frontierAt(played, ply) - frontierAt(better, ply)) / (lastPly - firstPly + 1.0);
    if (growth >= leastGrowth)
        faults.push_back({{finding::laterWall}, 0.5});
}

bool isQuietAt(const Line& line, int ply, int square) {
    return square != noSquare && holds(safeMovesOf(line.boardAt(ply)), square) &&
           opennessOf(line.boardAt(ply), square) <= quietOpenness;
}

void findFaultsInReply(const Line& played, const Line& better, Faults& faults) {
    const int reply = played.squareAt(1);
    if (played.empties() > emptiesOfMidgame && reply != better.move() && isQuietAt(played, 1, reply) &&
        !isQuietAt(better, 1, reply) && !isQuietAt(better, 1, better.squareAt(1)))
        faults.push_back({findingAt(finding::givesQuietMove, reply), 3});
    // Where the two moves only change places, neither square is the key.
    if (reply == better.move() && better.squareAt(1) != played.move())
        faults.push_back({findingAt(finding::losesKeySquare, reply), 2.9});
}

} // namespace

void findMobilityFaults(const Line& played, const Line& better, Faults& faults) {
    if (played.empties() > emptiesForMobility)
        findFaultsInMoveCounts(played, better, faults);
    if (played.empties() > emptiesOfMidgame) {
        findFaultsInFlips(played, better, faults);
        findLaterWall(played, better, faults);
    }
    findFaultsInReply(played, better, faults);
}

} // namespace sanban::othello
