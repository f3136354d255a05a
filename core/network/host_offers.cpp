// The part of Host that settles what the players ask of each other. host.cpp has the seats and the moves.

#include "core/network/host.h"
#include "core/network/reasons.h"

namespace sanban::network {

void Host::propose(Proposal proposal) {
    if (ownSeat())
        takeOffer({proposal, *ownSeat()});
}

void Host::answer(bool isAccepted) {
    if (const auto offer = question())
        takeAnswer(*ownSeat(), {offer->proposal, isAccepted});
}

std::optional<Reason> Host::takeOffer(Offer offer) {
    if (!isAllowed(offer))
        return reason::notNow;
    if (m_offer && m_offer->seat != offer.seat) {
        takeAnswer(offer.seat, {offer.proposal, true});
    } else {
        m_offer = offer;
        publishStatus();
    }
    return std::nullopt;
}

void Host::takeAnswer(Side seat, const guest::Answer& answer) {
    // The offer may have lapsed while the answer was on its way.
    if (m_offer != Offer{answer.proposal, opponent(seat)})
        return;
    const host::Answered result{*std::exchange(m_offer, std::nullopt), answer.isAccepted};
    if (result.isAccepted)
        carryOut(result.offer);
    publish();
    afterSaves([this, result] { m_audience.tell(result); });
    emit answered(result);
}

void Host::carryOut(Offer offer) {
    GameModel& model = session()->model();
    switch (offer.proposal) {
    case Proposal::Undo:
        return model.takeBack(
            model.mainLine().entries[*status().undoTarget(offer.seat, model.mainLine())].node);
    case Proposal::Draw:
        return model.conclude(Step::decide(decision::draw, Side::First), session()->clock().spent());
    case Proposal::Pause:
    case Proposal::Resume:
        saved().isPaused = offer.proposal == Proposal::Pause;
        return;
    case Proposal::Help:
        saved().allowsHelp = true;
        return;
    case Proposal::Rematch:
        return replaceGame(rematchOf(m_game, model.record(), saved().presetSteps),
                           {saved().tokens[1], saved().tokens[0]});
    }
}

/// To move on is to decline a draw. A request to take a move back is about one position, so any move ends it.
void Host::dropLapsedOffer(const LineEntry& moved) {
    if (!m_offer || moved.node != session()->model().head())
        return;
    if (m_offer->proposal == Proposal::Undo ||
        (m_offer->proposal == Proposal::Draw && moved.seat != m_offer->seat))
        m_offer.reset();
}

} // namespace sanban::network
