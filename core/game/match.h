#pragma once

#include "core/game/game.h"

namespace sanban {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Games as one player saw them.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    /// From 0 to 1, and a half when there are no games.
    double score() const;
    /// The score's 95% interval. Two wins and two losses are added first (Agresti and Coull), so that a short
    /// or one-sided match does not look certain.
    Interval interval() const;
};

/// The Elo difference at which that score is expected. Infinite for 0 and 1.
double eloOf(double score);

struct MatchGame {
    int number = 0; ///< From 0.
    std::string opening;
    Side playerSide = Side::First; ///< Before any swap.
    std::vector<Move> moves;       ///< After the opening.
    std::unique_ptr<State> state;
    std::string positionLine;
};

/// Plays each opening twice, with the colours exchanged.
struct Match {
    /// Not asked for a forced pass.
    using Contestant = std::function<Move(const MatchGame&)>;

    Options options;
    std::vector<std::string> openings; ///< Position lines, used in turn and again if there are too few.
    int games = 0;
    Contestant player;
    Contestant opponent;
    std::function<void(const MatchGame&, const Tally&)> afterGame;
    /// Takes a game from its opening to its end, in place of `player` and `opponent`. It may be empty.
    std::function<void(MatchGame&)> playOut;
    /// Asked after each pair of games, once `afterGame` has seen them. True ends the match. It may be empty.
    std::function<bool()> isDecided = {};

    /// The tally is the player's. Throws Error for a bad or finished opening, before any game is played, and
    /// for an illegal move.
    Tally play(const Game& game) const;

private:
    void askContestants(MatchGame& current) const;
};

/// Position lines for a match: the game's balanced openings in random order, or else its start, and after
/// either that many random moves.
std::vector<std::string> matchOpenings(const Game& game, const Options& options, int count, int randomMoves,
                                       std::uint64_t seed);

} // namespace sanban
