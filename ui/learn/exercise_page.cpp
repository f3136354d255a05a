#include "ui/learn/exercise_page.h"

#include "core/game/replay.h"
#include "core/support/words.h"
#include "ui/board/line_player.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/learn/rewards.h"
#include "ui/learn/teacher_card.h"
#include "ui/play/narrator.h"
#include "ui/play/opening_panel.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace sanban::ui {
namespace {

/// A small child may not think of asking for a hint, so one comes by itself after so many wrong tries.
constexpr int missesBeforeHint = 3;

} // namespace

ExercisePage::ExercisePage(const Presentation& presentation, const Task& task, Services& services)
    : BoardPage(presentation, task.position.options,
                stateAt(presentation.game(), task.position, task.position.tree.head())->diagram(), services),
      m_exercise(presentation.game(), task, services.createThinker(presentation, task.position.options),
                 services.pace),
      m_refutation(new LinePlayer(view())), m_heading(new QHBoxLayout), m_extras(new QVBoxLayout),
      m_teacher(new TeacherCard),
      m_opening(new OpeningPanel(model(), presentation, [this](Move move) { attempt(move); })),
      m_score(headingLabel(1.15, "score")) {
    new Narrator(*this, model(), m_exercise.adviser(), services, false);
    view().setNearSide(m_exercise.solver());
    createPanel();
}

void ExercisePage::begin() {
    view().viewport()->installEventFilter(this);
    connect(&view(), &BoardView::moveWanted, this, &ExercisePage::attempt);
    connect(&view(), &BoardView::snapshotShown, this, &ExercisePage::showScore);
    connect(&m_exercise, &Exercise::judged, this, [this](Move move, bool isRight) {
        if (isRight) {
            m_wrong.reset();
            m_missesAtThisStep = 0;
        } else if (!m_exercise.task().critic) {
            refute(move, {});
        }
    });
    connect(&m_exercise, &Exercise::refuted, this, &ExercisePage::refute);
    connect(&m_exercise, &Exercise::solved, this, &ExercisePage::celebrate);
    connect(&m_exercise, &Exercise::failed, this, &BoardPage::engineFailed);
    connect(m_refutation, &LinePlayer::advanced, this, &ExercisePage::showMarks);
    connect(&model(), &GameModel::settled, this, [this] {
        refresh();
        showMarks();
        if (model().isPersonsTurn())
            view().announce(view().announcement() + ", " + taskText());
    });
    keepTranslated(this, [this] {
        refresh();
        showScore();
    });
    showMarks();
    // A screen reader can be told only once the page is on screen.
    QTimer::singleShot(0, this, [this] { view().announce(taskText()); });
}

People ExercisePage::people() const {
    return {presentation(), services().profiles, model().seats(), true};
}

std::optional<Move> ExercisePage::knownAnswer() const {
    const std::vector<Move> answers = m_exercise.nextAnswers();
    return answers.empty() ? m_exercise.answer() : answers.front();
}

void ExercisePage::slip() {
    ++m_slips;
    emit slipped();
}

void ExercisePage::showAnswer() {
    const auto answer = knownAnswer();
    if (!answer) {
        m_exercise.adviser().askHint();
        return;
    }
    view().showHint(answer);
    say(tr("Hint: %1").arg(presentation().moveName(model().state(), *answer)), Notice::Tone::News);
}

/// While a refutation is on the board, a click on it is no move.
bool ExercisePage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress || !m_refutation->isActive())
        return BoardPage::eventFilter(watched, event);
    if (m_refutation->movesShown() < std::ssize(m_refutation->line())) {
        m_refutation->step(static_cast<int>(m_refutation->line().size()));
        return true;
    }
    takeBack();
    // A click on the place where a piece started is already the first half of the next try.
    return !view().picksUpPiece(*static_cast<QMouseEvent*>(event));
}

void ExercisePage::resizeEvent(QResizeEvent* event) {
    BoardPage::resizeEvent(event);
    m_teacher->fitTo(height());
    for (QPushButton* button : {m_tryAgain, m_next})
        button->setMinimumHeight(std::clamp(height() / 12, 32, 60));
}

void ExercisePage::createPanel() {
    m_hint = makeAction(
        this, "hint",
        [this] {
            slip();
            takeBack();
            giveHint();
            // A hint in words takes the place of the reply to the last try.
            if (!remarkText().isEmpty())
                m_wrong.reset();
            refresh();
        },
        {Qt::Key_H}, iconOf(Icon::Hint));
    m_startAgain = makeAction(
        this, "startAgain", [this] { startAgain(); }, {QKeySequence::Undo}, iconOf(Icon::Undo));
    m_tryAgain = pushButton("tryAgain", this, [this] { takeBack(); });
    m_next = pushButton("goOn", this, [this] { goOn(); });
    m_score->setAlignment(Qt::AlignCenter);
    auto* controls = new QHBoxLayout;
    for (QAction* action : {m_startAgain, m_hint})
        controls->addWidget(pushButton(action));
    panel().addLayout(m_heading);
    for (QWidget* widget : QWidgetList{m_teacher, m_opening, m_score})
        panel().addWidget(widget);
    panel().addLayout(m_extras, 100);
    for (QPushButton* button : {m_tryAgain, m_next}) {
        setPrimary(button);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        panel().addWidget(button);
    }
    panel().addStretch(1);
    m_footer = new QVBoxLayout;
    panel().addLayout(m_footer);
    panel().addLayout(controls);
    setCommands({m_startAgain, m_hint});
}

