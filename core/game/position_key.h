#pragma once

#include "core/rules/symmetry.h"
#include "core/search/random.h"

#include <initializer_list>

namespace sanban {

/// Identifies a position, however it was reached and whichever way round the board lies.
///
/// The hash covers the pieces, the side to move and an opening rule's progress. It leaves out the rule set
/// and the history, such as repetitions and passes. It is the same on every machine, so it may be stored.
struct PositionKey {
    std::uint64_t hash = 0;
    /// Takes the position, and its moves, to the canonical one of its symmetric images. If several symmetries
    /// do that, this is the first of them.
    Symmetry symmetry = Symmetry::Identity;
};

/// The Zobrist key of one fact about a position, which the numbers describe. Keys are combined with XOR.
constexpr std::uint64_t zobristKey(std::initializer_list<int> numbers) {
    std::uint64_t key = numbers.size();
    for (const int number : numbers)
        key = Random(key << 32 ^ key >> 32 ^ static_cast<std::uint32_t>(number)).next();
    return key;
}

/// The Zobrist hash of the diagram's image under a symmetry.
inline std::uint64_t zobristHash(const Diagram& diagram, Symmetry symmetry = Symmetry::Identity) {
    std::uint64_t hash = zobristKey({diagram.columns, diagram.rows, indexOf(diagram.toMove)});
    for (int cell = 0; cell < diagram.cellCount(); ++cell) {
        if (const Piece piece = diagram.cells[cell])
            hash ^= zobristKey({transformedCell(cell, symmetry, diagram.columns, diagram.rows), piece.kind,
                                indexOf(piece.owner), piece.count});
    }
    return hash;
}

} // namespace sanban
