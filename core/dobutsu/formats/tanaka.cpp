#include "core/dobutsu/formats/readers.h"
#include "core/dobutsu/notation.h"
#include "core/record/cursor.h"
#include "core/record/game_title.h"
#include "core/record/text.h"

#include <QRegularExpression>

// The notation of Tetsuro Tanaka's programs, which follows shogi's CSA format. A move is its side, origin,
// destination and animal, as `+C4C3KI`, with `00` as the origin of a drop.
namespace sanban::dobutsu {
namespace {

/// By Kind.
const QStringList& animalCodes() {
    static const QStringList codes{"HI", "ZO", "KI", "LI", "NI"};
    return codes;
}

QString plain(QStringView line) {
    return narrowed(line).toUpper();
}

const QRegularExpression& movePattern() {
    static const QRegularExpression pattern(R"(([-+])(00|[A-Z]\d)([A-Z]\d)(HI|ZO|KI|LI|NI))");
    return pattern;
}

/// The three cells of a board's row, each a dot or a side and an animal.
QRegularExpressionMatch matchRow(const QString& line) {
    static const QRegularExpression pattern(
        QString(R"(\s*([.*]|[-+](?:HI|ZO|KI|LI|NI)))").repeated(columns).prepend(u'^').append(u'$'));
    return pattern.match(line);
}

Side sideOf(QStringView sign) {
    return sign.front() == u'+' ? Side::First : Side::Second;
}

Kind kindOf(const QString& code) {
    return static_cast<Kind>(animalCodes().indexOf(code));
}

/// Reads four rows, the counts of the chicks, elephants and giraffes in each hand, and the side to move.
Board takeBoard(Lines& lines) {
    static const QRegularExpression hands("^[0-2]{6}$");
    const auto nextLine = [&] {
        if (!lines.next())
            throw cutShort();
        return plain(lines.text());
    };
    Board board;
    for (int row = 0; row < rows; ++row) {
        const auto match = matchRow(row == 0 ? plain(lines.text()) : nextLine());
        if (!match.hasMatch())
            throw notUnderstood(lines.text()).atLine(lines.number());
        for (int column = 0; column < columns; ++column) {
            if (const QString cell = match.captured(column + 1); cell.size() > 1)
                board.squares[row * columns + column] = Animal{kindOf(cell.sliced(1)), sideOf(cell)};
        }
    }
    const QString counts = nextLine().remove(u' ');
    if (!counts.contains(hands))
        throw notUnderstood(lines.text()).atLine(lines.number());
    for (int index = 0; index < counts.size(); ++index)
        board.hands[index / handKinds][index % handKinds] =
            static_cast<std::uint8_t>(counts[index].digitValue());
    const QString side = nextLine();
    if (side != u"+" && side != u"-")
        throw RecordError(Error(sanban::reason::badSide)).atLine(lines.number());
    board.toMove = sideOf(side);
    return board;
}

void play(Cursor& cursor, const QRegularExpressionMatch& match) {
    const QString text = match.captured();
    const auto squareOf = [&](const QString& name) {
        const int column = name[0].unicode() - u'A';
        const int row = name[1].digitValue() - 1;
        if (column >= columns || row < 0 || row >= rows)
            cursor.refuse(sanban::reason::offBoard, text);
        return row * columns + column;
    };
    const Board board = parseSfen(cursor.state().text()).first;
    const Kind kind = kindOf(match.captured(4));
    const bool isDrop = match.captured(2) == u"00";
    if (isDrop && kind >= handKinds)
        cursor.refuse(sanban::reason::notAMove, text);
    const Move move{isDrop ? handCell(board.toMove, kind) : squareOf(match.captured(2)),
                    squareOf(match.captured(3))};
    // A chick that grows up may be named as it was or as it becomes.
    const auto animal = isDrop ? std::nullopt : board.squares[move.from];
    if (animal && animal->kind != kind && (kind != Hen || !board.promotes(move)))
        cursor.refuse(RecordError(RecordText::tr("Another animal stands on that square.")), text);
    cursor.play(usiOf(board, move), sideOf(match.capturedView(1)), text);
}

void playLine(Cursor& cursor, const QString& line, qsizetype number, Reading& reading) {
    static const QRegularExpression slip(R"((?<![A-Z\d])[-+](?:00|[A-Z])\S*)");
    static const QRegularExpression moveNumber(R"(^[\s,;]*\d*[\s.:)]*$)");
    const auto readOther = [&](const QString& text) {
        if (const auto match = slip.match(text); match.hasMatch())
            cursor.refuse(sanban::reason::notAMove, match.captured());
        if (hasWords(text) && !text.contains(moveNumber))
            reading.leaveUnread(text, number);
    };
    qsizetype done = 0;
    for (const auto& match : movePattern().globalMatch(line)) {
        readOther(line.sliced(done, match.capturedStart() - done));
        play(cursor, match);
        done = match.capturedEnd();
    }
    readOther(line.sliced(done));
}

void readGame(QStringView text, qsizetype firstLine, const Game& game, Reading& reading) {
    Cursor cursor(game, reading);
    for (Lines lines(text, firstLine); lines.next();) {
        const QString line = plain(lines.text());
        if (matchRow(line).hasMatch() && cursor.node() == GameTree::root)
            cursor.startFrom(sfenOf(takeBoard(lines), 1));
        else if (line.startsWith(u"N+") || line.startsWith(u"N-"))
            setName(reading.record, sideOf(line.sliced(1)), lines.text().sliced(2));
        else if (line.startsWith(u'\''))
            cursor.comment(lines.text().sliced(1));
        else if (line == u"%TORYO")
            cursor.decide(Step::decide(decision::resign, cursor.state().sideToMove()));
        else if (onlyNumbersAGame(line))
            keepAsRound(lines.text(), lines.number(), reading);
        else
            onLine(lines.number(), [&] { playLine(cursor, line, lines.number(), reading); });
    }
}

Fit fit(const Source& source) {
    constexpr int mostTitleLines = 10;
    Lines lines(source.text);
    for (int count = 0; count <= mostTitleLines && lines.next(); ++count) {
        const QString line = plain(lines.text().left(100));
        if (line.contains(movePattern()) || (matchRow(line).hasMatch() && hasWords(line)))
            return Fit::Likely;
    }
    return Fit::None;
}

/// Whether a line's first move could be a game's first.
bool opensGame(const QString& line) {
    static const QStringList firstMoves{"+B3B2HI", "+C4C3KI", "+B4A3LI", "+B4C3LI"};
    return firstMoves.contains(movePattern().match(line).captured());
}

/// A game begins at a board, or at a possible first move that follows a title.
Games read(const Source& source, const Catalog& catalog) {
    std::vector<Span> spans{{0, source.text.size(), 1}};
    std::optional<Span> title;
    bool hasBegun = false;
    bool hasMoves = false;
    int rowsSeen = 0;
    for (Lines lines(source.text); lines.next();) {
        source.monitor.check();
        const QString line = plain(lines.text().left(100));
        const Span here{lines.begin(), source.text.size(), lines.number()};
        const bool isRow = matchRow(line).hasMatch();
        const bool isMove = line.contains(movePattern()) && !line.startsWith(u'\'');
        const bool opensBoard = isRow && rowsSeen++ % rows == 0;
        if ((opensBoard && hasBegun) || (isMove && hasMoves && title && opensGame(line))) {
            startGame(spans, title.value_or(here));
            hasMoves = false;
        }
        hasBegun = hasBegun || isRow || isMove;
        hasMoves = hasMoves || isMove;
        if (isRow || isMove)
            title.reset();
        else if (hasMoves && hasWords(line) && !QStringView(u"'%+-").contains(line.front()))
            title = title.value_or(here);
    }
    return gamesIn(source.text, std::move(spans),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       readGame(text, line, game, reading);
                   });
}

} // namespace

Format tanakaFormat() {
    return {.name = [] { return RecordText::tr("Tanaka's notation"); },
            .extensions = {"csa"},
            .game = gameId,
            .fit = fit,
            .read = read};
}

} // namespace sanban::dobutsu
