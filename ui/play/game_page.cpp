#include "ui/play/game_page.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/play/analysis_panel.h"
#include "ui/play/coach_tools.h"
#include "ui/play/move_list.h"
#include "ui/play/narrator.h"
#include "ui/play/opening_panel.h"
#include "ui/play/player_card.h"
#include "ui/play/review_panel.h"
#include "ui/play/study_panel.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace sanban::ui {
GamePage::GamePage(GameModel& model, const Presentation& presentation, Preparer& preparer, Services& services)
    : BoardPage(presentation, model.record().options, model.state().diagram(), services), m_model(model),
      m_preparer(preparer),
      m_conductor(model, services.pace, services.engineRequest(),
                  services.outsideEngines(presentation.protocols(), model.game(), model.record().options)),
      m_adviser(model, m_conductor) {
    new Narrator(*this, model, m_adviser, services);
    createActions();
    createPanel();
    listen();
    keepTranslated(this, [this] { refresh(); });
}

void GamePage::createActions() {
    m_newGame = makeAction(
        this, "newGame", [this] { emit newGameWanted(); }, {QKeySequence::New}, iconOf(Icon::Plus));
    m_study = makeAction(
        this, "study", [this] { toggleStudy(); }, {Qt::CTRL | Qt::Key_T}, iconOf(Icon::Study));
    m_study->setCheckable(true);
    m_editor = makeAction(this, "editor", [this] { emit editorWanted(); }, {Qt::CTRL | Qt::Key_E});
    m_undo = makeAction(
        this, "undo", [this] { m_model.undo(); }, {QKeySequence::Undo}, iconOf(Icon::Undo));
    m_redo = makeAction(
        this, "redo", [this] { m_model.redo(); }, {QKeySequence::Redo, Qt::CTRL | Qt::Key_Y},
        iconOf(Icon::Redo));
    m_hint = makeAction(
        this, "hint", [this] { m_adviser.askHint(); }, {Qt::Key_H}, iconOf(Icon::Hint));
    m_pass = makeAction(
        this, "pass", [this] { m_model.submit(Move::pass()); }, {Qt::Key_P}, iconOf(Icon::Pass));
    m_resign = makeAction(
        this, "resign", [this] { m_model.resign(); }, {}, iconOf(Icon::Flag));
    m_draw = makeAction(this, "offerDraw", [this] { offerDraw(); });
    m_pause = makeAction(this, "pause", [this] { m_conductor.setPaused(!m_conductor.isPaused()); },
                         {Qt::CTRL | Qt::Key_P});
    addToBar(m_pause);
    addToBar(m_newGame);
    addToBar(m_study);
}

void GamePage::createPanel() {
    for (const Side side : bothSides)
        m_cards[indexOf(side)] =
            new PlayerCard(m_model, m_conductor.clock(), presentation(), view().board(), side);
    m_status = headingLabel(1.25, "status");
    m_detail = quietLabel("detail");
    m_progress = new QProgressBar;
    m_playAgain = pushButton("playAgain", this, [this] { emit playAgainWanted(false); });
    m_changeSides = pushButton("changeSides", this, [this] { emit playAgainWanted(true); });
    m_review = pushButton("review", this, [this] {
        m_coach->setReviewing(true);
        m_model.goTo(GameTree::root);
    });
    m_playOn = pushButton("playOn", this, [this] { emit playOnWanted(); });
    setPrimary(m_playAgain);
    m_opening = new OpeningPanel(m_model, presentation());
    m_coach = new CoachTools(*this, m_model, m_conductor, m_adviser, services().settings);
    addBesideBoard(m_coach->analysisPanel().bar());
    addUnderBoard(m_coach->reviewPanel().chart());
    m_moves = new MoveList(m_model, presentation());
    m_studyPanel = new StudyPanel(m_model, presentation(), services().pace);

    m_controls = new QWidget;
    auto* controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins(0, 0, 0, 0);
    controls->setSpacing(4);
    for (QAction* action : {m_undo, m_redo, m_hint, m_pass, m_resign})
        controls->addWidget(actionButton(action));
    auto* afterwards = new QHBoxLayout;
    afterwards->addWidget(m_changeSides);
    afterwards->addWidget(m_review);

    for (QWidget* widget : QWidgetList{m_cards[1], m_cards[0], m_status, m_detail, m_opening, m_progress,
                                       m_playOn, m_playAgain})
        panel().addWidget(widget);
    panel().addLayout(afterwards);
    panel().addWidget(m_coach);
    panel().addWidget(m_moves, 1);
    panel().addWidget(m_studyPanel);
    panel().addWidget(m_controls);
    setCommands(QList<QAction*>{m_newGame, nullptr, m_undo, m_redo, m_hint, m_pass, m_resign, m_draw, m_pause,
                                nullptr} +
                m_studyPanel->steppingActions() + QList<QAction*>{nullptr, m_study, m_editor} +
                m_coach->commands());
}

