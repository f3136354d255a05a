#include "core/record/sgf.h"

#include "core/record/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban::sgf {
namespace {

constexpr bool isCapital(char16_t letter) {
    return letter >= u'A' && letter <= u'Z';
}

constexpr bool isLetter(char16_t letter) {
    return isCapital(letter) || (letter >= u'a' && letter <= u'z');
}

/// Old files spell names out, as `AddBlack`. Others have had their case changed.
std::array<char, 2> lettersOf(QStringView name) {
    std::array<char, 2> letters{};
    std::size_t count = 0;
    for (const QChar letter : name) {
        if (name.size() > 2 && !isCapital(narrowed(letter)))
            continue;
        if (count == letters.size())
            return {};
        letters[count++] = QChar(narrowed(letter)).toUpper().toLatin1();
    }
    return letters;
}

class Scanner {
public:
    enum class Token : std::uint8_t { Open, Close, Node, Value, Stray, End };

    Scanner(QStringView text, qsizetype line, Escapes escapes)
        : m_text(text), m_line(line), m_escapes(escapes) {}

    qsizetype place() const { return m_at; }
    qsizetype line() const { return m_line; }
    const Property& property() const { return m_property; }
    QStringView stray() const { return m_stray; }

    /// Goes to the `(` of the next game, past titles and whatever else lies between games.
    bool findGame() {
        for (; m_at < m_text.size(); advance()) {
            if (here() != u'(')
                continue;
            Scanner ahead = *this;
            ahead.advance();
            ahead.skipBlanks();
            if (ahead.here() == u';')
                return true;
        }
        return false;
    }

    Token next() {
        skipBlanks();
        const qsizetype begin = m_at;
        if (m_at == m_text.size())
            return Token::End;
        if (const char16_t letter = here(); letter == u'(' || letter == u')' || letter == u';') {
            advance();
            m_hasName = false;
            return letter == u'(' ? Token::Open : letter == u')' ? Token::Close : Token::Node;
        }
        while (isLetter(here()))
            advance();
        if (m_at > begin) {
            m_property.letters = lettersOf(m_text.sliced(begin, m_at - begin));
            m_hasName = true;
            skipBlanks();
        }
        if (here() == u'[' && m_hasName)
            return readValue();
        if (m_at == m_text.size())
            return Token::End;
        m_stray = m_text.sliced(begin).left(12);
        if (m_at == begin)
            advance();
        return Token::Stray;
    }

private:
    char16_t here() const { return m_at < m_text.size() ? narrowed(m_text[m_at]) : u'\0'; }
    void advance() { m_line += m_text[m_at++] == u'\n' ? 1 : 0; }

    /// Commas and quotation marks come from spreadsheets.
    void skipBlanks() {
        while (QChar(here()).isSpace() || here() == u',' || here() == u'"')
            advance();
    }

    /// Whether what follows the `]` here is SGF again, and not more of the same value.
    bool closesValue() const {
        Scanner ahead = *this;
        ahead.advance();
        ahead.skipBlanks();
        if (ahead.here() == u'(') {
            ahead.advance();
            ahead.skipBlanks();
            return ahead.here() == u';';
        }
        if (ahead.m_at == m_text.size() || ahead.here() == u';' || ahead.here() == u')')
            return true;
        while (isLetter(ahead.here()))
            ahead.advance();
        ahead.skipBlanks();
        return ahead.here() == u'[';
    }

    /// Some programs leave the brackets within a value unescaped, as in `PB[Aki[3d]]`.
    Token readValue() {
        const QChar opener = m_text[m_at];
        const QChar closer = opener == u'[' ? u']' : u'］';
        m_property.line = static_cast<int>(m_line);
        const qsizetype begin = ++m_at;
        for (qsizetype inner = 0; m_at < m_text.size(); advance()) {
            if (m_text[m_at] == u'\\' && m_escapes == Escapes::Backslash && m_at + 1 < m_text.size())
                advance();
            else if (m_text[m_at] == closer && (inner == 0 || closesValue()))
                break;
            inner += m_text[m_at] == opener ? 1 : m_text[m_at] == closer && inner > 0 ? -1 : 0;
        }
        if (m_at == m_text.size())
            return Token::End;
        m_property.raw = m_text.sliced(begin, m_at++ - begin);
        return Token::Value;
    }

    QStringView m_text;
    qsizetype m_at = 0;
    qsizetype m_line;
    Escapes m_escapes;
    Property m_property;
    bool m_hasName = false;
    QStringView m_stray;
};

using Token = Scanner::Token;

/// Games that end where their brackets balance, or nothing if the last never does.
std::optional<std::vector<Span>> splitBalanced(QStringView text, const Monitor& monitor, Escapes escapes) {
    std::vector<Span> spans;
    for (Scanner scanner(text, 1, escapes); scanner.findGame();) {
        Span span{.begin = scanner.place(), .line = scanner.line()};
        for (qsizetype depth = 0; depth > 0 || scanner.place() == span.begin;) {
            monitor.check();
            const Token token = scanner.next();
            const Property& property = scanner.property();
            // A second header shows that a game broke off inside a value, and ran into the next.
            if (token == Token::End || (token == Token::Value && !property.is("C") &&
                                        property.raw.contains(u"(;GM[") && !property.raw.contains(u'\\')))
                return std::nullopt;
            depth += token == Token::Open ? 1 : token == Token::Close ? -1 : 0;
        }
        span.end = scanner.place();
        spans.push_back(span);
        limit::checkGames(spans.size());
    }
    return spans;
}

/// For a damaged file: a game starts wherever a first node has a header's property.
std::vector<Span> splitAtHeaders(QStringView text, Escapes escapes) {
    constexpr qsizetype headerLength = 100;
    std::vector<Span> spans;
    for (Scanner scanner(text, 1, escapes); scanner.findGame(); scanner.next()) {
        Scanner header(text.sliced(scanner.place()).left(headerLength), 1, escapes);
        header.next();
        header.next();
        bool isHeader = spans.empty();
        while (!isHeader && header.next() == Token::Value)
            isHeader = header.property().is("GM") || header.property().is("FF") || header.property().is("SZ");
        if (!isHeader)
            continue;
        startGame(spans, {scanner.place(), text.size(), scanner.line()});
    }
    return spans;
}

} // namespace

