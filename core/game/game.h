#pragma once

#include "core/game/assessment.h"
#include "core/game/position_key.h"
#include "core/rules/position.h"
#include "core/search/data_folders.h"
#include "core/search/search.h"

#include <memory>

namespace sanban {

/// A position of any game. See GamePosition for the contract.
class State {
public:
    virtual ~State() = default;

    virtual std::unique_ptr<State> clone() const = 0;
    virtual Side sideToMove() const = 0;
    virtual Turn turn() const = 0;
    virtual Outcome outcome() const = 0;
    virtual std::vector<Move> legalMoves() const = 0;
    virtual std::optional<Refusal> refusal(Move move) const = 0;
    virtual void play(Move move) = 0;
    /// Ends the game off the board, as a resignation does.
    virtual void conclude(Outcome outcome) = 0;

    virtual std::string text() const = 0;
    /// The board for a terminal, with coordinates.
    virtual std::string picture() const = 0;
    virtual std::string moveText(Move move) const = 0;
    virtual std::optional<Move> parseMove(std::string_view text) const = 0;
    virtual Diagram diagram() const = 0;
    virtual Notes notes() const = 0;
    virtual Facts facts() const = 0;
    /// The number of move sequences of that length.
    virtual std::uint64_t perft(int depth) const = 0;

    bool mustPass() const { return legalMoves() == std::vector{Move::pass()}; }
};

/// The engine of any game. It takes states of its own game, on one thread at a time. Both calls throw Error
/// when the game is over or the engine's data cannot be read.
class Engine {
public:
    virtual ~Engine() = default;

    virtual Report search(const State& state, const Request& request) = 0;
    /// The move of one of Game::computerPlayers.
    virtual Move choose(const State& state, std::string_view player, const Request& request) = 0;
};

/// What the position editor may do.
struct EditRules {
    int pieceKinds = 1;
    int mostInHand = 0;
    bool replacesPieces = true;
};

/// How the coach uses a game's engine.
struct Coaching {
    int scorePerLogit = 100; ///< The estimate that means odds of e to 1.
    std::uint64_t reviewNodes = 100'000;
    Goal puzzleGoal = Goal::Solve; ///< What proves a puzzle's win.
    int longestPuzzle = 5;         ///< In the winner's moves.
    /// The measured score, in percent, of each of levels 2 to 10 against the level below. Ratings rest on it.
    std::array<int, 9> ladder{75, 75, 75, 75, 75, 75, 75, 75, 75};
    /// In a game that is won on points, the value of one point. Otherwise 0. The coach solves the endgame of
    /// such a game exactly, so it must be short enough for that. See Game::phaseOf.
    int scorePerPoint = 0;
    /// Whether the engine knows the result of nearly every position. A win that is far away then counts as
    /// only a small advantage, as it is for a person.
    bool isSolved = false;
    /// The coach lengthens the lines that it compares to this many plies, unless the game ends first.
    int linePlies = 8;

    constexpr bool findsForcedWins() const { return puzzleGoal == Goal::ForcedWin; }
};

/// The one virtual boundary between the games and all that they share. Safe to call from any thread.
class Game {
public:
    virtual ~Game() = default;

    virtual std::string_view id() const = 0;
    virtual std::vector<OptionSpec> optionSpecs() const = 0;
    /// `given`, with defaults for the rest. Throws Error.
    virtual Options completeOptions(const Options& given) const = 0;
    /// The position that `board` describes, or the usual start if it is empty. Throws Error.
    virtual std::unique_ptr<State> start(const Options& options, std::string_view board = {}) const = 0;

    virtual EditRules editRules() const = 0;
    /// The position drawn in the editor. Throws Error if no game can be played from it.
    virtual std::unique_ptr<State> compose(const Options& options, const Diagram& diagram) const = 0;
    /// What is worth announcing about pieces placed freely.
    virtual Notes notesOn(const Diagram& diagram) const = 0;

    /// Even starts from the usual position, each a line of moves separated by spaces. A game may have none.
    virtual std::vector<std::string> balancedOpenings() const = 0;

    /// Boards that help one side, mildest first.
    virtual std::vector<std::string> handicaps(const Options& options, Side weaker) const = 0;

    virtual std::vector<std::string> computerPlayers() const = 0;
    virtual std::unique_ptr<Engine> createEngine() const = 0;
    virtual Coaching coaching() const = 0;
    /// A fact that is true of the line of `played` and false of the line of `best`, if there is one. Each
    /// line begins with its move. The played move may be a foul or a pass that stands only in a record.
    virtual std::optional<Finding> explain(const State& state, const RankedMove& best,
                                           const RankedMove& played) const = 0;
    /// All that `explain` can find.
    virtual std::vector<Reason> findings() const = 0;

    /// False while the engine lacks data that `prepare` can make. It plays all the same.
    virtual bool isPrepared() const = 0;
    /// Makes that data unless it is there, and returns its file: none if stopped or not needed. Throws Error.
    virtual std::optional<std::filesystem::path> prepare(const StopFlag& stop,
                                                         const ProgressCallback& progress) const = 0;

    /// Whether a player may pass by choice under these options. A forced pass does not count. Throws Error.
    virtual bool allowsPass(const Options& /*options*/) const { return false; }
    /// Whether a player may offer a draw under these options. Throws Error.
    virtual bool allowsDrawOffers(const Options& /*options*/) const { return false; }

    /// The rotations and reflections of the board under which the rest of the game is played alike, beginning
    /// with the identity. They need not leave the state's pieces where they are.
    virtual std::vector<Symmetry> symmetries(const State& /*state*/) const { return {Symmetry::Identity}; }
    /// Two states have the same hash if one of `symmetries` takes one to the other. So two moves are
    /// equivalent if the states after them have the same hash.
    virtual PositionKey positionKey(const State& state) const { return {zobristHash(state.diagram())}; }

    /// Says in positive words what `best` does, given the `fault` that `explain` found in a worse move. The
    /// words speak to the mover, and never tell who wins a long game. None if the fault has no such words.
    virtual std::optional<Finding> praise(const State& /*state*/, const RankedMove& /*best*/,
                                          const Finding& /*fault*/) const {
        return std::nullopt;
    }

    /// The stage of the game. The coach also counts it as the endgame once a forced win is near.
    virtual Phase phaseOf(const State& /*state*/) const { return Phase::Middlegame; }
    /// The state under one of its `symmetries`, for an engine to search. It may lack the game's history. Null
    /// if the game cannot make it.
    virtual std::unique_ptr<State> imageOf(const State& /*state*/, Symmetry /*symmetry*/) const {
        return nullptr;
    }
};

/// The games that a program offers, in the launcher's order.
struct Catalog {
    std::vector<std::shared_ptr<const Game>> games;

    /// Throws Error.
    const Game& game(std::string_view id) const;
};

inline constexpr std::string_view humanPlayer = "human";
inline constexpr std::string_view remotePlayer = "remote";
inline constexpr std::string_view randomPlayer = "random";
/// Before the name of one of the user's own engines. A record holds that name, and never a command.
inline constexpr std::string_view outsidePrefix = "engine:";

/// Throws Error unless each option is among the specs, with one of its values.
void checkOptions(const Options& options, const std::vector<OptionSpec>& specs);

} // namespace sanban
