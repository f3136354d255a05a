#include "core/record/pgn.h"

#include "core/record/move_list.h"
#include "core/record/text.h"

#include <QRegularExpression>

namespace sanban::pgn {
namespace {

constexpr int mostTitleLines = 10;

struct Tag {
    QString spelling;
    QString value;

    QString name() const { return spelling.toLower(); }
};

std::optional<Tag> tagOn(QStringView line) {
    static const QRegularExpression pattern(R"(^\[\s*(\w+)\s+["“”]+(.*?)["“”]+\s*\]$)");
    if (narrowed(line.front()) != u'[')
        return std::nullopt;
    const auto match = pattern.match(narrowed(line));
    if (!match.hasMatch())
        return std::nullopt;
    QString value = line.sliced(match.capturedStart(2), match.capturedLength(2)).toString();
    return Tag{match.captured(1), value.replace("\\\"", "\"").replace("\\\\", "\\")};
}

class GameReader {
public:
    GameReader(const Game& game, const Style& style, Reading& reading)
        : m_style(style), m_reading(reading), m_cursor(game, reading),
          m_player(m_cursor, reading, style.dashesPass) {}

    void read(QStringView line, qsizetype number) {
        if (const auto tag = m_isInComment ? std::nullopt : tagOn(line))
            readTag(*tag);
        else if (m_isInComment || !line.startsWith(u'%'))
            readMoves(line, number);
        else
            m_reading.leaveUnread(line, number);
    }

    /// The tags name the players by the colours that they began with, and the result follows the tags.
    void finish() {
        if (m_isInComment || m_depth > 0)
            throw cutShort();
        std::optional<Step> closing = moveList::resultIn(m_player.score());
        closing = closing ? closing : m_player.result();
        if (m_result && closing && *m_result != *closing)
            m_reading.warn(RecordText::tr("The Result tag disagrees with the result after the moves."));
        std::optional<Step> result = m_result ? m_result : closing;
        if (m_player.haveSwapped()) {
            std::swap(m_reading.record.seats[0], m_reading.record.seats[1]);
            if (result && result->text != decision::draw)
                result->side = opponent(result->side);
        }
        m_cursor.decide(result);
    }

private:
    void readTag(const Tag& tag) {
        const QString name = tag.name();
        if (name == u"black" || name == u"white")
            setName(m_reading.record, name == u"black" ? Side::First : Side::Second, tag.value);
        else if (name == u"date" || name == u"event" || name == u"round")
            setInfo(m_reading.record, name.toStdString(), tag.value);
        else if (name == u"site")
            setInfo(m_reading.record, "place", tag.value);
        else if (name == u"result")
            m_result = moveList::resultIn(tag.value);
        else if (!m_style.ownTags.contains(name) && hasWords(tag.value))
            m_reading.skip(excerpt(tag.spelling));
    }

    /// Comments stand in braces, and variations, which no site writes, in parentheses.
    void readMoves(QStringView line, qsizetype number) {
        qsizetype begin = 0;
        for (qsizetype at = 0; at <= line.size(); ++at) {
            const bool isEnd = at == line.size();
            const char16_t letter = isEnd ? u'\n' : narrowed(line[at]);
            if (!isEnd && (m_isInComment ? letter != u'}' : !QStringView(u"{();").contains(QChar(letter))))
                continue;
            const QStringView part = line.sliced(begin, at - begin);
            if (m_depth > 0)
                m_reading.skip(Unkept::Variations);
            else if (m_isInComment)
                m_cursor.comment(part.trimmed());
            else if (!part.trimmed().isEmpty())
                play(part, number);
            if (letter == u';')
                return m_cursor.comment(line.sliced(at + 1).trimmed());
            m_isInComment = isEnd ? m_isInComment : letter == u'{';
            m_depth += letter == u'(' ? 1 : letter == u')' && m_depth > 0 ? -1 : 0;
            begin = at + 1;
        }
    }

    void play(QStringView text, qsizetype number) {
        static const QRegularExpression chess(R"(^(?:[NBRQK][a-h1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O)$)");
        static const QRegularExpression glyph(R"(\$\d+)");
        const QString plain = text.toString().remove(glyph);
        if (plain.size() < text.size())
            m_reading.skip(Unkept::Evaluations);
        const moveList::Line line(plain);
        if (line.firstWord().toString().contains(chess) || opensAsChess(line))
            throw notPlayed(RecordText::tr("chess"));
        if (!line.board.empty())
            throw notUnderstood(text);
        m_player.play(line, number);
    }

    /// Whether the first move is one of chess's two usual ones, and illegal here.
    bool opensAsChess(const moveList::Line& line) const {
        if (m_cursor.node() != GameTree::root || !m_reading.record.start.empty() || line.tokens.empty())
            return false;
        const std::string& first = line.tokens.front().move;
        const auto move = m_cursor.state().parseMove(first);
        return (first == "e4" || first == "d4") && (!move || m_cursor.state().refusal(*move));
    }

    const Style& m_style;
    Reading& m_reading;
    Cursor m_cursor;
    moveList::Player m_player;
    std::optional<Step> m_result;
    bool m_isInComment = false;
    int m_depth = 0;
};

} // namespace

Tags tagsOf(QStringView text) {
    constexpr int mostTags = 100;
    Tags tags;
    Lines lines(text);
    for (int count = 0; count < mostTags && lines.next(); ++count) {
        if (const auto tag = tagOn(lines.text()))
            tags.try_emplace(tag->name(), narrowed(tag->value));
        else if (!tags.empty() || count >= mostTitleLines)
            break;
    }
    return tags;
}

Fit fit(const Source& source) {
    if (tagsOf(source.text).empty())
        return Fit::None;
    Lines lines(source.text);
    return lines.next() && tagOn(lines.text()) ? Fit::Sure : Fit::Likely;
}

// A game begins at a tag that follows moves, or that repeats the game's first.
std::vector<Span> split(QStringView text, const Monitor& monitor) {
    std::vector<Span> spans;
    QString firstTag;
    bool followsMoves = true;
    for (Lines lines(text); lines.next();) {
        monitor.check();
        const auto tag = tagOn(lines.text());
        if (tag && (followsMoves || tag->name() == firstTag)) {
            startGame(spans, {lines.begin(), text.size(), lines.number()});
            firstTag = tag->name();
        }
        followsMoves = !tag;
    }
    return spans;
}

void read(QStringView text, qsizetype firstLine, const Game& game, const Style& style, Reading& reading) {
    GameReader reader(game, style, reading);
    for (Lines lines(text, firstLine); lines.next();)
        onLine(lines.number(), [&] { reader.read(lines.text(), lines.number()); });
    reader.finish();
}

} // namespace sanban::pgn
