#pragma once

#include "core/model/exercise.h"
#include "ui/play/board_page.h"

class QPushButton;

namespace sanban::ui {

class LinePlayer;
class OpeningPanel;
class TeacherCard;

/// The frame for one Exercise: the task's sentence and marks, a reply to each wrong try with its refutation
/// played out, hints, and a はなまる for success. A subclass gives the words, and says what comes next.
class ExercisePage : public BoardPage {
    Q_OBJECT

public:
    const Exercise& exercise() const { return m_exercise; }
    const GameModel& model() const { return m_exercise.model(); }
    /// The wrong tries and hints so far. An excused try does not count, and an illegal one only if the task
    /// has a reply for it.
    int slips() const { return m_slips; }
    std::string position() const override { return model().state().text(); }
    People people() const override;

signals:
    /// `slips` has grown.
    void slipped();

protected:
    ExercisePage(const Presentation& presentation, const Task& task, Services& services);

    /// The subclass's constructor calls this last, because it calls the functions below.
    void begin();

    virtual QString taskText() const = 0;
    /// What the teacher says under the task while there is no wrong try to answer.
    virtual QString remarkText() const { return {}; }
    /// Empty for the usual words: the rule that an illegal move breaks, or "Not that one".
    virtual QString replyText(const Feedback& feedback) const = 0;
    virtual QString successText() const = 0;
    /// For the position on show, while it is the person's turn or the task is solved.
    virtual std::vector<Markup> markup() const { return {}; }
    /// On the button that appears with success, and that calls `goOn`.
    virtual QString nextText() const = 0;
    virtual void goOn() = 0;
    /// Shows `knownAnswer` or, if there is none, the engine's best move.
    virtual void giveHint() { showAnswer(); }

    /// The next move of the task's lines, or else its own answer.
    std::optional<Move> knownAnswer() const;
    /// Call it when `markup` has changed.
    void showMarks();

    Adviser& adviser() { return m_exercise.adviser(); }
    /// The row above the teacher's card.
    QHBoxLayout& heading() const { return *m_heading; }
    /// The space between the card and the buttons.
    QVBoxLayout& extras() const { return *m_extras; }
    /// The space just above the bottom row of buttons.
    QVBoxLayout& footer() const { return *m_footer; }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct WrongTry {
        std::optional<Refusal> refusal;
        Feedback feedback;
    };

    void createPanel();
    void attempt(Move move);
    void refute(Move move, const Feedback& feedback);
    void takeBack();
    void celebrate();
    void startAgain();
    void slip();
    void showAnswer();
    void showScore();
    void refresh();
    QString wrongText() const;

    Exercise m_exercise;
    LinePlayer* m_refutation;
    std::optional<WrongTry> m_wrong; ///< The last try, until another is made.
    int m_slips = 0;
    int m_missesAtThisStep = 0;

    QHBoxLayout* m_heading;
    QVBoxLayout* m_extras;
    QVBoxLayout* m_footer = nullptr;
    TeacherCard* m_teacher;
    OpeningPanel* m_opening;
    QLabel* m_score;
    QPushButton *m_tryAgain = nullptr, *m_next = nullptr;
    QAction *m_hint = nullptr, *m_startAgain = nullptr;
};

} // namespace sanban::ui
