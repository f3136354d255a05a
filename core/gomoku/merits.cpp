#include "core/gomoku/merits.h"

#include "core/game/merit.h"
#include "core/gomoku/coaching/course.h"
#include "core/gomoku/findings.h"

namespace sanban::gomoku {
namespace {

constexpr auto opposites = std::to_array<Opposite>({
    {finding::leftFour, merit::blocksFour},
    {finding::missedStraightFour, merit::straightFour},
    {finding::missedFourThree, merit::fourThree},
    {finding::missedDoubleThreat, merit::doubleThreat},
    {finding::missedFours, merit::fours},
    {finding::missedThrees, merit::attacks},
    {finding::missedFoulTrap, merit::setsTrap},
    {finding::missedPreparation, merit::prepares},
    {finding::allowedFourThree, merit::stopsFourThree},
    {finding::allowedDoubleThreat, merit::stopsDoubleThreat},
    {finding::allowedFours, merit::stopsAttack},
    {finding::allowedThrees, merit::stopsAttack},
    {finding::allowedFoulTrap, merit::avoidsTrap},
    {finding::allowedPreparation, merit::stopsAttack},
    {finding::wrongEnd, merit::betterBlock},
    {finding::wrongBlock, merit::betterBlock},
    {finding::helpfulBlock, merit::limitsLines},
    {finding::lostInitiative, merit::keepsInitiative},
    {finding::allowedAttack, merit::keepsInitiative},
    {finding::missedAttack, merit::attacks},
    {finding::missedThreat, merit::prepares},
    {finding::allowedThreat, merit::stopsAttack},
    {finding::farAway, merit::staysClose},
    {finding::leftTwo, merit::blocksTwo},
    {finding::leftClosedThree, merit::blocksClosedThree},
    {finding::missedShape, merit::buildsTwoLines},
    {finding::allowedShape, merit::limitsLines},
    {finding::missedDualPurpose, merit::blocksAndBuilds},
    {finding::allowedDualPurpose, merit::limitsLines},
    {finding::lostKeyPoint, merit::takesKeyPoint},
    {finding::fewerLines, merit::keepsLines},
    {finding::gaveLines, merit::limitsLines},
});

} // namespace

std::optional<Finding> praise(const Position& position, const RankedMove& best, const Finding& fault) {
    const Course course(position, best);
    const auto hasThree = [&](const Position& any) {
        return !cellsMaking(any, course.sideAt(1), Shape::StraightFour).empty();
    };
    const bool blocksThree = hasThree(position) && !hasThree(course.after(0));
    const bool attacks = course.isFour(0) || course.isThree(0);
    if (fault.reason == finding::leftThree)
        return meritOver(fault, blocksThree ? merit::blocksThree : merit::foursFirst, best.move);
    if (fault.reason == finding::wastedFour || fault.reason == finding::wastedThree) {
        return meritOver(fault,
                         blocksThree ? merit::blocksThree
                         : attacks   ? merit::attacks
                                     : merit::savesAttack,
                         best.move);
    }
    auto found = oppositeOf(fault, opposites, best.move);
    // A move that attacks does not guard against the other side's attack, but comes before it.
    if (found && found->reason == merit::stopsAttack && !blocksThree && attacks)
        return meritOver(fault, merit::keepsInitiative, best.move);
    return found;
}

} // namespace sanban::gomoku
