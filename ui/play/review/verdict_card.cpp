#include "ui/play/review/verdict_card.h"

#include "ui/common/widgets.h"

#include <QGridLayout>

namespace sanban::ui {

VerdictCard::VerdictCard()
    : m_badge(plainLabel()), m_title(headingLabel(1.15, "grade")), m_subtitle(quietLabel("gradedMove")),
      m_figure(headingLabel(1.3, "moveLoss")), m_text(plainLabel("verdict")) {
    setProperty("role", "card");
    m_figure->setWordWrap(false);
    m_text->setAlignment(Qt::AlignTop);
    // Room for the usual three lines keeps the buttons below from jumping at every move.
    m_text->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(m_badge);
    top->addLayout(titles, 1);
    top->addWidget(m_figure);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 7, 10, 7);
    column->setSpacing(5);
    column->addLayout(top);
    column->addWidget(m_text);
}

void VerdictCard::setContent(const Content& content) {
    m_badge->setPixmap(content.badge.pixmap(32));
    m_badge->setVisible(!content.badge.isNull());
    m_title->setText(content.title);
    m_subtitle->setText(content.subtitle);
    m_subtitle->setVisible(!content.subtitle.isEmpty());
    m_figure->setText(content.figure);
    m_text->setText(content.text);
}

QString VerdictCard::spokenText() const {
    return QStringList{m_subtitle->text(), m_title->text(), m_text->text()}.join('\n').trimmed();
}

} // namespace sanban::ui
