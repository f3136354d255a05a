#include "core/dobutsu/formats/kif_lines.h"

#include "core/record/brackets.h"
#include "core/record/game_title.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban::dobutsu::kif {
namespace {

constexpr std::array endings{Ending{u"投了", decision::resign},
                             Ending{u"切れ負け", decision::timeUp},
                             Ending{u"時間切れ", decision::timeUp},
                             Ending{u"time-up", decision::timeUp},
                             Ending{u"千日手", decision::draw},
                             Ending{u"持将棋", decision::draw},
                             Ending{u"引き分け", decision::draw},
                             Ending{u"引分け", decision::draw},
                             Ending{u"詰み", decision::loss},
                             Ending{u"反則負け", decision::loss},
                             Ending{u"不戦敗", decision::loss},
                             Ending{u"反則勝ち", decision::loss, false},
                             Ending{u"入玉勝ち", decision::loss, false},
                             Ending{u"不戦勝", decision::loss, false},
                             Ending{u"トライ", {}},
                             Ending{u"キャッチ", {}},
                             Ending{u"中断", {}},
                             Ending{u"封じ手", {}},
                             Ending{u"不詰", {}}};

bool isSeparator(QChar letter) {
    return letter.isSpace() || letter.category() == QChar::Number_Other ||
           QStringView(u",.;:)\"+!?、。→").contains(letter);
}

/// Takes what may stand before a move, and returns the move's number if that is among it.
std::optional<int> takeNumber(QStringView& text) {
    constexpr qsizetype mostDigits = 9;
    const auto skipSeparators = [&] {
        while (!text.isEmpty() && isSeparator(text.front()))
            text = text.sliced(1);
    };
    skipSeparators();
    // The number may touch the digits of the move's square.
    qsizetype digits = 0;
    while (digits < std::min(text.size(), mostDigits) && isDigit(text[digits].unicode()) &&
           !WrittenMove::parse(text.sliced(digits)) && !WrittenMove::seemsToStart(text.sliced(digits)))
        ++digits;
    if (digits == 0)
        return std::nullopt;
    const int number = text.first(digits).toInt();
    text = text.sliced(digits);
    text = text.sliced(text.startsWith(u"手目") ? 2 : 0);
    skipSeparators();
    return number;
}

/// Where the next move that has its ▲ or △ starts, or the text's size.
qsizetype nextMarkedMove(QStringView text, qsizetype from) {
    while (from < text.size() && !(sideOfMark(text[from]) && WrittenMove::seemsToStart(text.sliced(from))))
        ++from;
    return std::min(from, text.size());
}

/// Where other text ends: at the next marked move, or at the bracket that holds that move.
qsizetype endOfOther(QStringView text) {
    const qsizetype move = nextMarkedMove(text, 1);
    for (qsizetype at = 1; at < move && move < text.size(); ++at) {
        const qsizetype length = bracketedLength(text.sliced(at));
        if (opensBracket(text[at]) && (length == 0 || at + length > move))
            return at;
    }
    return move;
}

/// Whether a line opens with a move that could be a game's first.
bool opensGame(QStringView text) {
    const int number = takeNumber(text).value_or(1);
    const auto move = WrittenMove::parse(text);
    if (number != 1 || !move || move->side == Side::Second || !move->to || !move->to->isOnBoard() ||
        move->isDrop)
        return false;
    const Board start = Board::start();
    const auto moves = movesTo(start, move->kind, move->to->index());
    return !moves.empty() && std::ranges::count(start.moves(), moves.front()) > 0;
}

bool opensHeader(QStringView text) {
    return std::ranges::any_of(
        std::array<QStringView, 5>{u"#KIF", u"手合割", u"開始日時", u"先手:", u"後手の持駒"},
        [&](QStringView start) { return text.startsWith(start); });
}

} // namespace

const Ending* endingOf(QStringView text) {
    if (!text.isEmpty() && sideOfMark(text.front()))
        text = text.sliced(1);
    const auto ending = std::ranges::find_if(endings, [&](const Ending& candidate) {
        return text.startsWith(candidate.word, Qt::CaseInsensitive);
    });
    return ending == endings.end() ? nullptr : &*ending;
}

Outline::Outline(QStringView text, qsizetype firstLine, Reading& reading)
    : m_reading(reading), m_header(reading) {
    for (Lines lines(text, firstLine); lines.next();) {
        reading.monitor.check();
        onLine(lines.number(), [&] { readLine(lines); });
    }
    m_header.finish();
}

