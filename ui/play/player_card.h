#pragma once

#include "core/model/game_session.h"
#include "ui/characters/mood.h"
#include "ui/play/people.h"

#include <QWidget>

class QLineEdit;

namespace sanban::ui {

/// One player's face, name, piece, clock and score. A thick frame and a pointer show whose turn it is.
class PlayerCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlayerCard)

public:
    struct Content {
        Side side = Side::First;
        QString face; ///< With none, the side's piece stands in its place.
        Mood mood = Mood::Calm;
        QString name;
        QString detail;
        std::optional<int> score;
        bool isUpsideDown = false; ///< For a player across the table.
        bool isNameEditable = false;
    };

    PlayerCard(const char* name, GameSession& session, const Presentation& presentation,
               const BoardScene& scene);

    const Content& content() const { return m_content; }
    void setContent(Content content);
    void setScore(std::optional<int> score);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintPortrait(QPainter& painter) const;
    void paintFigures(QPainter& painter) const;
    QString clockText() const;
    bool hasTurn() const;
    QRect portraitRect() const;
    QRect textRect() const;

    GameModel& m_model;
    const GameClock& m_clock;
    const Presentation& m_presentation;
    const BoardScene& m_scene;
    QLineEdit* m_name;
    Content m_content;
};

} // namespace sanban::ui
