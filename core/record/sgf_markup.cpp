#include "core/record/sgf_markup.h"

#include "core/record/text.h"

#include <algorithm>

namespace sanban::sgf {
namespace {

using Kind = Markup::Kind;

/// The last two are from before FF[4], and are only read. `L` letters its points from A.
constexpr std::array<std::pair<const char*, Kind>, 8> markupNames{{{"LB", Kind::Label},
                                                                   {"TR", Kind::Triangle},
                                                                   {"SQ", Kind::Square},
                                                                   {"CR", Kind::Circle},
                                                                   {"MA", Kind::Cross},
                                                                   {"AR", Kind::Arrow},
                                                                   {"L", Kind::Label},
                                                                   {"M", Kind::Cross}}};

/// A rectangle makes hundreds of marks from a few bytes, so the size of a file does not bound their number.
constexpr std::size_t mostMarks = 2'000'000;

std::optional<Kind> kindOf(const Property& property) {
    const auto found =
        std::ranges::find_if(markupNames, [&](const auto& entry) { return property.is(entry.first); });
    return found == markupNames.end() ? std::nullopt : std::optional(found->second);
}

int cellOf(const QString& word, const State& state, int size) {
    const auto point = pointOf(word.trimmed(), state, size);
    if (!point || !point->hasCell() || point->to >= size * size)
        throw Error(reason::offBoard, word.toStdString());
    return point->to;
}

/// Without the property's name.
QString valueOf(const Markup& mark, int size) {
    QString value = pointName(mark.cell, size);
    if (mark.kind == Kind::Arrow)
        value.prepend(pointName(mark.from, size) + u':');
    if (mark.kind == Kind::Label)
        value += u':' + escaped(QString::fromStdString(mark.text)).replace(u':', "\\:");
    return u'[' + value + u']';
}

} // namespace

QString pointName(int cell, int size) {
    return QString(QChar(u'a' + cell % size)) + QChar(u'a' + cell / size);
}

std::optional<Move> pointOf(const QString& word, const State& state, int size) {
    if (word.size() != 2 || !word[1].isLetter())
        return state.parseMove(word.toStdString());
    const int column = word[0].unicode() - u'a';
    const int row = word[1].unicode() - u'a';
    if (column < 0 || column >= size || row < 0 || row >= size)
        return word == u"tt" || word == u"pa" ? std::optional(Move::pass()) : std::nullopt;
    return Move::at(row * size + column);
}

std::vector<int> cellsOf(const QString& word, const State& state, int size) {
    const int from = cellOf(word.section(u':', 0, 0), state, size);
    const int to = cellOf(word.section(u':', -1), state, size);
    const auto [top, bottom] = std::minmax({from / size, to / size});
    const auto [left, right] = std::minmax({from % size, to % size});
    std::vector<int> cells;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column)
            cells.push_back(row * size + column);
    }
    return cells;
}

bool isMarkup(const Property& property) {
    return kindOf(property).has_value();
}

std::vector<Markup> MarkupReader::read(std::span<const Property> node, const State& state) {
    std::vector<Markup> marks;
    m_nextLetter = 0;
    for (const Property& property : node) {
        if (!isMarkup(property) || property.raw.trimmed().isEmpty())
            continue;
        try {
            readValue(property, state, marks);
        } catch (const Error&) {
            m_reading.leaveUnread(QString(property.name() + u'[' + property.raw.toString() + u']'),
                                  property.line);
        }
        if (m_count + marks.size() > mostMarks)
            throw RecordError(RecordText::tr("It has more than %1 marks on the board.").arg(mostMarks));
    }
    m_count += marks.size();
    return marks;
}

void MarkupReader::readValue(const Property& property, const State& state, std::vector<Markup>& marks) {
    constexpr int letters = 26;
    const Kind kind = *kindOf(property);
    const QString word = property.word();
    const auto cellIn = [&](const QString& text) { return cellOf(text, state, m_size); };
    if (kind == Kind::Arrow) {
        marks.push_back(Markup::arrow(cellIn(word.section(u':', 0, 0)), cellIn(word.section(u':', 1))));
    } else if (property.is("L")) {
        const auto letter = static_cast<char>('A' + m_nextLetter++ % letters);
        marks.push_back(Markup::label(cellIn(word), {letter}));
    } else if (kind == Kind::Label) {
        const int cell = cellIn(word.section(u':', 0, 0));
        const QString value = property.text();
        const qsizetype colon = narrowed(value).indexOf(u':');
        if (const QString text = colon < 0 ? QString() : value.mid(colon + 1).simplified(); !text.isEmpty())
            marks.push_back(Markup::label(cell, text.toStdString()));
    } else {
        for (const int cell : cellsOf(word, state, m_size))
            marks.push_back({kind, cell});
    }
}

QString markupText(const std::vector<Markup>& markup, int size) {
    // A property may stand only once in a node, with all its values.
    std::map<Kind, QString> values;
    for (const Markup& mark : markup)
        values[mark.kind] += valueOf(mark, size);
    QString text;
    for (const auto& [kind, list] : values)
        text += std::ranges::find(markupNames, kind, &std::pair<const char*, Kind>::second)->first + list;
    return text;
}

} // namespace sanban::sgf
