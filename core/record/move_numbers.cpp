#include "core/record/move_numbers.h"

namespace sanban::moveList {

bool Numbering::add(int number, int turns, bool placesStone) {
    const bool agreed = m_countsTurns || m_countsPairs;
    if (number > 0 && m_number == 0) {
        // One number alone may be that of the game, so this counts only once a second has come.
        m_startsLate = !m_mayStartAnywhere && number > m_turns + turns;
    } else if (number == m_number && number > 0 && m_turns == 1) {
        // Both moves of a pair may have its number.
        m_countsTurns = false;
        number = 0;
    } else if (number > 0) {
        const auto fits = [&](int count) {
            return !m_startsLate && count >= m_stones && count < m_turns + turns;
        };
        m_countsTurns = m_countsTurns && fits(number - m_number);
        m_countsPairs = m_countsPairs && fits(2 * (number - m_number));
    }
    if (number > 0) {
        m_number = number;
        m_turns = 0;
        m_stones = 0;
    }
    m_turns += turns;
    m_stones += placesStone ? 1 : 0;
    return !agreed || m_countsTurns || m_countsPairs;
}

} // namespace sanban::moveList
