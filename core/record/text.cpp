#include "core/record/text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace sanban {
namespace {

QString meaningful(QStringView value) {
    const QString text = value.toString().simplified();
    return text == u"?" || text == u"-" || text == u"????.??.??" ? QString() : text;
}

QString isoDate(const QString& date) {
    static const QRegularExpression day(R"(^(\d{4})\D(\d\d?)\D(\d\d?)(?![\d,]))");
    static const QRegularExpression unixTime(R"(^\d{9,10}$)");
    const QString text = narrowed(date);
    if (unixTime.match(text).hasMatch())
        return QDate(1970, 1, 1).addDays(text.toLongLong() / (24 * 60 * 60)).toString(Qt::ISODate);
    const auto match = day.match(text);
    const QDate found(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    return found.isValid() ? found.toString(Qt::ISODate) : date;
}

} // namespace

QString narrowed(QStringView text) {
    QString narrow = text.toString();
    for (QChar& letter : narrow)
        letter = narrowed(letter);
    return narrow;
}

bool hasWords(QStringView text) {
    return std::any_of(text.begin(), text.end(), [](QChar letter) {
        return letter.isLetterOrNumber() || letter == QChar::ReplacementCharacter;
    });
}

bool looksLikeSlip(QStringView word) {
    const bool hasDigit =
        std::any_of(word.begin(), word.end(), [](QChar letter) { return letter.isDigit(); });
    return !word.isEmpty() && word.size() <= (hasDigit ? 4 : 2) && narrowed(word.front()) < 0x80;
}

bool onlyNumbersAGame(QStringView title) {
    static const QRegularExpression pattern(
        R"(^[\s[:punct:]]*(?:game\s*#?\d+|第\d+局|\d+局目)[\s[:punct:]]*$)",
        QRegularExpression::CaseInsensitiveOption);
    return title.size() < 100 && narrowed(title).contains(pattern);
}

bool Lines::next() {
    while (m_end < m_text.size()) {
        m_begin = m_end + 1;
        m_end = m_text.indexOf(u'\n', m_begin);
        m_end = m_end < 0 ? m_text.size() : m_end;
        ++m_number;
        m_line = whole().trimmed();
        while (!m_line.isEmpty() &&
               (m_line.back() == u',' || m_line.back() == u';' || m_line.back().isSpace()))
            m_line.chop(1);
        if (m_line.size() > 1 && m_line.front() == u'"' && m_line.back() == u'"')
            m_line = m_line.sliced(1, m_line.size() - 2).trimmed();
        if (!m_line.isEmpty())
            return true;
    }
    return false;
}

void setName(Record& record, Side side, QStringView name) {
    record.seats[indexOf(side)].name = meaningful(name).toStdString();
}

void setInfo(Record& record, const std::string& key, QStringView value) {
    if (const QString text = meaningful(value); !text.isEmpty())
        record.info[key] = (key == "date" ? isoDate(text) : text).toStdString();
}

QString nameOf(const Seat& seat) {
    return QString::fromStdString(seat.name.empty() && seat.playerId().isComputer() ? seat.player : seat.name)
        .simplified();
}

QString infoOf(const Record& record, const std::string& key) {
    const auto entry = record.info.find(key);
    return entry == record.info.end() ? QString() : QString::fromStdString(entry->second).simplified();
}

QString dayOf(const Record& record) {
    return isoDate(infoOf(record, "date"));
}

std::optional<Step> mainDecision(const Record& record) {
    const Step& last = record.tree[record.tree.mainLine().back()].step;
    return last.kind == Step::Kind::Decision ? std::optional(last) : std::nullopt;
}

std::vector<std::string> mainMoves(const Record& record) {
    std::vector<std::string> moves;
    for (const NodeId id : record.tree.mainLine()) {
        if (id != GameTree::root && record.tree[id].step.kind == Step::Kind::Move)
            moves.push_back(record.tree[id].step.text);
    }
    return moves;
}

std::string currentRecordDate() {
    return QDateTime::currentDateTime().toString(Qt::ISODate).toStdString();
}

} // namespace sanban
