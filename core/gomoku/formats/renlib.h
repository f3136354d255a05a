#pragma once

#include "core/record/format.h"

/// RenLib's libraries. After the header come the nodes in preorder, each a point and its flags, and then its
/// strings. A point has the row from the top in its high half and the column from 1 in its low. 0 is a pass.
///
/// Board text belongs to a child of the position in which it is shown. Where no move leads to its point, that
/// child is a node that makes no move.
namespace sanban::gomoku::renlib {

inline constexpr QByteArrayView signature = "\xffRenLib\xff";
inline constexpr qsizetype headerSize = 20;
inline constexpr char majorVersion = 3;

enum Flag : std::uint8_t {
    Extended = 0x01, ///< Two more bytes of flags follow.
    NoMove = 0x02,
    IsStart = 0x04,
    HasComment = 0x08,
    IsMarked = 0x10,
    HasOldComment = 0x20,
    IsLeaf = 0x40,
    HasSibling = 0x80
};
inline constexpr char hasBoardText = 0x01; ///< In the second byte of the extension.

/// Parts a comment's one-line title from the rest of it.
inline constexpr char endOfTitle = 0x08;

/// Throws RecordError unless the board is 15×15.
QByteArray write(const Record& record, const Game& game, const Monitor& monitor);

} // namespace sanban::gomoku::renlib
