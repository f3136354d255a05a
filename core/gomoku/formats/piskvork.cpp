#include "core/gomoku/formats/readers.h"
#include "core/record/text.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

/// The line that gives the board's width and height, the players' levels, and which of them began.
QRegularExpressionMatch matchHeader(QStringView line) {
    static const QRegularExpression header(
        R"(^"?piskvor\w*\s+(\d{1,3})\s*[x×]\s*(\d{1,3})(?:[\s,;]+\d+:\d+[\s,;]+(\d))?)",
        QRegularExpression::CaseInsensitiveOption);
    return header.match(narrowed(line.left(100)));
}

Fit fit(const Source& source) {
    constexpr int mostTitleLines = 10;
    Lines lines(source.text);
    for (int count = 0; count <= mostTitleLines && lines.next() && !lines.text().startsWith(u"(;"); ++count) {
        if (matchHeader(lines.text()).hasMatch())
            return Fit::Sure;
    }
    return Fit::None;
}

struct Point {
    int x = 0;
    int y = 0;
    qsizetype line = 0;
    QStringView text;
    bool isBroken = false;
};

struct Contents {
    std::vector<Point> points;
    QStringList names;
    std::string rule;
};

/// Whether a line that is no point is too like one to be a name.
bool isBrokenPoint(const QString& text) {
    static const QRegularExpression pattern(
        R"(^\d+\s*,.*,|^\d+\s*,.?$|^.?,\s*\d+(,\d+)?$)"
        R"(|^[^\pL\d]*\d+[^\pL\d]+\d[^\pL]*$|^(?=.*\d.*\d)[\w.]{1,3}[,.]?\w{1,3},\d+$)");
    return text.contains(pattern);
}

/// The trailer is the names, `-1`, and a line such as `1,Renju` whose number is not the winner.
Contents parse(Lines& lines, Reading& reading) {
    static const QRegularExpression point(R"(^(-?\d{1,9})[\s,;]+(-?\d{1,9})(?:[\s,;]+(-?\d+))?$)");
    static const QRegularExpression marker(R"(^-?\d+(?:\s*[,;\t]\s*(\D.*))?$)");
    constexpr int mostTrailerLines = 1000;
    Contents contents;
    std::optional<Point> trailer;
    bool isPastNames = false;
    while (lines.next()) {
        const QString text = narrowed(lines.text()).remove(u'"');
        if (const auto match = point.match(text); match.hasMatch() && !isPastNames) {
            // What seemed to begin the trailer stands among the moves.
            if (trailer) {
                contents.points.push_back({.line = trailer->line, .text = trailer->text, .isBroken = true});
                contents.names.clear();
                break;
            }
            contents.points.push_back(
                {match.captured(1).toInt(), match.captured(2).toInt(), lines.number(), lines.text()});
            if (match.captured(3).toLongLong() != 0)
                reading.skip(Unkept::ClockTimes);
            limit::checkLineSteps(contents.points.size());
            continue;
        }
        if (!trailer && isBrokenPoint(text)) {
            contents.points.push_back({.line = lines.number(), .text = lines.text(), .isBroken = true});
            break;
        }
        trailer = trailer.value_or(Point{.line = lines.number(), .text = lines.text()});
        if (lines.number() - trailer->line > mostTrailerLines)
            throw notUnderstood(lines.text()).atLine(lines.number());
        if (const auto match = marker.match(text); match.hasMatch()) {
            isPastNames = isPastNames || text == u"-1";
            if (const std::string rule = ruleNamedIn(match.captured(1).toLower()); !rule.empty())
                contents.rule = rule;
            else if (hasWords(match.capturedView(1)) || (!isPastNames && text.size() > 1))
                reading.leaveUnread(lines.text(), lines.number());
        } else if (!isPastNames && contents.names.size() < 2) {
            contents.names << lines.text().toString();
        } else {
            reading.leaveUnread(lines.text(), lines.number());
        }
    }
    return contents;
}

void replay(const Contents& contents, int size, const Game& game, Reading& reading) {
    Cursor cursor(game, reading);
    for (const Point& point : contents.points) {
        onLine(point.line, [&] {
            if (point.isBroken) {
                cursor.blame(point.text);
                throw notUnderstood(point.text);
            }
            if (point.x == point.y && (point.x == 0 || point.x == -1))
                cursor.play("pass");
            else
                playPoint(cursor, size, point.x - 1, point.y - 1, point.text);
        });
    }
}

void readGame(QStringView text, qsizetype firstLine, const Game& game, Reading& reading) {
    Lines lines(text, firstLine);
    lines.next();
    const auto header = matchHeader(lines.text());
    const int size = header.captured(1).toInt();
    if (header.captured(2).toInt() != size)
        throw otherBoard(header.captured(1), header.captured(2));
    const Contents contents = parse(lines, reading);
    const int beginner = header.captured(3) == u"1" ? 1 : 0;
    for (int index = 0; index < contents.names.size(); ++index)
        setName(reading.record, bothSides[index ^ beginner], contents.names[index]);
    readUnderSomeRule({.size = size, .stated = contents.rule, .likeliest = "freestyle"}, game, reading,
                      [&] { replay(contents, size, game, reading); });
}

/// A file holds one game, but people join files.
Games read(const Source& source, const Catalog& catalog) {
    std::vector<Span> spans;
    for (Lines lines(source.text); lines.next();) {
        if (matchHeader(lines.text()).hasMatch())
            startGame(spans, {lines.begin(), source.text.size(), lines.number()});
    }
    return gamesIn(source.text, std::move(spans),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       readGame(text, line, game, reading);
                   });
}

QString write(const Record& record, const Game& game) {
    const auto start = game.start(record.options);
    const int size = start->diagram().columns;
    // Any level but 0 would make Piskvork take the player for an engine, and the name for its path.
    QString text = QString("Piskvorky %1x%1, 0:0, 0\n").arg(size);
    for (const std::string& moveText : mainMoves(record)) {
        const Move move = start->parseMove(moveText).value_or(Move::pass());
        text +=
            move.isPass() ? "0,0,0\n" : QString("%1,%2,0\n").arg(move.to % size + 1).arg(move.to / size + 1);
    }
    static const QRegularExpression numeric(R"(^[^\pL]*$|^[^\pL]*,|^.?,)");
    for (const Seat& seat : record.seats) {
        // A name must not be taken for a move or a marker.
        const QString name = nameOf(seat);
        const QString plain = narrowed(name).remove(u'"');
        text += (name.isEmpty() ? "?"
                 : plain.contains(numeric) || isBrokenPoint(plain) || matchHeader(name).hasMatch()
                     ? "Player " + name
                     : name) +
                u'\n';
    }
    QString rule = QString::fromStdString(record.options.at("rule"));
    rule[0] = rule[0].toUpper();
    return text + "-1\n0," + rule + u'\n';
}

} // namespace

Format piskvorkFormat() {
    return {.name = [] { return RecordText::tr("Piskvork game"); },
            .extensions = {"psq"},
            .game = gameId,
            .fit = fit,
            .read = read,
            .write = write,
            .customaryEncoding = encoding::western};
}

} // namespace sanban::gomoku
