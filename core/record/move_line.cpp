#include "core/record/brackets.h"
#include "core/record/move_list.h"
#include "core/record/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sanban::moveList {
namespace {

using Kind = Token::Kind;

constexpr std::array<QStringView, 4> passWords{u"pass", u"pa", u"ps", u"パス"};
constexpr std::array<QStringView, 2> colourWords{u"black", u"white"};
constexpr std::array<QStringView, 8> fillers{u"startpos", u"position", u"moves", u"move",
                                             u"黒",       u"白",       u"手目",  u"手"};

bool isSquare(std::size_t number) {
    const auto root = static_cast<std::size_t>(std::lround(std::sqrt(number)));
    return root * root == number;
}

/// The value of a character such as ① or ❸, or 0.
int circledNumber(char16_t letter) {
    struct Run {
        char16_t first;
        char16_t last;
        int value;
    };
    constexpr std::array runs{Run{u'①', u'⑳', 1}, Run{u'㉑', u'㉟', 21}, Run{u'㊱', u'㊿', 36},
                              Run{u'❶', u'❿', 1}, Run{u'⓫', u'⓴', 11}};
    for (const Run& run : runs) {
        if (letter >= run.first && letter <= run.last)
            return run.value + (letter - run.first);
    }
    return 0;
}

class Tokenizer {
public:
    Tokenizer(QStringView text, Line& line, bool findsAsides)
        : m_text(text), m_line(line), m_findsAsides(findsAsides), m_hasPlainPoint(hasPointOutsideBrackets()),
          m_lastPoint(findLastPoint()) {}

    void run() {
        readBoard();
        if (!m_line.board.empty()) {
            take(u" ");
            takeAny(std::array<QStringView, 2>{u"to move", u"to play"});
        }
        while (m_at < m_text.size()) {
            // A line this long is beyond the limit of any game, and must not fill the memory.
            if (at(m_at) == u'#' || m_line.tokens.size() > 3 * limit::lineSteps)
                return addRest();
            if (at(m_at) == u';' && !m_line.board.empty() && !hasOnlyMovesLeft())
                return addRest();
            if (isPointAt(m_at))
                readPoint();
            else if (isDigit(at(m_at)))
                readNumber();
            else if (at(m_at) == u'-')
                readDashes();
            else if (isWordLetter(at(m_at)))
                readWord();
            else if (!readBrackets())
                readSeparator();
        }
    }

private:
    /// Circled numbers are not, as they only count the moves.
    static bool isWordLetter(QChar letter) {
        return letter.isLetter() || letter.isDigit() || letter == QChar::ReplacementCharacter ||
               letter == u'\0';
    }

    char16_t at(qsizetype place) const {
        const char16_t letter = place < m_text.size() ? narrowed(m_text[place]) : u' ';
        return letter >= u'A' && letter <= u'Z' ? letter + (u'a' - u'A') : letter;
    }

    bool isPointAt(qsizetype place) const {
        return at(place) >= u'a' && at(place) <= u'z' && isDigit(at(place + 1));
    }

    void add(Kind kind, qsizetype begin, std::string move = {}) {
        m_line.tokens.push_back(
            {kind, m_text.sliced(begin, m_at - begin), std::move(move), std::exchange(m_unusedNumber, 0)});
    }

    /// Takes the longest run of those letters, up to a length that no board reaches.
    std::string take(std::u16string_view letters) {
        constexpr std::size_t longest = 1000;
        std::string run;
        for (; m_at < m_text.size() && letters.find(at(m_at)) != letters.npos && run.size() < longest; ++m_at)
            run += static_cast<char>(at(m_at));
        return run;
    }

    bool takeWord(QStringView word) {
        for (qsizetype offset = 0; offset < word.size(); ++offset) {
            if (at(m_at + offset) != word[offset])
                return false;
        }
        // An English word must end there, or `Paris` would begin with a pass.
        const qsizetype end = m_at + word.size();
        const bool goesOn = at(end) >= u'a' && at(end) <= u'z' && !isPointAt(end) && at(end) != u'p';
        m_at = word.front() < u'\x7f' && goesOn ? m_at : end;
        return m_at == end;
    }

    template <class Words>
    bool takeAny(const Words& words) {
        return std::any_of(words.begin(), words.end(), [this](QStringView word) { return takeWord(word); });
    }

