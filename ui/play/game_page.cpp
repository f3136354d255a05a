#include "ui/play/game_page.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/play/game_status.h"
#include "ui/play/move_list.h"
#include "ui/play/narrator.h"
#include "ui/play/opening_panel.h"
#include "ui/play/play_actions.h"
#include "ui/play/player_cards.h"
#include "ui/play/review_panel.h"
#include "ui/play/safety_net.h"
#include "ui/play/setup.h"
#include "ui/study/analysis_panel.h"
#include "ui/study/details_dialog.h"
#include "ui/study/engine_pane.h"
#include "ui/study/line_preview.h"
#include "ui/study/reference_pane.h"
#include "ui/study/stepping_bar.h"
#include "ui/study/study_board.h"
#include "ui/study/tree_pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QProgressBar>

namespace sanban::ui {

GamePage* GamePage::create(const Presentation& presentation, Record record, SavePlace place,
                           Services& services, const PlayerWrapper& wrap, Referee* referee, QWidget* parent) {
    const Game& game = presentation.game();
    const auto thinker = services.createThinker(presentation, record.options);
    const auto mode =
        place.origin == SavePlace::Origin::Played ? GameModel::Mode::Play : GameModel::Mode::Study;
    const PlayerFactory players = localPlayers(game, thinker, services.pace);
    GameSession::Config config{wrap ? wrap(players) : players, mode, std::move(place)};
    config.referee = referee;
    return new GamePage(std::make_unique<GameSession>(game, std::move(record), std::move(config)), thinker,
                        presentation, services, parent);
}

GamePage::GamePage(std::unique_ptr<GameSession> session, const std::shared_ptr<Thinker>& thinker,
                   const Presentation& presentation, Services& services, QWidget* parent)
    : BoardPage(presentation, session->model().record().options, session->model().state().diagram(), services,
                parent),
      m_session(*session), m_model(session->model()), m_preparer(services.preparerOf(presentation.game())),
      m_analyst(*session, thinker), m_adviser(m_analyst) {
    m_narrator = new Narrator(*this, m_model, m_adviser, services, true);
    m_safetyNet = new SafetyNet(*this, m_session, services.profiles.settings());
    createActions();
    createPanel(thinker);
    listen();
    followHelp();
    keepTranslated(this, [this] { refresh(); });
    m_session.setClockHeld(QApplication::activeModalWidget() != nullptr);
    session.release()->setParent(this);
}

GamePage::~GamePage() {
    // It uses the analyst, which would otherwise go first.
    delete m_studyBoard;
}

const StudyContext& GamePage::studyContext() const {
    return m_studyBoard->context();
}

void GamePage::setReferencePane(ReferencePane* pane) {
    addToBar(pane->action(), 0);
    m_studyBoard->setReferencePane(pane);
    setCommands(commands() + QList{pane->action()});
    m_reference = pane->action();
    followHelp();
}

void GamePage::addToPanel(QWidget* widget) {
    panel().insertWidget(panel().indexOf(m_opening), widget);
}

People GamePage::people() const {
    return {presentation(), services().profiles, m_model.seats(), m_session.autosave().isOwn()};
}

void GamePage::discardUnsavedWork() {
    if (hasUnsavedWork())
        m_session.autosave().discard();
}

/// Nobody can move while a modal dialog is open, so the clock waits.
bool GamePage::event(QEvent* event) {
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked)
        m_session.setClockHeld(event->type() == QEvent::WindowBlocked);
    return BoardPage::event(event);
}

void GamePage::createActions() {
    m_newGame = makeAction(
        this, "newGame",
        [this] { m_session.referee() != nullptr ? emit newSharedGameWanted() : emit newGameWanted(); },
        {QKeySequence::New}, iconOf(Icon::Plus));
    m_study = makeAction(
        this, "study", [this] { toggleStudy(); }, {Qt::CTRL | Qt::Key_T}, iconOf(Icon::Study));
    m_study->setCheckable(true);
    m_reviewing = makeAction(this, "reviewing", [this] { setReviewing(m_reviewing->isChecked()); },
                             {Qt::CTRL | Qt::Key_R});
    m_reviewing->setCheckable(true);
    m_editor = makeAction(this, "editor", [this] { emit editorWanted(); }, {Qt::CTRL | Qt::Key_E});
    m_actions = new PlayActions(*this, m_session, m_adviser);
    m_showMoves = addSwitch("moveList", setting::moveList);
    m_showMoves->setIcon(iconOf(Icon::List));
    m_showMoves->setIconVisibleInMenu(false);
    addSwitch(m_safetyNet->action());
    addToBar(m_actions->pause());
    addToBar(m_showMoves);
    addToBar(m_newGame);
    addToBar(m_study);
}

