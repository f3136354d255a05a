#include "ui/play/question_bar.h"

#include "ui/common/language.h"
#include "ui/common/screen_reader.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace sanban::ui {

QuestionBar::QuestionBar(QWidget& home)
    : m_home(home), m_label(headingLabel(1, "question")),
      m_yes(pushButton("yes", this, [this] { answer(true); })),
      m_no(pushButton("no", this, [this] { answer(false); })) {
    setProperty("role", "question");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setPrimary(m_no);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 4, 0);
    row->addWidget(m_label, 1);
    row->addWidget(m_yes);
    row->addWidget(m_no);
    keepTranslated(this, [this] { retranslate(); });
    hide();
}

void QuestionBar::ask(std::function<Texts()> texts, std::function<void(bool)> answered) {
    answer(false);
    m_texts = std::move(texts);
    m_answered = std::move(answered);
    retranslate();
    show();
    // The harmless answer has the focus, so a key that is pressed twice does no damage.
    m_no->setFocus();
    tellScreenReader(*this, m_label->text());
}

void QuestionBar::askLasting(std::function<Texts()> texts, std::function<void(bool)> answered) {
    ask(std::move(texts), std::move(answered));
    m_isLasting = true;
}

void QuestionBar::dismiss() {
    m_isLasting = false;
    if (isAncestorOf(QApplication::focusWidget()))
        m_home.setFocus();
    hide();
    m_texts = {};
    m_answered = {};
}

void QuestionBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        answer(false);
    else
        QFrame::keyPressEvent(event);
}

void QuestionBar::answer(bool yes) {
    const auto answered = m_answered;
    dismiss();
    if (answered)
        answered(yes);
}

void QuestionBar::retranslate() {
    const Texts texts = m_texts ? m_texts() : Texts();
    m_label->setText(texts.question);
    m_yes->setText(texts.yes);
    m_no->setText(texts.no);
}

} // namespace sanban::ui
