#pragma once

#include "core/coach/review.h"
#include "core/model/game_model.h"
#include "ui/play/people.h"

namespace sanban::ui {

/// What a review says, in the current language. It speaks to the person if one side is theirs. Sides are
/// those that the players held at the end, as every reviewed move comes after any swap.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    /// `people` are as they sit in the position on show.
    ReviewWords(const GameModel& model, const Presentation& presentation, People people);

    /// The side of the person who is spoken to.
    std::optional<Side> you() const { return m_you; }
    /// The side that comes first in a table, and that a graph puts at the top.
    Side firstSide() const;
    /// A player's own name, or else their side's.
    QString name(Side side) const;
    /// Empty for a stranger.
    QString face(Side side) const { return m_people.face(heldNow(side)); }

    /// The first words of a finished review.
    QString greeting(const ReviewSummary& summary) const;
    /// A move of the line on show, with its number.
    QString moveTitle(NodeId node) const;
    /// Whether the move was good or bad, and why. `before` is the position in which it was played.
    QString verdict(const State& before, const Assessment& review, Move played) const;
    /// The moves of a line, each as short as it can be.
    QStringList lineNames(const State& from, const std::vector<Move>& line) const;

    /// A move without its side, where the notation allows that.
    static QString briefName(const Presentation& presentation, const State& from, Move move);
    /// A move's loss in discs as a signed number. Empty if it lost none, or the game has no discs.
    static QString lossFigure(const Assessment& review);

private:
    Side heldNow(Side side) const;
    QString praise(const Assessment& review) const;
    QString damage(const Assessment& review) const;

    const GameModel& m_model;
    const Presentation& m_presentation;
    People m_people;
    std::optional<Side> m_you;
};

} // namespace sanban::ui
