#pragma once

#include "ui/library/games_tab.h"
#include "ui/library/openings_tab.h"
#include "ui/library/repertoires_tab.h"

class QStackedWidget;

namespace sanban::ui {

/// The library of one game: its games, its named openings and the profile's repertoires.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Games, Openings, Repertoires };

    /// Where in the library the person is.
    struct Place {
        const Presentation* game = nullptr;
        Tab tab = Tab::Games;
        int row = 0; ///< In the list of games.
    };

    /// The openings are shown under `options`.
    LibraryPage(const Presentations& presentations, LibraryService& service, const Place& place,
                const Options& options);

    GamesTab& games() const { return *m_games; }
    OpeningsTab& openings() const { return *m_openings; }
    RepertoiresTab& repertoires() const { return *m_repertoires; }

signals:
    void leaveWanted();
    void gameChosen(const sanban::ui::Presentation* game);
    void tabChanged(sanban::ui::LibraryPage::Tab tab);
    void importWanted(bool isFolder);

private:
    GamesTab* m_games;
    OpeningsTab* m_openings;
    RepertoiresTab* m_repertoires;
    QStackedWidget* m_tabs;
};

} // namespace sanban::ui
