#include "core/library/position_hasher.h"

#include "core/game/replay.h"

#include <algorithm>

namespace sanban {

PositionHasher::PositionHasher(const Game& game, Options options) {
    options.erase(openingOption);
    const auto start = game.start(options);
    m_symmetries = game.symmetries(*start);
    m_diagram = start->diagram();
    std::ranges::fill(m_diagram.cells, Piece());
    m_pieceKeys.resize(m_diagram.cells.size());

    std::uint64_t gameKey = zobristKey({m_diagram.columns, m_diagram.rows});
    for (const char letter : game.id())
        gameKey = Random(gameKey ^ static_cast<unsigned char>(letter)).next();
    for (const Side side : bothSides)
        m_sideKeys[indexOf(side)] = gameKey ^ zobristKey({indexOf(side)});
}

PositionKey PositionHasher::keyOf(const State& state) {
    Diagram diagram = state.diagram();
    for (int cell = 0; cell < diagram.cellCount(); ++cell) {
        if (diagram.cells[cell] != m_diagram.cells[cell]) {
            toggle(cell, m_diagram.cells[cell]);
            toggle(cell, diagram.cells[cell]);
        }
    }
    m_diagram = std::move(diagram);
    const auto lowest = std::min_element(m_hashes.begin(), m_hashes.begin() + std::ssize(m_symmetries));
    // The lowest of several hashes leans toward small numbers, so it is mixed again.
    const std::uint64_t hash = Random(*lowest ^ m_sideKeys[indexOf(m_diagram.toMove)]).next();
    return {hash >> (64 - bits), m_symmetries[lowest - m_hashes.begin()]};
}

std::uint64_t PositionHasher::keyAfter(const State& state, Move move) {
    const auto next = state.clone();
    next->play(move);
    return keyOf(*next).hash;
}

Move PositionHasher::transformed(Move move, Symmetry symmetry) const {
    return sanban::transformed(move, symmetry, m_diagram);
}

void PositionHasher::toggle(int cell, Piece piece) {
    if (!piece)
        return;
    auto& known = m_pieceKeys[cell];
    auto entry = std::ranges::find(known, piece, &std::pair<Piece, Hashes>::first);
    if (entry == known.end()) {
        Hashes keys{};
        for (std::size_t index = 0; index < m_symmetries.size(); ++index) {
            const int image = transformedCell(cell, m_symmetries[index], m_diagram.columns, m_diagram.rows);
            keys[index] = zobristKey({image, piece.kind, indexOf(piece.owner), piece.count});
        }
        entry = known.insert(known.end(), {piece, keys});
    }
    for (std::size_t index = 0; index < m_hashes.size(); ++index)
        m_hashes[index] ^= entry->second[index];
}

NodeId firstNodeAt(const Game& game, const Record& record, std::uint64_t key) {
    PositionHasher hasher(game, record.options);
    auto state = game.start(record.options, record.start);
    for (const NodeId id : record.tree.mainLine()) {
        if (id != GameTree::root)
            applyStep(state, record.tree[id].step, game, record.options);
        if (hasher.keyOf(*state).hash == key)
            return id;
    }
    return GameTree::root;
}

} // namespace sanban
