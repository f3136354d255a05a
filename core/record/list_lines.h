#pragma once

#include "core/record/text.h"

namespace sanban::moveList {

/// The lines of a list of moves. A board with a line for each row, and its side to move, count as one line.
class ListLines {
public:
    explicit ListLines(QStringView text, qsizetype firstNumber = 1)
        : m_first(text, firstNumber), m_last(m_first) {}

    bool next();
    QStringView text() const { return {m_first.text().begin(), m_last.text().end()}; }
    qsizetype number() const { return m_first.number(); }
    qsizetype begin() const { return m_first.begin(); }

private:
    bool takeBoard();

    Lines m_first;
    Lines m_last;
};

} // namespace sanban::moveList
