#include "core/dobutsu/formats/kif.h"
#include "core/dobutsu/formats/readers.h"
#include "core/dobutsu/position.h"
#include "core/record/cursor.h"
#include "core/record/game_title.h"
#include "core/record/text.h"

#include <QRegularExpression>

namespace sanban::dobutsu {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// A line of USI: perhaps a position, and then moves.
struct UsiLine {
    QString start; ///< SFEN or `startpos`, if the line gives one.
    QString rest;

    explicit UsiLine(QStringView line) : rest(narrowed(line)) {
        // Circled numbers only count the moves.
        for (QChar& letter : rest)
            letter = letter.category() == QChar::Number_Other ? u' ' : letter;
        static const QRegularExpression position(
            R"(^(?:position\s+)?(?:(startpos)\b|(?:sfen:?\s+)?([+a-z1-9]{1,20}(?:/[+a-z1-9]{1,20}){3,12}\s+[bw]\b)"
            R"((?:\s+(?:-|(?!moves)(?:\d{0,2}[a-z]){1,20})(?=\s|$))?(?:\s+\d+(?=\s|$))?)))",
            anyCase);
        if (const auto match = position.match(rest); match.hasMatch()) {
            start =
                match.capturedLength(1) > 0 ? match.captured(1).toLower() : match.captured(2).simplified();
            rest = rest.sliced(match.capturedEnd());
        }
    }

    bool opensWithMove() const {
        static const QRegularExpression move(
            R"(^\W*(?:moves\s+)?(?:\d+[.:)\s,]+)?(?:\d[a-i]|[a-z]\*)\d[a-i])", anyCase);
        return rest.left(100).contains(move);
    }

    /// Where two moves in a row follow other words, such as an opening's name, or -1.
    qsizetype movesAfterName() const {
        static const QRegularExpression moves(
            R"((?<![\da-z])(?:[1-3][a-d]){2}\+?\s*(?:[1-3][a-d]|[a-z]\*)[1-3][a-d])", anyCase);
        return start.isEmpty() && !opensWithMove() ? moves.match(rest.left(200)).capturedStart() : -1;
    }

    bool hasMoves() const { return opensWithMove() || movesAfterName() >= 0; }

    /// Whether its first move could be a game's first.
    bool opensGame() const {
        static const QRegularExpression move(R"(^\W*(?:1[.:)\s,]+)?(\d[a-d]\d[a-d]))", anyCase);
        const Position position;
        const auto first = position.parseMove(move.match(rest).captured(1).toStdString());
        return first && !position.refusal(*first);
    }
};

/// Case tells the sides apart, so only the usual start survives a change of it.
std::string boardOf(const QString& sfen) {
    if (sfen == u"startpos")
        return {};
    QStringList fields = sfen.split(u' ');
    if (fields[0].count(u'/') + 1 != rows)
        throw fields[0].count(u'/') + 1 == numerals.size()
            ? kif::fullShogi()
            : RecordError(Error(sanban::reason::badBoard, fields[0].toStdString()));
    const bool isOneCase = fields[0] == fields[0].toLower() || fields[0] == fields[0].toUpper();
    for (const char* usual : {"gle/1c1/1C1/ELG", "rkb/1p1/1P1/BKR"}) {
        if (isOneCase && fields[0].compare(QLatin1String(usual), Qt::CaseInsensitive) == 0)
            fields[0] = usual;
    }
    fields[1] = fields[1].toLower();
    return fields.join(u' ').toStdString();
}

void playWords(Cursor& cursor, const QString& text, qsizetype line, Reading& reading) {
    static const QRegularExpression word(R"((?:\d[a-z]|[a-z]\*)\d[a-z]\+?|[^\s,;".:()]++)", anyCase);
    static const QRegularExpression anyMove(R"((?:\d[a-z]|[a-z]\*)\d[a-z])", anyCase);
    static const QRegularExpression filler(R"(^(?:moves|\d++)$)", anyCase);
    static const QRegularExpression shogiMove(R"(^(?=.*[4-9e-i])[1-9][a-i][1-9][a-i]$)", anyCase);
    std::size_t count = 0;
    for (auto words = word.globalMatch(text); words.hasNext();) {
        // A move may have its number beside it.
        limit::checkLineSteps(count++ / 2);
        const auto match = words.next();
        const QString move = match.captured();
        if (move.compare(u"resign", Qt::CaseInsensitive) == 0) {
            cursor.decide(Step::decide(decision::resign, cursor.state().sideToMove()));
            continue;
        }
        if (move.contains(filler))
            continue;
        if (cursor.node() == GameTree::root && move.contains(shogiMove))
            throw kif::fullShogi();
        if (!cursor.state().parseMove(move.toStdString())) {
            const QString rest = text.sliced(match.capturedStart());
            if (cursor.state().outcome().isOver() || (!looksLikeSlip(rest) && !rest.contains(anyMove)))
                return reading.leaveUnread(rest, line);
        }
        cursor.play(move.toStdString());
    }
}

