#include "ui/shell/menus.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/play/board_page.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/manual_dialog.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace sanban::ui {
namespace {

constexpr int exportedPixels = 1200;

void fill(QMenu& menu, const QList<QAction*>& actions) {
    menu.clear();
    for (QAction* action : actions) {
        if (action != nullptr)
            menu.addAction(action);
        else
            menu.addSeparator();
    }
}

} // namespace

Menus::Menus(Navigator& navigator, RecordOpener& opener, RecordSaver& saver, const Preferences& preferences,
             const Settings& settings)
    : m_navigator(navigator), m_opener(opener), m_saver(saver), m_preferences(preferences),
      m_settings(settings) {
    createActions();
    for (QMenu** menu : {&m_fileMenu, &m_editMenu, &m_gameMenu, &m_viewMenu, &m_helpMenu})
        *menu = addMenu(QString());
    for (QMenu** menu : {&m_recentMenu, &m_encodingMenu, &m_themeMenu, &m_languageMenu})
        *menu = new QMenu(this);
    m_fileMenu->setObjectName("file");
    m_recentMenu->setObjectName("recent");
    fill(*m_fileMenu, {m_launcher,
                       m_friends,
                       m_ladder,
                       m_history,
                       m_progress,
                       m_library,
                       nullptr,
                       m_open,
                       m_recentMenu->menuAction(),
                       m_encodingMenu->menuAction(),
                       m_save,
                       m_saveAs,
                       nullptr,
                       m_diagram,
                       m_export,
                       m_print,
                       nullptr,
                       m_engines,
                       nullptr,
                       m_quit});
    fill(*m_editMenu, {m_copyLine, m_copyPosition, m_paste});
    fill(*m_themeMenu, preferences.themes());
    fill(*m_languageMenu, preferences.languages());
    fill(*m_helpMenu, {m_howToPlay, m_manual, m_about});
    connect(m_fileMenu, &QMenu::aboutToShow, this, &Menus::fillFileMenu);
    connect(&navigator, &Navigator::pageChanged, this, &Menus::followPage);
    followPage();
    keepTranslated(this, [this] { retranslate(); });
}

