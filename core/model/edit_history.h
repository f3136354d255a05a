#pragma once

#include "core/game/record.h"

namespace sanban {

/// The parts of a record as they were before one edit. Whoever makes the edit calls `keep…` before changing
/// each part. Nothing else is held, so an edit costs the same in a tree of any size, and a review that
/// arrives later survives its undoing.
class RecordEdit {
public:
    explicit RecordEdit(const Record& record);

    void keepChildren(const Record& record, NodeId node);
    /// The comment and the markup.
    void keepNotes(const Record& record, NodeId node);
    /// The players and the game's information.
    void keepDetails(const Record& record);
    /// The start and every node.
    void keepEverything(const Record& record);
    /// Notes where the edit left the view, for redo.
    void finish(const Record& record) { m_viewAfter = record.current; }

    /// Exchanges what is kept with what the record has. The first call undoes the edit, and the next redoes
    /// it.
    void swapWith(Record& record);

private:
    struct NodeNotes {
        std::string comment;
        std::vector<Markup> markup;
    };
    struct Details {
        Seats seats;
        std::map<std::string, std::string> info;
    };

    NodeId m_viewBefore;
    NodeId m_viewAfter;
    NodeId m_head;
    std::optional<TakenBack> m_takenBack;
    std::map<NodeId, std::vector<NodeId>> m_children;
    std::map<NodeId, NodeNotes> m_notes;
    std::optional<Details> m_details;
    std::optional<std::string> m_start;
    std::vector<std::pair<NodeId, GameTree::Node>> m_nodes;
};

/// The edits that can be undone and redone.
class EditHistory {
public:
    bool canUndo() const { return !m_done.empty(); }
    bool canRedo() const { return !m_undone.empty(); }

    /// What was undone can then no longer be redone.
    RecordEdit& add(RecordEdit edit);
    /// Adds an edit that is about to be made.
    RecordEdit& begin(const Record& record) { return add(RecordEdit(record)); }
    /// The same, but keys typed into one node's comment, one after another, make a single edit.
    RecordEdit& beginTyping(const Record& record);
    /// Notes where the latest edit left the view.
    void finish(const Record& record) { m_done.back().finish(record); }
    void undo(Record& record);
    void redo(Record& record);
    void clear();

private:
    std::vector<RecordEdit> m_done;
    std::vector<RecordEdit> m_undone;
    std::optional<NodeId> m_typedIn;
};

} // namespace sanban