void readUsiGame(QStringView text, qsizetype firstLine, const Game& game, Reading& reading) {
    Cursor cursor(game, reading);
    for (Lines lines(text, firstLine); lines.next();) {
        const UsiLine line(lines.text());
        const QString rest = line.rest.trimmed();
        // Other words are a remark, or the next game's title.
        const bool isRemark = line.start.isEmpty() && !line.hasMoves() &&
                              (rest.isEmpty() || !rest.front().isDigit()) && !rest.contains(u'*') &&
                              rest.compare(u"resign", Qt::CaseInsensitive) != 0;
        if (isRemark || lines.text().startsWith(u'#') || onlyNumbersAGame(rest)) {
            if (onlyNumbersAGame(rest))
                keepAsRound(rest, lines.number(), reading);
            else if (hasWords(rest))
                reading.leaveUnread(lines.text(), lines.number());
            continue;
        }
        const qsizetype nameLength = std::max<qsizetype>(line.movesAfterName(), 0);
        if (nameLength > 0)
            reading.leaveUnread(line.rest.first(nameLength), lines.number());
        onLine(lines.number(), [&] {
            if (!line.start.isEmpty())
                cursor.startFrom(boardOf(line.start));
            playWords(cursor, line.rest.sliced(nameLength), lines.number(), reading);
        });
    }
}

Fit fitUsi(const Source& source) {
    constexpr int mostTitleLines = 10;
    Lines lines(source.text);
    for (int count = 0; count <= mostTitleLines && lines.next(); ++count) {
        const UsiLine line(lines.text().left(1000));
        // Every game has `startpos`, so that alone counts for little.
        if (line.hasMoves() || line.start.contains(u'/'))
            return Fit::Titled;
    }
    return Fit::None;
}

/// A game begins at a position, or at a possible first move that follows a title.
Games readUsi(const Source& source, const Catalog& catalog) {
    std::vector<Span> spans;
    bool followsTitle = false;
    for (Lines lines(source.text); lines.next();) {
        source.monitor.check();
        const UsiLine line(lines.text().left(1000));
        const Span here{lines.begin(), source.text.size(), lines.number()};
        if (line.start.isEmpty() && !line.hasMoves()) {
            const bool isTitle = hasWords(line.rest) && !looksLikeSlip(line.rest) &&
                                 !lines.text().startsWith(u'#') &&
                                 line.rest.compare(u"resign", Qt::CaseInsensitive) != 0;
            followsTitle = followsTitle || isTitle;
            continue;
        }
        if (!line.start.isEmpty() || spans.empty() || (followsTitle && line.opensGame()))
            startGame(spans, here);
        followsTitle = false;
    }
    return gamesIn(source.text, std::move(spans),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       readUsiGame(text, line, game, reading);
                   });
}

QString writeSfen(const Record& record, const Game& game) {
    const std::vector<std::string> moves = mainMoves(record);
    std::string text = game.start({}, record.start)->text() + (moves.empty() ? "" : " moves");
    for (const std::string& move : moves)
        text += ' ' + move;
    return QString::fromStdString(text + '\n');
}

} // namespace

Format usiFormat() {
    return {.name = [] { return RecordText::tr("Dobutsu USI"); },
            .extensions = {"usi", "txt"},
            .game = gameId,
            .fit = fitUsi,
            .read = readUsi,
            .write = [](const Record& record, const Game& game) -> QString {
                return "position sfen " + writeSfen(record, game);
            },
            .holds = {.start = true, .manyGames = true}};
}

Format sfenFormat() {
    return {.name = [] { return RecordText::tr("Dobutsu SFEN"); },
            .extensions = {"sfen"},
            .game = gameId,
            .write = writeSfen,
            .holds = {.start = true, .manyGames = true}};
}

} // namespace sanban::dobutsu
