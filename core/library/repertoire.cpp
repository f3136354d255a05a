#include "core/library/repertoire.h"

#include "core/game/move_markup.h"
#include "core/game/replay.h"

#include <algorithm>
#include <unordered_set>

namespace sanban {
namespace {

/// The move that a step makes, if it is one that a player chose on the board.
std::optional<Move> chosenMove(const State& state, const Step& step) {
    if (step.kind != Step::Kind::Move || isForcedPass(state, step))
        return std::nullopt;
    return state.parseMove(step.text);
}

void playWithForcedPass(State& state, Move move) {
    state.play(move);
    if (state.mustPass())
        state.play(Move::pass());
}

/// The moves from this state that pass through the positions with these keys, for as long as there are any.
std::vector<Move> movesThrough(const Repertoire& repertoire, const State& from, Move first,
                               std::span<const std::uint64_t> keys) {
    PositionHasher hasher(repertoire.game(), repertoire.record().options);
    const auto state = from.clone();
    std::vector<Move> line;
    for (const std::uint64_t key : keys) {
        const std::vector<Move> moves = line.empty() ? std::vector{first} : repertoire.movesAt(*state);
        const auto next =
            std::ranges::find_if(moves, [&](Move move) { return hasher.keyAfter(*state, move) == key; });
        if (next == moves.end())
            break;
        line.push_back(*next);
        playWithForcedPass(*state, *next);
    }
    return line;
}

} // namespace

Repertoire::Repertoire(const Game& game, Record record, Side side)
    : m_game(game), m_record(std::move(record)), m_side(side) {
    readTree();
}

void Repertoire::readTree() {
    struct Visit {
        NodeId node = GameTree::root;
        std::unique_ptr<State> state;
        PositionKey key;
        std::uint64_t lineHash = 0;
        std::optional<NodeId> lastOwnMove;
    };
    const GameTree& tree = m_record.tree;
    PositionHasher hasher(m_game, m_record.options);
    std::vector<Visit> path;
    std::vector<std::pair<NodeId, std::uint64_t>> ownMoves;
    std::vector<bool> isContinued(tree.size());
    for (const NodeId id : tree.preorder()) {
        while (!path.empty() && path.back().node != tree[id].parent)
            path.pop_back();
        Visit visit{id};
        bool isOwnMove = false;
        if (path.empty()) {
            visit.state = m_game.start(m_record.options, m_record.start);
        } else {
            const Visit& parent = path.back();
            visit = {id, parent.state->clone(), {}, parent.lineHash, parent.lastOwnMove};
            applyStep(visit.state, tree[id].step, m_game, m_record.options);
            const auto move = chosenMove(*parent.state, tree[id].step);
            // A foul may stand in a record, but it cannot be drilled.
            if (move && !parent.state->refusal(*move)) {
                m_moves[parent.key.hash].push_back(hasher.transformed(*move, parent.key.symmetry));
                isOwnMove = parent.state->sideToMove() == m_side;
            } else if (tree[id].step.kind == Step::Kind::Setup) {
                visit.lastOwnMove.reset();
            }
        }
        visit.key = hasher.keyOf(*visit.state);
        visit.lineHash = Random(visit.lineHash ^ visit.key.hash).next();
        m_moves.try_emplace(visit.key.hash);
        if (isOwnMove) {
            if (const auto earlier = std::exchange(visit.lastOwnMove, id))
                isContinued[*earlier] = true;
            ownMoves.emplace_back(id, visit.lineHash);
        }
        path.push_back(std::move(visit));
    }
    std::unordered_set<std::uint64_t> listed;
    for (const auto& [id, hash] : ownMoves) {
        if (!isContinued[id] && listed.insert(hash).second)
            m_lines.push_back({id, "drill:" + QString::number(hash, 16)});
    }
}

std::vector<Move> Repertoire::movesAt(const State& state) const {
    PositionHasher hasher(m_game, m_record.options);
    const Diagram diagram = state.diagram();
    if (!hasher.fits(diagram))
        return {};
    const PositionKey key = hasher.keyOf(state);
    const auto found = m_moves.find(key.hash);
    std::vector<Move> moves;
    for (const Move canonical : found != m_moves.end() ? found->second : std::vector<Move>()) {
        const Move move = hasher.transformed(canonical, inverse(key.symmetry));
        if (!state.refusal(move) && std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    }
    return moves;
}

bool Repertoire::isPrepared(const State& state, Move move) const {
    PositionHasher hasher(m_game, m_record.options);
    return std::ranges::any_of(movesAt(state), [&](Move prepared) {
        return hasher.keyAfter(state, prepared) == hasher.keyAfter(state, move);
    });
}

std::optional<Repertoire::Departure> Repertoire::departureOf(const Record& game) const {
    PositionHasher hasher(m_game, m_record.options);
    auto state = m_game.start(game.options, game.start);
    if (!hasher.fits(state->diagram()))
        return std::nullopt;
    std::optional<Departure> departure;
    int moveCount = 0;
    for (const NodeId id : game.tree.mainLine()) {
        if (id != GameTree::root) {
            const auto move = chosenMove(*state, game.tree[id].step);
            moveCount += move ? 1 : 0;
            if (move && departure && !departure->played)
                departure->played = move;
            applyStep(state, game.tree[id].step, m_game, game.options);
        }
        // A resignation leaves the pieces where they were, but nothing can be played after it.
        if (game.tree[id].step.kind != Step::Kind::Decision && m_moves.contains(hasher.keyOf(*state).hash))
            departure = Departure{id, moveCount, std::nullopt, movesAt(*state)};
    }
    return departure;
}

Task drillOf(const std::shared_ptr<const Repertoire>& repertoire, const Repertoire::Line& line) {
    const Game& game = repertoire->game();
    const Record& source = repertoire->record();
    Options options = source.options;
    options.erase(openingOption);
    Task task{.position = {source.game, options, source.start}};
    PositionHasher hasher(game, options);
    std::vector<Move> moves;
    std::vector<std::uint64_t> keys;
    std::vector<std::size_t> placeOfStep; // Where each of the person's moves stands in the two above.

    auto state = game.start(source.options, source.start);
    NodeId head = GameTree::root;
    const std::vector<NodeId> path = source.tree.pathTo(line.end);
    for (const NodeId id : std::span(path).subspan(1)) {
        const Step& step = source.tree[id].step;
        const auto move = chosenMove(*state, step);
        if (move && state->sideToMove() == repertoire->side())
            placeOfStep.push_back(moves.size());
        applyStep(state, step, game, source.options);
        if (step.kind == Step::Kind::Setup) {
            task.position = {source.game, options, step.text};
            head = GameTree::root;
            moves.clear();
            keys.clear();
            placeOfStep.clear();
        } else if (placeOfStep.empty() && step.kind == Step::Kind::Move) {
            head = task.position.tree.add(head, step);
        } else if (move) {
            moves.push_back(*move);
            keys.push_back(hasher.keyOf(*state).hash);
        }
    }
    task.lines = {moves};
    task.prover = [=](Engine&, const State& position, Move move, int step, const Request&) {
        return movesThrough(*repertoire, position, move, std::span(keys).subspan(placeOfStep.at(step)));
    };
    task.critic = [=](Engine&, const State& position, Move move, int step, const Request&) {
        if (position.refusal(move))
            return Feedback{};
        if (repertoire->isPrepared(position, move))
            return Feedback{.isExcused = true};
        std::vector<Move> right = repertoire->movesAt(position);
        std::erase_if(right, [&](Move prepared) {
            return movesThrough(*repertoire, position, prepared,
                                std::span(keys).subspan(placeOfStep.at(step), 1))
                .empty();
        });
        return Feedback{.remark = 0, .markup = markupOfMoves(right)};
    };
    return task;
}

} // namespace sanban
