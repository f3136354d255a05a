#pragma once

#include <QFrame>

namespace sanban::ui {

class BoardPage;

/// Asks a newcomer whether they would like the first lessons. It floats over the top of the page's side panel
/// and blocks nothing, so making a move is enough to decline. It deletes itself once answered.
class LessonOffer : public QFrame {
    Q_OBJECT

public:
    explicit LessonOffer(BoardPage& page);

signals:
    void accepted();

private:
    void place();
    void dismiss();

    BoardPage& m_page;
};

} // namespace sanban::ui