void Menus::createActions() {
    const auto clipboard = &QGuiApplication::clipboard;
    m_launcher = makeAction(this, "launcher", [this] { m_navigator.showLauncher(); }, {Qt::CTRL | Qt::Key_L});
    m_history = makeAction(
        this, "history", [this] { m_navigator.showHistory(); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
        iconOf(Icon::Clock));
    m_progress = makeAction(
        this, "progress", [this] { m_navigator.showProgress(); }, {}, iconOf(Icon::Chart));
    m_library = makeAction(
        this, "library", [this] { emit libraryWanted(); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
        iconOf(Icon::Shelf));
    m_friends = makeAction(
        this, "friends", [this] { emit friendsWanted(); }, {}, iconOf(Icon::Phone));
    m_ladder = makeAction(
        this, "ladder", [this] { m_navigator.showLadder(); }, {}, iconOf(Icon::Star));
    m_open = makeAction(
        this, "open", [this] { m_opener.askToOpen(); }, {QKeySequence::Open}, iconOf(Icon::Folder));
    m_save = makeAction(this, "save", [this] { m_saver.save(*m_navigator.session()); }, {QKeySequence::Save});
    m_saveAs = makeAction(this, "saveAs", [this] { m_saver.askToSave(*m_navigator.session()); },
                          {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    m_export = makeAction(this, "export", [this] {
        m_saver.askToExport(m_navigator.boardPage()->view().board().toImage(exportedPixels));
    });
    const auto showDiagram = [this](bool isWholeGame) {
        m_saver.askForDiagram(m_navigator.boardPage()->presentation(), *m_navigator.session(), isWholeGame);
    };
    m_diagram = makeAction(this, "diagram", [=] { showDiagram(false); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_D});
    // Ctrl+P pauses a game.
    m_print = makeAction(this, "print", [=] { showDiagram(true); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    m_engines = makeAction(this, "engines", [this] { m_navigator.showEngines(); });
    m_quit = makeAction(this, "quit", [this] { m_navigator.window()->close(); }, {Qt::CTRL | Qt::Key_Q});
    m_quit->setMenuRole(QAction::QuitRole);
    m_copyLine = makeAction(this, "copyLine", [this] { m_saver.copyLine(m_navigator.session()->model()); },
                            {QKeySequence::Copy});
    m_copyPosition = makeAction(this, "copyPosition", [this] { m_navigator.boardPage()->copyPosition(); },
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    m_paste = makeAction(this, "paste", [=, this] { m_opener.take(clipboard()->mimeData()); },
                         {QKeySequence::Paste});
    m_howToPlay =
        makeAction(this, "help", [this] { m_navigator.showHelp(m_navigator.boardPage()->presentation()); },
                   {QKeySequence::HelpContents});
    m_manual = makeAction(this, "manual", [this] {
        delete m_navigator.findChild<ManualDialog*>();
        (new ManualDialog(&m_navigator))->show();
    });
    m_about = makeAction(this, "about", [this] { (new AboutDialog(&m_navigator))->open(); });
    m_about->setMenuRole(QAction::AboutRole);
}

void Menus::fillFileMenu() {
    m_recentMenu->clear();
    for (const QString& path : m_settings.get(setting::recentFiles))
        m_recentMenu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                                [this, path] { m_opener.open(path); });
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
    m_opener.listEncodings(*m_encodingMenu);
    m_encodingMenu->setEnabled(m_opener.canReopen());
}

void Menus::followPage() {
    const BoardPage* page = m_navigator.boardPage();
    for (QAction* action : {m_save, m_saveAs, m_diagram, m_print, m_copyLine})
        action->setEnabled(m_navigator.session() != nullptr);
    for (QAction* action : {m_copyPosition, m_export, m_howToPlay, m_gameMenu->menuAction()})
        action->setEnabled(page != nullptr);
    fill(*m_gameMenu, page != nullptr ? page->commands() : QList<QAction*>());
    fill(*m_viewMenu, (page != nullptr ? page->switchActions() : QList<QAction*>()) +
                          QList<QAction*>{nullptr} + m_preferences.effects() +
                          QList{m_themeMenu->menuAction(), m_languageMenu->menuAction()});
}

void Menus::retranslate() {
    m_fileMenu->setTitle(tr("&File"));
    m_editMenu->setTitle(tr("&Edit"));
    m_gameMenu->setTitle(tr("&Game"));
    m_viewMenu->setTitle(tr("&View"));
    m_helpMenu->setTitle(tr("&Help"));
    m_recentMenu->setTitle(tr("Recent files"));
    m_encodingMenu->setTitle(tr("Reopen with encoding"));
    m_themeMenu->setTitle(tr("Theme"));
    m_languageMenu->setTitle(tr("Language (言語)"));
    m_launcher->setText(tr("Choose a game"));
    m_friends->setText(tr("Play with a friend"));
    m_ladder->setText(tr("Opponents"));
    m_history->setText(tr("History"));
    m_progress->setText(tr("Progress"));
    m_library->setText(tr("Library"));
    m_open->setText(tr("Open a record…"));
    m_save->setText(tr("Save"));
    m_saveAs->setText(tr("Save as…"));
    m_export->setText(tr("Export the board as PNG…"));
    m_diagram->setText(tr("Make a diagram…"));
    m_print->setText(tr("Print the game…"));
    m_engines->setText(tr("Other engines…"));
    m_quit->setText(tr("Quit"));
    m_copyLine->setText(tr("Copy the moves"));
    m_copyPosition->setText(tr("Copy the position"));
    m_paste->setText(tr("Paste a record or position"));
    m_howToPlay->setText(tr("How to play"));
    m_manual->setText(tr("Manual"));
    m_about->setText(tr("About Sanban"));
}

} // namespace sanban::ui
