#include "ui/shell/main_window.h"

#include "ui/common/widgets.h"
#include "ui/play/board_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/profile_dialogs.h"
#include "ui/shell/topics.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QScreen>
#include <QSessionManager>

namespace sanban::ui {

MainWindow::MainWindow(Presentations presentations, const RecordIo& io, const WindowConfig& config)
    : m_presentations(std::move(presentations)), m_settings(config.paths.settingsFile),
      m_profiles(m_settings, config.paths.gamesFolder, io.catalog()),
      m_preferences(m_profiles, config.language, *this), m_sounds(config.paths.soundPluginFolders),
      m_lessons(m_profiles, config.paths.lessonsFolder), m_services{m_settings,
                                                                    m_sounds,
                                                                    m_profiles,
                                                                    [this](const Game& game) -> Preparer& { return preparerOf(game); },
                                                                    config.pace,
                                                                    Random(config.seed),
                                                                    &m_lessons},
      m_area(new QWidget), m_banner(new Banner(m_area)), m_saver(io, m_settings, *m_banner, *m_area),
      m_navigator(new Navigator(m_presentations, m_services, m_saver, *m_banner)),
      m_opener(io, m_presentations, *m_navigator, m_services, *m_banner, *m_area),
      m_starter(*m_navigator, m_services), m_guide(*m_navigator, m_starter, m_services, *m_banner),
      m_puzzles(*m_navigator, m_services, *m_banner),
      m_library(config.paths.libraryFile, io, config.openings, m_presentations, m_profiles),
      m_libraryGuide(m_presentations, m_library, *m_navigator, m_starter, m_services, *m_banner, *m_area),
      m_network(m_presentations, io.catalog(), *m_navigator, m_services, m_preferences.translator(),
                *m_banner, config.isLocalOnly) {
    showTroubles();

    auto* menus = new Menus(*m_navigator, m_opener, m_saver, m_preferences, m_settings);
    setMenuBar(menus);
    connect(menus, &Menus::libraryWanted, this, [this] { m_libraryGuide.showLibrary(); });
    connect(menus, &Menus::friendsWanted, &m_network, &NetworkGuide::showFriendPage);
    m_launcher = new Launcher(m_presentations, m_profiles, m_preferences.languages(), menus->places(),
                              menus->adultPlaces());
    m_navigator->addWidget(m_launcher);
    setCentralWidget(m_area);
    auto* column = new QVBoxLayout(m_area);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_navigator);
    m_banner->setTakesRoom(true);
    m_launcher->setFocus();
    refreshLauncher();
    m_network.remind();

    connect(m_launcher, &Launcher::chosen, this, &MainWindow::launch);
    connect(m_launcher, &Launcher::profilesWanted, this, [this] {
        (new ProfilesDialog(
             m_profiles, [this] { return m_preferences.language(); }, m_navigator))
            ->open();
    });
    connect(&m_profiles, &Profiles::changed, this, &MainWindow::refreshLauncher);
    connect(m_navigator, &Navigator::pageChanged, this, &MainWindow::followPage);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &MainWindow::saveForShutdown);
    keepTranslated(this, [this] { refreshTitle(); });
    setAcceptDrops(true);
    QApplication::instance()->installEventFilter(this);
    // Pages adapt to whatever size they get, so their layouts must not hold the window open.
    setMinimumSize(660, 350);
    constexpr QSize roomForFrame(16, 48);
    if (!restoreGeometry(m_settings.get(setting::geometry)))
        resize(QSize(1000, 720).boundedTo(screen()->availableSize() - roomForFrame));
}

MainWindow::~MainWindow() {
    m_network.closeTable();
    // They use this window's members, which would otherwise go first.
    delete menuBar();
    delete takeCentralWidget();
    Thinker::waitForAll();
}

void MainWindow::openGame(std::string_view id) {
    const Presentation& game = presentationOf(m_presentations, id);
    m_starter.resume(game, [this, &game] { launch(GameCard::Choice::Play, &game); });
}

void MainWindow::saveForShutdown() {
    if (BoardPage* page = m_navigator->boardPage())
        page->saveNow();
    m_profiles.flush();
}

/// It belongs to the window, so that the work goes on from page to page.
Preparer& MainWindow::preparerOf(const Game& game) {
    auto& preparer = m_preparers[&game];
    if (!preparer) {
        preparer = std::make_unique<Preparer>(game);
        connect(preparer.get(), &Preparer::failed, m_banner,
                [this](const QString& message) { m_banner->tell(topic::storage, message); });
    }
    return *preparer;
}

