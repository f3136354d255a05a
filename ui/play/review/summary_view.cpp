#include "ui/play/review/summary_view.h"

#include "ui/common/icons.h"
#include "ui/play/review/review_buttons.h"

#include <QBoxLayout>

namespace sanban::ui {

SummaryView::SummaryView(const GameModel& model, const Presentation& presentation)
    : m_model(model), m_presentation(presentation), m_greeting(headingLabel(1.05, "greeting")),
      m_moments(signalButton(this, "keyMoments", &SummaryView::momentsWanted)),
      m_turningPoint(
          signalButton(this, "turningPoint", &SummaryView::turningPointWanted, iconOf(Icon::Flag))),
      m_retry(signalButton(this, "retryMistakes", &SummaryView::retryWanted, iconOf(Icon::Undo))),
      m_deepen(signalButton(this, "deepen", &SummaryView::deepeningWanted, iconOf(Icon::Study))),
      m_claim(signalButton(this, "claim", &SummaryView::claimWanted, iconOf(Icon::Plus))),
      m_progress(signalButton(this, "myProgress", &SummaryView::progressWanted, iconOf(Icon::Chart))) {
    setPrimary(m_moments);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    // The main button comes before the figures, so that it is in sight in a low window.
    for (QWidget* widget : QWidgetList{m_greeting, m_moments, m_card, m_turningPoint, m_retry})
        column->addWidget(widget);
    auto* row = new QHBoxLayout;
    for (QWidget* widget : QWidgetList{m_claim, m_progress, m_deepen})
        row->addWidget(widget);
    column->addLayout(row);
    setFocusProxy(m_moments);
}

void SummaryView::refresh(const ReviewSummary& summary, const ReviewWords& words, Offers offers) {
    m_greeting->setText(words.greeting(summary));
    m_greeting->setVisible(offers.isComplete);
    m_card->refresh(summary, words, m_presentation);
    offer(m_moments, tr("See the key moments (%1)").arg(summary.moments.size()),
          offers.isComplete && !summary.moments.empty());
    const Line& line = m_model.line();
    const int turningMove =
        summary.turningPoint ? line.entries[line.indexOf(*summary.turningPoint)].moveNumber : 0;
    offer(m_turningPoint, tr("Turning point: move %1").arg(turningMove),
          offers.isComplete && summary.turningPoint);
    offer(m_retry, words.you() ? tr("Retry my mistakes") : tr("Retry the mistakes"),
          offers.isComplete && offers.canRetry);
    offer(m_deepen, tr("Look deeper"), offers.isComplete && offers.canDeepen);
    m_deepen->setToolTip(tr("Grades the game again with a longer search."));
    offer(m_claim, tr("This is my game"), offers.canClaim);
    offer(m_progress, tr("Progress"), offers.isComplete && !offers.canClaim);
}

} // namespace sanban::ui
