#include "core/record/pgn.h"

#include "core/othello/formats/readers.h"

#include <QRegularExpression>

namespace sanban::othello {
namespace {

constexpr int boardSize = 8;

/// As Edax writes it: the rows from 8 to 1, with `p` for a black disc and `P` for a white one, then the side.
std::string boardOf(const QString& fen) {
    static const QRegularExpression pattern(R"(^((?:[pP1-8]{1,8}/){7}[pP1-8]{1,8})\s+([bw])\b)");
    const auto match = pattern.match(fen.trimmed());
    std::string cells;
    for (const QString& row : match.captured(1).split(u'/')) {
        std::string letters;
        for (const QChar letter : row)
            letters += letter.isDigit() ? std::string(letter.digitValue(), '-') : letter == u'p' ? "X" : "O";
        if (letters.size() != boardSize)
            throw Error(sanban::reason::badBoard, fen.toStdString());
        cells.insert(0, letters);
    }
    return cells + (match.captured(2) == u"b" ? " X" : " O");
}

void readGame(QStringView text, qsizetype line, const Game& game, Reading& reading) {
    pgn::Tags tags = pgn::tagsOf(text);
    if (tags["variant"].contains(u"anti", Qt::CaseInsensitive))
        throw notPlayed(RecordText::tr("anti-Othello"));
    if (tags["gametype"].section(u',', 0, 0) == u"61")
        throw RecordError(RecordText::tr("This game is of another kind than the first in its file."));
    const QString fen = tags["fen"];
    if (fen.contains(u'k') && fen.contains(u'K'))
        throw notPlayed(RecordText::tr("chess"));
    if (!fen.isEmpty())
        reading.record.start = boardOf(fen);
    pgn::read(text, line, game, {.ownTags = {"fen", "setup"}}, reading);
}

Games read(const Source& source, const Catalog& catalog) {
    return gamesIn(source.text, pgn::split(source.text, source.monitor),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       readGame(text, line, game, reading);
                   });
}

} // namespace

Format pgnFormat() {
    return {.name = [] { return RecordText::tr("Othello PGN"); },
            .extensions = {"pgn"},
            .game = gameId,
            .fit = pgn::fit,
            .read = read,
            .customaryEncoding = encoding::western};
}

} // namespace sanban::othello
