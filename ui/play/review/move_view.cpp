#include "ui/play/review/move_view.h"

#include "ui/common/icons.h"
#include "ui/play/lesson_button.h"
#include "ui/play/review/review_buttons.h"

#include <QBoxLayout>

namespace sanban::ui {
namespace {

QHBoxLayout* rowOf(const QWidgetList& widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

} // namespace

MoveView::MoveView(LineBar* lineBar, LessonButton* lesson)
    : m_lineBar(lineBar), m_lesson(lesson), m_place(quietLabel("moment")),
      m_summary(signalButton(this, "showSummary", &MoveView::summaryWanted, iconOf(Icon::List))),
      m_previous(
          signalButton(this, "previousMoment", &MoveView::previousMomentWanted, iconOf(Icon::Previous))),
      m_next(signalButton(this, "nextMoment", &MoveView::nextMomentWanted)),
      m_sequel(signalButton(this, "playSequel", &MoveView::sequelWanted, iconOf(Icon::Play))),
      m_betterMove(signalButton(this, "betterMove", &MoveView::betterMoveWanted, iconOf(Icon::Eye))),
      m_betterLine(signalButton(this, "betterLine", &MoveView::betterLineWanted, iconOf(Icon::Play))),
      m_retry(signalButton(this, "retry", &MoveView::retryWanted, iconOf(Icon::Undo))),
      m_answer(signalButton(this, "showAnswer", &MoveView::answerWanted, iconOf(Icon::Eye))),
      m_nextMistake(signalButton(this, "nextMistake", &MoveView::nextMistakeWanted, iconOf(Icon::Next))) {
    setPrimary(m_next);
    m_place->setAlignment(Qt::AlignCenter);
    m_place->setWordWrap(false);
    // The walk's buttons are at the top, where text of any length leaves them under the pointer.
    QHBoxLayout* walk = rowOf({m_summary, m_place, m_previous, m_next});
    walk->setStretchFactor(m_place, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    column->addLayout(walk);
    column->addWidget(m_card);
    column->addLayout(rowOf({m_sequel, m_betterMove, m_betterLine}));
    column->addWidget(m_lineBar);
    column->addLayout(rowOf({m_retry, m_answer, m_nextMistake}));
    column->addWidget(m_lesson);
    setFocusProxy(m_next);
}

void MoveView::refresh(const VerdictCard::Content& content, const Offers& offers) {
    m_card->setContent(content);
    m_lineBar->refresh();
    m_summary->setText(tr("Summary"));
    m_place->setText(offers.moment > 0 && !offers.isRetrying
                         ? QString("%1 / %2").arg(offers.moment).arg(offers.momentCount)
                         : QString());
    const bool isWalking = !offers.isRetrying && offers.momentCount > 0;
    m_previous->setAccessibleName(tr("Previous key moment"));
    m_previous->setToolTip(m_previous->accessibleName());
    m_previous->setVisible(isWalking);
    m_previous->setEnabled(offers.hasPreviousMoment);
    offer(m_next, offers.hasNextMoment ? tr("Next") : tr("Done"), isWalking);
    m_next->setToolTip(offers.hasNextMoment ? tr("Next key moment") : QString());

    offer(m_sequel, tr("What follows"), offers.hasSequel);
    offer(m_betterMove, tr("Better move"), offers.hasBetterMove && !offers.isShownBefore);
    offer(m_betterLine, tr("Better line"), offers.hasBetterMove && offers.isShownBefore);
    offer(m_retry, tr("Retry"), offers.canRetry);
    offer(m_answer, tr("Show answer"), offers.hasAnswer);
    offer(m_nextMistake, offers.hasNextMistake ? tr("Next mistake") : tr("Done"),
          offers.hasNextMistake || offers.isRetrying);
    m_lesson->showFor(offers.fault);
}

} // namespace sanban::ui
