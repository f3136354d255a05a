#pragma once

#include "core/game/record.h"

#include <QString>

namespace sanban {

/// The ASCII twin of a full-width character or a typeset dash, or else the character itself.
constexpr char16_t narrowed(QChar letter) {
    constexpr char16_t offset = u'！' - u'!';
    const char16_t code = letter.unicode();
    if (code >= u'！' && code <= u'～')
        return code - offset;
    if (code == u'\u3000' || code == u'\u00a0')
        return u' ';
    return code == u'\u2212' || (code >= u'\u2010' && code <= u'\u2014') ? u'-' : code;
}

/// As long as `text`, so that a place in one is a place in the other.
QString narrowed(QStringView text);

constexpr bool isDigit(char16_t letter) {
    return letter >= u'0' && letter <= u'9';
}

/// Whether there is more to a text than spaces and punctuation.
bool hasWords(QStringView text);
/// Whether a word among the moves is so short that it must be a mistyped move, and not a remark.
bool looksLikeSlip(QStringView word);
/// Whether a title says no more than that a game begins, as `Game 2` and `第2局` do.
bool onlyNumbersAGame(QStringView title);

/// The lines of a text, one at a time: `for (Lines line(text); line.next();)`.
class Lines {
public:
    explicit Lines(QStringView text, qsizetype firstNumber = 1) : m_text(text), m_number(firstNumber - 1) {}

    /// Goes to the next line that is not blank.
    bool next();
    /// Without the padding and quotation marks that a spreadsheet puts around it.
    QStringView text() const { return m_line; }
    QStringView whole() const { return m_text.sliced(m_begin, m_end - m_begin); }
    qsizetype number() const { return m_number; }
    qsizetype begin() const { return m_begin; }

private:
    QStringView m_text;
    QStringView m_line;
    qsizetype m_number;
    qsizetype m_begin = 0;
    qsizetype m_end = -1;
};

/// Sets a seat's name or an entry of Record::info, unless the file only has a placeholder such as `?`.
void setName(Record& record, Side side, QStringView name);
void setInfo(Record& record, const std::string& key, QStringView value);

/// A seat's name on one line, or the id of a computer player that has none.
QString nameOf(const Seat& seat);
/// An entry of Record::info on one line, or nothing.
QString infoOf(const Record& record, const std::string& key);
/// The day of a record's date, as other formats hold it.
QString dayOf(const Record& record);
/// The date of a record that begins now.
std::string currentRecordDate();

/// The decision at the end of the main line, if there is one.
std::optional<Step> mainDecision(const Record& record);
/// The moves of the main line.
std::vector<std::string> mainMoves(const Record& record);

} // namespace sanban
