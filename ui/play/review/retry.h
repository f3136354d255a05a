#pragma once

#include "core/model/exercise.h"
#include "ui/play/review/line_bar.h"
#include "ui/play/review/verdict_card.h"

namespace sanban::ui {

/// One mistake being tried again. Each attempt is judged and then played out, and none enters the record.
/// The model must show the position before the mistake for as long as this lives.
class Retry : public QObject {
    Q_OBJECT

public:
    Retry(const Presentation& presentation, Analyst& analyst, const std::shared_ptr<Thinker>& thinker,
          NodeId mistake);

    /// A better move, once one has been found or shown.
    std::optional<Move> answer() const { return m_answer; }
    bool isBestMoveKnown() const { return m_answer && m_answer == m_exercise.answer(); }
    VerdictCard::Content content() const;

    /// The move must be legal.
    void attempt(Move move);
    void showAnswer();

signals:
    void judged(bool isRight);
    /// It comes soon after `judged`, or at once when the answer is asked for.
    void lineFound(const sanban::ui::LineBar::Script& script);
    void failed(const QString& message);

private:
    enum class Stage : std::uint8_t { Asking, Judging, Wrong, Right, Answered };

    void takeJudgement(Move move, bool isRight);
    /// Whether the fault names the better move, or marks only its cell.
    bool givesAwayAnswer(const Finding& fault) const;
    void takeSequel(Sequel sequel);

    const Presentation& m_presentation;
    Analyst& m_analyst;
    std::shared_ptr<const Assessment> m_review;
    std::unique_ptr<State> m_before;
    Move m_played;
    Exercise m_exercise;
    Stage m_stage = Stage::Asking;
    Move m_tried;
    std::optional<Finding> m_fault; ///< Of a wrong attempt.
    std::optional<Move> m_answer;
};

} // namespace sanban::ui
