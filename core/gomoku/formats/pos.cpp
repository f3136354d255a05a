#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"

#include <bitset>

namespace sanban::gomoku {
namespace {

// A file is the number of moves, and then a byte for each: 15 times the column plus the row, from the top
// left.
constexpr int pointCount = renjuSize * renjuSize;
constexpr uchar passCode = 0xf0;
constexpr uchar centre = pointCount / 2;

/// There is no signature. Without its extension, a file must have just the right length and no point twice.
Fit fit(const Source& source) {
    const QByteArray& bytes = source.bytes;
    const bool hasItsLength = bytes.size() == 1 + static_cast<uchar>(bytes.front());
    if (hasExtension(source, u"pos"))
        return hasItsLength ? Fit::Sure : bytes.isValidUtf8() ? Fit::Possible : Fit::Plausible;
    if (!hasItsLength || bytes.size() == 1)
        return Fit::None;
    std::bitset<pointCount> taken;
    for (const uchar code : QByteArrayView(bytes).sliced(1)) {
        if (code == passCode)
            continue;
        if (code >= pointCount || taken[code])
            return Fit::None;
        taken.set(code);
    }
    // A short text can have that shape by chance, so text counts only if it opens at the centre.
    return bytes[1] == centre ? Fit::Plausible : bytes.isValidUtf8() ? Fit::None : Fit::Possible;
}

void readGame(QByteArrayView bytes, const Game& game, Reading& reading) {
    const qsizetype count = static_cast<uchar>(bytes.front());
    const QByteArrayView codes = bytes.sliced(1);
    if (codes.size() < count)
        throw cutShort().at(bytePlace(bytes.size()));
    if (codes.size() > count)
        reading.warn(bytePlace(1 + count) + ": " + RecordText::tr("The rest of the file was not read."));
    readUnderSomeRule({.foulsMayEnd = true}, game, reading, [&] {
        Cursor cursor(game, reading);
        for (qsizetype index = 0; index < count; ++index) {
            const uchar code = codes[index];
            located([&] { return bytePlace(1 + index); },
                    [&] {
                        if (code == passCode)
                            cursor.play("pass");
                        else
                            playPoint(cursor, renjuSize, code / renjuSize, code % renjuSize,
                                      QString::number(code));
                    });
        }
    });
}

} // namespace

Format posFormat() {
    return {.name = [] { return RecordText::tr("Renju position"); },
            .extensions = {"pos"},
            .game = gameId,
            .isBinary = true,
            .fit = fit,
            .read =
                [](const Source& source, const Catalog& catalog) {
                    return Games{.count = 1,
                                 .fill = [bytes = source.bytes, &game = catalog.game(gameId)](
                                             int, Reading& reading) { readGame(bytes, game, reading); }};
                }};
}

} // namespace sanban::gomoku
