#pragma once

#include "core/model/game_session.h"
#include "ui/board/presentation.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace sanban::ui {

/// What an opening rule asks for next, with a button for each answer. Hidden at any other time.
class OpeningPanel : public QWidget {
public:
    OpeningPanel(GameSession& session, const Presentation& presentation);
    /// `submit` is given the answer that the person chose.
    OpeningPanel(const GameModel& model, const Presentation& presentation, std::function<void(Move)> submit);

    void refresh();

private:
    std::function<void(Move)> m_submit;
    const GameModel& m_model;
    const Presentation& m_presentation;
    QLabel* m_task;
    QGridLayout* m_answers;
};

} // namespace sanban::ui
