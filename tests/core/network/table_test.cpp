#include "core/model/analyst.h"
#include "core/record/files.h"
#include "tests/support/tables.h"

#include <QSignalSpy>
#include <QTcpServer>

using namespace sanban;
using namespace sanban::network;
using namespace std::chrono_literals;

namespace {

/// A host and a guest who have met.
struct Pair {
    Party host;
    Party guest;
    Invitation invitation;

    void meet(const Record& record) {
        invitation = host.host(record);
        guest.join(invitation);
        WAIT_UNTIL(guest.isPlaying() && host.isPlaying());
    }

    Party& toAct() { return host.model().headState().turn().seat() == host.table().ownSeat() ? host : guest; }

    void play(std::string_view moves) {
        for (const std::string_view move : splitWords(moves)) {
            const QString before = host.steps();
            toAct().play(move);
            WAIT_UNTIL(host.steps() != before && guest.steps() == host.steps());
        }
    }

    void settle(Party& asker, Proposal proposal, bool isAccepted) {
        Table& other = (&asker == &host ? guest : host).table();
        QVERIFY(asker.table().canPropose(proposal));
        const QSignalSpy answered(&guest.table(), &Table::answered);
        asker.table().propose(proposal);
        WAIT_UNTIL(other.question());
        QCOMPARE(other.question()->proposal, proposal);
        other.answer(isAccepted);
        WAIT_UNTIL(answered.size() == 1);
    }
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsInBothHistories_data() { addRowForEachGame(); }
    void aFinishedGameIsInBothHistories() {
        Record record = recordOf(fetchGame().id(), "");
        record.seats = {Seat{{}, "random"}, remoteSeat()};
        record.clock = {1h, 1s};
        Party host;
        Party guest;
        Party watcher;
        const Invitation invitation = host.host(record);
        watcher.join(invitation, std::nullopt);
        guest.join(invitation, Seat{"たろう", "random"});
        WAIT_UNTIL(host.asHost().isDelivered() && guest.asGuest().isDone() && watcher.asGuest().isDone());
        QCOMPARE(watcher.steps(), host.steps());
        for (Party* party : {&host, &guest, &watcher})
            party->leave();

        QCOMPARE(watcher.history().size(), 0);
        std::vector<Record> kept;
        for (Party* party : {&host, &guest}) {
            QCOMPARE(party->history().size(), 1);
            QCOMPARE(party->savedTables().size(), 0);
            kept.push_back(await(party->store().load(party->history().front().key)));
        }
        QCOMPARE(stepsOf(kept[1]), stepsOf(kept[0]));
        QCOMPARE(kept[1].banksAt(kept[1].tree.head()), kept[0].banksAt(kept[0].tree.head()));
        QCOMPARE(kept[0].seats[1], (Seat{"たろう", "remote"}));
        QCOMPARE(kept[1].seats[0], (Seat{"random", "remote"}));
    }

    void nobodyMovesUntilEverySeatIsTaken() {
        Party host;
        Record record = recordOf("othello", "");
        record.clock = {1min};
        host.host(record);
        const QSignalSpy refused(&host.model(), &GameModel::illegalMove);
        host.play("f5");
        QCOMPARE(refused.size(), 1);
        QCOMPARE(host.steps(), "");
        QVERIFY(!host.session().clock().isRunning());
        host.leave();
        QCOMPARE(host.savedTables().size(), 0);
    }

    void twoGuestsPlayWhileTheHostWatches() {
        Record record = recordOf("dobutsu", "");
        record.seats = {remoteSeat(), remoteSeat()};
        Party host;
        std::array<Party, 2> guests;
        const Invitation invitation = host.host(record);
        for (Party& guest : guests)
            guest.join(invitation, Seat{{}, "random"});
        WAIT_UNTIL(host.asHost().isDelivered());
        QVERIFY(guests[0].table().ownSeat() != guests[1].table().ownSeat());
        QCOMPARE(guests[0].steps(), host.steps());
        QCOMPARE(guests[1].steps(), host.steps());
        QVERIFY(!host.table().canPropose(Proposal::Rematch));
    }

    void undoGoesBackToTheAskersOwnMove() {
        Pair pair;
        pair.meet(recordOf("othello", "d3 c3"));
        // Those two moves came with the game.
        QVERIFY(!pair.guest.table().canPropose(Proposal::Undo));
        pair.play("b3 b2 f5");
        pair.settle(pair.guest, Proposal::Undo, false);
        QCOMPARE(pair.guest.steps(), "d3 c3 b3 b2 f5");
        pair.settle(pair.guest, Proposal::Undo, true);
        QCOMPARE(pair.host.steps(), "d3 c3 b3");
        QCOMPARE(pair.guest.steps(), "d3 c3 b3");

        pair.host.session().redo();
        QCOMPARE(pair.host.steps(), "d3 c3 b3");
        pair.play("b2 f5 a3 a1 c1");
        QCOMPARE(pair.guest.steps(), "d3 c3 b3 b2 f5 a3 a1 c1 pass");
        pair.settle(pair.host, Proposal::Undo, true);
        QCOMPARE(pair.guest.steps(), "d3 c3 b3 b2 f5 a3");
    }