void GamePage::listen() {
    connect(&view(), &BoardView::moveWanted, this, [this](Move move) {
        if (!m_coach->reviewPanel().takeAttempt(move))
            m_model.submit(move);
    });
    connect(&m_model, &GameModel::settled, this, &GamePage::refresh);
    connect(&m_model, &GameModel::edited, m_moves, &MoveList::refresh);
    connect(&m_conductor, &Conductor::taskChanged, this, [this] {
        m_preparer.startIfNeeded();
        refreshControls();
    });
    connect(m_coach, &CoachTools::changed, this, &GamePage::refreshControls);
    connect(&m_coach->reviewPanel(), &ReviewPanel::finished, this, &GamePage::reviewed);
    connect(&m_conductor.clock(), &GameClock::runningShort, this, [this] {
        say(presentation().words().timeIsShort, Notice::Tone::Warning);
        services().play(Sound::Refusal);
    });
    connect(&m_conductor, &Conductor::failed, this, &GamePage::trouble);
    connect(&m_preparer, &Preparer::progressed, this, &GamePage::refreshControls);
    connect(&m_preparer, &Preparer::finished, &m_conductor, &Conductor::restart);
    connect(this, &BoardPage::switched, this, &GamePage::refresh);
    m_preparer.startIfNeeded();
}

void GamePage::toggleStudy() {
    if (m_model.mode() == GameModel::Mode::Play)
        m_model.study();
    else
        emit studyEndWanted();
    refreshControls();
}

void GamePage::offerDraw() {
    const Side other = opponent(m_model.state().turn().actor);
    if (!m_model.seat(other).isHuman())
        m_adviser.offerDraw();
    else
        confirm(this, tr("%1, do you accept a draw?").arg(presentation().sideName(other)), tr("Accept"),
                [this] { m_model.agreeDraw(); });
}

void GamePage::refresh() {
    m_coach->refresh();
    m_opening->refresh();
    for (PlayerCard* card : m_cards)
        card->refresh();
    m_moves->refresh();
    m_studyPanel->refresh();
    refreshControls();
}

void GamePage::refreshControls() {
    const Words words = presentation().words();
    const Outcome outcome = m_model.state().outcome();
    const bool playing = m_model.mode() == GameModel::Mode::Play;
    const auto show = [](auto* control, const QString& text, bool enabled, bool visible = true) {
        control->setText(text);
        control->setVisible(visible);
        control->setEnabled(enabled);
    };
    // Hiding comes first, or the window would grow to hold both.
    (playing ? m_studyPanel : m_controls)->hide();
    m_studyPanel->setCompact(m_coach->needsRoom());
    const bool isReviewing = m_coach->reviewPanel().isOpen();
    m_moves->setShowsGrades(isReviewing);
    show(m_newGame, words.newGame, true);
    show(m_study, words.study, true);
    show(m_editor, presentation().editorName(), true);
    show(m_undo, words.undo, m_model.canUndo());
    show(m_redo, words.redo, m_model.canRedo());
    show(m_hint, words.hint, m_model.isPersonsTurn(), m_model.hasPerson() || !playing);
    show(m_pass, tr("Pass"), m_model.isPersonsTurn() && !m_model.state().turn().isOpening,
         presentation().offersPass(m_model.record().options) && m_hint->isVisible());
    show(m_resign, words.resign, m_model.canResign(), playing && m_model.hasPerson());
    show(m_draw, tr("Offer a draw"), m_model.isPersonsTurn() && !m_model.state().turn().isOpening,
         playing && presentation().offersDraw(m_model.record().options));
    show(m_pause, m_conductor.isPaused() ? words.resume : words.pause, !outcome.isOver(),
         playing && (!m_model.hasPerson() || m_conductor.isPaused() || m_model.record().clock.isOn()));
    m_pause->setIcon(iconOf(m_conductor.isPaused() ? Icon::Play : Icon::Pause));
    m_study->setChecked(!playing);

    show(m_playAgain, words.playAgain, true, playing && outcome.isOver());
    show(m_changeSides, words.changeSides, true, playing && outcome.isOver());
    show(m_review, words.review, true, playing && outcome.isOver());
    show(m_playOn, words.playOn, !outcome.isOver(), !m_model.isLive() && !isReviewing);
    (playing ? m_controls : m_studyPanel)->show();

    m_progress->setVisible(m_preparer.isRunning());
    m_progress->setFormat(words.preparing + " %p%");
    m_progress->setValue(qRound(m_preparer.progress() * 100));
    m_status->setText(statusText());
    m_detail->setText(detailText());
}

QString GamePage::statusText() const {
    const Words words = presentation().words();
    const State& state = m_model.state();
    if (state.outcome().isOver())
        return presentation().resultText(state.outcome());
    if (m_model.isLive() && m_conductor.isPaused())
        return words.paused;
    return (m_conductor.isThinking() ? words.thinking : words.turn)
        .arg(presentation().sideName(state.turn().actor));
}

QString GamePage::detailText() const {
    const State& state = m_model.state();
    const int moves = m_model.currentEntry().number;
    QStringList parts{presentation().words().moveNumber.arg(state.outcome().isOver() ? moves : moves + 1)};
    if (state.outcome().isOver()) {
        parts += presentation().endingText(state);
    } else if (const auto outlook = m_coach->outlook()) {
        parts += presentation().outlook(*outlook, state.sideToMove());
    }
    if (const auto name = view().board().snapshot().notes.openingName; name && !state.outcome().isOver())
        parts += presentation().reasonText(*name);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace sanban::ui
