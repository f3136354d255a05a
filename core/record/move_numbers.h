#pragma once

namespace sanban::moveList {

/// Checks a list's numbers against its moves. A list may number each turn or each pair of turns, and may or
/// may not count the turns that place no stone, but it keeps to one way.
class Numbering {
public:
    /// Takes each move in order. `number` is the one before it, or 0. `turns` is above 1 if a pass that the
    /// list leaves out came first. Returns false at the first number that disagrees, and only then.
    bool add(int number, int turns, bool placesStone);
    /// Lets the numbers start anywhere, as they may after a position.
    void allowAnyStart() { m_mayStartAnywhere = true; }

private:
    int m_number = 0; ///< The last one. The two counts run from its move.
    int m_turns = 0;
    int m_stones = 0;
    bool m_countsTurns = true;
    bool m_countsPairs = true;
    bool m_mayStartAnywhere = false;
    bool m_startsLate = false;
};

} // namespace sanban::moveList
