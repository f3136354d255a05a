#include "core/record/reading.h"

#include "core/record/record_error.h"

namespace sanban {
namespace {

constexpr qsizetype mostListed = 20;

QString phraseFor(Unkept kind) {
    switch (kind) {
    case Unkept::ClockTimes:
        return RecordText::tr("clock times");
    case Unkept::Evaluations:
        return RecordText::tr("evaluations");
    case Unkept::Marks:
        return RecordText::tr("some marks on the board");
    case Unkept::Variations:
        break;
    }
    return RecordText::tr("variations");
}

} // namespace

void Reading::warn(const QString& sentence, qsizetype line) {
    if (m_warnings.size() == mostListed)
        ++m_unlisted;
    else if (const QString text = line > 0 ? linePlace(line) + ": " + sentence : sentence;
             !m_warnings.contains(text))
        m_warnings << text;
}

void Reading::leaveUnread(QStringView text, qsizetype line) {
    warn(RecordText::tr("\"%1\" was not read.").arg(excerpt(text.trimmed())), line);
}

void Reading::skip(const QString& name) {
    if (m_skipped.size() <= mostListed && !m_skipped.contains(name))
        m_skipped << (m_skipped.size() < mostListed ? name : QString("..."));
}

void Reading::noteDecoding(QStringView text, const TextEncoding& used) {
    if (used.isAssumed)
        assumedEncoding = used.name;
    if (const QString warning = undecodedWarning(text, used.name); !warning.isEmpty())
        warn(warning);
}

QStringList Reading::warnings() const {
    QStringList sentences = m_warnings;
    if (m_unlisted > 0)
        sentences << RecordText::tr("Further warnings: %1.").arg(m_unlisted);
    QStringList skipped;
    for (const Unkept kind : {Unkept::Variations, Unkept::Marks, Unkept::ClockTimes, Unkept::Evaluations}) {
        if ((m_unkept >> static_cast<int>(kind) & 1U) != 0)
            skipped << phraseFor(kind);
    }
    skipped << m_skipped;
    if (!skipped.isEmpty())
        sentences << RecordText::tr("Sanban does not keep these: %1.").arg(skipped.join(", "));
    return sentences;
}

} // namespace sanban
