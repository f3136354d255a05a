#pragma once

#include <QFrame>
#include <QIcon>

class QLabel;

namespace sanban::ui {

/// What the coach says of one move: a badge, a title, a line under it, and some sentences.
class VerdictCard : public QFrame {
public:
    struct Content {
        QIcon badge;
        QString title;
        QString subtitle;
        QString figure; ///< Stands at the right of the title, as a loss in discs does.
        QString text;
    };

    VerdictCard();

    void setContent(const Content& content);
    /// All of its words, for a screen reader.
    QString spokenText() const;

private:
    QLabel *m_badge, *m_title, *m_subtitle, *m_figure, *m_text;
};

} // namespace sanban::ui
