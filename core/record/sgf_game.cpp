#include "core/record/sgf_game.h"

#include "core/game/replay.h"
#include "core/record/cursor.h"
#include "core/record/sgf_markup.h"
#include "core/record/text.h"
#include "core/rules/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban::sgf {
namespace {

std::optional<Side> moverOf(const Property& property) {
    if (property.is("B"))
        return Side::First;
    return property.is("W") ? std::optional(Side::Second) : std::nullopt;
}

bool setsUp(const Property& property) {
    return property.is("AB") || property.is("AW") || property.is("AE") || property.is("PL");
}

class GameReader {
public:
    GameReader(const Tree& tree, const State& start, char empty, Reading& reading)
        : m_tree(tree), m_size(start.diagram().columns), m_empty(empty), m_nextMovers(tree.parents().size()),
          m_markup(m_size, reading) {
        for (int index = static_cast<int>(m_nextMovers.size()) - 1; index >= 0; --index) {
            const auto node = tree.node(index);
            const auto move = std::find_if(node.begin(), node.end(), moverOf);
            if (move != node.end())
                m_nextMovers[index] = moverOf(*move);
            else if (index + 1 < m_nextMovers.size() && tree.parents()[index + 1] == index)
                m_nextMovers[index] = m_nextMovers[index + 1];
        }
    }

    void read(Cursor& cursor, int index) {
        const auto node = m_tree.node(index);
        const auto setUp = std::find_if(node.begin(), node.end(), setsUp);
        if (setUp != node.end() || (index == 0 && m_nextMovers[0] == Side::Second)) {
            onLine(setUp != node.end() ? setUp->line : 1, [&] {
                const std::string board = boardAfter(cursor.state(), index);
                if (index == 0)
                    cursor.startFrom(board);
                else
                    cursor.setUp(board);
            });
        }
        for (const Property& property : node) {
            if (const auto side = moverOf(property))
                onLine(property.line, [&] { play(cursor, property, *side); });
        }
        // A last node with no step of its own stands for the decision, which so gets its comment.
        if (index == m_tree.mainEnd() && index > 0 && !m_nextMovers[index] && setUp == node.end())
            cursor.decide(statedResult(m_tree));
        for (const Property& property : node) {
            if (property.is("C") || property.is("GC"))
                cursor.comment(property.text());
        }
        cursor.mark(m_markup.read(node, cursor.state()));
        if (index == m_tree.mainEnd())
            cursor.decide(statedResult(m_tree));
    }

private:
    void play(Cursor& cursor, const Property& property, Side side) const {
        const QString word = property.word();
        if (word == u"resign")
            return cursor.decide(Step::decide(decision::resign, side));
        const auto move = word.isEmpty() ? Move::pass() : pointOf(word, cursor.state(), m_size);
        if (!move || move->to >= m_size * m_size)
            cursor.refuse(reason::offBoard, property.raw);
        cursor.play(cursor.state().moveText(*move), side);
    }

    std::string boardAfter(const State& state, int index) const {
        StoneText stones = StoneText::parse(state.text(), m_size * m_size, m_empty);
        std::optional<Side> toMove = m_nextMovers[index];
        for (const Property& property : m_tree.node(index)) {
            if (!setsUp(property))
                continue;
            const QString word = property.word();
            if (property.is("PL")) {
                toMove = word.startsWith(u'w') || word == u"2" ? Side::Second : Side::First;
            } else if (!word.isEmpty()) {
                const Side side = property.is("AB") ? Side::First : Side::Second;
                for (const int cell : cellsOf(word, state, m_size))
                    stones.cells[cell] = property.is("AE") ? std::nullopt : std::optional(side);
            }
        }
        const auto count = [&](Side side) {
            return std::count(stones.cells.begin(), stones.cells.end(), std::optional(side));
        };
        stones.toMove =
            toMove.value_or(count(Side::First) > count(Side::Second) ? Side::Second : Side::First);
        return stones.write(m_empty);
    }

    const Tree& m_tree;
    int m_size;
    char m_empty;
    std::vector<std::optional<Side>> m_nextMovers; ///< Who moves next from each node, by first children.
    MarkupReader m_markup;
};

bool isAmong(const Property& property, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return property.is(name); });
}