QString Property::name() const {
    return letters[0] == '\0' ? QString("?")
                              : QString::fromLatin1(letters.data(), letters[1] == '\0' ? 1 : 2);
}

QString Property::text() const {
    QString text;
    for (qsizetype at = 0; at < raw.size(); ++at) {
        const bool isEscape = raw[at] == u'\\' && at + 1 < raw.size();
        at += isEscape ? 1 : 0;
        if (!isEscape || raw[at] != u'\n')
            text += raw[at];
    }
    return text;
}

QString Property::word() const {
    return narrowed(raw).trimmed().toLower();
}

Tree::Tree(QStringView text, qsizetype firstLine, const Monitor& monitor, Escapes escapes) {
    constexpr std::size_t valuesPerNode = 8;
    Scanner scanner(text, firstLine, escapes);
    std::vector<int> branchPoints;
    int current = -1;
    bool isInNode = false;
    try {
        do {
            monitor.check();
            const Token token = scanner.next();
            if (token == Token::End)
                throw cutShort();
            if (token == Token::Stray || (token == Token::Value && !isInNode))
                throw notUnderstood(token == Token::Stray ? scanner.stray() : scanner.property().raw);
            isInNode = token == Token::Node || token == Token::Value;
            if (token == Token::Open) {
                branchPoints.push_back(current);
            } else if (token == Token::Close) {
                current = branchPoints.back();
                branchPoints.pop_back();
            } else if (token == Token::Node) {
                const int index = static_cast<int>(m_parents.size());
                m_mainEnd = current == m_mainEnd && index == current + 1 ? index : m_mainEnd;
                m_parents.push_back(current);
                m_firstProperties.push_back(m_properties.size());
                current = index;
            } else {
                m_properties.push_back(scanner.property());
            }
            limit::checkNodes(
                std::max({m_parents.size(), branchPoints.size(), m_properties.size() / valuesPerNode}));
        } while (!branchPoints.empty());
    } catch (const RecordError& error) {
        throw error.atLine(scanner.line());
    }
    m_firstProperties.push_back(m_properties.size());
}

std::span<const Property> Tree::node(int index) const {
    return properties().subspan(m_firstProperties[index],
                                m_firstProperties[index + 1] - m_firstProperties[index]);
}

Property Tree::header(std::string_view name) const {
    for (const Property& property : properties().first(m_firstProperties[m_mainEnd + 1])) {
        if (property.is(name))
            return property;
    }
    return {};
}

std::vector<Span> split(QStringView text, const Monitor& monitor, Escapes escapes) {
    auto spans = splitBalanced(text, monitor, escapes);
    return spans ? std::move(*spans) : splitAtHeaders(text, escapes);
}

std::optional<QString> gameTypeOf(QStringView text) {
    Scanner scanner(text, 1, Escapes::Backslash);
    if (!scanner.findGame())
        return std::nullopt;
    for (Token token = scanner.next(); token != Token::End && token != Token::Close; token = scanner.next()) {
        if (token == Token::Value && scanner.property().is("GM"))
            return scanner.property().word();
    }
    return QString();
}

QString declaredEncoding(const QString& head) {
    static const QRegularExpression declaration(R"([;\]]\s*CA\s*\[\s*([-\w]+)\s*\])",
                                                QRegularExpression::CaseInsensitiveOption);
    return declaration.match(head).captured(1);
}

void checkForSwallowedMoves(const Tree& tree, Reading& reading) {
    static const QRegularExpression move(R"((?<![A-Za-z])[BW]\[[A-Za-z][A-Za-z\d][-\d./]*$)");
    constexpr qsizetype longestMove = 30;
    for (const Property& property : tree.properties()) {
        if (!property.raw.contains(u'['))
            continue;
        if (const auto match = move.match(property.raw.right(longestMove).toString()); match.hasMatch())
            reading.warn(RecordText::tr("\"%1\" was read as a part of %2, and not as a move.")
                             .arg(match.captured(), property.name()),
                         property.line);
    }
}

QString escaped(const QString& text) {
    QString value;
    for (const QChar letter : text) {
        // A bare "(;" in a value could be taken for the start of another game.
        if (letter == u'\\' || letter == u']' || (letter == u';' && value.endsWith(u'(')))
            value += u'\\';
        value += letter;
    }
    return value;
}

QString property(const char* name, const QString& value) {
    return value.isEmpty() ? value : QLatin1String(name) + u'[' + escaped(value) + u']';
}

} // namespace sanban::sgf
