#pragma once

#include "core/gomoku/coaching/course.h"

namespace sanban::gomoku {

/// The first plies of a line, with what each move forces and what each side has to attack with.
class Fight {
public:
    static constexpr int plies = 10;
    /// The sides, by the ply of their first move.
    static constexpr int mover = 0;
    static constexpr int rival = 1;

    /// How hard a move presses, weakest first.
    enum class Force : std::uint8_t {
        Quiet,
        ThreesThreat, ///< 呼珠: it threatens a win by threes and fours.
        FoursThreat,  ///< 見せ手 or 含み手: it threatens a win by fours.
        Three,
        Four,
    };

    /// The course must outlive the fight.
    explicit Fight(const Course& course);

    const Course& course() const { return m_course; }
    Force force(int ply) const { return m_forces[ply]; }
    /// Whether the move must be answered.
    bool attacks(int ply) const { return force(ply) >= Force::FoursThreat; }
    /// Before a ply, which may be `plies`.
    const std::vector<Prospect>& prospects(int ply, int side) const { return m_prospects[ply][side]; }
    /// The cells on which a side can make a three or a four that also builds another line.
    std::vector<int> links(int ply, int side) const;

    /// How many attacking moves a side makes one after another, from this ply on.
    int runFrom(int ply) const { return ply < plies && attacks(ply) ? 1 + runFrom(ply + 2) : 0; }
    int attacksBy(int side) const;
    /// On how many lines a move makes an open two or a closed three.
    int built(int ply) const;
    /// Whether a move stands on a point that a prospect of the other side needs.
    bool blocks(int ply, const Prospect& prospect) const;
    bool blocksAny(int ply) const;

    /// How much more of the attack the mover has than the opponent, over all the plies.
    double momentum() const;

private:
    double resourcesOf(int ply, int side) const;

    const Course& m_course;
    std::array<Force, plies> m_forces{};
    std::array<std::array<std::vector<Prospect>, 2>, plies + 1> m_prospects;
};

} // namespace sanban::gomoku
