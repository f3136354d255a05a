#pragma once

#include "core/rules/outcome.h"

#include <QRectF>
#include <QVariantAnimation>

class QPainter;

namespace sanban::ui {

/// How a game ended, and what that means to whoever is at the screen.
struct Ending {
    enum class Tone { Win, Loss, Draw };

    Outcome outcome;
    Tone tone = Tone::Draw;

    /// `person` is the side of the only person playing. With two people or none, any win is celebrated.
    static Ending of(const Outcome& outcome, std::optional<Side> person);
};

/// The timeline of an ending: a wait for the last move, the game's own finale, and then a celebration.
class EndingAnimation : public QObject {
    Q_OBJECT

public:
    EndingAnimation();

    /// Nothing before `start` or after `clear`.
    const std::optional<Ending>& ending() const { return m_ending; }
    bool isRunning() const { return m_clock.state() == QAbstractAnimation::Running; }
    /// From 0 to 1. It is 1 whenever the animation is not running.
    qreal finaleProgress() const;

    void start(const Ending& ending, int waitMilliseconds, int finaleMilliseconds);
    /// Jumps to the end state.
    void skip();
    /// Forgets the ending, and emits nothing.
    void clear();
    void paintCelebration(QPainter& painter, const QRectF& board) const;

signals:
    void advanced();
    /// The finale is over or was skipped. It comes once for each ending.
    void revealed();

private:
    void advance();

    std::optional<Ending> m_ending;
    QVariantAnimation m_clock;
    int m_finaleStart = 0;
    int m_finaleEnd = 0;
    bool m_isRevealed = true;
};

} // namespace sanban::ui
