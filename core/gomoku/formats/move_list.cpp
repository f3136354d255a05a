#include "core/record/move_list.h"
#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"
#include "core/record/text.h"
#include "core/rules/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sanban::gomoku {
namespace {

/// The size of the smallest board that has a point.
int reachOf(const std::string& point) {
    return std::max(point[0] - 'a' + 1, parseNumber(std::string_view(point).substr(1)).value_or(0));
}

bool namesGame(const QString& title) {
    static const QRegularExpression names("gomoku|renju|五目|連珠");
    return title.contains(names);
}

/// An Othello transcript with a wrong first move looks like this.
bool keepsToCorner(const moveList::Opening& opening) {
    constexpr std::size_t fewestPoints = 6;
    constexpr int cornerSize = 8;
    return opening.board.empty() && opening.points.size() >= fewestPoints && opening.points.front() != "h8" &&
           std::ranges::all_of(opening.points,
                               [](const std::string& point) { return reachOf(point) <= cornerSize; });
}

/// A list states no size, but its title may, and its points set a least one.
int sizeOf(const moveList::Opening& opening, Reading& reading) {
    static const QRegularExpression stated(R"((?<!\d)(\d\d?) ?[x×] ?\1(?!\d))");
    if (!opening.board.empty())
        return static_cast<int>(std::lround(std::sqrt(opening.board.find(' '))));
    if (const auto match = stated.match(opening.title); match.hasMatch())
        return match.captured(1).toInt();
    int reach = 0;
    for (const std::string& point : opening.points)
        reach = std::max(reach, reachOf(point));
    if (reach <= renjuSize || reach > maxSize)
        return renjuSize;
    const int size = std::max(reach, maxSize - 1);
    const auto isBeyond = [](const std::string& point) { return reachOf(point) > renjuSize; };
    if (std::ranges::count_if(opening.points, isBeyond) == 1)
        reading.warn(RecordText::tr("A %1×%1 board was assumed only because of %2.")
                         .arg(size)
                         .arg(QString::fromStdString(*std::ranges::find_if(opening.points, isBeyond))));
    return size;
}

Fit fitList(const Source& source) {
    constexpr std::size_t fewestCells = minSize * minSize;
    const moveList::Opening opening(source.text);
    if (!opening.board.empty())
        return opening.board.size() > fewestCells ? Fit::Titled : Fit::None;
    if (opening.points.empty())
        return Fit::None;
    return namesGame(opening.title) ? Fit::Titled : Fit::Possible;
}

bool understandsTitle(const QString& title) {
    static const QRegularExpression known(
        R"(gomoku|renju|五目並べ|五目|連珠|free[- ]?style|standard|house|\d\d? ?[x×] ?\d\d?)");
    return !hasWords(QString(title).remove(known));
}

void readList(QStringView text, qsizetype line, bool isFileTitled, const Game& game, Reading& reading) {
    const moveList::Opening opening(text);
    if (!isFileTitled && !namesGame(opening.title) && keepsToCorner(opening) &&
        ruleNamedIn(opening.title).empty())
        reading.warn(RecordText::tr("Gomoku was assumed, but all the moves lie within a1–h8. If this is "
                                    "Othello, its first moves are wrong."));
    // On PlayOK a player chooses a colour after three or five stones, and nobody can pass.
    const bool isFromPlayOk = opening.pointsBeforeColour == 3 || opening.pointsBeforeColour == 5;
    RuleGuess guess{.size = sizeOf(opening, reading), .likeliest = isFromPlayOk ? "standard" : "renju"};
    // A title is only a hint: "Renju club night" says nothing of one game's rules.
    if (const std::string named = ruleNamedIn(opening.title); !named.empty())
        guess = {.size = guess.size, .likeliest = named, .foulsMayEnd = true};
    const moveList::Style style{.dashesPass = !isFromPlayOk, .understandsTitle = understandsTitle};
    readUnderSomeRule(guess, game, reading, [&] { moveList::read(text, line, game, style, reading); });
}

Games readLists(const Source& source, const Catalog& catalog) {
    constexpr int shortestGame = 3;
    const Game& game = catalog.game(gameId);
    // No other rules or size let a game go on longer.
    const auto start = game.start({{"rule", "standard"}, {"size", std::to_string(maxSize)}});
    const bool isTitled = namesGame(moveList::Opening(source.text).title);
    return moveList::split(source, *start, shortestGame,
                           [&game, isTitled](QStringView text, qsizetype line, Reading& reading) {
                               readList(text, line, isTitled, game, reading);
                           });
}

QString writeList(const Record& record, const Game& game) {
    const std::vector<std::string> moves = mainMoves(record);
    if (std::ranges::count(moves, "pass") == moves.size()) {
        QString line = QString::fromStdString(game.start(record.options)->text());
        return line + (moves.empty() ? "" : " moves") + QString(" pass").repeated(moves.size()) + u'\n';
    }
    QString list;
    for (const std::string& move : moves)
        list += move == "pass" ? " pass " : QString::fromStdString(move);
    // Untitled, a game that keeps to the corner could pass for Othello.
    const std::string& first = *std::ranges::find_if(moves, [](const auto& move) { return move != "pass"; });
    const bool needsTitle = first[0] <= 'h' && first.size() == 2 && first[1] <= '8' && first != "h8";
    return (needsTitle ? "Gomoku\n" : "") + list.simplified() + u'\n';
}

} // namespace

Format moveListFormat() {
    return {.name = [] { return RecordText::tr("Gomoku move list"); },
            .extensions = {"txt"},
            .game = gameId,
            .fit = fitList,
            .read = readLists,
            .write = writeList};
}

} // namespace sanban::gomoku
