#include "core/game/replay.h"
#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

bool endsInFoul(const Record& record, const Game& game) {
    const Reason cause = stateAt(game, record, record.tree.mainLine().back())->outcome().reason;
    return cause == reason::overline || cause == reason::doubleFour || cause == reason::doubleThree;
}

} // namespace

std::string ruleNamedIn(const QString& text) {
    static const QRegularExpression variants(R"(\b(caro|pente|connect ?6)\b)");
    if (const auto match = variants.match(text); match.hasMatch())
        throw notPlayed(match.captured(1));
    static const std::array<std::pair<const char*, QRegularExpression>, 4> rules{
        {{"freestyle", QRegularExpression(R"(\bfree[- ]?style|\bfastgame)")},
         {"standard", QRegularExpression(R"(\bstandard)")},
         {"renju", QRegularExpression(R"(\brenju|\brif\b|連珠|\bsoos|\btaraguchi|\byamaguchi)")},
         {"house", QRegularExpression(R"(\bhouse\b)")}}};
    for (const auto& [id, pattern] : rules) {
        if (text.contains(pattern))
            return id;
    }
    return {};
}

RecordError otherBoard(const QString& width, const QString& height) {
    return notPlayed(RecordText::tr("gomoku on a %1 board").arg(excerpt(QString(width + u'×' + height))));
}

void readUnderSomeRule(const RuleGuess& guess, const Game& game, Reading& reading,
                       const std::function<void()>& read) {
    const QString size = QString::number(guess.size);
    if (guess.size < minSize || guess.size > maxSize)
        throw otherBoard(size, size);
    const Reading before = reading;
    const auto readUnder = [&](const std::string& rule) {
        reading = before;
        reading.record.options = {{"rule", rule}, {"size", size.toStdString()}};
        read();
    };
    if (!guess.stated.empty())
        return readUnder(guess.stated);
    for (const std::string& rule : {guess.likeliest, std::string("freestyle")}) {
        if (rule == "renju" && guess.size != renjuSize)
            continue;
        try {
            readUnder(rule);
            if (guess.foulsMayEnd || !endsInFoul(reading.record, game))
                return;
        } catch (const RecordError& error) {
            if (error.reason() != sanban::reason::gameOver && error.reason() != reason::bothHaveFive)
                throw;
        }
    }
    // Only an exact five ends this one, and that ends all the others too.
    readUnder("standard");
}

void playPoint(Cursor& cursor, int size, int column, int row, QStringView spelling) {
    if (column < 0 || column >= size || row < 0 || row >= size)
        cursor.refuse(sanban::reason::offBoard, spelling);
    cursor.play(cursor.state().moveText(Move::at(row * size + column)));
}

} // namespace sanban::gomoku
