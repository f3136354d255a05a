#include "core/game/record.h"

#include <algorithm>
#include <utility>

namespace sanban {

NodeId GameTree::add(NodeId parent, Step step) {
    const NodeId id = size();
    m_nodes.append({std::move(step), {}, parent, {}});
    m_nodes.edit(parent).children.push_back(id);
    return id;
}

NodeId GameTree::addVariation(NodeId parent, Step step) {
    if (parent == head())
        m_headWithChildren = parent;
    return add(parent, std::move(step));
}

std::optional<NodeId> GameTree::findChild(NodeId parent, const Step& step) const {
    for (const NodeId child : m_nodes[parent].children) {
        if (m_nodes[child].step == step)
            return child;
    }
    return std::nullopt;
}

void GameTree::copyNotes(NodeId id, const Node& other) {
    Node& node = m_nodes.edit(id);
    node.comment = other.comment;
    node.markup = other.markup;
    node.review = other.review;
    node.banks = other.banks;
}

void GameTree::remove(NodeId id) {
    std::erase(m_nodes.edit(m_nodes[id].parent).children, id);
    if (m_headWithChildren &&
        (isAncestor(id, *m_headWithChildren) || m_nodes[*m_headWithChildren].children.empty()))
        m_headWithChildren.reset();
}

void GameTree::promote(NodeId id) {
    if (m_headWithChildren && !isAncestor(id, *m_headWithChildren))
        m_headWithChildren.reset();
    for (; id != root; id = m_nodes[id].parent) {
        const NodeId parent = m_nodes[id].parent;
        if (m_nodes[parent].children.empty() || m_nodes[parent].children.front() == id)
            continue;
        auto& siblings = m_nodes.edit(parent).children;
        if (const auto place = std::ranges::find(siblings, id); place != siblings.end())
            std::rotate(siblings.begin(), place, place + 1);
    }
}

NodeId GameTree::head() const {
    NodeId id = m_headWithChildren.value_or(root);
    while (!m_headWithChildren && !m_nodes[id].children.empty())
        id = m_nodes[id].children.front();
    return id;
}

void GameTree::setHead(NodeId id) {
    promote(id);
    m_headWithChildren = m_nodes[id].children.empty() ? std::nullopt : std::optional(id);
}

bool GameTree::isAncestor(NodeId ancestor, NodeId id) const {
    while (id != ancestor && id != root)
        id = m_nodes[id].parent;
    return id == ancestor;
}

std::vector<NodeId> GameTree::pathTo(NodeId id) const {
    std::vector<NodeId> path{id};
    while (path.back() != root)
        path.push_back(m_nodes[path.back()].parent);
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> GameTree::lineThrough(NodeId id) const {
    std::vector<NodeId> line = pathTo(id);
    while (line.back() != m_headWithChildren && !m_nodes[line.back()].children.empty())
        line.push_back(m_nodes[line.back()].children.front());
    return line;
}

std::vector<NodeId> GameTree::preorder() const {
    std::vector<NodeId> order;
    for (std::vector<NodeId> pending{root}; !pending.empty();) {
        const auto& children = m_nodes[order.emplace_back(pending.back())].children;
        pending.pop_back();
        pending.insert(pending.end(), children.rbegin(), children.rend());
    }
    return order;
}

GameTree GameTree::snapshot() const {
    GameTree copy;
    copy.m_nodes = m_nodes.snapshot();
    copy.m_headWithChildren = m_headWithChildren;
    return copy;
}

Banks Record::banksAt(NodeId node) const {
    while (node != GameTree::root && !tree[node].banks)
        node = tree[node].parent;
    return tree[node].banks.value_or(Banks{clock.main, clock.main});
}

bool Record::hasTakenBackMoves() const {
    const NodeId head = tree.head();
    if (!takenBack || takenBack->head == head)
        return false;
    for (NodeId id = takenBack->head; id != head; id = tree[id].parent) {
        if (id == GameTree::root || std::ranges::count(tree[tree[id].parent].children, id) == 0)
            return false;
    }
    return true;
}

NodeId Record::addStudied(NodeId parent, Step step) {
    return wasPlayed ? tree.addVariation(parent, std::move(step)) : tree.add(parent, std::move(step));
}

std::shared_ptr<const Record> Record::snapshot() {
    // The tree is set aside while the other members are copied, as a copy of it would be deep.
    GameTree own = std::exchange(tree, {});
    auto copy = std::make_shared<Record>(*this);
    copy->tree = own.snapshot();
    tree = std::move(own);
    return copy;
}

} // namespace sanban
