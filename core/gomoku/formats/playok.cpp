#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"
#include "core/record/pgn.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

/// PlayOK's `GameType` is its number for the game, a comma and the board's size.
QString typeOf(pgn::Tags& tags) {
    return tags["gametype"].section(u',', 0, 0).trimmed();
}

QString variantOf(pgn::Tags& tags) {
    return (tags["game"] + u' ' + tags["variant"]).toLower();
}

/// With no tag to say so, a first move at the centre does: no other game opens there.
bool isGomoku(pgn::Tags& tags, QStringView text) {
    static const QRegularExpression names("gomoku|renju");
    static const QRegularExpression centre(R"(\]\s*1\.\s*h8\b)", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype headLength = 2000;
    return typeOf(tags) == u"61" || variantOf(tags).contains(names) ||
           (!tags.contains("fen") && text.left(headLength).toString().contains(centre));
}

void readGame(QStringView text, qsizetype line, const Game& game, Reading& reading) {
    pgn::Tags tags = pgn::tagsOf(text);
    if (!isGomoku(tags, text))
        throw RecordError(RecordText::tr("This game is of another kind than the first in its file."));
    const QString size = tags["gametype"].section(u',', 1, 1).trimmed();
    // On PlayOK only exactly five wins.
    const RuleGuess guess{.size = size.isEmpty() ? renjuSize : size.toInt(),
                          .stated = ruleNamedIn(variantOf(tags)),
                          .likeliest = "standard"};
    const pgn::Style style{.ownTags = {"gametype", "game", "variant"}, .dashesPass = typeOf(tags) != u"61"};
    readUnderSomeRule(guess, game, reading, [&] { pgn::read(text, line, game, style, reading); });
}

} // namespace

Format playOkFormat() {
    return {.name = [] { return RecordText::tr("Gomoku PGN"); },
            .extensions = {"pgn"},
            .game = gameId,
            .fit =
                [](const Source& source) {
                    pgn::Tags tags = pgn::tagsOf(source.text);
                    return !tags.empty() && isGomoku(tags, source.text) ? Fit::Sure : Fit::None;
                },
            .read =
                [](const Source& source, const Catalog& catalog) {
                    return gamesIn(
                        source.text, pgn::split(source.text, source.monitor),
                        [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                            readGame(text, line, game, reading);
                        });
                },
            .customaryEncoding = encoding::western};
}

} // namespace sanban::gomoku
