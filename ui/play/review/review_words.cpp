#include "ui/play/review/review_words.h"

#include "core/coach/sequel.h"
#include "core/support/words.h"
#include "ui/board/move_words.h"

#include <algorithm>

namespace sanban::ui {
namespace {

/// The proved result that a move threw away, if it threw one away.
std::optional<Reason> resultLostBy(const Assessment& review) {
    const int after = review.lead.value_or(review.chance - certain / 2);
    const int before = review.lead ? after + review.loss.value_or(0) : review.bestChance - certain / 2;
    if (!review.isExact || before < 0 || after > 0 || before == after)
        return std::nullopt;
    return before == 0 ? finding::drawToLoss : after == 0 ? finding::winToDraw : finding::winToLoss;
}

} // namespace

ReviewWords::ReviewWords(const GameModel& model, const Presentation& presentation, People people)
    : m_model(model), m_presentation(presentation), m_people(std::move(people)) {
    // Two people at one screen are both reading, so neither is "you".
    if (const auto side = model.record().wasImported ? m_people.ownSide() : m_people.person())
        m_you = heldNow(*side);
}

/// Before an opening rule's swap, each player held the other side. The mapping is its own inverse.
Side ReviewWords::heldNow(Side side) const {
    return m_model.state().turn().seatOf(m_model.headState().turn().seatOf(side));
}

Side ReviewWords::firstSide() const {
    return m_you.value_or(Side::First);
}

QString ReviewWords::name(Side side) const {
    const Seat& seat = m_model.seat(heldNow(side));
    const bool isNameless = seat.isHuman() && seat.name.empty() && side != m_you && face(side).isEmpty();
    return isNameless ? m_presentation.sideName(side) : m_people.name(heldNow(side));
}

QString ReviewWords::greeting(const ReviewSummary& summary) const {
    if (summary.moments.empty())
        return tr("There were no mistakes in this game.");
    if (!m_model.headState().outcome().isOver())
        return tr("Let's look at the key moments so far.");
    if (!m_you)
        return tr("Let's look at the moves that decided the game.");
    const auto isYours = [&](NodeId node) { return m_model.record().tree[node].review->mover == m_you; };
    if (std::ranges::none_of(summary.mistakes, isYours))
        return tr("You made no mistakes. Well played!");
    const auto winner = m_model.headState().outcome().winner();
    if (!winner)
        return tr("Let's look at the moves that decided the game.");
    return winner == m_you ? tr("You won! Let's see how you did it.")
                           : tr("Good try! Let's see where you can do better next time.");
}

QString ReviewWords::moveTitle(NodeId node) const {
    const LineEntry& entry = m_model.line().entries[m_model.line().indexOf(node)];
    return tr("Move %1: %2")
        .arg(QString::number(entry.moveNumber),
             m_presentation.stepName(m_model.state().diagram(), entry, m_model.record().tree[node].step));
}

QString ReviewWords::verdict(const State& before, const Assessment& review, Move played) const {
    QStringList sentences;
    if (!review.isBad())
        sentences += praise(review);
    if (review.finding)
        sentences += wordsOf(*review.finding);
    const bool hasReason = review.finding && std::ranges::count(finding::common, review.finding->reason) == 0;
    if (const auto lost = resultLostBy(review); lost && hasReason && review.isBad())
        sentences += wordsOf(*lost);
    sentences += damage(review);
    if (const auto line = punishmentOf(before, played, review).line;
        review.isBad() && !hasReason && line.size() > 1)
        sentences += tr("It could go on: %1").arg(lineNames(before, line).mid(1, 6).join(' '));
    if (const auto best = bestLineOf(before, review).line; review.grade != Grade::Best && !best.empty())
        sentences += (review.isBad() ? tr("Better was %1.") : tr("The very best was %1."))
                         .arg(briefName(m_presentation, before, best.front()));
    sentences.removeAll(QString());
    return sentences.join('\n');
}

QString ReviewWords::praise(const Assessment& review) const {
    const bool isYours = review.mover == m_you;
    const QString who = name(review.mover);
    if (review.isForced)
        return isYours ? tr("You had no other move.") : tr("%1 had no other move.").arg(who);
    if (review.isGoodFind)
        return isYours ? tr("Well done! You found the one good move.")
                       : tr("%1 found the one good move.").arg(who);
    if (review.grade == Grade::Best)
        return isYours ? tr("You played the best move.") : tr("%1 played the best move.").arg(who);
    return isYours ? tr("You played a good move.") : tr("%1 played a good move.").arg(who);
}

QString ReviewWords::damage(const Assessment& review) const {
    const bool isYours = review.mover == m_you;
    const QString who = name(review.mover);
    if (review.loss) {
        if (*review.loss <= 0)
            return {};
        const QString discs = *review.loss == 1 ? tr("about 1 disc")
                              : review.isExact  ? tr("%1 discs").arg(*review.loss)
                                                : tr("about %1 discs").arg(*review.loss);
        return isYours ? tr("It cost you %1.").arg(discs) : tr("It cost %1 %2.").arg(who, discs);
    }
    // In a decided game the chances hardly move, and beside a proved result they would only puzzle.
    constexpr int leastFall = 30;
    if (!review.isBad() || review.bestChance - review.chance < leastFall || review.isExact)
        return {};
    const QString from = QString::number(percentOf(review.bestChance));
    const QString to = QString::number(percentOf(review.chance));
    return isYours ? tr("Your chances fell from %1% to %2%.").arg(from, to)
                   : tr("%1's chances fell from %2% to %3%.").arg(who, from, to);
}

QStringList ReviewWords::lineNames(const State& from, const std::vector<Move>& line) const {
    QStringList names;
    const auto state = from.clone();
    for (const Move move : line) {
        names += briefName(m_presentation, *state, move);
        state->play(move);
    }
    return names;
}

QString ReviewWords::briefName(const Presentation& presentation, const State& from, Move move) {
    return move.hasCell() ? notationOf(presentation, from, move) : tr("pass");
}

QString ReviewWords::lossFigure(const Assessment& review) {
    return review.loss > 0 ? "−" + QString::number(*review.loss) : QString();
}

} // namespace sanban::ui
