#include "ui/board/ending.h"

#include "ui/board/celebration.h"

namespace sanban::ui {
namespace {

constexpr int celebrationMilliseconds = 2800;

} // namespace

Ending Ending::of(const Outcome& outcome, std::optional<Side> person) {
    if (!outcome.winner())
        return {outcome, Tone::Draw};
    return {outcome, person && person != outcome.winner() ? Tone::Loss : Tone::Win};
}

EndingAnimation::EndingAnimation() {
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this] {
        if (isRunning())
            advance();
    });
    connect(&m_clock, &QVariantAnimation::finished, this, &EndingAnimation::advance);
}

qreal EndingAnimation::finaleProgress() const {
    const int now = m_clock.currentTime();
    if (!isRunning() || now >= m_finaleEnd)
        return 1;
    return now <= m_finaleStart ? 0 : static_cast<qreal>(now - m_finaleStart) / (m_finaleEnd - m_finaleStart);
}

void EndingAnimation::start(const Ending& ending, int waitMilliseconds, int finaleMilliseconds) {
    clear();
    m_ending = ending;
    m_finaleStart = waitMilliseconds;
    m_finaleEnd = waitMilliseconds + finaleMilliseconds;
    m_clock.setDuration(m_finaleEnd + celebrationMilliseconds);
    m_clock.start();
    m_isRevealed = false;
    emit advanced();
}

void EndingAnimation::skip() {
    if (isRunning())
        m_clock.setCurrentTime(m_clock.duration());
}

void EndingAnimation::clear() {
    m_clock.stop();
    m_ending.reset();
    m_isRevealed = true;
}

void EndingAnimation::paintCelebration(QPainter& painter, const QRectF& board) const {
    const qreal time = static_cast<qreal>(m_clock.currentTime() - m_finaleEnd) / celebrationMilliseconds;
    if (!isRunning() || !m_ending || time <= 0)
        return;
    switch (m_ending->tone) {
    case Ending::Tone::Win:
        return paintConfetti(painter, board, time);
    case Ending::Tone::Loss:
        return paintHearts(painter, board, time);
    case Ending::Tone::Draw:
        return paintTwinkles(painter, board, time);
    }
}

void EndingAnimation::advance() {
    emit advanced();
    if (finaleProgress() >= 1 && !std::exchange(m_isRevealed, true))
        emit revealed();
}

} // namespace sanban::ui
