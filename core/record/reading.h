#pragma once

#include "core/game/record.h"
#include "core/record/encoding.h"
#include "core/record/monitor.h"

#include <QStringList>

namespace sanban {

/// The move at which a game went wrong.
struct BadMove {
    NodeId parent = GameTree::root; ///< The node from which it would have been played.
    int number = 0;                 ///< Counted from 1.
    QString text;                   ///< As the file has it, made short and printable.
};

/// Kinds of data that several formats hold and Sanban does not keep.
enum class Unkept : std::uint8_t { ClockTimes, Evaluations, Marks, Variations };

/// One game while it is being read: the record so far, and what the person must be told about it. The caller
/// owns it, so the moves before a bad one are still there after the reader has thrown.
class Reading {
public:
    Record record;
    Monitor monitor;
    QString assumedEncoding;        ///< Of the text within a binary file.
    std::optional<BadMove> badMove; ///< The first one.

    /// Takes a translated sentence. `line` is 0 where there is none to name.
    void warn(const QString& sentence, qsizetype line = 0);
    /// Notes text that is neither a move nor anything else that the reader knows.
    void leaveUnread(QStringView text, qsizetype line = 0);
    /// Notes data that is understood but not kept: a kind, a translated phrase, or a field's name in the
    /// file.
    void skip(Unkept kind) { m_unkept |= 1U << static_cast<int>(kind); }
    void skip(const QString& name);
    /// Notes how some text within a binary file was decoded.
    void noteDecoding(QStringView text, const TextEncoding& used);

    /// Translated sentences. There is a limit to their number, and one of them counts the rest.
    QStringList warnings() const;

private:
    QStringList m_warnings;
    qsizetype m_unlisted = 0;
    QStringList m_skipped;
    unsigned m_unkept = 0;
};

} // namespace sanban
