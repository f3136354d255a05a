#include "ui/shell/network_guide.h"

#include "core/network/guest.h"
#include "core/network/host.h"
#include "core/network/reasons.h"
#include "core/support/words.h"
#include "ui/common/widgets.h"
#include "ui/network/friend_page.h"
#include "ui/network/table_panel.h"
#include "ui/play/setup_dialog.h"
#include "ui/shell/topics.h"

#include <QScopedValueRollback>

namespace sanban::ui {

NetworkGuide::NetworkGuide(const Presentations& presentations, Catalog catalog, Navigator& navigator,
                           Services& services, Language& language, Banner& banner, bool isLocalOnly)
    : m_presentations(presentations), m_catalog(std::move(catalog)), m_navigator(navigator),
      m_services(services), m_language(language), m_banner(banner), m_isLocalOnly(isLocalOnly) {
    connect(&navigator, &Navigator::pageChanged, this, &NetworkGuide::followPage);
    navigator.setLeavingQuestion([this] { return leavingQuestion(); });
    connect(&services.profiles, &Profiles::changed, this, &NetworkGuide::remind);
}

void NetworkGuide::showFriendPage() {
    m_navigator.whenSaved([this] {
        auto* page = new FriendPage(m_presentations, m_services.profiles, m_isLocalOnly);
        connect(page, &FriendPage::leaveWanted, &m_navigator, &Navigator::showLauncher);
        connect(page, &FriendPage::hostWanted, this,
                [this, page](const Presentation* game) { askToHost(*page, *game); });
        connect(page, &FriendPage::continueWanted, this, &NetworkGuide::resume);
        connect(page, &FriendPage::discardWanted, this,
                [this, page](const network::SavedTable& table) { askToDiscard(*page, table); });
        connect(page, &FriendPage::joinWanted, this,
                [this, page](const network::Invitation& invitation, bool plays) {
                    // An attempt that is under way must let go of its table first.
                    closeTable();
                    whenListed(page, [=, this](const Tables& tables) {
                        if (plays)
                            join(network::Guest::tableFor(invitation, tables), ownSeat(m_services.profiles));
                        else
                            join(network::Guest::newTable(invitation), std::nullopt);
                    });
                });
        m_navigator.showPage(page);
        list(*page);
    });
}

void NetworkGuide::remind() {
    m_banner.withdraw(topic::network);
    whenListed(this, [this](const Tables& tables) {
        const auto newest =
            std::ranges::find_if(tables, [](const auto& table) { return table.record.has_value(); });
        m_banner.withdraw(topic::network);
        if (newest != tables.end() && m_navigator.currentIndex() == 0)
            m_banner.tell(topic::network, tr("A game with a friend is unfinished."), Banner::Tone::Calm,
                          {tr("Continue"), [this, table = *newest] { resume(table); }});
    });
}

void NetworkGuide::closeTable() {
    if (network::Table* table = std::exchange(m_table, nullptr)) {
        table->disconnect(this);
        table->close();
        // Later, as its own signal may have led here. Its page is ahead of it in the queue.
        table->deleteLater();
    }
}

void NetworkGuide::whenListed(QObject* context, const std::function<void(Tables)>& done) {
    GameStore& store = m_services.store();
    store.whenDone(store.run([folder = folder(), catalog = m_catalog] { return folder.list(catalog); }),
                   context, [this, done, &store](network::TableFolder::Listing listing) {
                       if (&store != &m_services.store())
                           return;
                       for (const QString& trouble : listing.troubles)
                           m_banner.tell(topic::storage, trouble);
                       done(std::move(listing.tables));
                   });
}

void NetworkGuide::list(FriendPage& page) {
    whenListed(&page, [&page](Tables tables) {
        std::erase_if(tables, [](const network::SavedTable& table) { return !table.record; });
        page.showUnfinished(std::move(tables));
    });
}

void NetworkGuide::askSetUp(const Presentation& game, QWidget& page,
                            const std::function<void(Record)>& then) {
    auto* dialog = new SetupDialog(game, m_services.profiles,
                                   Setup::recall(m_services.profiles, game, Setup::Use::Hosting), {},
                                   SetupDialog::Purpose::Host, &page);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &game, then] {
        dialog->setup().remember(m_services.profiles, game, Setup::Use::Hosting);
        Record record = dialog->setup().newRecord(game.game(), m_services.random);
        std::ranges::replace(record.seats, Seat(), ownSeat(m_services.profiles));
        then(std::move(record));
    });
    dialog->open();
}

void NetworkGuide::askToHost(FriendPage& page, const Presentation& game) {
    askSetUp(game, page, [this, &page](Record record) {
        const bool isLocal = page.reach() == FriendPage::Reach::ThisComputer;
        host(network::Host::newTable(std::move(record),
                                     isLocal ? QHostAddress::LocalHost : QHostAddress::AnyIPv4, 0,
                                     page.reach() == FriendPage::Reach::Listed));
    });
}

/// A host keeps the guests and their invitation. Anyone else starts from the beginning.
void NetworkGuide::askForAnotherGame(GamePage& page) {
    const QPointer table = qobject_cast<network::Host*>(m_table);
    if (!table || !table->isDelivered())
        return showFriendPage();
    askSetUp(page.presentation(), page, [table](Record record) {
        if (table && table->isDelivered())
            table->beginAnother(std::move(record));
    });
}

