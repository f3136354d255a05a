#pragma once

#include "core/game/record.h"

#include <unordered_map>
#include <unordered_set>

namespace sanban::ui {

/// Places a record's nodes on a grid: a column for each step, and each variation on a row below its parent.
///
/// A small tree is laid out whole. In a large one only the line on show and the starts of its variations are,
/// until the person unfolds more, so the work never depends on the size of the tree.
class TreeLayout {
public:
    struct Item {
        NodeId node = GameTree::root;
        int column = 0;
        int row = 0;
        int parentRow = 0;
        bool isFolded = false; ///< It has children, and they are not laid out.
        bool isOnLine = false;
    };

    /// A tree of more nodes than this is large.
    static constexpr int mostNodesShownWhole = 300;

    /// `line` runs from the root through the node on show, which no fold may hide.
    void update(const Record& record, const std::vector<NodeId>& line);
    void setFolded(NodeId node, bool folded) { m_chosenFolds[node] = folded; }
    /// Folds or unfolds every node that is laid out, as far as a tree of any size allows in one step.
    void setAllFolded(const Record& record, bool folded);

    /// Parents come before their children.
    const std::vector<Item>& items() const { return m_items; }
    const Item* find(NodeId node) const;
    int columns() const { return static_cast<int>(m_nextFreeRow.size()); }
    int rows() const { return m_rows; }

private:
    bool isFolded(const Record& record, NodeId node, int stepsFromFork) const;
    void placeRun(const Record& record, const Item& first, std::vector<Item>& pending);

    std::vector<Item> m_items;
    std::vector<int> m_nextFreeRow; ///< By column.
    int m_rows = 0;
    std::unordered_map<NodeId, bool> m_chosenFolds;
    std::unordered_set<NodeId> m_line;
};

} // namespace sanban::ui
