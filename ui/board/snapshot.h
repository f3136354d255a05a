#pragma once

#include "core/game/game.h"
#include "core/game/markup.h"

#include <QPointF>
#include <QStringList>

namespace sanban::ui {

/// All that a scene shows of a game.
struct Snapshot {
    Diagram diagram;
    Notes notes;
    std::vector<Move> choices; ///< What the person may play now.
    std::optional<Move> last;
    std::map<int, int> moveNumbers; ///< By cell.
    std::vector<Markup> markup;     ///< The record's own.

    static Snapshot of(const State& state) { return {state.diagram(), state.notes(), state.legalMoves()}; }
};

/// A move that is being considered, and the reply that would then win the game.
struct LosingMove {
    Move move;
    Move reply;
    std::vector<int> decisive; ///< Notes::decisive after the reply.
};

/// A move that the record has from the position on show.
struct Branch {
    Move move;
    bool isFollowed = false; ///< A step forward takes it.
    bool hasComment = false;
};

/// How often a move was played from the position on show, and how it scored, in a few letters each.
struct MoveTally {
    Move move;
    QString games;
    QString score;
};

/// What comes and goes over a snapshot.
struct Overlay {
    int pointed = noCell;  ///< Under the pointer, or aimed at by a first tap.
    int cursor = noCell;   ///< The keyboard's.
    int selected = noCell; ///< The piece about to be moved.
    std::optional<QPointF> dragged;
    Piece ghost; ///< What a click would put down.
    std::optional<Move> hint;
    std::vector<int> blamed; ///< The cells of a refused move, and those that caused the refusal.
    int refused = noCell;    ///< The one of those that was acted on, if that is known.
    qreal shake = 0;         ///< How far the refused piece and its mark are pushed aside just now.
    std::vector<Threat> threats;
    std::optional<LosingMove> losing;
    std::vector<RankedMove> scores;
    std::vector<Move> candidates; ///< The best few, best first.
    std::vector<Move> line;       ///< Moves to be made in turn, from the side to move.
    std::vector<Markup> markup;   ///< The coach's or a lesson's.
    std::vector<Branch> branches;
    std::map<int, int> numbers; ///< By cell, on the pieces of a line that is being played out.
    /// The value of each of the `candidates` in words, to be shown in place of its rank. It may be empty.
    QStringList candidateValues;
    std::vector<MoveTally> tallies; ///< The most played first.
};

/// The switches that shared code acts on. A game may add its own, for its scene.
namespace switches {
inline constexpr const char* scores = "scores";
inline constexpr const char* danger = "danger";
inline constexpr const char* turned = "turned";
} // namespace switches

} // namespace sanban::ui
