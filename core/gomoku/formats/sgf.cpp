#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"
#include "core/record/sgf_game.h"

namespace sanban::gomoku {
namespace {

void readGame(QStringView text, qsizetype line, const Game& game, Reading& reading) {
    const sgf::Tree tree(text, line, reading.monitor);
    const QString type = tree.header("GM").word();
    const QString sizeText = tree.header("SZ").word();
    const QStringList sides = sizeText.split(u':');
    // Some renju programs write GM[5] or Go's GM[1]. Only for Go does a missing size mean 19.
    const int size = sizeText.isEmpty() && (type == u"4" || type == u"5") ? renjuSize : sides.front().toInt();
    const bool isMislabelled = size == renjuSize && (type.isEmpty() || type == u"1" || type == u"5");
    if (type != u"4" && !isMislabelled)
        throw sgf::otherGame(type);
    if (sides.size() > 1 && sides.back().toInt() != size)
        throw otherBoard(sides.front(), sides.back());
    const auto stated = sgf::statedResult(tree);
    const QString rule = tree.header("RU").word();
    const RuleGuess guess{.size = size,
                          .stated = ruleNamedIn(rule),
                          .foulsMayEnd =
                              stated && stated->text != decision::draw && stated->side == Side::First};
    if (guess.stated.empty() && !rule.isEmpty())
        reading.skip("RU");
    readUnderSomeRule(guess, game, reading, [&] { sgf::readGame(tree, game, '.', reading); });
}

Games read(const Source& source, const Catalog& catalog) {
    return gamesIn(source.text, sgf::split(source.text, source.monitor),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       readGame(text, line, game, reading);
                   });
}

QByteArray write(const Record& record, const Game& game, const Monitor& monitor) {
    const auto option = [&](const char* name) { return QString::fromStdString(record.options.at(name)); };
    return sgf::writeGame(record, game, "GM[4]SZ[" + option("size") + "]RU[" + option("rule") + u']',
                          monitor);
}

} // namespace

Format sgfFormat() {
    return {
        .name = [] { return RecordText::tr("Gomoku SGF"); },
        .extensions = {"sgf"},
        .game = gameId,
        // Any SGF that no other game claims comes here, to be read or refused by name.
        .fit = [](const Source& source) { return sgf::gameTypeOf(source.text) ? Fit::Likely : Fit::None; },
        .read = read,
        .holds = {.start = true, .variations = true, .setUps = true, .manyGames = true},
        .writeTree = write,
        .declaredEncoding = sgf::declaredEncoding};
}

} // namespace sanban::gomoku
