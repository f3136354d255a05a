#include "core/dobutsu/formats/written_move.h"

#include "core/record/record_error.h"
#include "core/record/text.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

using Square = WrittenMove::Square;
using Spellings = std::initializer_list<QStringView>;

/// By Qualifier.
constexpr QStringView qualifierKanji = u"上引寄右左直";

void skipSpaces(QStringView& text) {
    while (!text.isEmpty() && text.front().isSpace())
        text = text.sliced(1);
}

/// Takes one of the words off the front of a text, with any spaces before it.
bool take(QStringView& text, Spellings words) {
    QStringView rest = text;
    skipSpaces(rest);
    for (const QStringView word : words) {
        if (rest.startsWith(word, Qt::CaseInsensitive)) {
            text = rest.sliced(word.size());
            return true;
        }
    }
    return false;
}

/// `B2` counts columns from the left, and `2二` or `22` from the right.
std::optional<Square> takeSquare(QStringView& text) {
    if (text.size() < 2)
        return std::nullopt;
    const char16_t file = text[0].toUpper().unicode();
    const bool isLetter = file >= u'A' && file <= u'Z';
    const qsizetype row = isDigit(text[1].unicode()) ? text[1].digitValue() - 1 : numerals.indexOf(text[1]);
    if ((!isLetter && !isDigit(file)) || (row < 0 && text[1] != u'0'))
        return std::nullopt;
    text = text.sliced(2);
    return Square{isLetter ? file - u'A' : columns - (file - u'0'), static_cast<int>(row)};
}

std::optional<Qualifier> takeQualifier(QStringView& text) {
    if (take(text, {u"上", u"行", u"あがる", u"forward"}))
        return Qualifier::Forward;
    // 引き分け may follow a game's last move.
    if (QStringView ahead = text; !take(ahead, {u"引き分", u"引分"}) && take(text, {u"引", u"ひく", u"back"}))
        return Qualifier::Back;
    if (take(text, {u"寄", u"よる", u"sideways"}))
        return Qualifier::Sideways;
    if (take(text, {u"右", u"みぎ", u"right"}))
        return Qualifier::Right;
    if (take(text, {u"左", u"ひだり", u"left"}))
        return Qualifier::Left;
    return take(text, {u"直"}) ? std::optional(Qualifier::Straight) : std::nullopt;
}

void takeSuffixes(QStringView& text, WrittenMove& move) {
    constexpr std::size_t mostQualifiers = 2;
    while (move.qualifiers.size() < mostQualifiers) {
        const auto qualifier = takeQualifier(text);
        if (!qualifier)
            break;
        move.qualifiers.push_back(*qualifier);
    }
    if (take(text, {u"打ち", u"打つ", u"打", u"うつ", u"うち", u"おく", u"dropped", u"drops", u"drop"}))
        move.isDrop = true;
    else if (take(text, {u"不成"}))
        move.promotes = false;
    else if (take(text, {u"成り", u"成る", u"成", u"なる", u"なり", u"promotes", u"promoted"}))
        move.promotes = true;
    QStringView rest = text;
    if (!take(rest, {u"("}))
        return;
    if (const auto from = takeSquare(rest); from && take(rest, {u")"})) {
        move.from = from;
        text = rest;
    }
}

/// Those of the animals that could get there which the qualifiers mean.
std::vector<Move> qualified(const Board& board, std::vector<Move> moves,
                            const std::vector<Qualifier>& qualifiers) {
    for (const Qualifier qualifier : qualifiers) {
        const std::vector<Move> all = moves;
        std::erase_if(moves, [&](Move move) { return !describes(qualifier, board, move, all); });
    }
    return moves;
}

} // namespace

std::optional<Kind> takeAnimal(QStringView& text) {
    if (text.isEmpty() || text.front().isSpace())
        return std::nullopt;
    if (take(text, {u"ひよこ", u"ヒヨコ", u"ひよ子", u"ﾋﾖｺ", u"chick", u"ひ", u"歩"}))
        return Chick;
    if (take(text, {u"ぞう", u"ゾウ", u"ｿﾞｳ", u"elephant", u"ぞ", u"角", u"象", u"像"}))
        return Elephant;
    if (take(text, {u"きりん", u"キリン", u"麒麟", u"ｷﾘﾝ", u"giraffe", u"き", u"飛"}))
        return Giraffe;
    if (take(text, {u"ライオン", u"らいおん", u"ﾗｲｵﾝ", u"lion", u"ラ", u"玉", u"王"}))
        return Lion;
    if (take(text, {u"にわとり", u"ニワトリ", u"ﾆﾜﾄﾘ", u"hen", u"に", u"と", u"鶏"}))
        return Hen;
    return std::nullopt;
}

