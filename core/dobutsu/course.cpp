#include "core/dobutsu/course.h"

#include "core/dobutsu/tactics.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

/// On the board and in hand. A hen counts as a chick.
int countOf(const Board& board, Side side, Kind kind) {
    const auto plain = [](Kind any) { return any == Hen ? Chick : any; };
    const auto onBoard = std::ranges::count_if(board.squares, [&](const auto& animal) {
        return animal && animal->owner == side && plain(animal->kind) == plain(kind);
    });
    return static_cast<int>(onBoard) + board.hands[indexOf(side)][plain(kind)];
}

} // namespace

Course::Course(const Board& start, const RankedMove& ranked)
    : m_moves(ranked.line.empty() ? std::vector{ranked.move} : ranked.line), m_boards{start} {
    for (const Move move : m_moves) {
        Board next = m_boards.back();
        next.play(move);
        m_boards.push_back(next);
    }
}

bool Course::isCapture(int ply) const {
    const auto& caught = before(ply).squares[move(ply).to];
    return caught && caught->kind != Lion;
}

bool Course::isSettled(int ply) const {
    return ply < length() && !isCapture(ply);
}

std::optional<Course::Loss> Course::lossOf(Side side, int plies) const {
    constexpr int pliesToMakeGood = 4;
    const auto deficit = [&](int ply) { return materialOf(before(0), side) - materialOf(before(ply), side); };
    for (int first = 0, end = 1; end <= length() && first < plies; ++end) {
        if (!isSettled(end))
            continue;
        // The plies from `first` up to `end` are a quiet move and the captures that follow it.
        int size = deficit(end);
        for (int later = end; later <= end + pliesToMakeGood; ++later)
            size = isSettled(later) ? std::min(size, deficit(later)) : size;
        if (const auto loss = size > 0 ? lossAmong(side, first, end, size) : std::nullopt)
            return loss->ply < plies ? loss : std::nullopt;
        first = end;
    }
    return std::nullopt;
}

std::optional<Course::Loss> Course::lossAmong(Side side, int first, int end, int size) const {
    // A chick that is lost beside a larger animal is not worth naming, and neither is a larger animal that
    // was traded for its equal.
    const bool isChick = size == worthOf(Chick);
    for (int ply = first; ply < end; ++ply) {
        if (!isCapture(ply) || before(ply).toMove == side)
            continue;
        const Kind kind = before(ply).squares[move(ply).to]->kind;
        if ((worthOf(kind) == worthOf(Chick)) == isChick &&
            countOf(before(end), side, kind) < countOf(before(0), side, kind))
            return Loss{ply, kind, size, size < worthOf(kind)};
    }
    return std::nullopt;
}

std::optional<int> Course::promotionOf(Side side, int plies) const {
    for (int ply = 0; ply < std::min(plies, length() - 1); ++ply) {
        if (before(ply).toMove == side && before(ply).promotes(move(ply)))
            return ply;
    }
    return std::nullopt;
}

std::optional<int> Course::zugzwangOf(Side side, int plies) const {
    for (int ply = 1; ply < std::min(plies, length()); ++ply) {
        if (before(ply).toMove == side && isZugzwang(before(ply)))
            return ply;
    }
    return std::nullopt;
}

} // namespace sanban::dobutsu
