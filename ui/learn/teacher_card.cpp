#include "ui/learn/teacher_card.h"

#include "ui/board/painting.h"
#include "ui/characters/face_widget.h"
#include "ui/common/widgets.h"
#include "ui/learn/rewards.h"

#include <QApplication>
#include <QGridLayout>
#include <QPainter>

namespace sanban::ui {

class TeacherCard::Sign : public QWidget {
public:
    void setVerdict(Verdict verdict) {
        m_verdict = verdict;
        setObjectName(verdict == Verdict::Right ? "hanamaru" : "sign");
        setVisible(verdict != Verdict::None);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_verdict == Verdict::Right) {
            paintHanamaru(painter, rect());
            return;
        }
        const qreal inset = 0.32 * width();
        const QRectF cross = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(warningColour, 0.09 * width(), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }

private:
    Verdict m_verdict = Verdict::None;
};

TeacherCard::TeacherCard()
    : m_face(new FaceWidget(0)), m_task(headingLabel(1, "task")), m_sign(new Sign),
      m_reply(plainLabel("reply")) {
    setProperty("role", "card");
    m_face->setFace(teacherFace);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 8, 8, 8);
    grid->setSpacing(8);
    grid->addWidget(m_face, 0, 0, Qt::AlignTop);
    grid->addWidget(m_task, 0, 1);
    grid->addWidget(m_sign, 1, 0, Qt::AlignTop);
    grid->addWidget(m_reply, 1, 1);
    grid->setColumnStretch(1, 1);
    setReply(Verdict::None, {});
}

void TeacherCard::setTask(const QString& sentence) {
    m_task->setText(sentence);
}

void TeacherCard::setReply(Verdict verdict, const QString& words) {
    m_face->setMood(verdict == Verdict::Right   ? Mood::Winning
                    : verdict == Verdict::Wrong ? Mood::Thinking
                                                : Mood::Calm);
    m_sign->setVerdict(verdict);
    m_reply->setText(words);
    m_reply->setVisible(!words.isEmpty());
}

void TeacherCard::fitTo(int pageHeight) {
    const int side = std::clamp(pageHeight / 10, 40, 76);
    m_face->setFixedSize(side, side);
    m_sign->setFixedSize(side, side);
    const qreal scale = std::clamp(0.7 + pageHeight / 1000.0, 1.05, 1.65);
    for (QLabel* label : {m_task, m_reply}) {
        QFont font = label->font();
        font.setPointSizeF(QApplication::font().pointSizeF() * scale * (label == m_task ? 1.07 : 1));
        label->setFont(font);
    }
}

} // namespace sanban::ui
