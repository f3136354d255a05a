#pragma once

#include "core/coach/puzzle.h"

namespace sanban {

namespace reason {
inline constexpr auto winsSlowly = Reason("puzzle-wins-slowly", "That wins too, but there is a faster way.");
} // namespace reason

struct PuzzleTheme {
    std::string_view id;
    Reason name;
    /// `%1` stands for the solver's side. A theme that never comes first in a puzzle has no task and no tip.
    Reason task;
    Reason tip; ///< The first hint, which tells what to look for and not where.
};

/// A part of a game's list: puzzles of one theme, whose solutions have so many of the solver's moves.
struct PuzzleBatch {
    std::string_view theme;
    int shortest = 1;
    int longest = 1;
    int share = 1; ///< Of the sum of all the batches' shares.
    /// If it is set, the ratings that the levels give are squeezed into this range. It is for ideas that the
    /// levels find much easier or harder than people do.
    std::optional<std::pair<int, int>> ratings;

    bool holds(std::string_view task, int length) const {
        return task == theme && length >= shortest && length <= longest;
    }
};

struct Solution {
    std::vector<std::string> themes; ///< As in Puzzle.
    std::vector<Move> line;          ///< With the replies and the forced passes.
};

/// A legal move that is tried in a puzzle.
struct PuzzleTry {
    Engine& engine;
    const State& state;
    Move move;
    int step = 0; ///< The number of right moves before it.
    const StopFlag* stop = nullptr;
};

struct Ruling {
    /// An excused move does not do what the task asks, but it is not proved bad either.
    enum class Kind : std::uint8_t { Right, Excused, Wrong };

    Kind kind = Kind::Wrong;
    /// It begins with the move. For a right one, the rest of the solution. For a wrong one, its refutation if
    /// the proof gave one, and otherwise nothing.
    std::vector<Move> line;
    std::optional<Finding> why;

    static Ruling right(std::vector<Move> line) { return {Kind::Right, std::move(line)}; }
    static Ruling excused(Reason why) { return {Kind::Excused, {}, Finding{why}}; }
    bool isRight() const { return kind == Kind::Right; }
};

/// A game's themes and their proofs. This class itself has the one theme that suits any game: to play and
/// win.
///
/// Searches are limited by nodes or depth, never by time, so the answers are the same on every machine. The
/// calls are safe on any thread, and throw as the engine does.
class PuzzleRules {
public:
    /// Whether a puzzle of that theme, with so many of the solver's moves, is still needed.
    using Wanted = std::function<bool(std::string_view theme, int length)>;

    explicit PuzzleRules(const Game& game) : m_game(game) {}
    virtual ~PuzzleRules() = default;

    const Game& game() const { return m_game; }
    /// Throws Error if the game has no such theme.
    PuzzleTheme theme(std::string_view id) const;

    /// The easiest first.
    virtual std::vector<PuzzleTheme> themes() const;
    virtual std::vector<PuzzleBatch> batches() const;
    /// Judges a move by the task of that theme.
    virtual Ruling rule(std::string_view theme, const PuzzleTry& tried) const;
    /// The win of the side to move, by Coaching::puzzleGoal, however poor a puzzle it makes.
    virtual std::optional<Solution> solve(Engine& engine, const State& state) const;
    /// A solution that would make a good puzzle of this position, provided that every other first move is
    /// wrong.
    virtual std::optional<Solution> propose(Engine& engine, const State& state, const Wanted& isWanted) const;
    /// Where `rule` asks for a win of one kind: whether a search finds that one of these wrong moves wins in
    /// some other way.
    virtual bool winsOtherwise(Engine& /*engine*/, const State& /*state*/, std::string_view /*theme*/,
                               const std::vector<Move>& /*moves*/) const {
        return false;
    }
    /// The same for two positions that are the same puzzle.
    virtual std::uint64_t identityOf(const State& state) const { return m_game.positionKey(state).hash; }

private:
    const Game& m_game;
};

/// The number of moves that the side to move makes in a line, without its passes.
int lengthOf(const State& state, const std::vector<Move>& line);

/// The state at the end of a legal line.
std::unique_ptr<State> stateAfter(const State& state, const std::vector<Move>& line);

/// The moves of a puzzle's line. Throws Error if one is illegal.
std::vector<Move> solutionOf(const State& start, const Puzzle& puzzle);

} // namespace sanban
