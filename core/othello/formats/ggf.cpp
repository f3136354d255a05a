#include "core/game/replay.h"
#include "core/othello/formats/readers.h"
#include "core/othello/position.h"
#include "core/record/cursor.h"
#include "core/record/sgf_game.h"
#include "core/record/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban::othello {
namespace {

constexpr int boardSize = 8;

bool namesOthello(const QString& type) {
    return type == u"othello" || type == u"reversi";
}

/// `TY` is a size with letters for variants, such as `8kr20`.
void refuseVariants(const sgf::Tree& tree) {
    static const QRegularExpression number(R"(\d{1,3})");
    if (const QString game = tree.header("GM").word(); !namesOthello(game))
        throw sgf::otherGame(game);
    const QString type = tree.header("TY").word();
    for (const QString& text : {type, tree.header("BO").word()}) {
        const int size = number.match(text).captured().toInt();
        if (size == 88)
            throw notPlayed(RecordText::tr("octagonal Othello"));
        if (size != 0 && size != boardSize)
            throw otherSize(size);
    }
    if (type.contains(u'k') || tree.header("KM").word().toDouble() != 0)
        throw notPlayed(RecordText::tr("Othello with komi"));
    if (type.contains(u'a'))
        throw notPlayed(RecordText::tr("anti-Othello"));
}

std::string boardOf(const sgf::Property& property) {
    QString cells = property.word().simplified().remove(u' ').mid(1).replace(u'*', u'x');
    return cells.insert(std::max<qsizetype>(cells.size() - 1, 0), u' ').toStdString();
}

/// Black's lead, then perhaps `:r` for a resignation or `:t` for a loss on time. `:l` marks a game
/// that a player left, which is adjourned and has no result.
std::optional<Step> resultOf(const QString& text) {
    bool isNumber = false;
    const double lead = text.section(u':', 0, 0).toDouble(&isNumber);
    if (!isNumber || text.endsWith(u":l"))
        return std::nullopt;
    return decisionFor(lead, text.endsWith(u":r")   ? decision::resign
                             : text.endsWith(u":t") ? decision::timeUp
                                                    : decision::loss);
}

void noteSkipped(const sgf::Property& property, Reading& reading) {
    constexpr std::array kept{"GM", "TY", "KM", "BO", "PB", "PW", "DT", "PC", "RE"};
    if (property.raw.isEmpty() ||
        std::ranges::any_of(kept, [&](const char* name) { return property.is(name); }))
        return;
    if (property.is("TI") || property.is("TB") || property.is("TW"))
        reading.skip(Unkept::ClockTimes);
    else
        reading.skip(property.name());
}

void readGame(QStringView text, qsizetype line, const Game& game, Reading& reading) {
    const sgf::Tree tree(text, line, reading.monitor, sgf::Escapes::None);
    refuseVariants(tree);
    sgf::checkForSwallowedMoves(tree, reading);
    Record& record = reading.record;
    Cursor cursor(game, reading);
    setName(record, Side::First, tree.header("PB").raw);
    setName(record, Side::Second, tree.header("PW").raw);
    setInfo(record, "date", tree.header("DT").raw);
    setInfo(record, "place", tree.header("PC").raw);
    if (const auto board = tree.header("BO"); !board.raw.isEmpty())
        onLine(board.line, [&] { cursor.startFrom(boardOf(board)); });
    for (const sgf::Property& property : tree.properties()) {
        if (!property.is("B") && !property.is("W")) {
            noteSkipped(property, reading);
            continue;
        }
        // An evaluation and a time may follow the move.
        const QStringList fields = property.word().split(u'/');
        const QString move = fields.front().trimmed();
        if (!fields.value(1).isEmpty())
            reading.skip(Unkept::Evaluations);
        if (!fields.value(2).isEmpty())
            reading.skip(Unkept::ClockTimes);
        onLine(property.line, [&] {
            cursor.play(move == u"pa" ? "pass" : move.toStdString(),
                        property.is("B") ? Side::First : Side::Second);
        });
    }
    cursor.decide(resultOf(tree.header("RE").word()));
}

QString resultText(const State& state) {
    const Outcome outcome = state.outcome();
    if (!outcome.isOver())
        return "?";
    const auto score = state.notes().score.value_or(std::array{0, 0});
    const bool isOnBoard = outcome.reason == reason::discs;
    const int lead = isOnBoard                         ? score[0] - score[1]
                     : !outcome.winner()               ? 0
                     : outcome.winner() == Side::First ? 64
                                                       : -64;
    return QString::asprintf("%+d.000", lead) + (outcome.reason == sanban::reason::resignation ? ":r"
                                                 : outcome.reason == sanban::reason::timeUp    ? ":t"
                                                                                               : "");
}

/// GGF has no escapes.
QString property(const char* name, QString value) {
    return value.isEmpty() ? value
                           : QLatin1String(name) + u'[' +
                                 value.replace(u'[', u'(').replace(u']', u')').replace(u'\\', u'/') + u']';
}

QString write(const Record& record, const Game& game) {
    const auto start = game.start({}, record.start);
    QString board = QString::fromStdString(start->text()).replace(u'X', u'*');
    for (int row = boardSize - 1; row >= 0; --row)
        board.insert(row * boardSize, u' ');
    QString text = "(;GM[Othello]" + property("PC", infoOf(record, "place")) + property("DT", dayOf(record)) +
                   property("PB", nameOf(record.seats[0])) + property("PW", nameOf(record.seats[1])) +
                   property("RE", resultText(*stateAt(game, record, record.tree.mainLine().back()))) +
                   "TY[8]BO[8" + board + u']';
    Side side = start->sideToMove();
    for (const std::string& move : mainMoves(record)) {
        text += property(side == Side::First ? "B" : "W",
                         move == "pass" ? "PA" : QString::fromStdString(move).toUpper());
        side = opponent(side);
    }
    return text + ";)\n";
}

} // namespace

Format ggfFormat() {
    return {.name = [] { return RecordText::tr("Othello GGF"); },
            .extensions = {"ggf"},
            .game = gameId,
            .fit =
                [](const Source& source) {
                    return namesOthello(sgf::gameTypeOf(source.text).value_or(QString())) ? Fit::Named
                                                                                          : Fit::None;
                },
            .read =
                [](const Source& source, const Catalog& catalog) {
                    return gamesIn(
                        source.text, sgf::split(source.text, source.monitor, sgf::Escapes::None),
                        [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                            readGame(text, line, game, reading);
                        });
                },
            .write = write,
            .holds = {.start = true, .manyGames = true},
            .customaryEncoding = encoding::western};
}

} // namespace sanban::othello
