#include "core/gomoku/formats/renjunet_database.h"

#include "core/record/text.h"

#include <QMap>
#include <QXmlStreamReader>

namespace sanban::gomoku::renjuNet {
namespace {

/// Streams the XML through a small buffer, and builds no tree of it.
class Parser {
public:
    Parser(QStringView text, qint64 firstLine, Database& database)
        : m_text(text), m_firstLine(firstLine), m_database(database) {}

    /// Returns what follows the root element.
    QStringView run(const Monitor& monitor) {
        for (int depth = 0; !m_xml.hasError() || feed(monitor);) {
            const auto token = m_xml.readNext();
            if (token == QXmlStreamReader::StartElement) {
                ++depth;
                start(m_xml.name().toString().toLower());
            } else if (token == QXmlStreamReader::Characters) {
                addText();
            } else if (token == QXmlStreamReader::EndElement) {
                end();
                if (--depth == 0)
                    return m_text.sliced(std::min<qsizetype>(m_xml.characterOffset(), m_text.size()));
            }
        }
        const bool isCutShort = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        m_database.damage =
            (isCutShort ? cutShort()
                        : RecordError(RecordText::tr("The XML is damaged (%1).").arg(m_xml.errorString())))
                .atLine(line());
        return {};
    }

private:
    qint64 line() const { return m_firstLine + m_xml.lineNumber() - 1; }

    bool feed(const Monitor& monitor) {
        constexpr qsizetype chunkLength = 1 << 16;
        if (m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError || m_fed == m_text.size())
            return false;
        monitor.report(static_cast<double>(m_fed) / static_cast<double>(m_text.size()));
        qsizetype end = std::min(m_fed + chunkLength, m_text.size());
        end += end < m_text.size() && m_text[end].isLowSurrogate() ? 1 : 0;
        m_xml.addData(m_text.sliced(m_fed, end - m_fed).toString());
        m_fed = end;
        return true;
    }

    /// Takes an attribute of the current element, so that those left over are known.
    QString take(const char* name) { return m_attributes.take(QLatin1String(name)); }

    void start(const QString& name) {
        m_attributes.clear();
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            if (!attribute.value().isEmpty())
                m_attributes.insert(attribute.name().toString().toLower(), attribute.value().toString());
        }
        if (m_game) {
            m_child = name;
            if (name != u"move" && name != u"info")
                skip(name);
        } else if (name == u"game") {
            startGame();
        } else if (const QString id = take("id"); !id.isEmpty()) {
            addRow(name, id.toInt());
        }
    }

    void addRow(const QString& table, int id) {
        if (table == u"player") {
            m_database.players[id] = take("name") + u' ' + take("surname");
        } else if (table == u"tournament") {
            const QString year = take("year");
            const QString day = take("start");
            m_database.tournaments[id] = {take("name"), day.isEmpty() || day.startsWith(u"0000") ? year : day,
                                          take("city").toInt()};
        } else if (table == u"rule") {
            const QString name = take("name");
            m_database.rules[id] = {name, name.contains(u"gomoku", Qt::CaseInsensitive)};
        } else if (table == u"city") {
            m_database.cities[id] = take("name");
        } else if (table == u"opening") {
            m_database.openings[id] = take("name");
        }
        if ((table == u"player" || table == u"tournament") && !m_attributes.isEmpty())
            m_database.hasBackground = true;
    }

    void startGame() {
        m_game = Entry{.line = line(),
                       .black = take("black").toInt(),
                       .white = take("white").toInt(),
                       .tournament = take("tournament").toInt(),
                       .rule = take("rule").toInt(),
                       .opening = take("opening").toInt(),
                       .hasTimes = !(take("btime") + take("wtime")).isEmpty(),
                       .id = take("id").toStdString(),
                       .result = take("bresult").toStdString(),
                       .round = take("round").toStdString(),
                       .swap = take("swap").toStdString(),
                       .alternatives = take("alt").toStdString()};
        for (auto left = m_attributes.keyBegin(); left != m_attributes.keyEnd(); ++left)
            skip(*left);
    }

    void skip(const QString& name) {
        constexpr qsizetype mostNames = 30;
        if (m_database.skipped.size() < mostNames && !m_database.skipped.contains(name))
            m_database.skipped << name;
    }

    void addText() {
        if (!m_game || (m_child.isEmpty() && !hasWords(m_xml.text())))
            return;
        (m_child == u"move"   ? m_game->moves
         : m_child == u"info" ? m_game->comment
                              : m_game->unread) += m_xml.text().toUtf8().toStdString();
    }

    void end() {
        if (!m_game)
            return;
        if (m_xml.name().compare(u"game", Qt::CaseInsensitive) == 0) {
            m_database.games.push_back(std::move(*m_game));
            m_game.reset();
            limit::checkGames(m_database.games.size());
        } else if (m_child == u"move") {
            m_game->moves += ' ';
        }
        m_child.clear();
    }

    QStringView m_text;
    qint64 m_firstLine;
    Database& m_database;
    QXmlStreamReader m_xml;
    qsizetype m_fed = 0;
    QMap<QString, QString> m_attributes;
    std::optional<Entry> m_game;
    QString m_child; ///< The element within the game that is being read.
};

} // namespace

QStringView parse(QStringView text, qint64 firstLine, const Monitor& monitor, Database& database) {
    return Parser(text, firstLine, database).run(monitor);
}

} // namespace sanban::gomoku::renjuNet