    /// The cells may stand in groups, and the side may follow them with or without a space.
    void readBoard() {
        constexpr std::size_t fewestCells = 16;
        constexpr std::size_t fewestCellsWithNoSpace = 64;
        std::string cells = take(u"xo*.- \t\n");
        if (!cells.empty() && isPointAt(m_at - 1)) {
            cells.pop_back();
            --m_at;
        }
        const bool endsInWord =
            !cells.empty() && cells.back() > ' ' && isWordLetter(at(m_at)) && !isPointAt(m_at);
        cells.erase(cells.find_last_not_of(" \t\n") + 1);
        const bool isSideApart = cells.size() > 1 && cells[cells.size() - 2] <= ' ';
        std::erase_if(cells, [](char letter) { return letter <= ' '; });
        std::ranges::replace(cells, '*', 'x');
        const char16_t initial = at(m_at);
        if (cells.size() >= fewestCellsWithNoSpace && isSquare(cells.size()) && !isPointAt(m_at) &&
            takeAny(std::array<QStringView, 6>{u"black", u"white", u"b", u"w", u"黒番", u"白番"})) {
            m_line.board = cells + (initial == u'b' || initial == u'黒' ? " x" : " o");
            return;
        }
        const std::size_t count = cells.empty() ? 0 : cells.size() - 1;
        const bool isRuledLine = cells.find_first_not_of('x') == std::string::npos && !isSideApart;
        const bool hasSize =
            isSideApart ? count >= fewestCells : count >= fewestCellsWithNoSpace && isSquare(count);
        if (hasSize && !isRuledLine && !endsInWord && (cells.back() == 'x' || cells.back() == 'o'))
            m_line.board = cells.substr(0, count) + ' ' + cells.back();
        else
            m_at = 0;
    }

    /// Edax writes a game as its board, a semicolon and the moves. OBF has scores or a remark there.
    bool hasOnlyMovesLeft() {
        static const QRegularExpression scores(R"(^;\s*[a-z]\w:\s*[-+]?\d)",
                                               QRegularExpression::CaseInsensitiveOption);
        m_line.hasScores = narrowed(m_text.sliced(m_at).left(20)).contains(scores);
        qsizetype next = m_at + 1;
        while (next < m_text.size() && !isWordLetter(at(next)))
            ++next;
        const bool opensWithPass =
            at(next) == u'p' && (at(next + 1) == u'a' || at(next + 1) == u's') && isPointAt(next + 2);
        return !m_line.hasScores && m_line.points == 0 && (isPointAt(next) || opensWithPass);
    }

    void addRest() {
        const qsizetype begin = std::exchange(m_at, m_text.size());
        if (!m_line.hasScores && hasWords(m_text.sliced(begin)))
            add(Kind::Remark, begin);
    }

    void readPoint() {
        const qsizetype begin = m_at;
        const char column = static_cast<char>(at(m_at++));
        std::string row = take(u"0123456789");
        if (m_line.points == 0)
            m_line.firstNumber = m_number;
        bool hasNextNumber = false;
        // In `1.f52.d6`, the next move's number sticks to the row.
        if (const std::string next = std::to_string(m_number + 1);
            m_number > 0 && at(m_at) == u'.' && row.size() > next.size() && row.ends_with(next)) {
            row.resize(row.size() - next.size());
            hasNextNumber = true;
        }
        add(Kind::Point, begin, column + row);
        if (hasNextNumber)
            m_unusedNumber = ++m_number;
        ++m_line.points;
        m_line.isBracketed = !m_hasPlainPoint;
    }

    void readNumber() {
        static const QRegularExpression result(R"(^(?:\d\d?|1/2) ?- ?(?:\d\d?|1/2)(?![-\d.]))");
        const qsizetype begin = m_at;
        const int number = QByteArray::fromStdString(take(u"0123456789")).left(6).toInt();
        if (at(m_at) == u'-' || at(m_at) == u'/' || at(m_at + 1) == u'-') {
            if (const auto match = result.match(narrowed(m_text.sliced(begin).left(12))); match.hasMatch()) {
                m_at = begin + match.capturedLength();
                return add(Kind::Result, begin);
            }
        }
        // In a line with no move numbers, a bare number is a point that lost its letter.
        const bool isMarked = QStringView(u".:)]/-手").contains(QChar(at(m_at)));
        if (m_number == 0 && !isMarked && m_line.points > 0)
            add(Kind::Word, begin);
        else if (m_at - begin == m_text.size())
            add(Kind::Remark, begin);
        else
            noteNumber(number);
    }

    /// In `2... g9` the number is that of the move before.
    void noteNumber(int number) {
        const bool isResumed = at(m_at) == u'…' || (at(m_at) == u'.' && at(m_at + 1) == u'.');
        m_number = number;
        m_unusedNumber = isResumed ? 0 : number;
    }

    void readDashes() {
        const qsizetype begin = m_at;
        if (take(u"-").size() == 2)
            add(Kind::Dashes, begin, "pass");
    }

