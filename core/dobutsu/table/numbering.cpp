#include "core/dobutsu/table/numbering.h"

#include "core/dobutsu/table/moves.h"

namespace sanban::dobutsu {
namespace {

bool hasTwoOnASquare(Layout layout) {
    int onBoard = 0;
    for (int piece = 0; piece < PieceCount; ++piece)
        onBoard += place::isInHand(layout[piece]) ? 0 : 1;
    return onBoard + countSquares(layout.bitboards().empty()) != squareCount;
}

} // namespace

Frame::Frame(Layout layout, std::uint32_t first) : m_layout(layout), m_first(first) {
    int free = 0;
    for (unsigned rest = layout.bitboards().empty(); rest != 0; rest &= rest - 1)
        m_squares |= static_cast<std::uint64_t>(std::countr_zero(rest)) << 4 * ++free;
    m_end = first + numbering::chickPairsBelow[2 + 4 * free];
}

Numbering::Numbering(int lionPair) : m_firstOfFrame(twinsCount * twinsCount) {
    const Layout lions =
        numbering::lionPairs[lionPair].with(Chicks, place::hand).with(Chicks + 1, place::hand);
    std::uint32_t count = 0;
    for (const auto& elephants : numbering::twins) {
        for (const auto& giraffes : numbering::twins) {
            const Layout layout = lions.with(Elephants, elephants[0])
                                      .with(Elephants + 1, elephants[1])
                                      .with(Giraffes, giraffes[0])
                                      .with(Giraffes + 1, giraffes[1]);
            if (hasTwoOnASquare(layout) || canCatchLion(layout, layout.bitboards()))
                continue;
            m_firstOfFrame[numbering::frameOf(layout)] = count;
            count = m_frames.emplace_back(layout, count).end();
        }
    }
    m_frames.shrink_to_fit();
}

} // namespace sanban::dobutsu
