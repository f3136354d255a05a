#include "core/othello/merits.h"

#include "core/game/merit.h"
#include "core/othello/coaching.h"
#include "core/othello/coaching/terms.h"

namespace sanban::othello {
namespace {

constexpr auto opposites = std::to_array<Opposite>({
    {finding::gaveCorner, merit::keepsCorner},
    {finding::missedCorner, merit::takesCorner},
    {finding::losesCorner, merit::keepsCorner},
    {finding::missedCornerLater, merit::winsCorner},
    {finding::xSquare, merit::keepsCorner},
    {finding::cSquare, merit::keepsCorner},
    {finding::allowsWedge, merit::avoidsWedge},
    {finding::unbalancedEdge, merit::soundEdge},
    {finding::losesEdge, merit::keepsEdge},
    {finding::missedEdge, merit::winsEdge},
    {finding::runsOutOfMoves, merit::keepsMoves},
    {finding::fewerMoves, merit::keepsMoves},
    {finding::freesOpponent, merit::limitsMoves},
    {finding::missedSqueeze, merit::limitsMoves},
    {finding::buildsWall, merit::staysInside},
    {finding::laterWall, merit::staysInside},
    {finding::breaksWall, merit::keepsWall},
    {finding::tooManyDiscs, merit::turnsFew},
    {finding::missedQuietMove, merit::quietMove},
    {finding::givesQuietMove, merit::deniesQuietMove},
    {finding::losesKeySquare, merit::takesKeySquare},
    {finding::forcedPass, merit::avoidsPass},
    {finding::missedPass, merit::forcesPass},
    {finding::evenRegion, merit::lastMove},
    {finding::losesParity, merit::lastMove},
    {finding::givesStableDiscs, merit::deniesStableDiscs},
    {finding::missedStableDiscs, merit::makesStableDiscs},
});

} // namespace

std::optional<Finding> praise(const Position& /*position*/, const RankedMove& best, const Finding& fault) {
    // Whatever else speaks for a corner, that is what a person sees in the move.
    if (std::ranges::count(corners, best.move.to, &Corner::square) > 0)
        return Finding{merit::takesCorner, {}, {best.move.to}};
    return oppositeOf(fault, opposites, best.move);
}

} // namespace sanban::othello
