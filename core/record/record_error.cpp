#include "core/record/record_error.h"

#include "core/support/words.h"

namespace sanban {
namespace {

QString joined(const QString& place, const QString& cause) {
    return place.isEmpty() ? cause : place + ": " + cause;
}

} // namespace

RecordError::RecordError(const Error& error)
    : RecordError(joined(excerpt(QString::fromStdString(error.subject())), wordsOf(error.reason())),
                  error.reason()) {}

RecordError RecordError::at(const QString& place) const {
    RecordError placed(joined(place, message()), m_reason);
    placed.m_line = m_line;
    return placed;
}

RecordError RecordError::atLine(qsizetype line) const {
    RecordError placed = at(linePlace(line));
    placed.m_line = line;
    return placed;
}

QString excerpt(QStringView text) {
    constexpr qsizetype longest = 40;
    QString start = text.left(longest).toString().simplified();
    for (QChar& letter : start) {
        if (!letter.isPrint())
            letter = u'?';
    }
    return text.size() > longest ? start + "..." : start;
}

QString linePlace(qsizetype line) {
    return RecordText::tr("line %1").arg(line);
}

QString bytePlace(qsizetype offset) {
    return RecordText::tr("byte %1").arg(offset);
}

RecordError notUnderstood(QStringView text) {
    return RecordError(RecordText::tr("\"%1\" cannot be understood here.").arg(excerpt(text)));
}

RecordError cutShort() {
    return RecordError(RecordText::tr("The record breaks off before its end."));
}

RecordError outOfTurn() {
    return RecordError(RecordText::tr("It is the other side's turn."));
}

RecordError notPlayed(const QString& variant) {
    return RecordError(RecordText::tr("This is %1, which Sanban does not play.").arg(variant));
}

RecordError notRead(const QString& format) {
    return RecordError(RecordText::tr("This is %1, a format that Sanban does not read.").arg(format));
}

QString otherMoveCount(qsizetype stated, qsizetype found) {
    return RecordText::tr("The number of moves is given as %1, but is %2.").arg(stated).arg(found);
}

void limit::checkBytes(qint64 count) {
    if (count > fileBytes)
        throw RecordError(RecordText::tr("It is larger than the limit of %1 MB.").arg(fileBytes >> 20));
}

void limit::checkGames(std::size_t count) {
    if (count > games)
        throw RecordError(RecordText::tr("It holds more than the limit of %1 games.").arg(games));
}

void limit::checkNodes(std::size_t count) {
    if (count > nodes)
        throw RecordError(RecordText::tr("It holds more than the limit of %1 nodes.").arg(nodes));
}

void limit::checkLineSteps(std::size_t count) {
    if (count > lineSteps)
        throw RecordError(
            RecordText::tr("A line of play is longer than the limit of %1 moves.").arg(lineSteps));
}

} // namespace sanban