/// Tells of every property that goes nowhere in the record.
void noteSkipped(const Tree& tree, Reading& reading) {
    std::map<std::array<char, 2>, QStringView> headers;
    for (const Property& property : tree.properties()) {
        // The last of these describe the file or its display, and not the game.
        if (isAmong(property,
                    {"B", "W", "C", "GC", "AB", "AW", "AE", "PL", "GM", "FF", "CA", "SZ", "AP", "ST"}) ||
            isMarkup(property) || property.raw.trimmed().isEmpty() ||
            (property.is("KM") && property.word().toDouble() == 0))
            continue;
        const bool isHeader =
            isAmong(property, {"PB", "PW", "RE", "RU"}) ||
            std::ranges::any_of(infoKeys, [&](const auto& key) { return property.is(key.first); });
        if (isHeader) {
            const auto [kept, isFirst] = headers.try_emplace(property.letters);
            if (isFirst)
                kept->second = tree.header(property.name().toStdString()).raw;
            if (kept->second == property.raw)
                continue;
        }
        if (isAmong(property, {"LN", "SL"}))
            reading.skip(Unkept::Marks);
        else if (isAmong(property, {"BL", "WL", "OB", "OW", "TM", "OT"}))
            reading.skip(Unkept::ClockTimes);
        else
            reading.skip(property.name());
    }
}

/// Keeps the file's own words for the result where the outcome alone would not give them back.
void keepResult(const Tree& tree, const Game& game, Record& record) {
    static const QRegularExpression plain(R"(^(?:|\?|0|draw|jigo|[bw]\+(?:r|resign|t|time)?)$)");
    static const QRegularExpression margin(R"(^[bw]\+[\d.]+$)");
    const Property result = tree.header("RE");
    if (result.word().contains(plain))
        return;
    const auto end = stateAt(game, record, record.tree.mainLine().back());
    const bool isOnBoard = result.word().contains(margin) && end->notes().score && !mainDecision(record);
    if (!isOnBoard && agrees(result.word(), end->outcome()))
        setInfo(record, resultKey, result.text());
}

} // namespace

void readGame(const Tree& tree, const Game& game, char empty, Reading& reading) {
    Record& record = reading.record;
    const Cursor root(game, reading);
    checkForSwallowedMoves(tree, reading);
    noteSkipped(tree, reading);
    setName(record, Side::First, tree.header("PB").text());
    setName(record, Side::Second, tree.header("PW").text());
    for (const auto& [name, key] : infoKeys)
        setInfo(record, key, tree.header(name).text());
    GameReader reader(tree, root.state(), empty, reading);
    root.walk(tree.parents(), [&](Cursor& cursor, int index) { reader.read(cursor, index); });
    keepResult(tree, game, record);
}

bool agrees(const QString& result, const Outcome& outcome) {
    const QString winner = narrowed(result).left(2).toUpper();
    return winner == u"B+" || winner == u"W+" ? resultText(outcome).startsWith(winner) : !outcome.winner();
}

std::optional<Step> statedResult(const Tree& tree) {
    const QString result = tree.header("RE").word();
    if (result == u"0" || result == u"draw" || result == u"jigo")
        return decisionFor(0);
    if (!result.startsWith(u"b+") && !result.startsWith(u"w+"))
        return std::nullopt;
    const QString cause = result.mid(2, 1);
    return decisionFor(result[0] == u'b' ? 1 : -1, cause == u"r"   ? decision::resign
                                                   : cause == u"t" ? decision::timeUp
                                                                   : decision::loss);
}

RecordError otherGame(const QString& type) {
    if (type.isEmpty() || type == u"1")
        return notPlayed(RecordText::tr("a game of Go"));
    if (type == u"3")
        return notPlayed(RecordText::tr("chess"));
    if (type == u"8")
        return notPlayed(RecordText::tr("full shogi"));
    return notPlayed(RecordText::tr("a game of type GM[%1]").arg(excerpt(type)));
}

} // namespace sanban::sgf
