#pragma once

#include "ui/play/lesson_library.h"
#include "ui/shell/launcher.h"
#include "ui/shell/lesson_guide.h"
#include "ui/shell/library_guide.h"
#include "ui/shell/network_guide.h"
#include "ui/shell/preferences.h"
#include "ui/shell/puzzle_guide.h"
#include "ui/shell/record_opener.h"

#include <QMainWindow>

namespace sanban::ui {

/// Where a run of the program finds and keeps its files.
struct AppPaths {
    QString settingsFile;
    QString gamesFolder;
    QStringList soundPluginFolders;
    QString lessonsFolder; ///< The user's own lessons. It may be empty.
    QString libraryFile;
};

struct WindowConfig {
    AppPaths paths;
    QString language; ///< Empty for the remembered one.
    Pace pace;
    std::uint64_t seed = 0;
    NamedOpenings openings;
    bool isLocalOnly = false; ///< Host only on loopback, and never look for games on the network.
};

/// The one window. It owns the settings and the profiles, and joins the pages, the menus and the system's
/// events.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Presentations presentations, const RecordIo& io, const WindowConfig& config);
    /// Unsaved work stays behind as a recovery copy.
    ~MainWindow() override;

    Navigator& navigator() const { return *m_navigator; }
    GameStarter& starter() { return m_starter; }
    LessonGuide& guide() { return m_guide; }
    PuzzleGuide& puzzles() { return m_puzzles; }
    LibraryService& library() { return m_library; }
    LibraryGuide& libraryGuide() { return m_libraryGuide; }
    NetworkGuide& network() { return m_network; }
    GameStore& store() { return m_profiles.store(); }
    Profiles& profiles() { return m_profiles; }
    /// Whether a file is being read or written for the person.
    bool isBusyWithFiles() const { return m_opener.isBusy() || m_saver.isBusy() || m_libraryGuide.isBusy(); }

    void openFile(const QString& path) { m_opener.open(path); }
    /// Goes straight to a game's board: the unfinished game if there is one, or else a new one.
    void openGame(std::string_view id);
    /// Puts the game and any unsaved work on disk without asking, as at logout. It waits for the disk.
    void saveForShutdown();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Preparer& preparerOf(const Game& game);
    void showTroubles();
    void launch(GameCard::Choice choice, const Presentation* game);
    void followPage();
    void refreshLauncher();
    void refreshTitle();

    Presentations m_presentations;
    Settings m_settings;
    Profiles m_profiles;
    Preferences m_preferences;
    Sounds m_sounds;
    std::map<const Game*, std::unique_ptr<Preparer>> m_preparers;
    LessonLibrary m_lessons;
    Services m_services;
    QWidget* m_area; ///< The pages, and all that floats over them.
    Banner* m_banner;
    RecordSaver m_saver;
    Navigator* m_navigator;
    RecordOpener m_opener;
    GameStarter m_starter;
    LessonGuide m_guide;
    PuzzleGuide m_puzzles;
    LibraryService m_library;
    LibraryGuide m_libraryGuide;
    NetworkGuide m_network;
    Launcher* m_launcher = nullptr;
    bool m_mayClose = false;
};

} // namespace sanban::ui
