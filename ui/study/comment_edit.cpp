#include "ui/study/comment_edit.h"

#include <QMimeData>
#include <QTextBoundaryFinder>

namespace sanban::ui {
namespace {

constexpr qsizetype pieceLength = 1000;
/// "Invisible separator", which belongs in formulas and never ends a line of prose.
constexpr QChar continuationMark(0x2063);

/// The end of the first piece: after a space if there is one near, and never inside a character.
qsizetype pieceEnd(QStringView paragraph) {
    const QStringView start = paragraph.first(std::min(paragraph.size(), pieceLength + 1));
    if (const qsizetype space = start.lastIndexOf(u' '); space > pieceLength / 2)
        return space + 1;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, start);
    graphemes.setPosition(pieceLength);
    const qsizetype boundary = graphemes.toPreviousBoundary();
    return boundary > 0 ? boundary : pieceLength;
}

QString inPieces(const QString& text) {
    QString pieces;
    for (QStringView paragraph : QStringView(text).split(u'\n')) {
        while (paragraph.size() > 2 * pieceLength) {
            const qsizetype end = pieceEnd(paragraph);
            pieces.append(paragraph.first(end)).append(continuationMark).append(u'\n');
            paragraph = paragraph.sliced(end);
        }
        pieces.append(paragraph).append(u'\n');
    }
    return pieces.chopped(1);
}

/// Takes a document's raw text, in which no-break spaces are still what they were.
QString joined(QString rawText) {
    rawText.remove(QString(continuationMark) + QChar::ParagraphSeparator).remove(continuationMark);
    return rawText.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

} // namespace

QString CommentEdit::comment() const {
    return joined(document()->toRawText());
}

void CommentEdit::setComment(const QString& comment) {
    setPlainText(inPieces(comment));
}

QMimeData* CommentEdit::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    data->setText(joined(textCursor().selectedText()));
    return data;
}

void CommentEdit::insertFromMimeData(const QMimeData* source) {
    insertPlainText(inPieces(source->text()));
    ensureCursorVisible();
}

} // namespace sanban::ui
