#pragma once

#include "core/library/game_set.h"
#include "core/rules/move.h"
#include "core/rules/outcome.h"

#include <QByteArray>

#include <map>
#include <span>
#include <vector>

namespace sanban {

/// One game's visit to one position: an entry of the library's inverted index.
struct Posting {
    std::uint64_t key = 0;
    std::uint32_t game = 0;
    std::uint16_t move = 0; ///< See `moveCodeOf`.
    Result result = Result::Ongoing;

    bool operator<(const Posting& other) const {
        return key != other.key ? key < other.key : game < other.game;
    }
};

/// A small number for a move in the position's canonical orientation, or 0 if the game went no further.
std::uint16_t moveCodeOf(std::optional<Move> move);
std::optional<Move> moveOfCode(std::uint16_t code);

/// A number of games for each Result.
struct Results {
    std::array<int, 4> counts{};

    int& operator[](Result result) { return counts[static_cast<int>(result)]; }
    int operator[](Result result) const { return counts[static_cast<int>(result)]; }
    Results& operator+=(const Results& other);
    int games() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
    /// A side's share of the points in the finished games, with a half for a draw.
    std::optional<double> scoreOf(Side side) const;
    bool operator==(const Results&) const = default;
};

/// By move code.
using ResultsByMove = std::map<std::uint16_t, Results>;

// The stored forms, as variable-length integers. Unpacking appends, and throws RecordError for damage.

/// Sorted postings of many positions. Each key is stored as its distance from the last, the first from
/// `base`.
QByteArray packBucket(std::span<const Posting> postings, std::uint64_t base);
void unpackBucket(const QByteArray& bytes, std::uint64_t base, std::vector<Posting>& postings);

/// Sorted postings of one position, in a group for each move and result. A group with many games is a bitmap,
/// and in any other each game is stored as its distance from the last.
QByteArray packGames(std::span<const Posting> postings);
/// They come group by group.
void unpackGames(const QByteArray& bytes, std::uint64_t key, std::vector<Posting>& postings);
/// Adds up the games that `only` has, without unpacking them, and appends the last `most` of each group.
void countGames(const QByteArray& bytes, const GameSet& only, ResultsByMove& results,
                std::vector<std::uint32_t>& latest, std::size_t most);

QByteArray packMoves(std::span<const Move> moves);
std::vector<Move> unpackMoves(const QByteArray& bytes);

QByteArray packResults(std::span<const Posting> postings);
void unpackResults(const QByteArray& bytes, ResultsByMove& results);

} // namespace sanban
