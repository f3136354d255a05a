#include "core/support/words.h"
#include "tests/support/hosting.h"

#include <QClipboard>

using namespace sanban;
using namespace sanban::network;

namespace {

void joinInWindow(const WindowFixture& fixture, const QString& link, const char* button = "join") {
    fixture.trigger("friends");
    fixture.find<QLineEdit>("invitation").setText(link);
    fixture.press(button);
}

bool isEnabled(const WindowFixture& fixture, const char* action) {
    return fixture.find<QAction>(action).isEnabled();
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowHostsAndJoinsWholeGames_data() { addRowForEachGame(); }
    void theWindowHostsAndJoinsWholeGames() {
        const Game& game = fetchGame();
        const WindowFixture fixture;
        Party other;
        for (const bool hosts : {true, false}) {
            if (hosts) {
                other.join(hostInWindow(fixture, game.id()), Seat{{}, "level3"});
            } else {
                Record record = recordOf(game.id(), "");
                record.seats = {remoteSeat(), Seat{{}, "level3"}};
                joinInWindow(fixture, other.host(record).link());
            }
            WAIT_UNTIL(other.isPlaying() && fixture.navigator().session() != nullptr);
            const GameModel& model = fixture.model();
            for (Random random(1); !model.isFinished();) {
                const NodeId before = model.head();
                const std::vector<Move> moves = model.state().legalMoves();
                fixture.click(moves[random.below(moves.size() - (moves.back().isPass() ? 1 : 0))]);
                WAIT_UNTIL(model.head() != before && (model.isPersonsTurn() || model.isFinished()));
            }
            WAIT_UNTIL(other.steps() == stepsOf(model.record()));
            QCOMPARE(fixture.history().size(), hosts ? 1 : 2);
            QCOMPARE(fixture.page().people().name(Side::Second), "level3");
        }
        QVERIFY(!fixture.hasUnfinished(game.id()));
        QCOMPARE(fixture.progress().ratings(game).size(), 1);
    }

    void theInvitationShowsUntilTheSeatsAreTaken() {
        const WindowFixture fixture;
        const Invitation invitation = hostInWindow(fixture, "othello", [&] {
            fixture.pick("mode", "guests");
            fixture.pick("handicap", "2");
        });
        QCOMPARE(invitation.host, "127.0.0.1");
        QCOMPARE(fixture.text("status"), reason::seatOpen.words());
        fixture.press("copyLink");
        QCOMPARE(QGuiApplication::clipboard()->text(), invitation.link());
        std::array<Party, 3> guests;
        guests[0].join(invitation, Seat{"<b>%2"});
        WAIT_UNTIL(guests[0].table().session() != nullptr);
        QVERIFY(fixture.find("invitationCard").isVisible());
        guests[1].join(invitation);
        guests[2].join(invitation, std::nullopt);
        WAIT_UNTIL(fixture.text("tableNews") == "Watching: 1" && guests[1].isPlaying());
        QVERIFY(!fixture.find("invitationCard").isVisible());
        QCOMPARE(fixture.text("status"), "<b>%2 to move");
        QCOMPARE(guests[1].model().state().diagram().piecesOf(Side::Second), 4);
        fixture.click("f5");
        QCOMPARE(stepsOf(fixture.model().record()), "");

        fixture.trigger("launcher");
        fixture.answer(QMessageBox::RejectRole);
        QVERIFY(!RawGuest(invitation).isClosed());
        fixture.trigger("launcher");
        fixture.answer(QMessageBox::AcceptRole);
        QVERIFY(fixture.text("trouble").contains("unfinished"));
        QVERIFY(RawGuest(invitation).isClosed());
    }

    void helpAndUndoNeedTheOtherSidesYes() {
        const WindowFixture fixture;
        Party guest;
        guest.join(hostInWindow(fixture, "othello"));
        WAIT_UNTIL(guest.isPlaying());
        fixture.trigger("scores");
        for (const char* action : {"analysis", "study", "editor", "reviewing", "findWin", "explorer"})
            QVERIFY2(!isEnabled(fixture, action), action);
        fixture.trigger("hint");
        QVERIFY(fixture.analyst().isIdle());
        QVERIFY(fixture.analyst().scores().empty());
        WAIT_UNTIL(guest.table().question());
        QCOMPARE(fixture.text("tableNews"), "Waiting for Taro to answer…");
        guest.table().answer(true);
        WAIT_UNTIL(!fixture.analyst().scores().empty());
        QVERIFY(isEnabled(fixture, "study"));

        fixture.click("f5");
        fixture.trigger("undo");
        QCOMPARE(fixture.moveNumber(), 1);
        WAIT_UNTIL(guest.table().question());
        guest.table().answer(true);
        WAIT_UNTIL(fixture.moveNumber() == 0);
    }

    void lookingBackAndStudyDisturbNeitherTheGameNorAQuestion() {
        const WindowFixture fixture;
        Party guest;
        guest.join(hostInWindow(fixture, "othello"));
        WAIT_UNTIL(guest.isPlaying());
        fixture.click("f5");
        guest.table().propose(Proposal::Help);
        WAIT_UNTIL(!fixture.text("question").isEmpty() && guest.steps() == "f5");
        fixture.model().step(-1);
        fixture.press("yes");
        fixture.trigger("study");
        fixture.click("f5 f6");
        guest.play("d6");
        WAIT_UNTIL(guest.steps() == "f5 d6");
        QCOMPARE(fixture.model().state().text(),
                 parsePositionLine(guest.model().game(), {}, "startpos moves f5 f6")->text());
        QCOMPARE(fixture.text("tableNews"), "It is your turn in the game.");
        fixture.press("playOn");
        fixture.click("c3");
        WAIT_UNTIL(guest.steps() == "f5 d6 c3");
    }

    void aJoinedGameGoesOnAfterARestart() {
        WindowFixture fixture;
        Party host;
        joinInWindow(fixture, host.host(recordOf("othello", "f5")).link());
        WAIT_UNTIL(fixture.navigator().session() != nullptr);
        fixture.click("d6");
        WAIT_UNTIL(fixture.moveNumber() == 2);
        fixture.restart();
        QVERIFY(fixture.text("trouble").contains("A game with a friend is unfinished."));
        host.play("c3");
        fixture.trigger("friends");
        fixture.press("continue");
        WAIT_UNTIL(fixture.moveNumber() == 3);

        host.session().resign();
        WAIT_UNTIL(fixture.text("status") == "You won!");
        fixture.press("playAgain");
        WAIT_UNTIL(host.table().question());
        host.table().answer(true);
        WAIT_UNTIL(!fixture.model().isFinished());
        QCOMPARE(fixture.page().people().person(), Side::First);

        fixture.trigger("friends");
        fixture.answer(QMessageBox::AcceptRole);
        fixture.press("discard");
        fixture.answer(QMessageBox::AcceptRole);
        QCOMPARE(TableFolder(fixture.path("games")).list(allGames()).tables.size(), 0);
        QCOMPARE(fixture.history().size(), 1);
    }

    void aHostsNewGameKeepsTheGuestAndTheSetUp() {
        const WindowFixture fixture;
        fixture.window().resize(683, 384);
        Party guest;
        guest.join(hostInWindow(fixture, "dobutsu", [&] { fixture.pick("side", "second"); }),
                   Seat{std::string(40, 'W')});
        WAIT_UNTIL(guest.isPlaying());
        const QWidget& card = fixture.find("farCard");
        fixture.settle();
        QVERIFY(card.mapTo(&fixture.window(), card.rect().topRight()).x() < fixture.window().width());
        fixture.resign();
        WAIT_UNTIL(static_cast<Host*>(fixture.window().network().table())->isDelivered());
        fixture.trigger("newGame");
        fixture.pick("handicap", "1");
        fixture.acceptDialog();
        WAIT_UNTIL(!guest.model().isFinished() && guest.isPlaying());
        QCOMPARE(guest.table().ownSeat(), Side::First);
        QCOMPARE(guest.model().record().start, guest.model().game().handicaps({}, Side::First)[0]);
        QCOMPARE(guest.history().size(), 1);
        QCOMPARE(
            ui::Setup::recall(fixture.window().profiles(), fixture.presentation("dobutsu")).handicap.step, 0);
    }

    void aGameThatNobodyJoinedEndsForItsWatchers() {
        const WindowFixture fixture;
        Party watcher;
        watcher.join(hostInWindow(fixture, "othello"), std::nullopt);
        WAIT_UNTIL(watcher.table().session() != nullptr);
        fixture.trigger("launcher");
        WAIT_UNTIL(watcher.endedBy == reason::hostClosed);
    }

    void aHostWhoLeavesAfterTheEndIsNoTrouble() {
        const WindowFixture fixture;
        Party other;
        joinInWindow(fixture, other.host(recordOf("othello", "")).link());
        WAIT_UNTIL(other.isPlaying() && fixture.navigator().session() != nullptr);
        other.session().resign();
        WAIT_UNTIL(fixture.model().isFinished());
        other.table().close();
        WAIT_UNTIL(fixture.text("tableNews") == wordsOf(reason::disconnected));
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void aRefusalIsExplainedOnThePage() {
        const WindowFixture fixture;
        Party host;
        Party seated;
        const Invitation invitation = host.host(recordOf("dobutsu", ""));
        seated.join(invitation);
        WAIT_UNTIL(seated.isPlaying());
        const std::map<QString, Reason> cases{
            {"hello", reason::notAnInvitation},
            {invitation.link().chopped(32) + newSecret(), reason::notInvited},
            {invitation.link(), reason::seatTaken}};
        for (const auto& [link, why] : cases) {
            joinInWindow(fixture, link);
            WAIT_UNTIL(fixture.text("joining") == why.words());
        }
        joinInWindow(fixture, invitation.link(), "watch");
        WAIT_UNTIL(fixture.navigator().session() != nullptr);
        QCOMPARE(fixture.text("status"), "Hana to move");
        QVERIFY(!isEnabled(fixture, "resign"));
    }
};

QTEST_MAIN(NetworkTest)
#include "network_test.moc"