void GamePage::createPanel(const std::shared_ptr<Thinker>& thinker) {
    m_cards = new PlayerCards(*this, m_session, services());
    m_status = headingLabel(1.25, "status");
    m_detail = quietLabel("detail");
    // A long word in a name must not widen the panel.
    for (QLabel* label : {m_status, m_detail})
        label->setMinimumWidth(1);
    m_event = quietLabel("eventLine");
    m_progress = new QProgressBar;
    m_ending = new EndingPanel(m_session);
    m_playOn =
        pushButton("playOn", this, [this] { isRefereed() ? m_model.endStudy() : emit playOnWanted(); });
    m_opening = new OpeningPanel(m_session, presentation());
    createStudyBoard(thinker);

    m_controls = new QWidget;
    auto* controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins(0, 0, 0, 0);
    controls->setSpacing(4);
    for (QAction* action : m_actions->buttons())
        controls->addWidget(actionButton(action));

    m_topCards = new QHBoxLayout;
    m_bottomCards = new QHBoxLayout;
    m_topCards->addWidget(m_cards->farCard(), 1);
    m_bottomCards->addWidget(m_cards->nearCard(), 1);
    panel().addLayout(m_topCards);
    panel().addWidget(m_event);
    panel().addWidget(m_status);
    m_detailRow = new QBoxLayout(QBoxLayout::TopToBottom);
    m_detailRow->addWidget(m_detail, 1);
    m_detailRow->addWidget(m_playOn);
    panel().addLayout(m_detailRow);
    for (QWidget* widget : QWidgetList{m_opening, m_progress, m_ending})
        panel().addWidget(widget);
    panel().addWidget(m_studyBoard, 1);
    panel().addWidget(m_gap, 1);
    panel().addLayout(m_bottomCards);
    panel().addWidget(m_controls);
    setCommands(QList<QAction*>{m_newGame, nullptr} + m_actions->all() +
                QList<QAction*>{nullptr, m_study, m_editor, m_reviewing, nullptr} + m_studyBoard->commands());
}

void GamePage::createStudyBoard(const std::shared_ptr<Thinker>& thinker) {
    const auto playerNames = [this] { return people().namesBySeat(m_model.state().turn()); };
    m_moves = new MoveList(m_model, presentation(), playerNames);
    m_review = new ReviewPanel(*this, m_analyst, m_preparer, thinker);
    Settings& settings = services().settings;
    StudyContext context{m_model,
                         presentation(),
                         view(),
                         settings,
                         [this](const QString& news) { say(news, Notice::Tone::News); },
                         [this](const QString& why) { say(why, Notice::Tone::Warning); },
                         playerNames};
    m_studyBoard = new StudyBoard(
        std::move(context), m_analyst, m_adviser,
        {m_moves, m_review, m_reviewing, m_actions->undo(), m_actions->redo(), services().pace.watched},
        panel().parentWidget());
    addBesideBoard(m_studyBoard->enginePane().evaluationBar());
    addUnderBoard(&m_studyBoard->steppingBar());
    addPaneUnderBoard(m_review->chart());
    for (QAction* action : m_studyBoard->treePane().viewActions())
        addSwitch(action);

    const auto listEngines = [this, &settings] {
        auto engines = enginesFor(settings, presentation());
        std::erase_if(engines, [&](const EngineProfile& engine) {
            return !engine.analyses(presentation().protocols());
        });
        m_studyBoard->enginePane().analysisPanel().setEngines(engines);
    };
    listEngines();
    connect(&settings, &Settings::changed, this, [listEngines](const QString& key) {
        if (key == setting::engines.key)
            listEngines();
    });
}

