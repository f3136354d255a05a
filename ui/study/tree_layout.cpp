#include "ui/study/tree_layout.h"

#include <algorithm>
#include <ranges>

namespace sanban::ui {

void TreeLayout::update(const Record& record, const std::vector<NodeId>& line) {
    m_line = {line.begin(), line.end()};
    for (NodeId node = record.current; node != GameTree::root;) {
        node = record.tree[node].parent;
        if (const auto chosen = m_chosenFolds.find(node); chosen != m_chosenFolds.end())
            chosen->second = false;
    }
    m_items.clear();
    m_nextFreeRow.clear();
    m_rows = 0;
    for (std::vector<Item> pending{{}}; !pending.empty();) {
        const Item first = pending.back();
        pending.pop_back();
        placeRun(record, first, pending);
    }
}

void TreeLayout::setAllFolded(const Record& record, bool folded) {
    m_chosenFolds.clear();
    for (const Item& item : m_items) {
        const bool hasChildren = !record.tree[item.node].children.empty();
        if (hasChildren && (!folded || !item.isOnLine))
            setFolded(item.node, folded);
    }
}

const TreeLayout::Item* TreeLayout::find(NodeId node) const {
    const auto item = std::ranges::find(m_items, node, &Item::node);
    return item == m_items.end() ? nullptr : &*item;
}

bool TreeLayout::isFolded(const Record& record, NodeId node, int stepsFromFork) const {
    constexpr int longestRunShown = 6;
    const std::size_t children = record.tree[node].children.size();
    if (const auto chosen = m_chosenFolds.find(node); chosen != m_chosenFolds.end())
        return chosen->second && children > 0;
    if (record.tree.size() <= mostNodesShownWhole || m_line.contains(node) || children == 0)
        return false;
    return children > 1 || stepsFromFork % longestRunShown == longestRunShown - 1;
}

/// A run is a node and its chain of first children, which share a row. Its variations are placed from the
/// last fork back to the first, so that no edge has to cross a row.
void TreeLayout::placeRun(const Record& record, const Item& first, std::vector<Item>& pending) {
    const GameTree& tree = record.tree;
    const NodeId head = tree.head();
    const std::size_t begin = m_items.size();
    for (Item item = first;; ++item.column) {
        item.isFolded = isFolded(record, item.node, item.column - first.column);
        item.isOnLine = m_line.contains(item.node);
        m_items.push_back(item);
        // Moves beyond the head are variations, and must not look like part of the game.
        if (item.isFolded || item.node == head || tree[item.node].children.empty())
            break;
        item.node = tree[item.node].children.front();
    }

    // The edge from the parent comes down the column before the run.
    const int left = std::max(0, first.column - 1);
    const int right = m_items.back().column + 1;
    m_nextFreeRow.resize(std::max(columns(), right));
    const auto spanned = std::ranges::subrange(m_nextFreeRow.begin() + left, m_nextFreeRow.begin() + right);
    const int row = std::ranges::max(spanned);
    std::ranges::fill(spanned, row + 1);
    m_rows = std::max(m_rows, row + 1);

    for (std::size_t index = begin; index < m_items.size(); ++index) {
        Item& item = m_items[index];
        item.row = row;
        item.parentRow = index == begin ? first.parentRow : row;
        const std::vector<NodeId>& children = tree[item.node].children;
        const int firstVariation = item.node == head ? 0 : 1;
        for (int place = static_cast<int>(children.size()) - 1; !item.isFolded && place >= firstVariation;
             --place)
            pending.push_back({.node = children[place], .column = item.column + 1, .parentRow = row});
    }
}

} // namespace sanban::ui
