#include "ui/study/evaluation_bar.h"

#include "core/coach/judge.h"
#include "ui/board/painting.h"
#include "ui/study/score_text.h"

#include <QPainter>

namespace sanban::ui {
namespace {

Score forOpponent(Score score) {
    score.value = -score.value;
    if (score.margin)
        score.margin = -*score.margin;
    if (score.verdict == Verdict::Win || score.verdict == Verdict::Loss)
        score.verdict = score.verdict == Verdict::Win ? Verdict::Loss : Verdict::Win;
    return score;
}

/// The side that the player holds once the step is made. A score is theirs, even if they swap.
Side sideAfter(const State& state, Move step) {
    if (!state.turn().isChoice || state.refusal(step))
        return state.turn().actor;
    const auto next = state.clone();
    next->play(step);
    return next->turn().seatOf(state.turn().seat());
}

} // namespace

EvaluationBar::EvaluationBar(const StudyContext& context) : m_context(context) {
    setObjectName("evaluation");
    setFixedWidth(32);
}

void EvaluationBar::setBest(const RankedMove* best) {
    const State& state = m_context.model.state();
    const Coaching coaching = m_context.model.game().coaching();
    m_chance.reset();
    m_lead.clear();
    if (const Outcome outcome = state.outcome(); outcome.isOver()) {
        m_chance = !outcome.winner() ? certain / 2 : outcome.winner() == Side::First ? certain : 0;
    } else if (best != nullptr) {
        const Score firsts =
            sideAfter(state, best->move) == Side::First ? best->score : forOpponent(best->score);
        m_chance = chanceOf(firsts, coaching);
        m_lead = briefScoreText(*m_chance >= certain / 2 ? firsts : forOpponent(firsts), coaching);
    }
    const Side leader = m_chance >= certain / 2 ? Side::First : Side::Second;
    setAccessibleName(m_lead.isEmpty() ? QString() : m_context.presentation.sideName(leader) + ' ' + m_lead);
    update();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainterPath outline;
    outline.addRoundedRect(frame, 6, 6);
    painter.setClipPath(outline);
    painter.fillRect(frame, m_chance ? sideColours[1] : palette().color(QPalette::Midlight));
    if (m_chance) {
        painter.fillRect(frame.adjusted(0, frame.height() * (certain - *m_chance) / certain, 0, 0),
                         sideColours[0]);
        const bool firstLeads = *m_chance >= certain / 2;
        paintText(painter, {frame.center().x(), firstLeads ? frame.bottom() - 12 : frame.top() + 12}, m_lead,
                  10, sideColours[firstLeads ? 1 : 0]);
    }
    painter.setClipping(false);
    painter.strokePath(outline, QPen(palette().placeholderText(), 1));
    painter.setPen(QPen(hintColour, 2));
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
}

} // namespace sanban::ui
