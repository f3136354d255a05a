#include "ui/shell/main_window.h"

#include "ui/common/widgets.h"
#include "ui/play/board_page.h"
#include "ui/shell/banner.h"
#include "ui/shell/menus.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QScreen>

namespace sanban::ui {

MainWindow::MainWindow(Presentations presentations, const RecordIo& io, const Surroundings& surroundings)
    : m_presentations(std::move(presentations)), m_settings(surroundings.settingsFile),
      m_preferences(m_settings, surroundings.language, *this),
      m_sounds(surroundings.soundPluginFolders), m_services{m_settings, m_sounds, surroundings.pace,
                                                            Random(surroundings.seed)},
      m_store(surroundings.gamesFolder, io.catalog()), m_files(io, m_presentations, m_settings, *this),
      m_desk(new Desk(m_presentations, m_services, m_store, m_files,
                      [catalog = io.catalog(), folder = surroundings.gamesFolder](const Game& game) {
                          const QString id = QString::fromUtf8(game.id());
                          return PuzzleBook(game, catalog, ":/puzzles/" + id + ".txt",
                                            folder + "/puzzles/" + id);
                      })) {
    setCentralWidget(new QWidget);
    auto* banner = new Banner(centralWidget());
    const auto tell = [banner](const QString& message) { banner->tell("trouble", message); };
    connect(&m_settings, &Settings::trouble, banner, tell);
    connect(&m_store, &GameStore::trouble, banner, tell);
    connect(&m_files, &RecordFiles::trouble, banner, tell);
    connect(m_desk, &Desk::trouble, banner, tell);

    auto* menus = new Menus(*m_desk, m_files, m_preferences);
    setMenuBar(menus);
    m_launcher =
        new Launcher(m_presentations, m_settings, m_store, m_preferences.languages(), menus->recordActions());
    m_desk->addWidget(m_launcher);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_desk, 1);
    m_launcher->setFocus();

    connect(m_launcher, &Launcher::wished, this, &MainWindow::grant);
    connect(m_desk, &Desk::pageChanged, this, [this] {
        refreshTitle();
        if (m_desk->currentWidget() == m_launcher)
            m_launcher->refresh();
    });
    connect(&m_files, &RecordFiles::saved, this, &MainWindow::refreshTitle);
    keepTranslated(this, [this] { refreshTitle(); });
    setAcceptDrops(true);
    QApplication::instance()->installEventFilter(this);
    constexpr QSize roomForFrame(16, 48);
    if (!restoreGeometry(m_settings.value("geometry").toByteArray()))
        resize(QSize(1000, 720).boundedTo(screen()->availableSize() - roomForFrame));
}

MainWindow::~MainWindow() {
    // They use this window's members, which would otherwise go first.
    delete menuBar();
    delete takeCentralWidget();
}

void MainWindow::openGame(std::string_view id) {
    const Presentation& game = presentationOf(m_presentations, id);
    if (!m_desk->resume(game))
        grant(Launcher::Wish::Play, &game);
}

void MainWindow::grant(Launcher::Wish wish, const Presentation* game) {
    const Setup setup = Setup::recall(m_settings, *game);
    switch (wish) {
    case Launcher::Wish::Play:
        return m_desk->play(*game, setup);
    case Launcher::Wish::Continue:
        if (!m_desk->resume(*game))
            m_launcher->refresh();
        return;
    case Launcher::Wish::SetUp:
        return m_desk->askSetUp(*game);
    case Launcher::Wish::Edit:
        return m_desk->edit(*game, setup.options, game->game().start(setup.options)->diagram());
    case Launcher::Wish::Puzzle:
        return m_desk->showPuzzle(*game);
    case Launcher::Wish::Learn:
        return m_desk->showHelp(*game);
    }
}

void MainWindow::refreshTitle() {
    QStringList parts{tr("Sanban")};
    if (const BoardPage* page = m_desk->boardPage())
        parts.prepend(page->presentation().title());
    if (m_desk->game() != nullptr && !m_desk->game()->file().isEmpty())
        parts.prepend(QFileInfo(m_desk->game()->file()).fileName());
    setWindowTitle(parts.join(" – "));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_mayClose || (!m_desk->hasUnsavedWork() && m_store.flush())) {
        m_settings.setValue("geometry", saveGeometry());
        return;
    }
    event->ignore();
    const auto closeAnyway = [this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    };
    m_desk->whenSaved([=, this] {
        if (m_store.flush())
            closeAnyway();
        else
            confirm(this,
                    tr("A game could not be saved, and will be lost. To keep it, cancel and use Save as."),
                    tr("Quit anyway"), closeAnyway);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Only ever a copy: after a move, the other program would delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(RecordFiles::canTake(event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files.take(event->mimeData());
}

/// macOS tells the application, not a window, of a file opened from the Finder.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace sanban::ui
