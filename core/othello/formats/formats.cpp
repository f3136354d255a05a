#include "core/othello/formats/formats.h"

#include "core/othello/formats/readers.h"
#include "core/othello/position.h"
#include "core/record/move_list.h"
#include "core/record/sgf_game.h"
#include "core/record/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban::othello {
namespace {

void readSgfGame(QStringView text, qsizetype line, const Game& game, Reading& reading) {
    const sgf::Tree tree(text, line, reading.monitor);
    if (const QString type = tree.header("GM").word(); type != u"2")
        throw sgf::otherGame(type);
    if (const QString size = tree.header("SZ").word(); !size.isEmpty() && size != u"8" && size != u"8:8")
        throw otherSize(size.section(u':', 0, 0).toInt());
    if (tree.header("KM").word().toDouble() != 0)
        throw notPlayed(RecordText::tr("Othello with komi"));
    sgf::readGame(tree, game, '-', reading);
}

Format sgfFormat() {
    return {
        .name = [] { return RecordText::tr("Othello SGF"); },
        .extensions = {"sgf"},
        .game = gameId,
        .fit =
            [](const Source& source) { return sgf::gameTypeOf(source.text) == "2" ? Fit::Named : Fit::None; },
        .read =
            [](const Source& source, const Catalog& catalog) {
                return gamesIn(
                    source.text, sgf::split(source.text, source.monitor),
                    [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                        readSgfGame(text, line, game, reading);
                    });
            },
        .holds = {.start = true, .variations = true, .setUps = true, .manyGames = true},
        .writeTree =
            [](const Record& record, const Game& game, const Monitor& monitor) {
                return sgf::writeGame(record, game, "GM[2]SZ[8]", monitor);
            },
        .declaredEncoding = sgf::declaredEncoding};
}

/// A gomoku list looks the same. A transcript with a mistake must still come here, to get its error.
bool opensLikeOthello(const std::vector<std::string>& points) {
    constexpr std::size_t tooManyForACorner = 20;
    std::size_t legal = 0;
    for (Position position; legal < std::min<std::size_t>(points.size(), 2); ++legal) {
        const auto move = Position::parseMove(points[legal]);
        if (!move || position.refusal(*move))
            break;
        position.play(*move);
    }
    const bool staysOnBoard = std::ranges::all_of(
        points, [](const std::string& point) { return Position::parseMove(point).has_value(); });
    // Gomoku opens in the centre, which is Othello's h8.
    return legal == 2 ||
           (staysOnBoard && (legal == 1 || (points.size() >= tooManyForACorner && points[0] != "h8")));
}

const QRegularExpression& gameNames() {
    static const QRegularExpression names("othello|reversi|オセロ|リバーシ");
    return names;
}

Fit fitTranscript(const Source& source) {
    const moveList::Opening opening(source.text);
    if (!opening.board.empty())
        return opening.board.find('.') == std::string::npos || opening.board.find(' ') == squareCount
                   ? Fit::Plausible
                   : Fit::None;
    if (opening.points.empty())
        return Fit::None;
    return opening.title.contains(gameNames()) || opensLikeOthello(opening.points) ? Fit::Plausible
                                                                                   : Fit::None;
}

bool understandsTitle(const QString& title) {
    return !hasWords(QString(title).remove(gameNames()));
}

Games readTranscripts(const Source& source, const Catalog& catalog) {
    const Game& game = catalog.game(gameId);
    return moveList::split(
        source, *game.start({}), 1, [&game](QStringView text, qsizetype line, Reading& reading) {
            moveList::read(text, line, game, {.empty = '-', .understandsTitle = understandsTitle}, reading);
        });
}

QString writeTranscript(const Record& record, const Game& game) {
    std::string text;
    for (const std::string& move : mainMoves(record))
        text += move == "pass" ? "" : move;
    return QString::fromStdString(text.empty() ? game.start({})->text() : text) + u'\n';
}

} // namespace

RecordError otherSize(int size) {
    return notPlayed(RecordText::tr("Othello on a %1×%1 board").arg(size));
}

std::vector<Format> formatsOf(const Definition&) {
    const Format transcript{.name = [] { return RecordText::tr("Othello transcript"); },
                            .extensions = {"txt"},
                            .game = gameId,
                            .fit = fitTranscript,
                            .read = readTranscripts,
                            .write = writeTranscript,
                            .holds = {.manyGames = true}};
    return {transcript, ggfFormat(), wthorFormat(), pgnFormat(), sgfFormat()};
}

} // namespace sanban::othello