void MainWindow::showTroubles() {
    const auto tellAs = [this](const char* topic) {
        return [this, topic](const QString& message) { m_banner->tell(topic, message); };
    };
    connect(&m_settings, &Settings::trouble, m_banner, tellAs(topic::storage));
    connect(&m_profiles, &Profiles::settingsFailed, m_banner, tellAs(topic::storage));
    connect(&m_profiles, &Profiles::storeOpened, m_banner, [=, this](const GameStore& opened) {
        connect(&opened, &GameStore::trouble, m_banner, tellAs(topic::storage));
        connect(&opened, &GameStore::saveFailed, m_banner, tellAs(topic::autosave));
        connect(&opened, &GameStore::merged, m_banner, [this] {
            m_banner->tell(topic::opening,
                           tr("This game was changed in another window. Both sets of changes are kept."),
                           Banner::Tone::Calm);
        });
        connect(&opened, &GameStore::savingResumed, m_banner,
                [this] { m_banner->withdraw(topic::autosave); });
    });
}

void MainWindow::launch(GameCard::Choice choice, const Presentation* game) {
    const Setup setup = Setup::recall(m_profiles, *game);
    switch (choice) {
    case GameCard::Choice::Play:
        m_starter.play(*game, setup);
        return m_guide.offerLessons(*game);
    case GameCard::Choice::Lessons:
        return m_guide.showMap(*game);
    case GameCard::Choice::Continue:
        return m_starter.resume(*game, [this] { refreshLauncher(); });
    case GameCard::Choice::SetUp:
        return m_starter.askSetUp(*game);
    case GameCard::Choice::Edit:
        return m_navigator->showEditor(*game, setup.options, game->game().start(setup.options)->diagram());
    case GameCard::Choice::Puzzle:
        return m_puzzles.start(*game);
    case GameCard::Choice::Learn:
        return m_navigator->showHelp(*game);
    }
}

void MainWindow::followPage() {
    m_banner->withdraw(topic::recovery);
    // A board that is being played on must not shift under the pointer.
    const GameSession* session = m_navigator->session();
    m_banner->setTakesRoom(session != nullptr ? session->model().mode() == GameModel::Mode::Study
                                              : m_navigator->boardPage() == nullptr);
    if (const BoardPage* page = m_navigator->boardPage())
        connect(page, &BoardPage::savingChanged, this, &MainWindow::refreshTitle);
    refreshTitle();
    if (m_navigator->currentWidget() == m_launcher)
        refreshLauncher();
}

void MainWindow::refreshLauncher() {
    m_banner->withdraw(topic::recovery);
    store().whenDone(
        store().progress(), m_launcher, [this, id = m_profiles.current().id](const Progress& progress) {
            if (id != m_profiles.current().id)
                return;
            m_launcher->showProgress(progress);
            if (progress.hasAbandonedDraft)
                m_banner->tell(topic::recovery, tr("Sanban was closed with work that had not been saved."),
                               Banner::Tone::Calm,
                               {tr("Recover it"), [this] { m_navigator->showRecovered(); }});
        });
}

void MainWindow::refreshTitle() {
    QStringList parts{tr("Sanban")};
    const BoardPage* page = m_navigator->boardPage();
    if (page != nullptr)
        parts.prepend(page->presentation().title());
    // Qt takes "[*]" for the place of the mark of unsaved work, and shows a doubled one as it is.
    if (GameSession* session = m_navigator->session();
        session != nullptr && !session->autosave().file().isEmpty())
        parts.prepend(QFileInfo(session->autosave().file()).fileName().replace("[*]", "[*][*]"));
    const bool isModified = page != nullptr && page->hasUnsavedWork();
    if (isModified)
        parts.first() += "[*]";
    setWindowTitle(parts.join(" – "));
    setWindowModified(isModified);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    BoardPage* page = m_navigator->boardPage();
    const bool hasUnsavedWork = page != nullptr && page->hasUnsavedWork();
    if (m_mayClose && page != nullptr)
        page->discardUnsavedWork();
    if (m_mayClose || (!hasUnsavedWork && !m_saver.isBusy() && m_profiles.flush())) {
        m_settings.set(setting::geometry, saveGeometry());
        return;
    }
    event->ignore();
    const auto closeAnyway = [this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    };
    const auto closeIfStored = [=, this] {
        if (m_profiles.flush())
            closeAnyway();
        else
            confirm(this,
                    tr("A game could not be saved, and will be lost. To keep it, cancel and use Save as."),
                    tr("Quit anyway"), closeAnyway);
    };
    m_saver.whenIdle([=, this] { m_navigator->whenSaved(closeIfStored); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Only ever a copy: after a move, the other program would delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(RecordOpener::canTake(event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_opener.take(event->mimeData());
}

/// macOS tells the application, not a window, of a file opened from the Finder.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace sanban::ui
