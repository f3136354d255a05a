#include "core/dobutsu/formats/kif.h"
#include "core/dobutsu/notation.h"
#include "core/record/text.h"

#include <algorithm>

namespace sanban::dobutsu::kif {
namespace {

/// Handicap games call the sides 下手 and 上手.
std::optional<Side> sideOf(QStringView text) {
    if (text.startsWith(sideNames[0]) || text.startsWith(u"下手"))
        return Side::First;
    if (text.startsWith(sideNames[1]) || text.startsWith(u"上手"))
        return Side::Second;
    return std::nullopt;
}

} // namespace

RecordError fullShogi() {
    return notPlayed(RecordText::tr("full shogi"));
}

bool Header::read(QStringView line) {
    const QString text = narrowed(line);
    const qsizetype colon = text.indexOf(u':');
    // These numbers stand above a diagram.
    if (text.simplified().remove(u' ') == u"321")
        return true;
    if (text.startsWith(u'|')) {
        readRow(text);
    } else if (const auto side = sideOf(text); side && text.sliced(2) == u"番") {
        m_board.toMove = *side;
    } else if (colon > 0 && !isDigit(text.front().unicode()) && !text.first(colon).contains(u'(')) {
        readField(text.first(colon).trimmed(), line.sliced(colon + 1).trimmed());
    } else {
        return false;
    }
    return true;
}

void Header::readField(const QString& key, QStringView value) {
    const auto side = sideOf(key);
    if (side && key.size() == 2) {
        setName(m_reading.record, *side, value);
    } else if (side && key.endsWith(u"持駒")) {
        m_hands[indexOf(*side)] = narrowed(value);
    } else if (key == u"手合割") {
        const QString name = narrowed(value).toLower();
        m_namesGame = name.contains(u"どうぶつ") || name.contains(u"動物") || name.contains(u"dobutsu") ||
                      name.contains(u"doubutsu");
        m_handicap = m_namesGame || value == u"平手" ? QString() : value.toString();
    } else if (const auto info =
                   std::ranges::find(infoKeys, key, &std::pair<QStringView, const char*>::first);
               info != infoKeys.end()) {
        setInfo(m_reading.record, info->second, value);
    } else if (hasWords(value)) {
        m_reading.skip(excerpt(key));
    }
}

void Header::readRow(const QString& row) {
    const QString cells = row.section(u'|', 1, 1).simplified().remove(u' ');
    if (cells.size() - cells.count(u'v', Qt::CaseInsensitive) == numerals.size() && cells.contains(u'・'))
        throw fullShogi();
    int column = 0;
    for (QStringView rest = cells; !rest.isEmpty(); ++column) {
        const bool isSecond = rest.startsWith(u'v', Qt::CaseInsensitive);
        rest = rest.sliced(isSecond ? 1 : 0);
        const auto kind = takeAnimal(rest);
        if (!kind && (rest.startsWith(u'香') || rest.startsWith(u'桂') || rest.startsWith(u'銀') ||
                      rest.startsWith(u'金')))
            throw fullShogi();
        if (column == columns || m_rows == rows ||
            (!kind && (isSecond || !QStringView(u"・･·.").contains(rest.front()))))
            throw notUnderstood(row);
        if (kind)
            m_board.squares[m_rows * columns + column] = Animal{*kind, isSecond ? Side::Second : Side::First};
        else
            rest = rest.sliced(1);
    }
    if (column != columns)
        throw notUnderstood(row);
    ++m_rows;
}

void Header::readHand(Side side) {
    const QString hand = m_hands[indexOf(side)].simplified().remove(u' ');
    for (QStringView rest = hand; !rest.isEmpty() && rest != u"なし";) {
        const auto kind = takeAnimal(rest);
        const bool isTwo = rest.startsWith(u'二') || rest.startsWith(u'2');
        if (isTwo || rest.startsWith(u'一') || rest.startsWith(u'1'))
            rest = rest.sliced(1);
        if (!kind || *kind >= handKinds || (m_board.hands[indexOf(side)][*kind] += isTwo ? 2 : 1) > 2)
            throw notUnderstood(hand);
    }
}

void Header::finish() {
    if (m_rows == 0 && !m_handicap.isEmpty())
        throw notPlayed(RecordText::tr("shogi of the kind \"%1\"").arg(excerpt(m_handicap)));
    if (m_rows == 0)
        m_board.squares = Board::start().squares;
    else if (m_rows < rows)
        throw Error(sanban::reason::badBoard);
    for (const Side side : bothSides)
        readHand(side);
    m_reading.record.start = sfenOf(m_board, 1);
}

} // namespace sanban::dobutsu::kif
