#pragma once

#include "ui/study/study_context.h"

#include <unordered_map>

namespace sanban::ui {

/// The names of a tree's nodes. Naming one needs the position before it, so each is worked out when it is
/// first asked for, and then kept.
class NodeNames {
public:
    struct Name {
        QString brief;
        QString full;
        std::optional<Side> side; ///< Who moved, unless the step is no move.
    };

    explicit NodeNames(const StudyContext& context) : m_context(context) {}

    const Name& of(NodeId node);
    /// After the language or the players' names have changed.
    void forget() { m_names.clear(); }
    /// Frees the positions that the last few names needed.
    void rest() { m_states.clear(); }

private:
    const State& stateAt(NodeId node);

    struct Entry {
        Step step; ///< Turning a record changes the steps of its nodes.
        Name name;
    };

    const StudyContext& m_context;
    std::unordered_map<NodeId, Entry> m_names;
    std::unordered_map<NodeId, std::unique_ptr<State>> m_states;
};

} // namespace sanban::ui
