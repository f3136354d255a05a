#pragma once

#include "core/rules/diagram.h"

#include <array>
#include <cstdint>

namespace sanban {

/// A rotation or reflection of the board. The last four exchange rows and columns, so they need a square
/// board. Bit 0 of the number reverses the columns, bit 1 reverses the rows, and bit 2 then transposes the
/// board.
enum class Symmetry : std::uint8_t {
    Identity,
    MirrorLeftRight,
    MirrorTopBottom,
    RotateHalf,
    Transpose, ///< Reflects in the diagonal from the top left.
    RotateAnticlockwise,
    RotateClockwise,
    AntiTranspose, ///< Reflects in the diagonal from the top right.
};

inline constexpr std::array squareSymmetries{
    Symmetry::Identity,  Symmetry::MirrorLeftRight,     Symmetry::MirrorTopBottom, Symmetry::RotateHalf,
    Symmetry::Transpose, Symmetry::RotateAnticlockwise, Symmetry::RotateClockwise, Symmetry::AntiTranspose};

/// The symmetry that undoes this one.
constexpr Symmetry inverse(Symmetry symmetry) {
    if (symmetry == Symmetry::RotateClockwise)
        return Symmetry::RotateAnticlockwise;
    return symmetry == Symmetry::RotateAnticlockwise ? Symmetry::RotateClockwise : symmetry;
}

constexpr bool transposes(Symmetry symmetry) {
    return symmetry >= Symmetry::Transpose;
}

/// The symmetry that does `first` and then `second`.
constexpr Symmetry combined(Symmetry first, Symmetry second) {
    const int bits = static_cast<int>(second);
    // After a transposition, reversing the columns reverses what were the rows.
    const int swapped = (bits & 4) | (bits & 1) << 1 | (bits & 2) >> 1;
    return static_cast<Symmetry>(static_cast<int>(first) ^ (transposes(first) ? swapped : bits));
}

/// Where a symmetry takes a cell. A cell that is not on the board, such as one of a hand, stays where it is.
constexpr int transformedCell(int cell, Symmetry symmetry, int columns, int rows) {
    if (cell < 0 || cell >= columns * rows)
        return cell;
    const int bits = static_cast<int>(symmetry);
    const int column = (bits & 1) != 0 ? columns - 1 - cell % columns : cell % columns;
    const int row = (bits & 2) != 0 ? rows - 1 - cell / columns : cell / columns;
    return (bits & 4) != 0 ? column * columns + row : row * columns + column;
}

/// The same move on the transformed board. The diagram gives only the board's size.
inline Move transformed(Move move, Symmetry symmetry, const Diagram& board) {
    return {transformedCell(move.from, symmetry, board.columns, board.rows),
            transformedCell(move.to, symmetry, board.columns, board.rows)};
}

inline Diagram transformed(const Diagram& diagram, Symmetry symmetry) {
    Diagram image = diagram;
    for (int cell = 0; cell < diagram.boardCells(); ++cell)
        image.cells[transformedCell(cell, symmetry, diagram.columns, diagram.rows)] = diagram.cells[cell];
    return image;
}

} // namespace sanban
