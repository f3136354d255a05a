#pragma once

#include "core/rules/reason.h"

#include <QCoreApplication>

namespace sanban {

/// The context in which everything about records and their storage is translated.
struct RecordText {
    Q_DECLARE_TR_FUNCTIONS(RecordText)
};

/// A record that cannot be read or written.
class RecordError : public std::runtime_error {
public:
    explicit RecordError(const QString& message, Reason reason = {})
        : std::runtime_error(message.toStdString()), m_reason(reason) {}
    explicit RecordError(const Error& error);

    /// Translated plain text, from the widest place to the cause.
    QString message() const { return QString::fromUtf8(what()); }
    /// Empty unless the rules were broken or the caller can act on the cause.
    Reason reason() const { return m_reason; }

    /// Of the text that was being read, or 0.
    qsizetype line() const { return m_line; }

    RecordError at(const QString& place) const;
    RecordError atLine(qsizetype line) const;

private:
    Reason m_reason;
    qsizetype m_line = 0;
};

/// A piece of a file, made short and printable enough to stand in a message.
QString excerpt(QStringView text);

RecordError notUnderstood(QStringView text);
RecordError cutShort();
RecordError outOfTurn();
RecordError notPlayed(const QString& variant);
RecordError notRead(const QString& format);
/// A warning that a file has another number of moves than it states.
QString otherMoveCount(qsizetype stated, qsizetype found);

/// Runs `work`. What it throws comes out as a RecordError with `place()` in front.
template <class Place, class Work>
auto located(const Place& place, const Work& work) {
    try {
        return work();
    } catch (const RecordError& error) {
        throw error.at(place());
    } catch (const Error& error) {
        throw RecordError(error).at(place());
    }
}

QString linePlace(qsizetype line);
QString bytePlace(qsizetype offset);

template <class Work>
auto onLine(qsizetype line, const Work& work) {
    try {
        return work();
    } catch (const RecordError& error) {
        throw error.atLine(line);
    } catch (const Error& error) {
        throw RecordError(error).atLine(line);
    }
}

namespace limit {
inline constexpr qint64 fileBytes = 512 << 20;
inline constexpr int games = 1'000'000;
inline constexpr int nodes = 1'000'000;
inline constexpr int lineSteps = 10'000;

/// Each throws RecordError beyond its limit.
void checkBytes(qint64 count);
void checkGames(std::size_t count);
void checkNodes(std::size_t count);
void checkLineSteps(std::size_t count);
} // namespace limit

} // namespace sanban
