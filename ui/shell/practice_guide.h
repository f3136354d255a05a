#pragma once

#include "core/model/book_player.h"
#include "ui/library/library_service.h"
#include "ui/library/repertoires_tab.h"
#include "ui/shell/game_starter.h"

namespace sanban::ui {

/// Keeps and drills the profile's repertoires, gives the computer its book in a practice game, and tells
/// after a game where it left a repertoire.
class PracticeGuide : public QObject {
    Q_OBJECT

public:
    PracticeGuide(LibraryService& service, Navigator& navigator, GameStarter& starter, Services& services,
                  Banner& banner);

    /// Fills the list, and does what its buttons ask. A new repertoire begins under `options`.
    void serve(RepertoiresTab& list, const Presentation& presentation, const Options& options);
    void askToKeep(GamePage& page);
    /// Unless it `wasAsked`, it says nothing of a game that no repertoire covers.
    void compare(GamePage& page, bool wasAsked);

signals:
    void listWanted(const sanban::ui::Presentation* game);
    void studyWanted(const sanban::Record& record, const sanban::SavePlace& place);

private:
    using Repertoires = std::vector<StoredRepertoire>;

    RepertoireFolder folderOf(const Game& game) const;
    void whenRead(const Game& game, QObject& context, const std::function<void(const Repertoires&)>& then);
    void fill(RepertoiresTab& list, const Game& game);
    void use(RepertoiresTab& list, const Presentation& presentation, RepertoiresTab::Use use,
             const StoredRepertoire& stored);
    void keep(const Presentation& presentation, const SharedRecord& record, Side side,
              const std::function<void(const StoredRepertoire&)>& then);
    void edit(const StoredRepertoire& stored);
    void drill(const Presentation& presentation, const StoredRepertoire& stored);
    void tellDeparture(GamePage& page, const StoredRepertoire& stored,
                       const Repertoire::Departure& departure);
    PlayerFactory withBooks(const PlayerFactory& players);
    BookPlayer::Book bookOf(const BookSource& source, const Record& record);

    LibraryService& m_service;
    Navigator& m_navigator;
    GameStarter& m_starter;
    Services& m_services;
    Banner& m_banner;
};

} // namespace sanban::ui
