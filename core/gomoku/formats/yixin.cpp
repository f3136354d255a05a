#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"
#include "core/record/text.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

/// The numbers of a line that holds one or two and nothing else.
std::vector<int> numbersOn(QStringView line) {
    static const QRegularExpression pattern(R"(^(-?\d{1,4})(?:[\s,;"]+(-?\d{1,4}))?$)");
    const auto match = pattern.match(narrowed(line.left(100)));
    std::vector<int> numbers;
    for (int group = 1; group <= match.lastCapturedIndex(); ++group)
        numbers.push_back(match.captured(group).toInt());
    return numbers;
}

/// A game opens with three lines: the board's height, its width, and the number of moves.
struct Header {
    int height = 0;
    int width = 0;
    int moveCount = 0;

    /// Reads from the current line on, and stops at the header's last.
    static std::optional<Header> take(Lines& lines) {
        constexpr int smallest = 5;
        constexpr int largest = 52;
        std::array<int, 3> values{};
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto numbers = index == 0 || lines.next() ? numbersOn(lines.text()) : std::vector<int>();
            if (numbers.size() != 1 || numbers[0] < (index < 2 ? smallest : 0) ||
                (index < 2 && numbers[0] > largest))
                return std::nullopt;
            values[index] = numbers[0];
        }
        return Header{values[0], values[1], values[2]};
    }
};

Fit fit(const Source& source) {
    constexpr int mostTitleLines = 10;
    Lines lines(source.text);
    for (int count = 0; count <= mostTitleLines && lines.next(); ++count) {
        Lines ahead = lines;
        if (const auto header = Header::take(ahead))
            return (ahead.next() ? numbersOn(ahead.text()).size() == 2 : header->moveCount == 0) ? Fit::Titled
                                                                                                 : Fit::None;
    }
    return Fit::None;
}

/// Each move is a line with its row and column, counted from 0 at the top left.
void replay(Lines lines, const Header& header, const Game& game, Reading& reading) {
    Cursor cursor(game, reading);
    int count = 0;
    while (lines.next()) {
        const std::vector<int> numbers = numbersOn(lines.text());
        if (numbers.size() != 2 && count >= header.moveCount) {
            reading.leaveUnread(lines.text(), lines.number());
            continue;
        }
        onLine(lines.number(), [&] {
            if (numbers.size() != 2)
                cursor.refuse(sanban::reason::notAMove, lines.text());
            if (numbers[0] == -1 && numbers[1] == -1)
                cursor.play("pass");
            else
                playPoint(cursor, header.width, numbers[1], numbers[0], lines.text());
        });
        ++count;
    }
    if (count != header.moveCount)
        reading.warn(otherMoveCount(header.moveCount, count));
}

void readGame(QStringView text, qsizetype firstLine, const Game& game, Reading& reading) {
    Lines lines(text, firstLine);
    lines.next();
    const Header header = Header::take(lines).value_or(Header{});
    if (header.width != header.height)
        throw otherBoard(QString::number(header.width), QString::number(header.height));
    readUnderSomeRule({.size = header.width}, game, reading, [&] { replay(lines, header, game, reading); });
}

/// A file holds one game, but people join files.
Games read(const Source& source, const Catalog& catalog) {
    std::vector<Span> spans;
    for (Lines lines(source.text); lines.next();) {
        source.monitor.check();
        if (Lines ahead = lines; Header::take(ahead)) {
            startGame(spans, {lines.begin(), source.text.size(), lines.number()});
            lines = ahead;
        }
    }
    return gamesIn(source.text, std::move(spans),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       readGame(text, line, game, reading);
                   });
}

} // namespace

Format yixinFormat() {
    return {.name = [] { return RecordText::tr("Yixin game"); },
            .extensions = {"sav"},
            .game = gameId,
            .fit = fit,
            .read = read};
}

} // namespace sanban::gomoku
