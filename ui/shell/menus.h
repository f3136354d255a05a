#pragma once

#include "ui/shell/preferences.h"
#include "ui/shell/record_opener.h"

#include <QMenuBar>

namespace sanban::ui {

/// The menu bar. The Game and View menus take in the actions of the page that is shown.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Navigator& navigator, RecordOpener& opener, RecordSaver& saver, const Preferences& preferences,
          const Settings& settings);

    /// The other places in the program, for the launcher.
    QList<QAction*> places() const { return {m_friends, m_ladder, m_history}; }
    QList<QAction*> adultPlaces() const { return {m_progress, m_library, m_open}; }

signals:
    void libraryWanted();
    void friendsWanted();

private:
    void createActions();
    void fillFileMenu();
    void followPage();
    void retranslate();

    Navigator& m_navigator;
    RecordOpener& m_opener;
    RecordSaver& m_saver;
    const Preferences& m_preferences;
    const Settings& m_settings;
    QMenu *m_fileMenu, *m_recentMenu, *m_encodingMenu, *m_editMenu, *m_gameMenu, *m_viewMenu, *m_themeMenu,
        *m_languageMenu, *m_helpMenu;
    QAction *m_launcher, *m_ladder, *m_history, *m_open, *m_save, *m_saveAs, *m_export, *m_quit;
    QAction *m_diagram, *m_print, *m_progress, *m_library, *m_friends;
    QAction *m_copyLine, *m_copyPosition, *m_paste, *m_howToPlay, *m_manual, *m_engines, *m_about;
};

} // namespace sanban::ui
