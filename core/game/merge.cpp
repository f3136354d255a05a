#include "core/game/merge.h"

#include <algorithm>

namespace sanban {
namespace {

/// For each node of one tree, the node of another tree that the same steps lead to.
using Counterparts = std::vector<std::optional<NodeId>>;

/// Siblings may have the same step. The first such pairs with the first, the second with the second.
std::optional<NodeId> matchingChild(const GameTree& from, NodeId child, const GameTree& to, NodeId parent) {
    const Step& step = from[child].step;
    const auto& siblings = from[from[child].parent].children;
    auto toSkip = std::count_if(siblings.begin(), std::ranges::find(siblings, child),
                                [&](NodeId sibling) { return from[sibling].step == step; });
    for (const NodeId candidate : to[parent].children) {
        if (to[candidate].step == step && toSkip-- == 0)
            return candidate;
    }
    return std::nullopt;
}

Counterparts counterpartsOf(const GameTree& from, const GameTree& to) {
    Counterparts counterparts(from.size());
    counterparts[GameTree::root] = GameTree::root;
    for (const NodeId id : from.preorder()) {
        if (const auto parent = counterparts[from[id].parent]; parent && id != GameTree::root)
            counterparts[id] = matchingChild(from, id, to, *parent);
    }
    return counterparts;
}

std::vector<std::string> split(const std::string& text, const std::string& separator) {
    std::vector<std::string> parts;
    for (std::size_t begin = 0; !text.empty() && begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        parts.push_back(text.substr(begin, end - begin));
        begin = end + separator.size();
    }
    return parts;
}

/// Merges part by part, which for a comment is line by line. Our parts stay first, so that a caret keeps its
/// place.
std::string mergedText(const std::string& ours, const std::string& base, const std::string& theirs,
                       const std::string& separator) {
    if (ours == base)
        return theirs;
    const auto baseParts = split(base, separator);
    const auto theirParts = split(theirs, separator);
    const auto has = [](const auto& parts, const std::string& part) {
        return std::ranges::count(parts, part) > 0;
    };
    auto parts = split(ours, separator);
    std::erase_if(parts,
                  [&](const std::string& part) { return has(baseParts, part) && !has(theirParts, part); });
    const auto ourParts = parts;
    for (const std::string& part : theirParts) {
        if (!has(baseParts, part) && !has(ourParts, part))
            parts.push_back(part);
    }
    std::string merged;
    for (const std::string& part : parts)
        merged.append(&part == parts.data() ? "" : separator).append(part);
    return merged;
}

/// Takes away the marks that they removed, and adds those that they made.
std::vector<Markup> mergedMarkup(std::vector<Markup> ours, const std::vector<Markup>& base,
                                 const std::vector<Markup>& theirs) {
    const auto has = [](const std::vector<Markup>& marks, const Markup& mark) {
        return std::ranges::find(marks, mark) != marks.end();
    };
    std::erase_if(ours, [&](const Markup& mark) { return has(base, mark) && !has(theirs, mark); });
    for (const Markup& mark : theirs) {
        if (!has(base, mark) && !has(ours, mark))
            ours.push_back(mark);
    }
    return ours;
}

class TreeMerger {
public:
    TreeMerger(Record& ours, const Record& base, const Record& theirs)
        : m_ours(ours), m_base(base.tree), m_theirs(theirs.tree), m_inBase(counterpartsOf(m_theirs, m_base)),
          m_inOurs(counterpartsOf(m_theirs, ours.tree)) {}

    void mergeNodes() {
        const GameTree::Node blank;
        for (const NodeId id : m_theirs.preorder()) {
            const GameTree::Node& node = m_theirs[id];
            const GameTree::Node& base = m_inBase[id] ? m_base[*m_inBase[id]] : blank;
            // We deleted it, and they did not touch it.
            if (!m_inOurs[id] && m_inBase[id] && node.comment == base.comment && node.markup == base.markup)
                continue;
            const NodeId own = ownNodeFor(id);
            GameTree& tree = m_ours.tree;
            if (node.comment != base.comment)
                tree.setComment(own, mergedText(tree[own].comment, base.comment, node.comment, "\n"));
            if (node.markup != base.markup)
                tree.setMarkup(own, mergedMarkup(tree[own].markup, base.markup, node.markup));
            if (node.review && !tree[own].review)
                tree.setReview(own, *node.review);
        }
    }

    bool movedTheirHead() const { return m_inBase[m_theirs.head()] != m_base.head(); }

    /// Adds the nodes on the way that we lack.
    NodeId ownNodeFor(NodeId theirNode) {
        std::vector<NodeId> missing;
        for (NodeId id = theirNode; !m_inOurs[id]; id = m_theirs[id].parent)
            missing.push_back(id);
        std::ranges::reverse(missing);
        for (const NodeId id : missing) {
            const GameTree::Node& node = m_theirs[id];
            const NodeId added = m_ours.addStudied(*m_inOurs[node.parent], node.step);
            if (node.banks)
                m_ours.tree.setBanks(added, *node.banks);
            m_inOurs[id] = added;
        }
        return *m_inOurs[theirNode];
    }

private:
    Record& m_ours;
    const GameTree& m_base;
    const GameTree& m_theirs;
    Counterparts m_inBase;
    Counterparts m_inOurs;
};

bool haveSameMainLine(const GameTree& one, const GameTree& other) {
    return std::ranges::equal(one.mainLine(), other.mainLine(),
                              [&](NodeId left, NodeId right) { return one[left].step == other[right].step; });
}

} // namespace

bool canMerge(const Record& ours, const Record& theirs) {
    return ours.game == theirs.game && ours.options == theirs.options && ours.start == theirs.start;
}

void mergeChanges(Record& ours, const Record& base, const Record& theirs) {
    const bool keptOurHead = haveSameMainLine(ours.tree, base.tree);
    TreeMerger merger(ours, base, theirs);
    merger.mergeNodes();
    if (keptOurHead && merger.movedTheirHead()) {
        ours.tree.setHead(merger.ownNodeFor(theirs.tree.head()));
        ours.takenBack.reset();
        ours.spent = theirs.spent;
    }
    ours.wasHelped = ours.wasHelped || theirs.wasHelped;
    for (std::size_t seat = 0; seat < ours.seats.size(); ++seat)
        ours.seats[seat].name =
            mergedText(ours.seats[seat].name, base.seats[seat].name, theirs.seats[seat].name, " / ");
    for (const auto& [key, value] : theirs.info) {
        const auto before = base.info.find(key);
        if (const std::string old = before == base.info.end() ? std::string() : before->second; value != old)
            ours.info[key] = mergedText(ours.info[key], old, value, " / ");
    }
}

} // namespace sanban