QString NetworkGuide::leavingQuestion() const {
    const GameSession* session = m_table != nullptr ? m_table->session() : nullptr;
    if (session == nullptr || session->model().isFinished() ||
        (m_table->isElsewhere() && (!m_table->ownSeat() || m_table->halt() != m_table->status().halt())))
        return {};
    const bool hasCompany = std::ranges::any_of(bothSides, [this](Side seat) {
        return seat != m_table->ownSeat() && m_table->status().presenceOf(seat) == network::Presence::Here;
    });
    return hasCompany ? tr("Leave this game? Your friend will have to wait until you continue it.")
                      : QString();
}

void NetworkGuide::askToDiscard(FriendPage& page, const network::SavedTable& table) {
    confirm(&page, tr("Throw this game away? It cannot be continued afterwards."), tr("Throw away"),
            [=, this, &page] {
                GameStore& store = m_services.store();
                store.whenDone(store.run([folder = folder(), id = table.id] { folder.remove(id); }), &page,
                               [this, &page] { list(page); });
            });
}

void NetworkGuide::resume(network::SavedTable table) {
    // The terminal may have begun it with a computer, whose seat the person now takes.
    Seat self;
    for (Seat& seat : table.record->seats) {
        if (seat.player != remotePlayer)
            self = seat = {.name = seat.name, .profile = seat.profile};
    }
    table.isHost ? host(std::move(table)) : join(std::move(table), self);
}

void NetworkGuide::host(network::SavedTable table) {
    if (m_isLocalOnly) {
        table.invitation.host = QHostAddress(QHostAddress::LocalHost).toString();
        table.isListed = false;
    }
    table.name = QString::fromStdString(ownSeat(m_services.profiles).name);
    const std::string game = table.record->game;
    const ScenePresenter& presenter =
        m_presenters.try_emplace(game, presentationOf(m_presentations, game), m_language).first->second;
    open([&](network::Table::Config config) {
        return new network::Host(std::move(config), std::move(table), presenter);
    });
    if (const auto* opened = qobject_cast<network::Host*>(m_table); opened != nullptr && opened->hasMoved())
        m_banner.tell(topic::network, wordsOf(reason::newInvitation), Banner::Tone::Calm);
}

void NetworkGuide::join(network::SavedTable table, const std::optional<Seat>& self) {
    table.name = QString::fromStdString(ownSeat(m_services.profiles).name);
    open([&](network::Table::Config config) {
        auto* guest = new network::Guest(std::move(config), std::move(table), self);
        connect(guest, &network::Table::changed, this, [this, guest] {
            if (guest->session() == nullptr && guest->link() == network::Guest::Link::Knocking)
                tellOfJoining([] { return tr("Waiting for the host to let you in…"); });
            else if (guest->session() == nullptr)
                tellOfJoining([] { return wordsOf(reason::connecting); });
        });
        connect(guest, &network::Guest::refused, this,
                [this](const QString& message) { m_navigator.boardPage()->refuse(message); });
        connect(guest, &network::Guest::ended, this, [this, guest](Reason why, const QString& message) {
            // A host may leave once the game is over. The panel says so, and the result stays in sight.
            if (why == reason::hostClosed && guest->session() != nullptr &&
                guest->session()->model().isFinished())
                return;
            if (guest->session() != nullptr)
                return m_banner.tell(topic::network, message);
            closeTable();
            tellOfJoining([message] { return message; });
        });
        return guest;
    });
}

void NetworkGuide::open(const std::function<network::Table*(network::Table::Config)>& makeTable) {
    closeTable();
    try {
        m_table = makeTable(
            {m_catalog, m_services.store(), folder(), std::bind_front(&NetworkGuide::openSession, this)});
        m_table->setParent(this);
        connect(m_table, &network::Table::saveFailed, this,
                [this](const QString& message) { m_banner.tell(topic::storage, message); });
        m_table->start();
    } catch (const Error& error) {
        closeTable();
        m_banner.tell(topic::network, wordsOf(error));
    }
}

GameSession& NetworkGuide::openSession(Record record, SavePlace place, Referee& referee) {
    const bool followsAnother = m_navigator.session() != nullptr;
    // The last game's page is about to go, so painting it again would be wasted.
    if (followsAnother)
        m_navigator.boardPage()->setUpdatesEnabled(false);
    GamePage* page = m_navigator.makeGamePage(std::move(record), std::move(place), &referee);
    new TablePanel(*page, *m_table);
    connect(page, &GamePage::newSharedGameWanted, this, [this, page] { askForAnotherGame(*page); });
    const auto show = [this, page] {
        const QScopedValueRollback opening(m_isOpeningPage, true);
        // The table may have closed in the meantime.
        page->session().referee() != nullptr ? m_navigator.showBoard(page) : page->deleteLater();
    };
    // Making a page and showing it each take a while, and the guests should not wait for both at once.
    if (followsAnother)
        QTimer::singleShot(std::chrono::milliseconds(5), this, show);
    else
        show();
    return page->session();
}

void NetworkGuide::tellOfJoining(const std::function<QString()>& text) {
    if (auto* page = qobject_cast<FriendPage*>(m_navigator.currentWidget()))
        page->showProgress(text);
}

void NetworkGuide::followPage() {
    m_banner.withdraw(topic::network);
    if (m_isOpeningPage)
        return;
    m_owesReminder = m_owesReminder || m_table != nullptr;
    closeTable();
    if (m_navigator.currentIndex() == 0 && std::exchange(m_owesReminder, false))
        remind();
}

} // namespace sanban::ui
