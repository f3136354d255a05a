#include "ui/learn/lesson_offer.h"

#include "ui/characters/face_widget.h"
#include "ui/common/language.h"
#include "ui/common/screen_reader.h"
#include "ui/common/widgets.h"
#include "ui/learn/teacher_card.h"
#include "ui/play/board_page.h"

#include <QApplication>
#include <QGridLayout>

namespace sanban::ui {

LessonOffer::LessonOffer(BoardPage& page) : QFrame(&page), m_page(page) {
    setObjectName("lessonOffer");
    setProperty("role", "question");
    auto* face = new FaceWidget(64);
    face->setFace(teacherFace);
    QLabel* question = headingLabel(1.15, "offer");
    QPushButton* yes = pushButton("startLessons", this, [this] {
        dismiss();
        emit accepted();
    });
    QPushButton* no = pushButton("noLessons", this, [this] { dismiss(); });
    setPrimary(yes);
    yes->setMinimumHeight(44);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 12, 12, 12);
    grid->setSpacing(8);
    grid->addWidget(face, 0, 0);
    grid->addWidget(question, 0, 1);
    grid->addWidget(yes, 1, 0, 1, 2);
    grid->addWidget(no, 2, 0, 1, 2);
    connect(&page.view(), &BoardView::moveWanted, this, &LessonOffer::dismiss);
    // Queued, so that the board has its new size.
    connect(&page, &BoardPage::resized, this, &LessonOffer::place, Qt::QueuedConnection);
    keepTranslated(this, [=, this] {
        question->setText(tr("New to %1? Learn it by playing!").arg(m_page.presentation().title()));
        yes->setText(tr("Teach me"));
        no->setText(tr("No, just play"));
        place();
    });
    show();
    tellScreenReader(*this, question->text());
}

void LessonOffer::place() {
    constexpr int gap = 8;
    const QPoint corner = m_page.view().mapTo(&m_page, m_page.view().rect().topRight());
    const int width = m_page.width() - corner.x() - 2 * gap;
    setGeometry(corner.x() + gap + 2, corner.y(), width, heightForWidth(width));
}

void LessonOffer::dismiss() {
    if (isAncestorOf(QApplication::focusWidget()))
        m_page.setFocus();
    hide();
    deleteLater();
}

} // namespace sanban::ui
