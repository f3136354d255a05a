#include "ui/study/node_names.h"

#include "core/game/replay.h"

#include <ranges>

namespace sanban::ui {

const NodeNames::Name& NodeNames::of(NodeId node) {
    const Step& step = m_context.tree()[node].step;
    if (const auto known = m_names.find(node); known != m_names.end() && known->second.step == step)
        return known->second.name;

    const Presentation& presentation = m_context.presentation;
    const State& before = stateAt(m_context.tree()[node].parent);
    const Diagram diagram = before.diagram();
    const LineEntry entry = node == GameTree::root ? LineEntry() : LineEntry::of(node, step, before);
    Name name{.full = presentation.stepName(diagram, entry, step, m_context.playerNames())};
    name.brief = name.full;
    if (entry.kind == Step::Kind::Move) {
        name.side = entry.side;
        name.brief = entry.move.isPass() ? QString("–") : presentation.briefNotation(diagram, entry);
    } else if (entry.kind == Step::Kind::Choice && entry.move.hasCell()) {
        name.brief = '(' + presentation.cellName(diagram, entry.move.to) + ')';
    } else if (entry.kind == Step::Kind::Choice) {
        name.brief = presentation.briefNotation(diagram, entry);
    }
    return (m_names[node] = {step, name}).name;
}

const State& NodeNames::stateAt(NodeId node) {
    const Record& record = m_context.model.record();
    const Game& game = m_context.model.game();
    if (m_states.empty())
        m_states[GameTree::root] = game.start(record.options, record.start);
    std::vector<NodeId> missing;
    for (NodeId id = node; !m_states.contains(id); id = record.tree[id].parent)
        missing.push_back(id);
    for (const NodeId id : std::views::reverse(missing)) {
        auto state = m_states[record.tree[id].parent]->clone();
        applyStep(state, record.tree[id].step, game, record.options);
        m_states[id] = std::move(state);
    }
    return *m_states[node];
}

} // namespace sanban::ui
