#include "core/model/edit_history.h"

namespace sanban {

RecordEdit::RecordEdit(const Record& record)
    : m_viewBefore(record.current), m_viewAfter(record.current), m_head(record.tree.head()),
      m_takenBack(record.takenBack) {}

void RecordEdit::keepChildren(const Record& record, NodeId node) {
    m_children.try_emplace(node, record.tree[node].children);
}

void RecordEdit::keepNotes(const Record& record, NodeId node) {
    if (!m_notes.contains(node))
        m_notes[node] = {record.tree[node].comment, record.tree[node].markup};
}

void RecordEdit::keepDetails(const Record& record) {
    m_details = {record.seats, record.info};
}

void RecordEdit::keepEverything(const Record& record) {
    m_start = record.start;
    for (const NodeId node : record.tree.preorder())
        m_nodes.emplace_back(node, record.tree[node]);
}

void RecordEdit::swapWith(Record& record) {
    GameTree& tree = record.tree;
    const NodeId head = tree.head();
    for (auto& [id, node] : m_nodes)
        node = tree.exchange(id, std::move(node));
    for (auto& [id, children] : m_children)
        children = tree.exchangeChildren(id, std::move(children));
    for (auto& [id, notes] : m_notes) {
        NodeNotes replaced{tree[id].comment, tree[id].markup};
        tree.setComment(id, std::move(notes.comment));
        tree.setMarkup(id, std::move(notes.markup));
        notes = std::move(replaced);
    }
    if (m_details) {
        std::swap(record.seats, m_details->seats);
        std::swap(record.info, m_details->info);
    }
    if (m_start)
        std::swap(record.start, *m_start);
    tree.setHead(std::exchange(m_head, head));
    std::swap(record.takenBack, m_takenBack);
    record.current = m_viewBefore;
    std::swap(m_viewBefore, m_viewAfter);
}

RecordEdit& EditHistory::add(RecordEdit edit) {
    m_typedIn.reset();
    m_undone.clear();
    return m_done.emplace_back(std::move(edit));
}

RecordEdit& EditHistory::beginTyping(const Record& record) {
    if (m_typedIn != record.current)
        begin(record);
    m_typedIn = record.current;
    return m_done.back();
}

void EditHistory::undo(Record& record) {
    m_typedIn.reset();
    m_undone.emplace_back(std::move(m_done.back())).swapWith(record);
    m_done.pop_back();
}

void EditHistory::redo(Record& record) {
    m_typedIn.reset();
    m_done.emplace_back(std::move(m_undone.back())).swapWith(record);
    m_undone.pop_back();
}

void EditHistory::clear() {
    m_typedIn.reset();
    m_done.clear();
    m_undone.clear();
}

} // namespace sanban
