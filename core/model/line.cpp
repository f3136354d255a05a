#include "core/model/line.h"

#include "core/game/replay.h"

#include <algorithm>

namespace sanban {

LineEntry LineEntry::of(NodeId node, const Step& step, const State& before) {
    LineEntry entry{node, step.kind, step.kind == Step::Kind::Decision ? step.side : before.sideToMove()};
    if (step.kind == Step::Kind::Choice)
        entry.side = before.turn().actor;
    entry.seat = step.isPlayed() ? before.turn().seat() : before.turn().seatOf(entry.side);
    if (step.isPlayed()) {
        entry.move = before.parseMove(step.text).value_or(Move());
        entry.forced = entry.move.isPass() && before.mustPass();
        if (entry.move.from > noCell) {
            const Diagram diagram = before.diagram();
            entry.piece = diagram.cells[entry.move.from];
            const auto isRival = [&](Move other) {
                return other.to == entry.move.to && other.from != entry.move.from && other.from > noCell &&
                       diagram.cells[other.from] == entry.piece;
            };
            if (std::ranges::any_of(before.legalMoves(), isRival))
                entry.ambiguousIn = before.text();
        }
    }
    return entry;
}

Line Line::trace(const Game& game, const Record& record, const std::vector<NodeId>& nodes, NodeId current) {
    Line line{{}, game.start(record.options, record.start)};
    line.entries.push_back({.nextSeat = line.state->turn().seat()});
    std::unique_ptr<State> atCurrent;
    for (const NodeId node : nodes) {
        if (node != GameTree::root)
            line.append(game, record, node);
        if (node == current)
            atCurrent = line.state->clone();
    }
    line.state = std::move(atCurrent);
    return line;
}

void Line::append(const Game& game, const Record& record, NodeId node) {
    const Step& step = record.tree[node].step;
    LineEntry entry = LineEntry::of(node, step, *state);
    const bool isMove = step.kind == Step::Kind::Move;
    entry.number = entries.back().number + (isMove ? 1 : 0);
    entry.moveNumber = entries.back().moveNumber + (isMove && !entry.forced ? 1 : 0);
    applyStep(state, step, game, record.options);
    entry.nextSeat = state->turn().seat();
    entries.push_back(entry);
}

std::vector<NodeId> Line::nodes() const {
    std::vector<NodeId> nodes(entries.size());
    std::ranges::transform(entries, nodes.begin(), &LineEntry::node);
    return nodes;
}

int Line::indexOf(NodeId node) const {
    const auto entry = std::ranges::find(entries, node, &LineEntry::node);
    return entry == entries.end() ? -1 : static_cast<int>(entry - entries.begin());
}

} // namespace sanban
