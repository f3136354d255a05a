#include "ui/characters/face_widget.h"

#include "ui/characters/faces.h"

#include <QPainter>

namespace sanban::ui {

FaceWidget::FaceWidget(int side, QWidget* parent) : QWidget(parent) {
    setFixedSize(side, side);
}

void FaceWidget::setFace(const QString& face) {
    if (std::exchange(m_face, face) != face)
        update();
}

void FaceWidget::setMood(Mood mood) {
    if (std::exchange(m_mood, mood) != mood)
        update();
}

void FaceWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFace(painter, rect(), m_face, m_mood);
}

} // namespace sanban::ui