void GamePage::listen() {
    connect(&view(), &BoardView::moveWanted, this, [this](Move move) {
        if (!m_review->takeAttempt(move) && !m_studyBoard->takeMove(move) && !m_safetyNet->intercept(move))
            m_session.submit(move);
    });
    connect(&m_model, &GameModel::moved, this, [this](const LineEntry& entry) {
        qInfo("Move %d: %s", entry.moveNumber, m_model.record().tree[entry.node].step.text.c_str());
    });
    connect(&m_model, &GameModel::settled, this, &GamePage::refresh);
    connect(&m_model, &GameModel::edited, m_moves, &MoveList::refresh);
    connect(&m_session, &GameSession::stateChanged, this, [this] {
        m_preparer.startIfNeeded();
        followHelp();
        refreshControls();
    });
    connect(&m_studyBoard->enginePane(), &EnginePane::changed, this, &GamePage::refreshStatus);
    connect(&m_studyBoard->treePane(), &TreePane::graftWanted, this, &GamePage::graftWanted);
    connect(&m_studyBoard->treePane(), &TreePane::turning, this, [this] { setReviewing(false); });
    connect(m_studyBoard, &StudyBoard::boardRedrawn, m_review, &ReviewPanel::refresh);
    connect(m_review, &ReviewPanel::hidesAdviceChanged, this, [this] {
        followHelp();
        refresh();
    });
    connect(m_review, &ReviewPanel::boardWanted, this, [this] {
        // An engine's line that is on show would keep the board.
        m_studyBoard->steppingBar().preview().player().stop();
        refresh();
    });
    connect(m_review, &ReviewPanel::openWanted, this, [this] { setReviewing(true); });
    connect(m_review, &ReviewPanel::finished, this, &GamePage::keepBlunders);
    connect(&m_session.clock(), &GameClock::runningShort, this, [this] {
        say(tr("Time is running out!"), Notice::Tone::Warning);
        services().play(Sound::Refusal);
    });
    connect(&m_session, &GameSession::failed, this, &GamePage::engineFailed);
    connect(&m_analyst, &Analyst::failed, this, &GamePage::engineFailed);
    connect(&m_session.autosave(), &Autosave::changed, this, &GamePage::savingChanged);
    connect(&m_preparer, &Preparer::progressed, this, &GamePage::refreshControls);
    connect(&m_preparer, &Preparer::finished, &m_analyst, &Analyst::refresh);
    connect(m_narrator, &Narrator::resultShown, this, &GamePage::refreshControls);
    connect(m_ending, &EndingPanel::rematchWanted, this, [this](Rematch rematch) {
        if (Referee* referee = m_session.referee())
            referee->propose(Proposal::Rematch);
        else
            emit rematchWanted(rematch);
    });
    connect(m_ending, &EndingPanel::reviewWanted, this, [this] {
        view().setFocus();
        setReviewing(true);
        m_model.goTo(GameTree::root);
    });
    connect(this, &BoardPage::resized, this, &GamePage::arrangePanel);
    connect(this, &BoardPage::switched, &m_studyBoard->enginePane(), &EnginePane::updateScoring);
    connect(this, &BoardPage::switched, this, &GamePage::refresh);
    m_preparer.startIfNeeded();
}

void GamePage::toggleStudy() {
    if (m_model.mode() == GameModel::Mode::Play)
        m_model.study();
    else if (m_session.autosave().isPlayed())
        m_model.endStudy();
    else
        emit playOnWanted();
    refreshControls();
}

/// Shows or hides all that the engine, the library and the warnings would tell.
void GamePage::followHelp() {
    const bool allowsHelp = m_session.allowsHelp();
    setAllowsHelp(allowsHelp);
    m_studyBoard->setHidesAdvice(m_review->hidesAdvice() || !allowsHelp);
    if (m_reference != nullptr)
        m_reference->setEnabled(allowsHelp);
}

void GamePage::setReviewing(bool reviewing) {
    if (reviewing && m_model.mode() == GameModel::Mode::Play)
        m_model.study();
    m_review->setOpen(reviewing);
    refresh();
}

void GamePage::keepBlunders() {
    // The players of an opened record are other people.
    if (!m_session.autosave().isOwn())
        return;
    GameStore& store = services().store();
    const auto add = [book = services().profiles.puzzleBook(m_model.game()), record = m_model.snapshot()] {
        book.addBlunders(*record);
    };
    store.whenDone(store.run(add), &store, [] {});
}