const Node* Outline::next(int index) const {
    return index + 1 < m_nodes.size() && m_parents[index + 1] == index ? &m_nodes[index + 1] : nullptr;
}

void Outline::readLine(const Lines& lines) {
    static const QRegularExpression variation(R"(^変化\s*:\s*(\d{1,9})\s*(?:手目?)?)");
    // Programs name the format and themselves in such lines.
    static const QRegularExpression signature(R"(^#\s*(?:KIF|KI2|--))",
                                              QRegularExpression::CaseInsensitiveOption);
    const QStringView whole = lines.whole().trimmed();
    const QStringView line = narrowed(whole.front()) == u'*' ? whole : lines.text();
    const QString text = narrowed(line);
    if (text.startsWith(u'*')) {
        addComment(line.sliced(1));
    } else if (text.startsWith(u'#') || text.startsWith(u'&')) {
        if (hasWords(text) && !text.contains(signature))
            m_reading.leaveUnread(line, lines.number());
    } else if (const auto branch = variation.match(text); branch.hasMatch()) {
        const int depth = branch.captured(1).toInt() - m_firstNumber + 1;
        if (depth < 1 || depth > m_path.size())
            throw notUnderstood(line);
        m_path.resize(depth);
        m_last = m_path.back();
        readMoves(text.sliced(branch.capturedEnd()), line.sliced(branch.capturedEnd()), lines.number());
    } else if (text.startsWith(u"手数-")) {
        m_isInMoves = true;
    } else if (holdsMoves(text)) {
        readMoves(text, line, lines.number());
    } else if (onlyNumbersAGame(text)) {
        keepAsRound(line, lines.number(), m_reading);
    } else if (!m_header.read(line) && hasWords(text)) {
        m_reading.leaveUnread(line, lines.number());
    }
}

bool Outline::holdsMoves(QStringView text) const {
    const bool isMarked = sideOfMark(text.front()).has_value();
    const bool hasNumber = takeNumber(text).has_value();
    if (WrittenMove::parse(text) || text.startsWith(u"まで") ||
        (endingOf(text) && (hasNumber || m_isInMoves)))
        return true;
    if (m_isInMoves && (hasNumber || isMarked || WrittenMove::seemsToStart(text)))
        return true;
    if ((hasNumber || isMarked) && WrittenMove::seemsToStart(text) && !text.contains(u"将棋"))
        return true;
    // A name may stand before the moves. After a colon, one move alone is more likely a header's value.
    const qsizetype first = nextMarkedMove(text, 0);
    return first < text.size() &&
           (!text.first(first).contains(u':') || nextMarkedMove(text, first + 1) < text.size()) &&
           std::ranges::none_of(infoKeys, [&](const auto& key) { return text.startsWith(key.first); }) &&
           !text.startsWith(sideNames[0]) && !text.startsWith(sideNames[1]);
}

void Outline::readMoves(const QString& text, QStringView original, qsizetype line) {
    static const QRegularExpression clock(R"(\([\d\s:./]*:[\d\s:./]*\))");
    static const QRegularExpression someTime("[1-9]");
    m_isInMoves = true;
    for (QStringView rest = text; !rest.isEmpty();) {
        const auto number = takeNumber(rest);
        if (number && m_nodes.size() == 1)
            m_firstNumber = *number;
        const qsizetype at = text.size() - rest.size();
        qsizetype length = 0;
        if (rest.startsWith(u'*'))
            return addComment(original.sliced(at + 1).trimmed());
        if (rest.startsWith(u"まで")) {
            length = endOfOther(rest);
            add(Node::Kind::Summary, rest.first(length), line);
        } else if (const auto move = WrittenMove::parse(rest)) {
            length = move->length;
            add(Node::Kind::Move, rest.first(length), line);
        } else if (const Ending* ending = endingOf(rest)) {
            length = ending->word.size() + (sideOfMark(rest.front()) ? 1 : 0);
            add(Node::Kind::Ending, rest.first(length), line);
        } else if (const auto time = clock.match(text, at, QRegularExpression::NormalMatch,
                                                 QRegularExpression::AnchorAtOffsetMatchOption);
                   time.hasMatch()) {
            length = time.capturedLength();
            if (time.captured().contains(someTime))
                m_reading.skip(Unkept::ClockTimes);
        } else if (const qsizetype aside = asideLength(rest); aside > 0) {
            length = aside;
            m_reading.leaveUnread(rest.first(length), line);
        } else if (!rest.isEmpty()) {
            length = readOther(rest, number.has_value(), line);
        } else if (number && text.size() > 3) {
            m_reading.leaveUnread(QString::number(*number), line);
        }
        rest = rest.sliced(length);
    }
}

