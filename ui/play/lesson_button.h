#pragma once

#include "ui/play/services.h"

#include <QPushButton>

namespace sanban {
struct Lesson;
} // namespace sanban

namespace sanban::ui {

/// Leads from a mistake to the lesson that teaches how to avoid it. It is hidden while there is none.
class LessonButton : public QPushButton {
    Q_OBJECT

public:
    LessonButton(const Presentation& presentation, Services& services, QWidget* parent = nullptr);

    /// Takes the reason of the coach's finding.
    void showFor(std::optional<Reason> finding);

private:
    void refresh();

    const Presentation& m_presentation;
    LessonLibrary& m_library;
    std::optional<Reason> m_finding;
    std::shared_ptr<const Lesson> m_lesson;
};

} // namespace sanban::ui