void GamePage::setUsualNearSide(Side side) {
    m_usualNearSide = side;
    refresh();
}

void GamePage::refresh() {
    view().setNearSide(people().ownSide().value_or(m_usualNearSide));
    if (m_model.mode() == GameModel::Mode::Play && m_review->isOpen())
        m_review->setOpen(false);
    m_studyBoard->refresh();
    // Otherwise the study board has just had it refreshed.
    if (m_review->hidesAdvice())
        m_review->refresh();
    m_opening->refresh();
    m_moves->refresh();
    refreshControls();
}

void GamePage::refreshControls() {
    const Outcome outcome = m_model.state().outcome();
    const bool playing = m_model.mode() == GameModel::Mode::Play;
    const auto show = [](auto* control, const QString& text, bool enabled, bool visible = true) {
        control->setText(text);
        control->setVisible(visible);
        control->setEnabled(enabled);
    };
    const bool isReviewing = m_review->isOpen();
    m_moves->setShowsGrades(isReviewing);
    show(m_newGame, tr("New game"), true, !isRefereed());
    show(m_study, tr("Study"), m_session.allowsHelp());
    show(m_showMoves, tr("Moves"), true, playing);
    show(m_editor, presentation().editorName(), m_session.allowsHelp());
    show(m_reviewing, tr("Review"), m_model.line().lastIndex() > 0 && m_session.allowsHelp());
    m_reviewing->setChecked(isReviewing);
    m_actions->refresh();
    m_study->setChecked(!playing);

    show(m_playOn, isRefereed() ? tr("Back to the game") : tr("Play on from here"),
         isRefereed() || !outcome.isOver(), !m_model.isLive() && !isReviewing);
    m_cards->refresh(people(), m_narrator->isResultShown());
    m_ending->refresh();

    m_progress->setVisible(m_preparer.isRunning());
    m_progress->setFormat(tr("Getting ready…") + " %p%");
    m_progress->setValue(qRound(m_preparer.progress() * 100));
    m_event->setText(detailsLine(m_model.record()));
    refreshStatus();
}

/// Shows the parts that the moment needs. In a low window the cards shrink, and less is shown at once.
void GamePage::arrangePanel() {
    const bool playing = m_model.mode() == GameModel::Mode::Play;
    const bool hasEnded = m_model.isLive() && m_model.isFinished() && m_narrator->isResultShown();
    const bool showsMoves = (!m_model.isLive() || m_showMoves->isChecked()) && !(isCompact() && hasEnded);
    setSpread(!playing);
    arrangeCards();
    m_event->setVisible(!playing && !isCompact() && !m_event->text().isEmpty());
    m_status->setVisible(playing);
    m_detailRow->setDirection(playing ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_ending->setVisible(hasEnded);
    m_studyBoard->arrange({showsMoves, m_review->isOpen(), isCompact()});
    m_gap->setVisible(m_studyBoard->isHidden());
    m_controls->setVisible(playing && !(isCompact() && hasEnded));
    m_review->setCompact(isCompact());
    m_review->chart()->setVisible(!playing);
}

/// In play each card is at its own end of the panel. In study they stand side by side, if there is room at
/// all.
void GamePage::arrangeCards() {
    const bool playing = m_model.mode() == GameModel::Mode::Play;
    const int cardHeight = isCompact() || !playing ? 50 : std::clamp(height() / 8, 56, 128);
    if (QHBoxLayout* row = playing ? m_bottomCards : m_topCards; row->indexOf(m_cards->nearCard()) < 0)
        row->insertWidget(0, m_cards->nearCard(), 1);
    for (PlayerCard* card : {m_cards->farCard(), m_cards->nearCard()}) {
        card->setFixedHeight(std::max(cardHeight, 2 * fontMetrics().height() + 10));
        card->setVisible(playing ? !isCompact() || !m_studyBoard->enginePane().isOpen() : height() >= 620);
    }
}

void GamePage::refreshStatus() {
    const GameStatus status(m_session, presentation(), people(), m_narrator->isResultShown());
    m_status->setText(status.headline());
    m_detail->setText(status.detail(m_analyst, view().board().snapshot().notes.openingName));
    arrangePanel();
}

} // namespace sanban::ui
