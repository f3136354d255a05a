#include "ui/play/lesson_button.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/play/lesson_library.h"

namespace sanban::ui {

LessonButton::LessonButton(const Presentation& presentation, Services& services, QWidget* parent)
    : QPushButton(iconOf(Icon::Book), {}, parent), m_presentation(presentation),
      m_library(*services.lessons) {
    setObjectName("lesson");
    setAutoDefault(true);
    // A long title must not widen the panel.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, [this] {
        if (m_lesson)
            m_library.open(m_presentation, m_lesson->id);
    });
    keepTranslated(this, [this] { refresh(); });
}

void LessonButton::showFor(std::optional<Reason> finding) {
    if (std::exchange(m_finding, finding) == finding)
        return;
    m_lesson.reset();
    refresh();
    if (!finding)
        return;
    m_library.whenLoaded(m_presentation.game(), this, [this](const Course& course) {
        m_lesson = m_finding ? course.lessonFor(m_finding->id()) : nullptr;
        refresh();
    });
}

void LessonButton::refresh() {
    setText(m_lesson ? tr("Lesson: %1").arg(withoutMnemonics(textOf(m_lesson->title))) : QString());
    setVisible(m_lesson != nullptr);
}

} // namespace sanban::ui