    void readWord() {
        const qsizetype begin = m_at;
        if (takeWord(u"まで") && isDigit(at(m_at))) {
            m_at = m_text.size();
            return add(Kind::Summary, begin);
        }
        m_at = begin;
        // 白 before a point only says whose move it is, but 白勝ち is a remark.
        if (takeAny(fillers) && (at(m_at) < 0x80 || !isWordLetter(at(m_at)) || at(m_at) == u'パ' ||
                                 at(m_at) == u'黒' || at(m_at) == u'白'))
            return;
        m_at = begin;
        if (takeAny(colourWords))
            return add(Kind::Colour, begin);
        if (takeAny(passWords))
            return add(Kind::Pass, begin, "pass");
        // Japanese has no spaces, so the moves may follow a name directly.
        do
            ++m_at;
        while (isWordLetter(at(m_at)) && (at(m_at - 1) < 0x80 || !isPointAt(m_at)));
        add(Kind::Word, begin);
    }

    bool hasPointOutsideBrackets() const {
        int depth = 0;
        for (qsizetype place = 0; place < m_text.size(); ++place) {
            if (opensBracket(m_text[place]))
                ++depth;
            else if (closesBracket(m_text[place]) && depth > 0)
                --depth;
            else if (depth == 0 && isPointAt(place))
                return true;
        }
        return false;
    }

    /// Where the line's last point starts, or -1.
    qsizetype findLastPoint() const {
        qsizetype place = m_text.size() - 1;
        while (place >= 0 && !isPointAt(place))
            --place;
        return place;
    }

    /// Brackets make a remark of the words and points within them, unless they hold the line's only moves.
    bool readBrackets() {
        if (!m_findsAsides || !opensBracket(m_text[m_at]))
            return false;
        const qsizetype length = bracketedLength(m_text.sliced(m_at));
        // Nothing tells where an aside ends if its bracket stays open, so that is a slip among the moves.
        if (length == 0 && m_hasPlainPoint && m_line.points > 0 && m_at < m_lastPoint) {
            const qsizetype begin = m_at++;
            add(Kind::Word, begin);
            return true;
        }
        if (length == 0)
            return false;
        static const QRegularExpression timeOrScore(R"(^\s*(?:[-+]|\d+[:.])\d[\d:.\s]*$)");
        const QStringView within = m_text.sliced(m_at + 1, length - 2);
        const Line inner(within, false);
        const bool isList = inner.points >= 3 && inner.tokens.front().isMove();
        const bool hasWord = !inner.firstWord().isEmpty() || narrowed(within).contains(timeOrScore);
        if (m_hasPlainPoint ? !hasWord && inner.points == 0 : !hasWord || isList)
            return false;
        const qsizetype begin = std::exchange(m_at, m_at + length);
        add(Kind::Remark, begin);
        return true;
    }

    void readSeparator() {
        const char16_t letter = at(m_at++);
        if (const int number = circledNumber(letter); number > 0)
            m_number = m_unusedNumber = number;
        else if (QChar(letter).category() == QChar::Number_Other)
            m_number = std::max(m_number + 1, QChar(letter).digitValue());
        // Words before a colon are a label for the moves after it.
        if (letter == u':' && m_line.points == 0 && m_line.board.empty() && !m_line.firstWord().isEmpty())
            m_line.tokens = {{Kind::Word, m_text.first(m_at)}};
    }

    QStringView m_text;
    Line& m_line;
    bool m_findsAsides;
    bool m_hasPlainPoint;
    qsizetype m_lastPoint;
    qsizetype m_at = 0;
    int m_number = 0;
    int m_unusedNumber = 0; ///< The last number, until a token has taken it.
};

} // namespace

Line::Line(QStringView text, bool findsAsides) {
    Tokenizer(text, *this, findsAsides).run();
}

QStringView Line::firstWord() const {
    const auto word = std::ranges::find(tokens, Kind::Word, &Token::kind);
    return word == tokens.end() ? QStringView() : word->text;
}

bool Line::isTitle() const {
    const auto word = std::ranges::find(tokens, Kind::Word, &Token::kind);
    if (word == tokens.end() || !board.empty() || points >= 3)
        return false;
    // Two points that end a line after one word are moves, as in `Tiger f5 d6`.
    const bool isLabel = points == 2 && word == tokens.begin() && tokens.size() == 3;
    return !isLabel && std::count_if(tokens.begin(), word, std::mem_fn(&Token::isMove)) < 2;
}

bool Line::isPlay() const {
    return !board.empty() || (std::ranges::any_of(tokens, &Token::isMove) && !isTitle());
}

} // namespace sanban::moveList