void ExercisePage::attempt(Move move) {
    if (m_refutation->isActive())
        takeBack();
    // The opponent's reply is a moment away, so a hasty click is not worth a scolding.
    else if (model().isPersonsTurn())
        m_exercise.attempt(move);
}

void ExercisePage::refute(Move move, const Feedback& feedback) {
    m_wrong = WrongTry{model().state().refusal(move), feedback};
    m_missesAtThisStep += feedback.isExcused ? 0 : 1;
    if (!feedback.isExcused && (!m_wrong->refusal || feedback.remark >= 0))
        slip();
    if (!feedback.refutation.empty()) {
        notice().clear();
        services().play(Sound::Refusal);
        m_refutation->start(model().state(), feedback.refutation);
        m_refutation->step(1);
        m_refutation->play(services().pace.watched);
    } else {
        // The narrator has already shown why an illegal move was refused.
        if (!m_wrong->refusal && !feedback.isExcused)
            refuse(tr("Not that one. Try again."),
                   move.hasCell() ? std::vector{move.to} : std::vector<int>());
        showMarks();
    }
    refresh();
    view().announce(wrongText());
    if (m_refutation->isActive())
        m_tryAgain->setFocus();
}

void ExercisePage::takeBack() {
    if (!m_refutation->isActive())
        return;
    m_refutation->stop();
    view().setFocus();
    refresh();
    showMarks();
}

void ExercisePage::celebrate() {
    // The narrator has its own sound for a game that is won.
    if (!model().isFinished()) {
        services().play(Sound::Result);
        notice().clear();
    }
    if (view().isAnimated())
        new HanamaruStamp(view());
    refresh();
    showMarks();
    view().announce(successText());
    m_next->setFocus();
}

void ExercisePage::startAgain() {
    m_wrong.reset();
    m_missesAtThisStep = 0;
    m_refutation->stop();
    m_exercise.restart();
    view().setFocus();
}

void ExercisePage::showMarks() {
    const std::vector<Markup> replyMarks = m_wrong ? m_wrong->feedback.markup : std::vector<Markup>();
    if (m_refutation->isActive()) {
        if (m_refutation->movesShown() == std::ssize(m_refutation->line()))
            view().showMarkup(replyMarks);
        return;
    }
    std::vector<Markup> marks =
        model().isPersonsTurn() || m_exercise.isSolved() ? markup() : std::vector<Markup>();
    if (m_wrong && m_wrong->feedback.refutation.empty())
        marks.insert(marks.end(), replyMarks.begin(), replyMarks.end());
    view().showMarkup(std::move(marks));
    if (m_missesAtThisStep >= missesBeforeHint && !m_exercise.task().lines.empty())
        showAnswer();
}

void ExercisePage::showScore() {
    const auto& score = view().board().snapshot().notes.score;
    m_score->setVisible(score.has_value());
    if (score) {
        m_score->setText(tr("%1 %2 – %3 %4")
                             .arg(presentation().sideName(Side::First), QString::number(score->front()),
                                  QString::number(score->back()), presentation().sideName(Side::Second)));
    }
}

void ExercisePage::refresh() {
    const bool isSolved = m_exercise.isSolved();
    // The next step's sentence is about the position after the opponent's reply.
    if (isSolved || model().isPersonsTurn())
        m_teacher->setTask(taskText());
    if (isSolved)
        m_teacher->setReply(TeacherCard::Verdict::Right, successText());
    else if (m_wrong)
        m_teacher->setReply(m_wrong->feedback.isExcused ? TeacherCard::Verdict::None
                                                        : TeacherCard::Verdict::Wrong,
                            wrongText());
    else
        m_teacher->setReply(TeacherCard::Verdict::None, remarkText());
    m_opening->refresh();
    if (isSolved)
        m_opening->hide();
    m_tryAgain->setText(tr("Try again"));
    m_tryAgain->setVisible(m_refutation->isActive());
    m_next->setText(nextText());
    m_next->setVisible(isSolved);
    m_hint->setText(tr("Hint"));
    m_hint->setEnabled(model().isPersonsTurn() && !isSolved);
    m_startAgain->setText(tr("Start again"));
    for (const QAction* action : {m_hint, m_startAgain})
        findChild<QPushButton*>(action->objectName())->setEnabled(action->isEnabled());
}

QString ExercisePage::wrongText() const {
    const WrongTry wrong = m_wrong.value_or(WrongTry());
    if (QString words = replyText(wrong.feedback); !words.isEmpty())
        return words;
    return wrong.refusal ? wordsOf(wrong.refusal->reason) : tr("Not that one. Try again.");
}

} // namespace sanban::ui
