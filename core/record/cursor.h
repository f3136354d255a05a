#pragma once

#include "core/game/game.h"
#include "core/record/reading.h"
#include "core/record/record_error.h"

#include <functional>

namespace sanban {

/// A reader's place in the record that it is filling. Every step is checked against the rules and the limits,
/// so whatever a cursor built can be trusted. A copy goes its own way, which makes a variation.
/// All calls throw RecordError or Error.
class Cursor {
public:
    /// Starts at the root of `record`, which must outlive it, and completes its game and options.
    /// `monitor` is optional, and must outlive it too.
    Cursor(const Game& game, Record& record, const Monitor* monitor = nullptr);
    /// Fills the reading's record, heeds its monitor, and notes in it where a move was bad.
    Cursor(const Game& game, Reading& reading);

    const State& state() const { return *m_state; }
    NodeId node() const { return m_node; }
    /// The moves that lead here, passes included.
    int moveCount() const { return m_moves; }

    /// Replaces the record's start. Only before any step.
    void startFrom(const std::string& board);
    /// Adds a pass that was left out, and ignores one after the end. `side` is the mover, if the file says.
    /// `spelling` is how the file writes the move, if not as `move`.
    void play(std::string_view move, std::optional<Side> side = {}, QStringView spelling = {});
    void setUp(const std::string& board);
    /// Does nothing if the game is over, since the board decides. If the two disagree, the reading is told.
    void decide(const std::optional<Step>& decision);
    /// Adds to the comment of the last step.
    void comment(QStringView text);
    /// Adds to the marks of the last step. Their cells must be on the board.
    void mark(const std::vector<Markup>& marks);

    /// How a message names the next move.
    QString placeOf(QStringView spelling) const;
    /// Notes in the reading that the next move is at fault, before the caller throws.
    void blame(QStringView spelling) const;
    /// Throws `cause` as the fault of the next move, which the file writes as `spelling`.
    [[noreturn]] void refuse(const RecordError& cause, QStringView spelling) const;
    [[noreturn]] void refuse(Reason cause, QStringView spelling) const;

    /// Visits a tree that is given as the parent of each node, root first and parents before children. Each
    /// visit gets the cursor as the parent's visit left it. In a reading, a bad move costs only its own
    /// branch: the other branches are visited before its error is thrown.
    void walk(const std::vector<int>& parents, const std::function<void(Cursor&, int)>& visit) const;

private:
    State& ownState();
    void add(Step step);
    void passForgottenTurn();

    const Game* m_game;
    Record* m_record;
    const Monitor* m_monitor;
    Reading* m_reading = nullptr;
    std::shared_ptr<State> m_state; ///< Shared between copies until one of them plays.
    NodeId m_node = GameTree::root;
    int m_steps = 0;
    int m_moves = 0;
};

/// A decision for a result that a file states: `lead` is above zero if the first side won, and zero if drawn.
Step decisionFor(double lead, std::string_view cause = decision::loss);

} // namespace sanban
