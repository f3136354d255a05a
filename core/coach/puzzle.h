#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

namespace reason {
inline constexpr auto badPuzzle = Reason("bad-puzzle", "This is not a puzzle.");
} // namespace reason

/// A position with one idea to find, or one in which the person once blundered.
struct Puzzle {
    Options options;
    std::string board;
    std::string blunder; ///< Empty unless the task is to find a better move than this.
    /// The first sets the task, and any others tell more about the solution. A blunder has none.
    std::vector<std::string> themes;
    /// A solution with the replies, forced passes included. For a blunder, only the review's best move.
    std::vector<std::string> line;
    std::string tempting; ///< The wrong first move that the levels play most often.
    int rating = 0;       ///< On the scale of ratingOfLevel. A blunder has none.

    bool isOwn() const { return !blunder.empty(); }
    /// From release 0.1, and below today's rules of quality. Only a person who has solved it still sees it.
    bool isRetired() const { return !isOwn() && tempting.empty(); }
    bool hasTheme(std::string_view theme) const;

    /// One a line, as `text` writes them. Throws Error.
    static std::vector<Puzzle> parseList(const Game& game, std::string_view text);
    /// The rating, themes, line, tempting move and board, separated by semicolons.
    std::string text() const;
};

/// The position before a reviewed move, and that move, as a record of their own.
Record blunderOf(const Game& game, const Record& record, NodeId node);

} // namespace sanban
