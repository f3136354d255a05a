#pragma once

#include <QFrame>

class QLabel;

namespace sanban::ui {

class FaceWidget;

/// The owl, who is the character that reads most deeply.
inline constexpr const char* teacherFace = "owl";

/// The teacher's face with the task beside it, and under them what the teacher says of the last try.
class TeacherCard : public QFrame {
public:
    enum class Verdict { None, Wrong, Right };

    TeacherCard();

    void setTask(const QString& sentence);
    /// A wrong try gets a × beside the words, and success a はなまる. Other words get no sign.
    void setReply(Verdict verdict, const QString& words);
    /// The pictures and the words grow with the page, so that a child can read them from a distance.
    void fitTo(int pageHeight);

private:
    class Sign;

    FaceWidget* m_face;
    QLabel* m_task;
    Sign* m_sign;
    QLabel* m_reply;
};

} // namespace sanban::ui
