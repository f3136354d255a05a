#pragma once

#include <QPlainTextEdit>

namespace sanban::ui {

/// A box for a comment that stays quick however long its lines are.
///
/// Qt lays out a whole paragraph again at each key, so a very long one is shown in pieces. Each piece but the
/// last ends in an invisible mark, by which they are joined again.
class CommentEdit : public QPlainTextEdit {
public:
    QString comment() const;
    void setComment(const QString& comment);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace sanban::ui
