#include "core/game/orientation.h"

#include "core/game/replay.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr auto otherGame = Reason("graft-other-game", "It is a record of another game.");
constexpr auto otherStart = Reason("graft-other-start", "It starts from another position.");

/// Works out each step's image once. A move's text names its cells, so it has the same image wherever it
/// stands in the tree.
class StepTurner {
public:
    StepTurner(const Game& game, const Record& record, Symmetry symmetry)
        : m_game(game), m_record(record), m_symmetry(symmetry),
          m_board(game.start(record.options, record.start)->diagram()) {
        m_start = record.start.empty() ? std::string() : turnedBoard(record.start);
    }

    const std::string& start() const { return m_start; }
    int turnedCell(int cell) const {
        return transformedCell(cell, m_symmetry, m_board.columns, m_board.rows);
    }
    const std::string& imageOf(const Step& step) const { return m_images.at({step.kind, step.text}); }

    /// Parents must come before their children.
    void learn(NodeId node) {
        const Step& step = m_record.tree[node].step;
        if (!m_images.contains({step.kind, step.text}))
            m_images.emplace(std::pair(step.kind, step.text), turnedText(node));
    }

private:
    std::string turnedBoard(const std::string& board) const {
        const Diagram diagram = m_game.start(m_record.options, board)->diagram();
        return m_game.compose(m_record.options, transformed(diagram, m_symmetry))->text();
    }

    std::string turnedText(NodeId node) const {
        const GameTree& tree = m_record.tree;
        const Step& step = tree[node].step;
        if (!step.isPlayed())
            return step.kind == Step::Kind::Setup ? turnedBoard(step.text) : step.text;
        auto image = m_game.start(m_record.options, m_start);
        for (const NodeId id : tree.pathTo(tree[node].parent)) {
            if (const Step& before = tree[id].step; id != GameTree::root)
                applyStep(image, {before.kind, imageOf(before), before.side}, m_game, m_record.options);
        }
        const auto move = stateAt(m_game, m_record, tree[node].parent)->parseMove(step.text);
        if (!move)
            throw Error(reason::notAMove, step.text);
        return image->moveText(transformed(*move, m_symmetry, m_board));
    }

    const Game& m_game;
    const Record& m_record;
    Symmetry m_symmetry;
    Diagram m_board;
    std::string m_start;
    std::map<std::pair<Step::Kind, std::string>, std::string> m_images;
};

/// How many steps of their main line we have too.
int sharedSteps(const GameTree& ours, const GameTree& theirs) {
    int count = 0;
    NodeId own = GameTree::root;
    for (const NodeId id : theirs.mainLine()) {
        if (id == GameTree::root)
            continue;
        const auto child = ours.findChild(own, theirs[id].step);
        if (!child)
            break;
        own = *child;
        ++count;
    }
    return count;
}

void checkEveryStep(const Game& game, const Record& record) {
    std::vector<std::pair<NodeId, std::unique_ptr<State>>> pending;
    pending.emplace_back(GameTree::root, game.start(record.options, record.start));
    while (!pending.empty()) {
        const auto [node, state] = std::move(pending.back());
        pending.pop_back();
        for (const NodeId child : record.tree[node].children)
            applyStep(pending.emplace_back(child, state->clone()).second, record.tree[child].step, game,
                      record.options);
    }
}

} // namespace

std::vector<Symmetry> symmetriesOf(const Game& game, const Record& record) {
    const auto start = game.start(record.options, record.start);
    const Diagram diagram = start->diagram();
    std::vector<Symmetry> symmetries = game.symmetries(*start);
    std::erase_if(symmetries, [&](Symmetry symmetry) {
        return record.start.empty() && transformed(diagram, symmetry) != diagram;
    });
    return symmetries;
}

void turnRecord(const Game& game, Record& record, Symmetry symmetry) {
    StepTurner turner(game, record, symmetry);
    const std::vector<NodeId> nodes = record.tree.preorder();
    for (const NodeId id : nodes) {
        if (id != GameTree::root)
            turner.learn(id);
    }
    record.start = turner.start();
    for (const NodeId id : nodes) {
        GameTree::Node node = record.tree.exchange(id, {});
        if (id != GameTree::root)
            node.step.text = turner.imageOf(node.step);
        for (Markup& mark : node.markup) {
            mark.cell = turner.turnedCell(mark.cell);
            mark.from = turner.turnedCell(mark.from);
        }
        node.review.reset();
        record.tree.exchange(id, std::move(node));
    }
}

std::optional<SymmetricBranch> symmetricBranch(const Game& game, const GameTree& tree, NodeId parent,
                                               const State& state, Move move) {
    // An opening rule's offers differ by their place, even where the board does not.
    if (!move.hasCell() || state.turn().isChoice || tree.findChild(parent, stepOf(state, move)))
        return std::nullopt;
    const Diagram diagram = state.diagram();
    for (const Symmetry symmetry : game.symmetries(state)) {
        const Move image = transformed(move, inverse(symmetry), diagram);
        if (transformed(diagram, symmetry) != diagram || state.refusal(image))
            continue;
        if (const auto child = tree.findChild(parent, stepOf(state, image)))
            return SymmetricBranch{*child, symmetry};
    }
    return std::nullopt;
}

GameTree treeToGraft(const Game& game, const Record& ours, Record theirs) {
    if (theirs.game != ours.game)
        throw Error(otherGame);
    theirs.options = ours.options;
    if (game.start(ours.options, ours.start)->diagram() != game.start(ours.options, theirs.start)->diagram())
        throw Error(otherStart);
    theirs.start = ours.start;
    checkEveryStep(game, theirs);

    const Diagram start = game.start(ours.options, ours.start)->diagram();
    Symmetry best = Symmetry::Identity;
    int mostShared = 0;
    for (const Symmetry symmetry : symmetriesOf(game, theirs)) {
        if (transformed(start, symmetry) != start)
            continue;
        Record line = recordUpTo(theirs, theirs.tree.head());
        turnRecord(game, line, symmetry);
        if (const int shared = sharedSteps(ours.tree, line.tree); shared > mostShared) {
            mostShared = shared;
            best = symmetry;
        }
    }
    if (best != Symmetry::Identity)
        turnRecord(game, theirs, best);
    return std::move(theirs.tree);
}

} // namespace sanban
