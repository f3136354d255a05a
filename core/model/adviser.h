#pragma once

#include "core/coach/hint.h"
#include "core/game/proof.h"
#include "core/model/analyst.h"

namespace sanban {

/// The questions that a person can put to the engine about the position on show. Each counts as help.
class Adviser : public QObject {
    Q_OBJECT

public:
    explicit Adviser(Analyst& analyst);

    void askHint();
    // These two go on until they have their proof, are stopped, another question is asked, or the position
    // changes. They do nothing under an opening rule.
    void askWin();
    /// Looks for what the opponent threatens, and for the moves that leave no win.
    void askDefences();
    /// Keeps what has been found so far.
    void stop();
    /// Stops, and forgets what was found.
    void clear();

    bool isSearching() const { return m_isSearching; }
    // Only the one that was asked last has a value. It is kept when the position changes.
    const std::optional<WinSearch>& win() const { return m_win; }
    const std::optional<DefenceSearch>& defences() const { return m_defences; }
    /// The node that they are about.
    NodeId node() const { return m_node; }

signals:
    void hintFound(const sanban::Hint& hint);
    /// A search for a win or for defences has begun, got further, or ended.
    void searchChanged();
    /// A search for a win has ended by itself. The line is empty if it found none.
    void winFound(const std::vector<sanban::Move>& line);

private:
    bool beginSearch();
    void endSearch();

    Analyst& m_analyst;
    Ticker m_ticker;
    bool m_isSearching = false;
    NodeId m_node = GameTree::root;
    std::optional<WinSearch> m_win;
    std::optional<DefenceSearch> m_defences;
};

} // namespace sanban
