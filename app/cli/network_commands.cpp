#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/table_terminal.h"
#include "app/cli/terminal.h"
#include "core/network/guest.h"
#include "core/network/host.h"
#include "core/network/message_values.h"
#include "core/network/reasons.h"
#include "core/search/level.h"
#include "core/storage/game_store.h"
#include "core/support/folders.h"

#include <iostream>

namespace sanban::cli {
namespace {

using namespace network;
using std::chrono::seconds;

/// The first profile's games and tables.
struct Home {
    explicit Home(const Catalog& catalog)
        : catalog(catalog), store(gamesFolder(), catalog), folder(gamesFolder()) {
        const auto warn = [](const QString& message) {
            std::cerr << "sanban-cli: " << message.toStdString() << '\n';
        };
        QObject::connect(&store, &GameStore::saveFailed, warn);
        QObject::connect(&store, &GameStore::trouble, warn);
        TableFolder::Listing listing = folder.list(catalog);
        std::ranges::for_each(listing.troubles, warn);
        tables = std::move(listing.tables);
    }

    Table::Config configFor(TableTerminal& terminal) {
        return {catalog, store, folder, terminal.sessionOpener()};
    }

    const Catalog& catalog;
    GameStore store;
    TableFolder folder;
    std::vector<SavedTable> tables;
};

void addTableOptions(Invocation& invocation) {
    invocation.addOption({"player", "human (the default) or a computer player.", "P", "human"});
    invocation.addOption({"name", "The name that the other side sees.", "NAME"});
    invocation.addOption(
        {"wait", "How long to wait for the other side to come back. The default is 300.", "SECONDS", "300"});
    invocation.addSearchOptions();
}

int secondsOption(const Invocation& invocation, const QString& option) {
    const auto most = static_cast<int>(std::chrono::duration_cast<seconds>(TimeControl::longest).count());
    return Invocation::number("--" + option, invocation.value(option), 0, most);
}

Seat ownSeatIn(const Invocation& invocation, const std::string& player) {
    if (!wire::isFitName(invocation.value("name")))
        throw UsageError(QString("--name: ") + reason::badName.words());
    return {invocation.value("name").simplified().toStdString(), player};
}

Record hostedRecord(const Invocation& invocation) {
    const Game& game = invocation.game();
    Record record{.game = std::string(game.id()), .options = invocation.gameOptions()};
    const QString side = invocation.value("side");
    if (side != "first" && side != "second")
        throw UsageError("--side must be first or second.");
    record.seats = {ownSeatIn(invocation, invocation.player("player", true)),
                    Seat{{}, std::string(remotePlayer)}};
    if (side == "second")
        std::swap(record.seats[0], record.seats[1]);
    record.clock = {seconds(secondsOption(invocation, "main-time")),
                    seconds(secondsOption(invocation, "increment")),
                    seconds(secondsOption(invocation, "byoyomi"))};
    if (record.clock.increment > seconds(0) && !record.clock.isOn())
        throw UsageError("--increment needs --main-time.");
    return record;
}

/// The unfinished game that the same command began, or else a new one.
SavedTable hostedTable(const Invocation& invocation, const Record& wanted, const Home& home) {
    const QHostAddress address(invocation.value("listen"));
    if (address.isNull())
        throw UsageError("--listen must be an IP address, not '" + invocation.value("listen") + "'.");
    const auto port = static_cast<quint16>(Invocation::number("--port", invocation.value("port"), 0, 0xffff));
    for (SavedTable table : invocation.isSet("new") ? std::vector<SavedTable>() : home.tables) {
        if (!table.isHost || table.isListed || table.record->game != wanted.game ||
            table.record->options != wanted.options || table.record->clock != wanted.clock ||
            !std::ranges::equal(table.record->seats, wanted.seats, {}, &Seat::player, &Seat::player))
            continue;
        std::cerr << "Going on with the unfinished game. Give --new for another.\n";
        table.invitation = {address.toString(), port != 0 ? port : table.invitation.port,
                            table.invitation.secret};
        table.isPortChosen = port != 0;
        return table;
    }
    return Host::newTable(wanted, address, port, false);
}

/// Calls `giveUp` once `isWaiting` has been true for as long as `--wait` allows.
void limitWaiting(const Invocation& invocation, Table& table, const std::function<bool()>& isWaiting,
                  const std::function<void()>& giveUp) {
    auto* timer = new QTimer(&table);
    timer->setSingleShot(true);
    timer->setInterval(seconds(secondsOption(invocation, "wait")));
    QObject::connect(timer, &QTimer::timeout, giveUp);
    QObject::connect(&table, &Table::changed, timer, [timer, isWaiting] {
        if (!isWaiting())
            timer->stop();
        else if (!timer->isActive())
            timer->start();
    });
}

ExitStatus printEnd(Table& table, Home& home, bool isPerson) {
    if (table.session() == nullptr || !table.session()->model().isFinished()) {
        std::cerr << "The game is not over. The same command goes on with it.\n";
        return Success;
    }
    const GameModel& model = table.session()->model();
    table.close();
    const bool isSaved = home.store.flush();
    if (isPerson)
        printResult(model.headState().outcome());
    printJson(jsonOfGame(model.record(), model.game()));
    if (!isSaved)
        throw std::runtime_error("The game could not be saved in the history.");
    return Success;
}

} // namespace

ExitStatus runHost(Invocation& invocation) {
    invocation.addOption(
        {"listen", "The IP address to listen on. The default is all of them.", "ADDRESS", "0.0.0.0"});
    invocation.addOption({"port", "The default is a free one.", "N", "0"});
    invocation.addOption({"side", "The host's own: first (the default) or second.", "SIDE", "first"});
    invocation.addOption({"main-time", "Each player's time. The default is no clock.", "SECONDS", "0"});
    invocation.addOption({"increment", "Added after each move.", "SECONDS", "0"});
    invocation.addOption({"byoyomi", "For each move, once the main time is gone.", "SECONDS", "0"});
    invocation.addOption({"new", "Begin a new game even if an earlier one is unfinished."});
    invocation.addGameOptions();
    addTableOptions(invocation);
    invocation.parse();
    const Record wanted = hostedRecord(invocation);
    const PlayerId player = PlayerId::parse(invocation.player("player", true));
    Home home(invocation.catalog());
    const SavedTable saved = hostedTable(invocation, wanted, home);
    TableTerminal terminal(invocation.catalog(), invocation.request(), !player.isComputer());
    if (player.level == topLevel)
        prepareEngine(invocation.game());

    const PagePresenter presenter(invocation.game());
    Host host(home.configFor(terminal), saved, presenter);
    QObject::connect(&host, &Host::listening, &terminal, [&] {
        printJson({{"invitation", host.invitations().front().link()}});
        flushOutput();
        if (host.hasMoved())
            std::cerr << reason::newInvitation.words() << '\n';
        terminal.beginNarration();
        QObject::connect(&host, &Table::changed, &terminal, [&] {
            if (host.isDelivered())
                terminal.finish();
        });
    });
    limitWaiting(
        invocation, host, [&] { return host.session() != nullptr && host.session()->model().isFinished(); },
        [&] {
            std::cerr << "The guest has not come back for the finished game.\n";
            host.abandon();
            terminal.finish();
        });
    terminal.run(host);
    return printEnd(host, home, !player.isComputer());
}

ExitStatus runJoin(Invocation& invocation) {
    invocation.addOption({"watch", "Only watch."});
    addTableOptions(invocation);
    invocation.parse();
    const Invitation invitation = Invitation::parse(invocation.positional(0));
    const bool watches = invocation.isSet("watch");
    const Seat self = ownSeatIn(invocation, invocation.playerOfAnyGame("player"));
    const bool isPerson = self.isHuman() && !watches;

    Home home(invocation.catalog());
    TableTerminal terminal(invocation.catalog(), invocation.request(), isPerson);
    Guest guest(home.configFor(terminal),
                watches ? Guest::newTable(invitation) : Guest::tableFor(invitation, home.tables),
                watches ? std::nullopt : std::optional(self));
    QObject::connect(&guest, &Guest::ended, &terminal, [&](Reason, const QString& message) {
        if (!guest.isDone())
            terminal.fail(message);
    });
    QObject::connect(&guest, &Guest::refused,
                     [](const QString& message) { std::cerr << message.toStdString() << '\n'; });
    QObject::connect(&guest, &Table::changed, &terminal, [&] {
        if (guest.isDone())
            terminal.finish();
    });
    limitWaiting(
        invocation, guest, [&] { return guest.link() != Guest::Link::Connected; },
        [&] { terminal.fail("The host has not come back. The same command goes on with the game."); });
    terminal.beginNarration();
    terminal.run(guest);
    return printEnd(guest, home, isPerson);
}

} // namespace sanban::cli
