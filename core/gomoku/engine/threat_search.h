#pragma once

#include "core/gomoku/engine/choices.h"
#include "core/gomoku/engine/four_search.h"

#include <unordered_map>

namespace sanban::gomoku {

/// Looks for a win by continuous threats (追い勝ち, VCT) for the side to move. Every attacking move makes a
/// three or a four, or blocks a four while a threat still stands. Every defence is tried, counter-fours
/// included, so a win is a proof. The search deepens by the number of threats before the closing run of
/// fours.
class ThreatSearch {
public:
    /// The attacker's move in each position of a proof, by a hash of the stones added since its root. A
    /// position that differs by a distant stone usually falls to the same moves.
    using Strategy = std::unordered_map<std::uint64_t, int>;

    struct Result {
        std::vector<int> line;  ///< Against the longest defence, up to the five. Empty if no win was found.
        bool isSettled = false; ///< With no line: there is no win, as opposed to none found so far.
        bool isByFours = false;
        int trap = noPoint; ///< Where a foul keeps the defender from blocking the last four.
        int threats = 0;    ///< How deep the search went.
    };

    /// It keeps to the request's stop flag, time and nodes, which must not be 0. Only writing out a win that
    /// it has already found may take more nodes.
    ThreatSearch(Board board, const Request& request);
    ThreatSearch(const ThreatSearch&) = delete;
    ThreatSearch& operator=(const ThreatSearch&) = delete;

    /// With `first`, the line must begin there.
    Result proveByFours(int first = noPoint);
    /// Tries fours first, and then up to `mostThreats`.
    Result prove(int mostThreats, int first = noPoint);

    /// Gives `prove` a strategy to try before it searches.
    void suggest(Strategy strategy) { m_strategy = std::move(strategy); }
    /// The strategy behind the win that was found, or else the one that was suggested.
    Strategy takeStrategy() { return std::move(m_strategy); }
    std::uint64_t nodes() const { return m_budget.nodes(); }

    static constexpr int deepest = 60;

private:
    /// `Cut` means that more depth or more nodes might yet find a win.
    enum class Outcome : std::uint8_t { Win, Cut, NoWin };

    struct Entry {
        std::uint64_t key = 0;
        std::int16_t point = noPoint; ///< The winning move, or the defence that held.
        std::int8_t winsAt = deepest + 1;
        std::int8_t failsAt = -1; ///< Above `deepest` if it fails at any depth.
    };
    using Line = std::vector<int>;

    Outcome attack(int threats);
    Outcome attackAt(int point, int threats);
    Outcome defend(int threats);
    Entry entry() const;
    void store(Entry entry, Outcome outcome, int threats);

    void addAttacks();
    /// False if the side to move faces no threat.
    bool addDefences();
    void order(std::size_t first, int favourite);
    bool threatensThroughFalseFoul();

    Line winningLine();
    Line lineThrough(int point);
    Line longestDefence();
    Line shortestFours(std::uint64_t nodes, int first = noPoint);
    Line endedInFive(Line line);
    Result resultOf(Line line, int threats);
    int anyLegalPoint();

    Board m_board;
    Request m_request;
    Budget m_budget;
    FourSearch m_fours;
    std::uint64_t m_rootKey;
    std::vector<Entry> m_table;
    std::vector<Choice> m_choices; ///< A stack of the candidate moves of each ply.
    Strategy m_strategy;
    bool m_isReplaying = false;
    std::unordered_map<std::uint64_t, Line> m_lines; ///< Of the positions that `winningLine` has met.
};

} // namespace sanban::gomoku
