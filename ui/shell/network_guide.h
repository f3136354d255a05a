#pragma once

#include "core/network/table.h"
#include "ui/network/scene_presenter.h"
#include "ui/shell/navigator.h"

namespace sanban::ui {

class FriendPage;

/// Leads into games between computers, and keeps the one table that is open. The table closes, and all
/// listening ends, as soon as the person goes to another page.
class NetworkGuide : public QObject {
    Q_OBJECT

public:
    /// With `isLocalOnly`, it hosts on loopback alone and never looks for games.
    NetworkGuide(const Presentations& presentations, Catalog catalog, Navigator& navigator,
                 Services& services, Language& language, Banner& banner, bool isLocalOnly);

    /// Null unless a game is hosted or joined.
    network::Table* table() const { return m_table; }
    void showFriendPage();
    /// Says so on the banner if the profile has an unfinished game with a friend.
    void remind();
    void closeTable();

private:
    using Tables = std::vector<network::SavedTable>;

    void whenListed(QObject* context, const std::function<void(Tables)>& done);
    void list(FriendPage& page);
    void askSetUp(const Presentation& game, QWidget& page, const std::function<void(Record)>& then);
    void askForAnotherGame(GamePage& page);
    QString leavingQuestion() const;
    void askToHost(FriendPage& page, const Presentation& game);
    void askToDiscard(FriendPage& page, const network::SavedTable& table);
    void resume(network::SavedTable table);
    void host(network::SavedTable table);
    void join(network::SavedTable table, const std::optional<Seat>& self);
    void open(const std::function<network::Table*(network::Table::Config)>& makeTable);
    GameSession& openSession(Record record, SavePlace place, Referee& referee);
    void tellOfJoining(const std::function<QString()>& text);
    void followPage();
    network::TableFolder folder() const { return network::TableFolder(m_services.profiles.folder()); }

    const Presentations& m_presentations;
    Catalog m_catalog;
    Navigator& m_navigator;
    Services& m_services;
    Language& m_language;
    Banner& m_banner;
    bool m_isLocalOnly;
    std::map<std::string, ScenePresenter> m_presenters; ///< By game.
    network::Table* m_table = nullptr;
    bool m_isOpeningPage = false;
    bool m_owesReminder = false; ///< A table was left, and the launcher has not been shown since.
};

} // namespace sanban::ui
