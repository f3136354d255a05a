#include "ui/play/review/retry.h"

#include "core/support/words.h"
#include "ui/board/painting.h"
#include "ui/common/icons.h"
#include "ui/play/review/review_words.h"

#include <QPainter>
#include <QPointer>

namespace sanban::ui {
namespace {

QIcon crossIcon() {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCross(painter, QRectF(pixmap.rect()).adjusted(-8, -8, 8, 8));
    return pixmap;
}

} // namespace

Retry::Retry(const Presentation& presentation, Analyst& analyst, const std::shared_ptr<Thinker>& thinker,
             NodeId mistake)
    : m_presentation(presentation), m_analyst(analyst),
      m_review(analyst.model().record().tree[mistake].review), m_before(analyst.model().state().clone()),
      m_played(m_before->parseMove(analyst.model().record().tree[mistake].step.text).value()),
      m_exercise(presentation.game(), retryOf(presentation.game(), analyst.model().record(), mistake),
                 thinker, Pace::instant()) {
    connect(&m_exercise, &Exercise::judged, this, &Retry::takeJudgement);
    connect(&m_exercise, &Exercise::failed, this, &Retry::failed);
}

VerdictCard::Content Retry::content() const {
    const auto nameOf = [this](Move move) { return ReviewWords::briefName(m_presentation, *m_before, move); };
    const QString task = tr("Find a better move than %1.").arg(nameOf(m_played));
    switch (m_stage) {
    case Stage::Asking:
        return {iconOf(Icon::Hint), tr("Try it again"), {}, {}, task};
    case Stage::Judging:
        return {iconOf(Icon::Hint), tr("Let's see…"), nameOf(m_tried), {}, task};
    case Stage::Wrong:
        return {crossIcon(),
                tr("Not that one"),
                nameOf(m_tried),
                {},
                m_fault ? wordsOf(*m_fault) + '\n' + task : task};
    case Stage::Right:
        return {GradeStyle(Grade::Good).icon(),
                tr("That's right!"),
                nameOf(m_tried),
                {},
                m_tried == m_exercise.answer() ? tr("You found the best move.") : tr("That is a good move.")};
    case Stage::Answered:
        break;
    }
    return {
        GradeStyle(Grade::Best).icon(), tr("The answer"), {}, {}, tr("Better was %1.").arg(nameOf(m_tried))};
}

void Retry::attempt(Move move) {
    m_stage = Stage::Judging;
    m_tried = move;
    m_fault.reset();
    // Other moves may be tried after a right one.
    m_exercise.restart();
    m_exercise.attempt(move);
}

void Retry::showAnswer() {
    const Sequel best = bestLineOf(*m_before, *m_review);
    if (best.line.empty())
        return;
    m_stage = Stage::Answered;
    m_answer = m_tried = best.line.front();
    emit lineFound({best, GradeStyle(Grade::Best)});
}

void Retry::takeJudgement(Move move, bool isRight) {
    if (m_stage != Stage::Judging || move != m_tried)
        return;
    m_stage = isRight ? Stage::Right : Stage::Wrong;
    if (isRight)
        m_answer = move;
    emit judged(isRight);
    if (move == m_played && !m_review->reply.empty())
        return takeSequel(punishmentOf(*m_before, move, *m_review));
    if (move == m_exercise.answer() && !m_review->line.empty())
        return takeSequel(bestLineOf(*m_before, *m_review));
    m_analyst.ask([self = QPointer(this), &game = m_presentation.game(), move](Thinker::Context& context,
                                                                               const State& state) {
        return [self, sequel = findSequel(game, context.engine, state, move, context.request)] {
            if (self)
                self->takeSequel(sequel);
        };
    });
}

bool Retry::givesAwayAnswer(const Finding& fault) const {
    const auto best = m_before->parseMove(m_review->best);
    return fault.subject == m_review->best ||
           (best && best->to != m_tried.to && fault.cells == std::vector{best->to});
}

void Retry::takeSequel(Sequel sequel) {
    const bool isWrong = m_stage == Stage::Wrong;
    // The person may have gone on to another move, or asked for the answer, while the engine searched.
    if (sequel.line.empty() || sequel.line.front() != m_tried || (!isWrong && m_stage != Stage::Right))
        return;
    if (isWrong && sequel.finding && givesAwayAnswer(*sequel.finding))
        sequel.finding.reset();
    if (isWrong)
        m_fault = sequel.finding;
    emit lineFound({sequel, isWrong ? std::nullopt : std::optional(GradeStyle(Grade::Good)), isWrong, 1});
}

} // namespace sanban::ui
