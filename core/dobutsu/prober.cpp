#include "core/dobutsu/prober.h"

#include "core/dobutsu/table/short_search.h"

namespace sanban::dobutsu {
namespace {

constexpr int cacheBits = 14;

/// The table has no positions in which the mover's lion stands on its far row, which happens when the
/// opponent could have caught it and did not.
bool isBeyondTable(Layout layout) {
    return (place::bit(layout[OwnLion]) & farRow) != 0;
}

Move moveOf(const Board& board, Layout layout, Step step) {
    const auto squareOf = [&board](unsigned where) {
        const auto row = static_cast<int>((where & place::square) / place::rowStep);
        return (board.toMove == Side::First ? row : rows - 1 - row) * columns +
               static_cast<int>(where % place::rowStep);
    };
    const unsigned from = layout[step.piece];
    return {place::isInHand(from) ? handCell(board.toMove, kindOfPair[step.piece / 2]) : squareOf(from),
            squareOf(step.to)};
}

} // namespace

Prober::Prober(std::shared_ptr<const Table> table) : m_table(std::move(table)), m_cache(1U << cacheBits) {}

Value Prober::value(const Board& board) {
    Layout layout = Layout::of(board).value();
    if (isBeyondTable(layout) && !canCatchLion(layout, layout.bitboards()))
        return tryEveryMove(board).second;
    for (Value plies = 0; plies < m_table->contents().longest; ++plies) {
        const auto step = bestStep(layout);
        if (!step)
            return plies + lastPlies(layout);
        layout = after(layout, layout.bitboards(), *step);
    }
    return drawn;
}

Move Prober::bestMove(const Board& board) {
    const Layout layout = Layout::of(board).value();
    const auto step = isBeyondTable(layout) ? std::nullopt : bestStep(layout);
    return step ? moveOf(board, layout, *step) : tryEveryMove(board).first;
}

std::optional<Step> Prober::bestStep(Layout layout) {
    CacheEntry& cached =
        m_cache[std::bit_cast<std::uint64_t>(layout) * 0x9e37'79b9'7f4a'7c15 >> (64 - cacheBits)];
    if (cached.layout != layout)
        cached = {layout, m_table->bestStep(layout)};
    return cached.step;
}

std::pair<Move, Value> Prober::tryEveryMove(const Board& board) {
    std::vector<std::pair<Move, Board>> open;
    for (const Move move : board.moves()) {
        Board next = board;
        next.play(move);
        const auto winner = next.lionOutcome().winner();
        if (winner == board.toMove)
            return {move, 1};
        if (!winner)
            open.emplace_back(move, next);
    }
    std::pair<Move, Value> best{Move::pass(), 0};
    for (const auto& [move, next] : open) {
        if (const Value worth = valueBefore(value(next)); preferenceOf(worth) > preferenceOf(best.second))
            best = {move, worth};
        if (best.second == 1)
            break;
    }
    return best;
}

} // namespace sanban::dobutsu
