// The part of GameModel that edits notes and variations. game_model.cpp has play and the view.

#include "core/game/merge.h"
#include "core/game/orientation.h"
#include "core/model/edit_history.h"
#include "core/model/game_model.h"

#include <algorithm>

namespace sanban {
namespace {

/// Adds the comment and the marks that a node lacks. Returns whether there were any.
bool graftNotes(Record& record, RecordEdit& edit, NodeId own, const GameTree::Node& theirs) {
    std::string comment = record.tree[own].comment;
    std::vector<Markup> markup = record.tree[own].markup;
    if (comment.find(theirs.comment) == std::string::npos)
        comment += (comment.empty() ? "" : "\n") + theirs.comment;
    for (const Markup& mark : theirs.markup) {
        if (std::ranges::count(markup, mark) == 0)
            markup.push_back(mark);
    }
    if (comment == record.tree[own].comment && markup == record.tree[own].markup)
        return false;
    edit.keepNotes(record, own);
    record.tree.setComment(own, std::move(comment));
    record.tree.setMarkup(own, std::move(markup));
    return true;
}

} // namespace

void GameModel::setReview(NodeId node, Assessment review) {
    m_record.tree.setReview(node, std::move(review));
    emit edited();
}

void GameModel::setComment(const std::string& comment) {
    if (comment == m_record.tree[m_record.current].comment)
        return;
    m_edits->beginTyping(m_record).keepNotes(m_record, m_record.current);
    m_record.tree.setComment(m_record.current, comment);
    emit edited();
}

void GameModel::setMarkup(std::vector<Markup> markup) {
    if (markup == m_record.tree[m_record.current].markup)
        return;
    m_edits->begin(m_record).keepNotes(m_record, m_record.current);
    m_record.tree.setMarkup(m_record.current, std::move(markup));
    emit edited();
}

void GameModel::setDetails(const std::array<std::string, 2>& names, std::map<std::string, std::string> info) {
    Seats seats = m_record.seats;
    for (const Side side : bothSides)
        seats[indexOf(headState().turn().seatOf(side))].name = names[indexOf(side)];
    if (seats == m_record.seats && info == m_record.info)
        return;
    m_edits->begin(m_record).keepDetails(m_record);
    m_record.seats = std::move(seats);
    m_record.info = std::move(info);
    emit edited();
    emit settled();
}

void GameModel::setName(Side side, const std::string& name) {
    if (name == seat(side).name)
        return;
    m_edits->begin(m_record).keepDetails(m_record);
    m_record.seats[indexOf(state().turn().seatOf(side))].name = name;
    emit edited();
}

std::optional<NodeId> GameModel::variationStart() const {
    const GameTree& tree = m_record.tree;
    for (NodeId node = m_record.current; node != GameTree::root; node = tree[node].parent) {
        if (tree[node].parent == head() || tree[tree[node].parent].children.front() != node)
            return node;
    }
    return std::nullopt;
}

bool GameModel::canPromote() const {
    if (!m_record.wasPlayed)
        return variationStart().has_value();
    const GameTree& tree = m_record.tree;
    for (NodeId node = m_record.current; node != GameTree::root; node = tree[node].parent) {
        const auto& siblings = tree[tree[node].parent].children;
        const int firstVariation = m_mainLine.indexOf(siblings.front()) < 0 ? 0 : 1;
        if (std::ranges::find(siblings, node) - siblings.begin() > firstVariation)
            return true;
    }
    return false;
}

void GameModel::promoteVariation() {
    RecordEdit& edit = m_edits->begin(m_record);
    for (const NodeId node : m_record.tree.pathTo(m_record.tree[m_record.current].parent))
        edit.keepChildren(m_record, node);
    m_record.tree.promote(m_record.current);
    if (m_record.wasPlayed)
        m_record.tree.setHead(head());
    trace(m_line.entries.back().node);
    emit edited();
    emit settled();
}

void GameModel::deleteVariation() {
    if (const auto first = variationStart())
        removeBranch(*first);
}

bool GameModel::canDeleteMove() const {
    const bool isForced = currentEntry().forced;
    const bool wasPlayed = m_record.wasPlayed && m_mainLine.indexOf(m_record.current) >= 0;
    return m_record.current != GameTree::root && !isForced && !wasPlayed;
}

void GameModel::deleteMove() {
    if (canDeleteMove())
        removeBranch(m_record.current);
}

void GameModel::removeBranch(NodeId first) {
    const NodeId parent = m_record.tree[first].parent;
    m_edits->begin(m_record).keepChildren(m_record, parent);
    m_record.current = parent;
    m_record.tree.remove(first);
    m_edits->finish(m_record);
    if (!m_record.hasTakenBackMoves())
        m_record.takenBack.reset();
    trace(m_record.current);
    settleJump();
}

void GameModel::merge(const Record& base, const Record& theirs) {
    // Undoing an older edit could now take the other copy's work with it.
    m_edits->clear();
    mergeChanges(m_record, base, theirs);
    trace(m_line.entries.back().node);
    emit edited();
    emit settled();
}

int GameModel::graft(NodeId at, const GameTree& branches, NodeId shown) {
    RecordEdit edit(m_record);
    int added = 0;
    bool hasNewNotes = false;
    std::vector<NodeId> ownIds(branches.size(), at);
    for (const NodeId id : branches.preorder()) {
        const GameTree::Node& node = branches[id];
        if (id != GameTree::root) {
            const NodeId parent = ownIds[node.parent];
            const auto known = m_record.tree.findChild(parent, node.step);
            if (!known) {
                edit.keepChildren(m_record, parent);
                ++added;
            }
            ownIds[id] = known ? *known : m_record.addStudied(parent, node.step);
        }
        hasNewNotes = graftNotes(m_record, edit, ownIds[id], node) || hasNewNotes;
    }
    m_record.current = ownIds[shown];
    if (added > 0 || hasNewNotes) {
        edit.finish(m_record);
        m_edits->add(std::move(edit));
    }
    // The new line is the one that a step forward takes.
    trace(ownIds[branches.isAncestor(shown, branches.head()) ? branches.head() : shown]);
    settleJump();
    return added;
}

void GameModel::turn(Symmetry symmetry) {
    if (m_record.wasPlayed)
        return;
    RecordEdit edit(m_record);
    edit.keepEverything(m_record);
    turnRecord(m_game, m_record, symmetry);
    m_edits->add(std::move(edit));
    settleRewritten();
}

bool GameModel::canUndoEdit() const {
    return m_edits->canUndo();
}

bool GameModel::canRedoEdit() const {
    return m_edits->canRedo();
}

void GameModel::undoEdit() {
    if (!canUndoEdit())
        return;
    m_edits->undo(m_record);
    settleRewritten();
}

void GameModel::redoEdit() {
    if (!canRedoEdit())
        return;
    m_edits->redo(m_record);
    settleRewritten();
}

/// After a change that may have given old nodes new steps, so that no line that was traced still holds.
void GameModel::settleRewritten() {
    m_mainLine = {};
    trace(m_record.current);
    settleJump();
}

} // namespace sanban