    void aMoveEndsAnOfferThatItAnswers() {
        Pair pair;
        pair.meet(recordOf("gomoku", ""));
        pair.host.session().offerDraw();
        pair.play("h8");
        QCOMPARE(pair.guest.table().question(), (Offer{Proposal::Draw, Side::First}));
        QVERIFY(!pair.guest.table().canPropose(Proposal::Pause));
        pair.play("h9");
        QVERIFY(!pair.guest.table().question());
        pair.settle(pair.guest, Proposal::Draw, true);
        QCOMPARE(pair.guest.model().headState().outcome().result, Result::Draw);
    }

    void aPauseStopsMovesAndTheClockUntilBothGoOn() {
        Pair pair;
        Record record = recordOf("othello", "");
        record.clock = {1h};
        pair.meet(record);
        pair.settle(pair.guest, Proposal::Pause, true);
        for (const Party* party : {&pair.host, &pair.guest}) {
            QVERIFY(party->session().isPaused());
            QVERIFY(!party->session().clock().isRunning());
        }
        pair.host.play("f5");
        QCOMPARE(pair.host.steps(), "");
        pair.settle(pair.host, Proposal::Resume, true);
        QVERIFY(pair.guest.session().clock().isRunning());
        pair.play("f5");
    }

    void theEngineHelpsOnlyOnceBothAgree() {
        Pair pair;
        pair.meet(recordOf("othello", ""));
        Analyst analyst(pair.host.session(), std::make_shared<Thinker>(pair.host.model().game(), Request()));
        analyst.setScoring({.lines = 1});
        QVERIFY(analyst.isIdle());
        pair.settle(pair.host, Proposal::Help, false);
        QVERIFY(analyst.isIdle());
        pair.settle(pair.host, Proposal::Help, true);
        QVERIFY(analyst.isScoring());
        QVERIFY(pair.guest.session().allowsHelp());
    }

    void aRematchChangesSidesAndTakesTheHandicapAlong() {
        const Game& game = allGames().game("othello");
        Pair pair;
        pair.meet(recordOf("othello", "", {}, game.handicaps({}, Side::Second)[1]));
        QVERIFY(!pair.guest.table().canPropose(Proposal::Rematch));
        pair.guest.session().resign();
        WAIT_UNTIL(pair.guest.asGuest().isDone());
        QCOMPARE(pair.host.model().headState().outcome().winner(), Side::First);
        pair.settle(pair.guest, Proposal::Rematch, true);
        QCOMPARE(pair.guest.table().ownSeat(), Side::First);
        QCOMPARE(pair.guest.model().record().start, game.handicaps({}, Side::First)[1]);
        QCOMPARE(pair.guest.model().record().seats[1].name, "Hana");
        pair.play("f5");
        pair.host.session().resign();
        WAIT_UNTIL(pair.host.asHost().isDelivered());
        QCOMPARE(pair.host.history().size(), 2);
        QCOMPARE(pair.guest.history().size(), 2);
    }

    void aSwapLeavesEachPlayerInTheirSeat() {
        Pair pair;
        pair.meet(recordOf("gomoku", "", {{"rule", "renju"}, {"opening", "soosorv8"}}));
        pair.play("h8 h9 h10 swap");
        QVERIFY(pair.guest.model().headState().turn().isSwapped);
        QCOMPARE(pair.guest.model().seat(Side::First).name, "Taro");
        QVERIFY(pair.host.model().isPersonsTurn());
        pair.play("g9");
        QCOMPARE(pair.guest.model().currentEntry().seat, Side::First);
    }

    void lookingBackAndNotesStayOnTheirOwnSide() {
        Pair pair;
        pair.meet(recordOf("othello", ""));
        pair.play("f5");
        pair.host.model().setComment("my secret plan");
        pair.host.model().goTo(GameTree::root);
        pair.play("d6");
        QCOMPARE(pair.host.model().record().current, GameTree::root);
        QCOMPARE(pair.guest.model().record().tree[1].comment, "");
        QVERIFY(pair.guest.model().isLive());
    }

    void aGuestsClocksAreRightAsSoonAsTheGameEnds() {
        Milliseconds time{0};
        Pair pair;
        pair.host.now = [&] { return time; };
        Record record = recordOf("othello", shortestOthelloGame.substr(0, shortestOthelloGame.size() - 3));
        record.clock = {1min, 2s};
        pair.meet(record);
        Banks atTheEnd{};
        const GameModel& model = pair.guest.model();
        connect(&model, &GameModel::finished, [&] { atTheEnd = model.record().banksAt(model.head()); });
        time += 7s;
        pair.play("c5");
        QCOMPARE(atTheEnd[0], 55s);
    }

