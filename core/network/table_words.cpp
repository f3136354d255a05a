#include "core/network/table_words.h"

#include "core/support/words.h"

namespace sanban::network {

QString TableWords::standIn() {
    return tr("Friend");
}

QString TableWords::action(Proposal proposal) {
    const std::array texts{tr("Undo"),   tr("Offer a draw"),  tr("Pause"),
                           tr("Resume"), tr("Ask for hints"), tr("Play again")};
    return texts[static_cast<int>(proposal)];
}

QString TableWords::question(Proposal proposal, const QString& name) {
    const std::array texts{tr("%1 would like to take back a move."),
                           tr("%1 offers a draw."),
                           tr("%1 would like a pause."),
                           tr("%1 would like to go on."),
                           tr("%1 would like to allow hints and analysis."),
                           tr("%1 would like to play again, with sides changed.")};
    return texts[static_cast<int>(proposal)].arg(name);
}

QString TableWords::yes() {
    return tr("Agree");
}

QString TableWords::no() {
    return tr("No, thanks");
}

QString TableWords::waitingForAnswer(const QString& name) {
    return tr("Waiting for %1 to answer…").arg(name);
}

QString TableWords::answer(Proposal proposal, bool isAccepted) {
    const std::array texts{tr("The move is taken back."),
                           tr("The draw is agreed."),
                           tr("The game is paused."),
                           tr("The game goes on."),
                           tr("Hints and analysis are now allowed."),
                           tr("A new game begins.")};
    return isAccepted ? texts[static_cast<int>(proposal)] : tr("The answer is no.");
}

QString TableWords::saying(const QString& name, Reason phrase) {
    return tr("%1: “%2”").arg(name, wordsOf(phrase));
}

QString TableWords::away(const QString& name) {
    return tr("%1 is away. Waiting for them to come back…").arg(name);
}

QString TableWords::watchers(int count) {
    return count > 0 ? tr("Watching: %1").arg(count) : QString();
}

} // namespace sanban::network
