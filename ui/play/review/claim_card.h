#pragma once

#include "core/model/game_model.h"
#include "core/storage/imported_game.h"
#include "ui/board/presentation.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace sanban::ui {

/// Asks what the history needs to know about a game from elsewhere: which side the person played and, if the
/// record does not say, who won.
class ClaimCard : public QFrame {
    Q_OBJECT

public:
    ClaimCard(const GameModel& model, const Presentation& presentation);

    /// Begins again with the first question.
    void ask();
    void refresh();

signals:
    /// The claim names no profile yet.
    void claimed(const sanban::Claim& claim);
    void cancelled();

private:
    void answer(int choice);
    const Seat& seatOf(Side side) const;
    QString sideText(Side side) const;

    const GameModel& m_model;
    const Presentation& m_presentation;
    std::optional<Side> m_side; ///< The answer to the first question.
    QLabel *m_question, *m_explanation;
    std::array<QPushButton*, 3> m_choices{};
    QPushButton* m_cancel;
};

} // namespace sanban::ui