/// The length of the bracketed aside with a move in it that a text starts with, or 0. One that is not closed
/// runs to the end of its line.
qsizetype Outline::asideLength(QStringView rest) {
    if (rest.isEmpty() || !opensBracket(rest.front()) || m_bracketsHoldMoves)
        return 0;
    const qsizetype length = bracketedLength(rest);
    const QStringView aside = length > 0 ? rest.first(length) : rest;
    if (nextMarkedMove(aside, 0) == aside.size() && !WrittenMove::parse(aside.sliced(1)))
        return 0;
    m_bracketsHoldMoves = m_nodes.size() == 1 && WrittenMove::parse(aside.sliced(1));
    return m_bracketsHoldMoves ? 0 : aside.size();
}

/// Takes the text up to the next move as a mistyped move or as a remark, and returns its length.
qsizetype Outline::readOther(QStringView rest, bool followsNumber, qsizetype line) {
    const QStringView other = rest.first(endOfOther(rest));
    if (followsNumber || sideOfMark(other.front()) || WrittenMove::seemsToStart(other))
        add(Node::Kind::Move, other.trimmed(), line);
    else if (hasWords(other))
        m_reading.leaveUnread(other, line);
    return other.size();
}

void Outline::add(Node::Kind kind, QStringView text, qsizetype line) {
    m_parents.push_back(m_last);
    m_last = static_cast<int>(m_nodes.size());
    m_nodes.push_back({kind, line, text.toString()});
    limit::checkNodes(m_nodes.size());
    if (kind != Node::Kind::Summary)
        m_path.push_back(m_last);
}

void Outline::addComment(QStringView text) {
    m_nodes[m_last].comment.append(text).append(u'\n');
}

// A file holds one game, but people paste several together. After moves, a header begins the next game. So
// does a possible first move that follows a title or a summary.
std::vector<Span> split(QStringView text, const Monitor& monitor) {
    constexpr qsizetype enough = 100;
    std::vector<Span> spans{{0, text.size(), 1}};
    bool hasMoves = false;
    bool followsSummary = false;
    std::optional<Span> title;
    for (Lines lines(text); lines.next();) {
        monitor.check();
        const QString line = narrowed(lines.text().left(enough));
        const Span here{lines.begin(), text.size(), lines.number()};
        if (hasMoves && (opensHeader(line) || ((title || followsSummary) && opensGame(line)))) {
            startGame(spans, title.value_or(here));
            hasMoves = false;
        }
        QStringView rest = line;
        const bool isPlay = takeNumber(rest) || WrittenMove::seemsToStart(rest) || endingOf(rest) ||
                            line.startsWith(u"手数-");
        const bool isOwnLine = isPlay || line.startsWith(u"変化") || line.startsWith(u"まで") ||
                               QStringView(u"*#&").contains(line.front());
        hasMoves = hasMoves || line.startsWith(u"手数-") || WrittenMove::parse(rest);
        followsSummary =
            !line.startsWith(u'*') && lines.text().contains(u"まで") && lines.text().contains(u"手で");
        title = isOwnLine || !hasMoves ? std::nullopt : std::optional(title.value_or(here));
    }
    return spans;
}

Fit fit(const Source& source) {
    static const QRegularExpression header(R"(^(?:#KIF|手合割\s*:|手数-|[先後]手の持駒\s*:))");
    constexpr int mostHeaderLines = 100;
    Lines lines(source.text);
    for (int count = 0; count < mostHeaderLines && lines.next(); ++count) {
        const QString line = narrowed(lines.text().left(100));
        // An SGF comment may quote KIF, and the other way round. What comes first counts.
        if (line.startsWith(u"(;"))
            break;
        QStringView rest = line;
        takeNumber(rest);
        for (const QStringView start : {rest, rest.sliced(nextMarkedMove(rest, 0))}) {
            if (const auto move = WrittenMove::parse(start); move && move->isDistinctive)
                return Fit::Sure;
        }
        if (line.contains(header))
            return Fit::Sure;
    }
    return Fit::None;
}

} // namespace sanban::dobutsu::kif
