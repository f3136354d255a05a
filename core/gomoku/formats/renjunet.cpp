#include "core/gomoku/formats/readers.h"
#include "core/gomoku/formats/renjunet_database.h"
#include "core/record/move_list.h"
#include "core/record/text.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

using renjuNet::Database;
using renjuNet::Entry;

/// Where the root element starts, or -1. A title or a comment may precede it.
qsizetype rootOf(const QString& text) {
    static const QRegularExpression root(R"((?:^|>)\s*\K<database[\s>])",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    constexpr qsizetype headLength = 1 << 14;
    const QString head = text.left(headLength);
    const qsizetype place = root.match(head).capturedStart();
    // An SGF comment or a PGN tag may quote XML.
    return place >= 0 && !head.first(head.indexOf(u'<')).contains(u'[') ? place : -1;
}

void readDetails(const Database& database, const Entry& entry, Reading& reading) {
    Record& record = reading.record;
    setName(record, Side::First, database.players.value(entry.black));
    setName(record, Side::Second, database.players.value(entry.white));
    const auto tournament = database.tournaments.value(entry.tournament);
    setInfo(record, "event", tournament.name);
    setInfo(record, "date", tournament.date);
    setInfo(record, "place", database.cities.value(tournament.city));
    setInfo(record, "opening", database.openings.value(entry.opening));
    setInfo(record, "opening rule", database.rules.value(entry.rule).name);
    for (const auto& [key, value] : {std::pair{"round", entry.round},
                                     {"swap", entry.swap},
                                     {"alternatives", entry.alternatives},
                                     {"source", entry.id.empty() ? "" : "RenjuNet game " + entry.id}})
        setInfo(record, key, QString::fromStdString(value));
    if (entry.hasTimes)
        reading.skip(Unkept::ClockTimes);
    if (database.hasBackground)
        reading.skip(RecordText::tr("further details of players and tournaments"));
    for (const QString& name : database.skipped)
        reading.skip(excerpt(name));
    if (const QString unread = QString::fromStdString(entry.unread); hasWords(unread))
        reading.leaveUnread(unread, entry.line);
}

void readGame(const Database& database, const Entry& entry, const Game& game, Reading& reading) {
    readDetails(database, entry, reading);
    const QString moves = QString::fromStdString(entry.moves).simplified();
    const moveList::Line line(moves);
    if (!line.board.empty())
        throw notUnderstood(moves);
    // Black's share of the point.
    bool hasResult = false;
    const double share = QString::fromStdString(entry.result).replace(u',', u'.').toDouble(&hasResult);
    if (!hasResult && !entry.result.empty())
        reading.leaveUnread(QString::fromStdString("bresult=" + entry.result), entry.line);
    const bool isGomoku = database.rules.value(entry.rule).isGomoku;
    const RuleGuess guess{.likeliest = isGomoku ? "standard" : "renju",
                          .foulsMayEnd = !hasResult || share == 0};
    readUnderSomeRule(guess, game, reading, [&] {
        Cursor cursor(game, reading);
        cursor.comment(QString::fromStdString(entry.comment).trimmed());
        moveList::Player player(cursor, reading);
        player.play(line, entry.line);
        if (!player.score().isEmpty())
            reading.leaveUnread(player.score(), entry.line);
        cursor.decide(hasResult ? decisionFor(share - 0.5) : player.result());
    });
    if (reading.record.options.at("rule") != guess.likeliest)
        reading.warn(
            RecordText::tr("Black made a foul that was not claimed, so the game is not read as renju."));
}

Games read(const Source& source, const Catalog& catalog) {
    const QStringView text = source.text;
    const qsizetype root = rootOf(source.text);
    const auto database = std::make_shared<Database>();
    const QStringView rest =
        renjuNet::parse(text.sliced(root), 1 + text.first(root).count(u'\n'), source.monitor, *database);
    Reading outside;
    for (const QStringView part : {text.first(text.indexOf(u'<')), rest}) {
        if (hasWords(part))
            outside.leaveUnread(part);
    }
    return {.count = static_cast<int>(database->games.size()) + (database->damage ? 1 : 0),
            .fill =
                [database, &game = catalog.game(gameId)](int index, Reading& reading) {
                    if (database->damage && index == database->games.size())
                        throw RecordError(*database->damage);
                    const Entry& entry = database->games[index];
                    onLine(entry.line, [&] { readGame(*database, entry, game, reading); });
                },
            .warnings = outside.warnings()};
}

QString declaredEncoding(const QString& head) {
    static const QRegularExpression prolog(R"(<\?xml[^>]{0,100}encoding\s*=\s*["']([-\w]+))",
                                           QRegularExpression::CaseInsensitiveOption);
    return prolog.match(head).captured(1);
}

} // namespace

Format renjuNetFormat() {
    return {.name = [] { return RecordText::tr("RenjuNet database"); },
            .extensions = {"rif"},
            .game = gameId,
            .fit = [](const Source& source) { return rootOf(source.text) >= 0 ? Fit::Sure : Fit::None; },
            .read = read,
            .customaryEncoding = encoding::utf8,
            .declaredEncoding = declaredEncoding};
}

} // namespace sanban::gomoku