    void onlyTheHostsClockEndsAGame() {
        Milliseconds hostTime{0};
        Milliseconds guestTime{0};
        Pair pair;
        pair.host.now = [&] { return hostTime; };
        pair.guest.now = [&] { return guestTime; };
        Record record = recordOf("othello", "");
        record.clock = {1min};
        pair.meet(record);
        hostTime += 7s;
        pair.play("f5");
        QCOMPARE(pair.guest.session().clock().shown(Side::First), 53s);
        guestTime += 2min;
        pair.guest.session().clock().tick();
        QVERIFY(!pair.guest.model().isFinished());

        pair.guest.leave();
        WAIT_UNTIL(pair.host.table().status().presenceOf(Side::Second) == Presence::Away);
        hostTime += 5min;
        pair.guest.join(pair.invitation);
        WAIT_UNTIL(pair.guest.isPlaying());
        QCOMPARE(pair.guest.session().clock().shown(Side::Second), 1min);
        hostTime += 1min;
        WAIT_UNTIL(pair.guest.model().isFinished());
        QCOMPARE(pair.guest.model().headState().outcome().reason, reason::timeUp);
    }

    void eitherSideCanLeaveAndGoOn() {
        Pair pair;
        pair.meet(recordOf("othello", ""));
        pair.play("f5");
        pair.host.leave();
        WAIT_UNTIL(pair.guest.table().halt() == reason::hostLeft);
        QCOMPARE(pair.host.host(pair.host.savedTables().at(0)), pair.invitation);
        WAIT_UNTIL(pair.guest.isPlaying());
        pair.play("d6");

        pair.guest.leave();
        pair.host.play("c3");
        pair.host.session().resign();
        pair.host.leave();
        // The guest has not been told, so the table is still there.
        pair.host.host(pair.host.savedTables().at(0));
        pair.guest.join(pair.invitation);
        WAIT_UNTIL(pair.host.asHost().isDelivered());
        QCOMPARE(pair.guest.steps(), "f5 d6 c3 resign");
        QCOMPARE(pair.host.history().size(), 1);
        QCOMPARE(pair.guest.history().size(), 1);
    }

    void aGameWhosePortIsTakenGoesOnAtAnother() {
        Pair pair;
        pair.meet(recordOf("othello", ""));
        pair.play("f5");
        pair.guest.leave();
        pair.host.leave();
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost, pair.invitation.port));
        const Invitation moved = pair.host.host(pair.host.savedTables().at(0));
        QVERIFY(pair.host.asHost().hasMoved());
        pair.guest.join(moved);
        WAIT_UNTIL(pair.guest.isPlaying());
        pair.play("d6");
    }

    void onlyTheHostCanGiveASeatAway() {
        Pair pair;
        pair.meet(recordOf("othello", ""));
        pair.host.asHost().freeSeat(Side::Second);
        QVERIFY(pair.host.isPlaying());
        pair.guest.leave();
        WAIT_UNTIL(pair.host.table().status().presenceOf(Side::Second) == Presence::Away);
        Party other;
        other.join(pair.invitation, Seat{"Jiro"});
        WAIT_UNTIL(other.endedBy == reason::seatTaken);
        QCOMPARE(other.savedTables().size(), 0);
        pair.host.asHost().freeSeat(Side::Second);
        other.join(pair.invitation, Seat{"Jiro"});
        WAIT_UNTIL(other.isPlaying());
        QCOMPARE(pair.host.model().seat(Side::Second).name, "Jiro");
        pair.guest.join(pair.invitation);
        WAIT_UNTIL(pair.guest.endedBy == reason::seatTaken);
    }

    void aSavedTableOfVersion1Opens() {
        const auto listing = TableFolder(SANBAN_SOURCE_DIR "/tests/fixtures/tables").list(allGames());
        QCOMPARE(listing.troubles, QStringList());
        const SavedTable& table = listing.tables.at(0);
        QVERIFY(table.isHost);
        QCOMPARE(stepsOf(*table.record), "f5 d6 c3");
        QVERIFY(looksLikeSecret(table.tokens[1]));
    }

    void aDamagedTableIsReportedAndLeftAlone() {
        Party party;
        QVERIFY(QDir(party.folder()).mkdir("network"));
        const QString file = party.folder() + "/network/damaged.json";
        writeBytes(file, R"({"version": 1, "hosts": true)");
        const auto listing = TableFolder(party.folder()).list(allGames());
        QCOMPARE(listing.tables.size(), 0);
        QVERIFY(listing.troubles.join("").contains("damaged.json"));
        QVERIFY(QFile::exists(file));
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
