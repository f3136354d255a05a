#include "core/record/list_lines.h"

#include "core/record/move_list.h"

namespace sanban::moveList {
namespace {

/// How many cells a line has, or 0 if it holds anything else.
std::size_t cellsIn(QStringView line) {
    std::size_t cells = 0;
    for (const QChar letter : line) {
        if (QStringView(u"xoXO*.-").contains(QChar(narrowed(letter))))
            ++cells;
        else if (!letter.isSpace())
            return 0;
    }
    return cells;
}

} // namespace

bool ListLines::next() {
    if (!m_last.next())
        return false;
    m_first = m_last;
    if (!takeBoard())
        m_last = m_first;
    return true;
}

bool ListLines::takeBoard() {
    constexpr std::size_t fewestRows = 8;
    constexpr std::size_t mostRows = 26;
    const std::size_t size = cellsIn(m_first.text());
    if (size < fewestRows || size > mostRows)
        return false;
    for (std::size_t row = 1; row < size; ++row) {
        if (cellsIn(m_last.text()) != size || !m_last.next())
            return false;
    }
    // The side follows the last row, on its line or on the next.
    const auto isWhole = [&] { return Line(text()).board.find(' ') == size * size; };
    return isWhole() || (m_last.next() && isWhole());
}

} // namespace sanban::moveList
