#include "tests/support/window_fixture.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTableWidget>

using namespace sanban;
using namespace std::chrono_literals;

class ClubTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SANBAN_HOME", m_home.path().toUtf8()); }

    void peoplePlayThroughAnOpeningRuleAndAgreeADraw() {
        WindowFixture fixture;
        fixture.start("gomoku", "human", {{"opening", "soosorv8"}});
        fixture.click("h8");
        QCOMPARE(fixture.text("prompt"), "Black: Place a stone inside the central 3×3.");
        QCOMPARE(fixture.view().board().snapshot().notes.prompt->allowed.size(), 9);
        fixture.click("h9 h10");
        QVERIFY(fixture.text("detail").contains("Kansei"));
        fixture.press("swap");
        fixture.click("h7");
        fixture.press("offers2");
        fixture.press("stay");
        fixture.click("g8 i8");
        QVERIFY(fixture.view().bubble().text().contains("symmetric"));

        fixture.restart("ja");
        fixture.press("continue", "gomoku");
        QVERIFY(fixture.text("detail").contains("寒星"));
        fixture.click("g9 g9 g10");
        QVERIFY(fixture.text("prompt").isEmpty() && fixture.moveNumber() == 6);
        fixture.trigger("offerDraw");
        fixture.press("yes");
        QVERIFY(fixture.model().state().outcome() == Outcome::draw(reason::agreement));
    }

    void theClockIsChosenPausedKeptAndRunsOut() {
        WindowFixture fixture;
        fixture.starter().askSetUp(fixture.presentation("othello"));
        fixture.settle();
        fixture.find<QComboBox>("second", WindowFixture::dialog()).setCurrentIndex(0);
        fixture.find<QComboBox>("clock", WindowFixture::dialog()).setCurrentText("Increment");
        fixture.acceptDialog();
        fixture.focus();
        fixture.click("f5");
        QVERIFY(fixture.model().record().clock == (TimeControl{10min, 10s}) && clockOf(fixture).isRunning());
        QTest::qWait(30);
        fixture.trigger("pause");
        QVERIFY(!clockOf(fixture).isRunning() && fixture.text("status") == "Paused");
        const Milliseconds spent = fixture.model().record().spent;
        fixture.restart();
        fixture.press("continue", "othello");
        QVERIFY(spent >= 30ms && fixture.model().record().spent >= spent && clockOf(fixture).isRunning());

        Record hurried = recordOf("dobutsu", "2c2b");
        hurried.clock = {50ms};
        fixture.resume(hurried);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("status"), "Sente wins!", patience);
        QVERIFY(fixture.text("detail").endsWith("Time ran out"));
    }

    void anAddedEnginePlaysAndAnalyses() {
        const WindowFixture fixture;
        addEngine(fixture, "engine othello");
        fixture.start("othello", "engine:Twin");
        fixture.click("f5");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 2, patience);
        fixture.trigger("analysis");
        fixture.find<QComboBox>("source").setCurrentText("Twin");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.view().board().overlay().candidates.size(), 3, patience);
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void theTestButtonFindsTheProtocolAndTheOptions() {
        const WindowFixture fixture;
        fixture.trigger("engines");
        fixture.press("add");
        fixture.press("test");
        QVERIFY(fixture.text("fault").startsWith("There is no program"));
        fixture.find<QLineEdit>("program").setText(SANBAN_CLI_PROGRAM);
        fixture.find<QLineEdit>("arguments").setText("engine dobutsu");
        fixture.press("test");
        QCOMPARE(fixture.text("verdict"), "Testing…");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("verdict").endsWith("speaks USI. It can play and analyse."),
                                 patience);
        const auto& options = fixture.find<QTableWidget>("options");
        QVERIFY(options.item(0, 0)->text() == "MultiPV" && options.item(0, 2)->text() == "1");
        options.item(0, 1)->setText("2");
        fixture.find<QDoubleSpinBox>("seconds").setValue(2.5);
        fixture.find<QLineEdit>("name").setText("Twin");
        fixture.acceptDialog();
        fixture.focus();

        fixture.trigger("engines");
        QCOMPARE(fixture.find<QComboBox>("protocol").currentData(), "usi");
        QCOMPARE(fixture.find<QDoubleSpinBox>("seconds").value(), 2.5);
        QCOMPARE(fixture.find<QTableWidget>("options").item(0, 1)->text(), "2");
    }

    void aSwapIsToldWithThePlayersName() {
        const WindowFixture fixture;
        const Record record = recordOf("gomoku", "h8 h9 j10 swap g7 offers2 stay", {{"opening", "soosorv8"}});
        const ui::Presentation& presentation = fixture.presentation("gomoku");
        const Line line =
            Line::trace(presentation.game(), record, record.tree.pathTo(record.current), record.current);
        const auto nameOf = [&](int index) {
            const LineEntry& entry = line.entries[index];
            return presentation.stepName(line.state->diagram(), entry, record.tree[entry.node].step,
                                         {"", "Aki"});
        };
        QCOMPARE(nameOf(4), "Aki swaps to Black");
        QCOMPARE(nameOf(7), "Aki stays Black");
    }

    void aFailingEngineKeepsTheGame() {
        const WindowFixture fixture;
        addEngine(fixture, "--no-such-flag");
        fixture.start("othello", "engine:Twin");
        fixture.click("f5");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("trouble").contains("Engine Twin: It ended"), patience);
        QVERIFY(fixture.text("status") == "Paused" && fixture.hasUnfinished("othello"));
    }

    void aRecordNeverStartsAnEngine() {
        const WindowFixture fixture;
        addEngine(fixture, "--no-such-flag");
        Record record = recordOf("othello", "f5");
        record.seats[1].player = "engine:Twin";
        makeRecordIo(allGames()).writeFile(record, m_home.filePath("gift.sanban"));
        fixture.openFile(m_home.filePath("gift.sanban"));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.navigator().session() != nullptr, patience);
        QVERIFY(!fixture.session().isThinking() && fixture.analyst().isIdle());
        fixture.press("playOn");
        QCOMPARE(fixture.find<QComboBox>("second", WindowFixture::dialog()).currentData(), "human");
    }

private:
    static GameClock& clockOf(const WindowFixture& fixture) { return fixture.session().clock(); }

    static void addEngine(const WindowFixture& fixture, const QString& arguments) {
        fixture.trigger("engines");
        fixture.press("add");
        fixture.find<QLineEdit>("name").setText("Twin");
        fixture.find<QComboBox>("protocol").setCurrentText("Othello · NBoard");
        fixture.find<QLineEdit>("arguments").setText(arguments);
        fixture.acceptDialog();
        QVERIFY(fixture.text("fault").startsWith("There is no program"));
        fixture.find<QLineEdit>("program").setText(SANBAN_CLI_PROGRAM);
        fixture.acceptDialog();
        fixture.focus();
    }

    QTemporaryDir m_home;
};

QTEST_MAIN(ClubTest)
#include "club_test.moc"
