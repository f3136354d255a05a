#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace sanban::ui {

/// Asks a yes-or-no question under the board. Unlike a dialog, it blocks nothing and hides nothing.
class QuestionBar : public QFrame {
    Q_OBJECT

public:
    struct Texts {
        QString question;
        QString yes;
        QString no;
    };

    /// The keyboard's focus returns to `home` after each question.
    explicit QuestionBar(QWidget& home);

    /// `texts` is called again when the language changes. An earlier question is answered with no.
    void ask(std::function<Texts()> texts, std::function<void(bool)> answered);
    /// The same, for a question from another computer, which does not end when the board changes.
    void askLasting(std::function<Texts()> texts, std::function<void(bool)> answered);
    bool isLasting() const { return m_isLasting; }
    /// Takes the question away unanswered.
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void answer(bool yes);
    void retranslate();

    QWidget& m_home;
    QLabel* m_label;
    QPushButton* m_yes;
    QPushButton* m_no;
    std::function<Texts()> m_texts;
    std::function<void(bool)> m_answered;
    bool m_isLasting = false;
};

} // namespace sanban::ui
