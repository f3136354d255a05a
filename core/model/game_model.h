#pragma once

#include "core/model/line.h"

#include <QObject>

namespace sanban {

class EditHistory;

namespace reason {
inline constexpr auto lookingBack =
    Reason("looking-back", "This is an earlier position. Go to the end, or play on from here.");
} // namespace reason

/// One record, with two places in it. The *head* is where play stands: moves, clocks and the result belong to
/// it. The *current* node is only what is on show. Nothing but the model changes the record, and it tells the
/// world by signals.
///
/// Only a move in play, undo, redo and `playOn` move the head of a played game. Study hangs variations on it.
class GameModel : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Play,  ///< Each side moves for itself, and a different move replaces what was taken back.
        Study, ///< The person moves for both sides, and a different move makes a variation.
    };

    /// A record whose current node lies in a variation opens in study. Throws Error if the main line or the
    /// current line is not a legal one of this game.
    GameModel(const Game& game, Record record, Mode mode, QObject* parent = nullptr);
    ~GameModel() override;

    const Game& game() const { return m_game; }
    const Record& record() const { return m_record; }
    /// A copy for another thread to read. The next change then invalidates references into the tree.
    std::shared_ptr<const Record> snapshot() { return m_record.snapshot(); }
    Mode mode() const { return m_mode; }

    // What is on show.

    const State& state() const { return *m_line.state; }
    const Line& line() const { return m_line; }
    int lineIndex() const { return m_line.indexOf(m_record.current); }
    const LineEntry& currentEntry() const { return m_line.entries[lineIndex()]; }
    /// Whoever holds that side at the current node.
    const Seat& seat(Side side) const { return m_record.seats[indexOf(state().turn().seatOf(side))]; }
    Seats seats() const { return state().turn().arranged(m_record.seats); }
    const Seat& actor() const { return seat(state().turn().actor); }
    /// On the turn at the current node.
    Milliseconds spent() const { return m_record.current == head() ? m_record.spent : Milliseconds(0); }

    /// Whether the game is being played at this node, as opposed to looked back on.
    bool isLive() const { return m_mode == Mode::Play && m_record.current == head(); }
    bool isComputersTurn() const;
    bool isPersonsTurn() const;
    bool hasPerson() const { return seat(Side::First).isHuman() || seat(Side::Second).isHuman(); }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return lineIndex() < m_line.lastIndex(); }
    bool canResign() const { return isLive() && hasPerson() && !isFinished(); }

    void goTo(NodeId node);
    /// Along the current line, stopping at its ends.
    void step(int count);
    /// What is tried from now on goes into variations, so the game stays as it was played.
    void study();
    /// Back to the game, at its head.
    void endStudy();

    // Where play stands.

    NodeId head() const { return m_mainLine.entries.back().node; }
    /// From the root to the head.
    const Line& mainLine() const { return m_mainLine; }
    const State& headState() const { return *m_mainLine.state; }
    /// Whether the main line has reached a result.
    bool isFinished() const { return headState().outcome().isOver(); }

    /// Plays a move at the head, whatever is on show. `spent` is the time that the turn took. An illegal move
    /// changes nothing.
    void advance(Move move, Milliseconds spent);
    /// Ends the game at the head with a decision, unless it is over.
    void conclude(const Step& decision, Milliseconds spent);
    /// Back, or forward, to a person's own turn. In a live game these take moves back and make them again.
    /// Anywhere else they only change what is on show.
    void undo();
    void redo();
    /// Moves the head to the current node, and goes on with these players, by side. The moves that were
    /// played from there stay as a variation.
    void playOn(const Seats& seats);
    /// Takes the game back to a node on the main line for good, so that redo cannot return.
    void takeBack(NodeId node);
    /// Tells `illegalMove` of a move that is refused for a reason outside the rules.
    void refuse(Move move, Reason why) { emit illegalMove(move, {why}); }
    /// Takes over the times that another program's clock gave to the main line's nodes, from the root on.
    void correctBanks(const std::vector<std::optional<Banks>>& banks);
    /// The time that the turn at the head has taken so far.
    void setSpent(Milliseconds spent) { m_record.spent = spent; }
    /// Notes that the game, unless it is over, had help from the computer.
    void markHelped();
    /// Keeps the game from moving the Auto level.
    void markCounted();

    // Acting at the current node. In play these forward to `advance` and `conclude`, with the time of
    // `setSpent`.

    /// A person's move. It is refused unless it is their turn.
    void submit(Move move);
    /// The move of whoever is to move. In play, at an earlier node, it first takes the game back to there.
    void play(Move move);
    void resign();
    void agreeDraw();
    /// Whoever is to act loses.
    void loseOnTime();

    // Notes and variations.

    void setReview(NodeId node, Assessment review);
    void setComment(const std::string& comment);
    void setMarkup(std::vector<Markup> markup);
    void setName(Side side, const std::string& name);
    /// The names are by the side that each player holds at the head. See Record::info.
    void setDetails(const std::array<std::string, 2>& names, std::map<std::string, std::string> info);
    /// The node at which the current line last leaves a more important one.
    std::optional<NodeId> variationStart() const;
    bool canPromote() const;
    /// Makes the current line the main line or, in a played game, the first of the variations.
    void promoteVariation();
    void deleteVariation();
    /// False on the line that was played.
    bool canDeleteMove() const;
    /// Deletes the current move, with all that follows it.
    void deleteMove();
    /// Adds the moves, comments and marks of `branches`, whose root stands for the node `at`, and shows its
    /// node `shown`. The moves must be legal. Returns how many of them were new.
    int graft(NodeId at, const GameTree& branches, NodeId shown);
    /// Turns or mirrors the whole record, unless it was played here. See turnRecord. Throws Error.
    void turn(Symmetry symmetry);
    /// All the edits above can be undone, and so can a new move in study. Play and `merge` forget them.
    bool canUndoEdit() const;
    bool canRedoEdit() const;
    void undoEdit();
    void redoEdit();
    /// Takes in what changed elsewhere from `base` to `theirs`. See mergeChanges.
    void merge(const Record& base, const Record& theirs);

signals:
    void moved(const sanban::LineEntry& entry);
    void passed(sanban::Side side);
    /// `play` or a decision at the current node is about to make a step on the clock, so this is the last
    /// moment for `setSpent`. Prefer `advance` and `conclude`, which are given the time.
    void stepping();
    /// A win or a draw has just come about.
    void finished(const sanban::Outcome& outcome);
    void illegalMove(sanban::Move move, const sanban::Refusal& refusal);
    /// The position on show changed otherwise than by a move.
    void jumped();
    /// Once after each action that changed the position, the mode or the players.
    void settled();
    /// The record's content changed. Moving about in it does not count.
    void edited();

private:
    void decideHere(std::string_view what, Side side);
    Milliseconds askSpent();
    void extendGame(const Step& step, Milliseconds spent);
    void extendVariation(const Step& step);
    void discardTakenBack();
    void moveHead(NodeId node, Milliseconds spent);
    void playFromHere();
    bool passIfForced();
    void announce(const Line& line, int index);
    void settleGame();
    void settleJump();
    void settleRewritten();
    void removeBranch(NodeId first);
    void settle(const Outcome& outcome);
    void trace(NodeId through);
    NodeId redoLimit() const;
    bool isPersonsChoice(int index) const;
    std::optional<int> undoTarget() const;

    const Game& m_game;
    Record m_record;
    Mode m_mode;
    bool m_hasBeenLive; ///< A record that was only ever studied here cannot have had help.
    std::unique_ptr<EditHistory> m_edits;
    Line m_mainLine;
    Line m_line;
};

} // namespace sanban