std::optional<Side> sideOfMark(QChar mark) {
    if (QStringView(u"▲☗▼").contains(mark))
        return Side::First;
    return QStringView(u"△☖▽").contains(mark) ? std::optional(Side::Second) : std::nullopt;
}

std::optional<WrittenMove> WrittenMove::parse(QStringView text) {
    WrittenMove move;
    QStringView rest = text;
    if (move.side = rest.isEmpty() ? std::nullopt : sideOfMark(rest.front()); move.side) {
        rest = rest.sliced(1);
        skipSpaces(rest);
    }
    const QStringView square = rest;
    move.to = takeSquare(rest);
    const bool hasLetter = move.to && square[0].isLetter();
    // Two digits and then a space or 同 are a move's number.
    if (!move.to || hasLetter || !square[1].isDigit() || move.side) {
        if (!take(rest, {u"同", u"仝"}) && !move.to)
            return std::nullopt;
        skipSpaces(rest);
    }
    const qsizetype before = rest.size();
    const auto kind = takeAnimal(rest);
    if (!kind)
        return std::nullopt;
    move.kind = *kind;
    const bool hasWholeName = before - rest.size() > 1;
    takeSuffixes(rest, move);
    move.isDistinctive = move.to && (hasWholeName || (!hasLetter && (move.side || move.from || move.isDrop)));
    move.length = text.size() - rest.size();
    return move;
}

bool WrittenMove::seemsToStart(QStringView text) {
    const bool isMarked = !text.isEmpty() && sideOfMark(text.front());
    text = text.sliced(isMarked ? 1 : 0);
    const bool isNumber = text.size() > 1 && text[0].isDigit() && text[1].isDigit();
    return text.startsWith(u'同') || ((isMarked || !isNumber) && takeSquare(text));
}

std::vector<Move> WrittenMove::meanings(const Board& board, int previous) const {
    if ((to && !to->isOnBoard()) || (from && !from->isOnBoard()))
        throw Error(sanban::reason::offBoard);
    if (!to && previous == noCell)
        throw Error(sanban::reason::notAMove);
    const int destination = to ? to->index() : previous;
    std::vector<Move> moves;
    if (from && !isDrop) {
        if (const auto animal = board.squares[from->index()]; animal && animal->kind != kind)
            throw RecordError(RecordText::tr("Another animal stands on that square."));
        moves = {{from->index(), destination}};
    } else if (!isDrop) {
        moves = qualified(board, movesTo(board, kind, destination), qualifiers);
    }
    // Where no such animal on the board gets there, the word for a drop may be left out.
    const bool mayBeDrop =
        kind < handKinds && (isDrop || (qualifiers.empty() && board.hands[indexOf(board.toMove)][kind] > 0));
    if (moves.empty() && mayBeDrop)
        moves = {{handCell(board.toMove, kind), destination}};
    if (moves.empty())
        throw RecordError(RecordText::tr("No such animal can get there."));
    if (promotes && *promotes != board.promotes(moves.front()))
        throw RecordError(
            RecordText::tr("A chick becomes a hen when it moves onto the far row, and only then."));
    return moves;
}

QString writtenText(const Board& board, Move move, int previous, Notation notation) {
    const auto file = [](int square) { return columns - square % columns; };
    QString text = notation == Notation::Kif ? "" : board.toMove == Side::First ? "▲" : "△";
    if (move.to == previous)
        text += notation == Notation::Own ? "同" : "同　";
    else if (notation == Notation::Own)
        text += QChar(u'A' + move.to % columns) + QString::number(move.to / columns + 1);
    else
        text += QString(QChar(u'０' + file(move.to))) + numerals[move.to / columns];
    if (move.from >= squareCount)
        return text + animalNames[(move.from - squareCount) % handKinds].toString() + u'打';
    text += animalNames[board.squares[move.from].value_or(Animal{}).kind];
    if (const auto qualifier = qualifierOf(board, move); qualifier && notation != Notation::Kif)
        text += qualifierKanji[static_cast<int>(*qualifier)];
    text += board.promotes(move) ? "成" : "";
    return notation == Notation::Kif
               ? text + QString("(%1%2)").arg(file(move.from)).arg(move.from / columns + 1)
               : text;
}

} // namespace sanban::dobutsu
