#include "core/record/sanban_format.h"
#include "tests/support/browser.h"
#include "tests/support/hosting.h"

#include <QStandardPaths>

using namespace sanban;

/// A phone's browser against the real window. SANBAN_BROWSER names the browser. Without it, the test looks
/// for Chromium, and is skipped if there is none.
class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QString program =
            qEnvironmentVariable("SANBAN_BROWSER", QStandardPaths::findExecutable("chromium"));
        if (program.isEmpty())
            QSKIP("There is no Chromium.");
        m_browser = std::make_unique<Browser>(program);
    }

    void cleanup() {
        QCOMPARE(std::exchange(m_browser->errors, {}), QStringList());
        for (const QString& request : std::exchange(m_browser->requests, {}))
            QVERIFY2(request.startsWith("http://127.0.0.1:") || request.startsWith("data:"),
                     qPrintable(request));
    }

    void cleanupTestCase() { m_browser.reset(); }

    void aPhonePlaysToTheEnd_data() { addRowForEachGame(); }
    void aPhonePlaysToTheEnd() {
        const Game& game = fetchGame();
        const QString id = QString::fromUtf8(game.id());
        const WindowFixture fixture;
        const QString link = hostInWindow(fixture, game.id()).link();
        m_browser->open(link);
        WAIT_UNTIL(m_browser->count("#board button") > 0);
        m_browser->savePicture(id + "-1-arriving");
        const QString name = "<img src=x>%1 はな";
        m_browser->tap("#name");
        m_browser->call("Input.insertText", {{"text", name}});
        sit(fixture);
        QCOMPARE(fixture.page().people().name(Side::Second), name);
        WAIT_UNTIL(m_browser->text("#near .name") == name);

        const GameModel& model = fixture.model();
        const auto engine = game.createEngine();
        for (std::uint64_t turn = 0; !model.isFinished(); ++turn) {
            const NodeId before = model.head();
            const Move move = engine->choose(model.state(), "level2", {.seed = turn});
            if (turn == 3)
                m_browser->open(link);
            if (turn == 5)
                m_browser->savePicture(id + "-2-playing");
            if (model.isPersonsTurn())
                fixture.click(move);
            else
                tapMove(fixture, move);
            WAIT_UNTIL(model.head() != before);
            QVERIFY(!QTest::currentTestFailed());
        }

        QDir(m_browser->downloads()).removeRecursively();
        m_browser->tap("#actions-download");
        m_browser->savePicture(id + "-3-over");
        const auto downloaded = [this] { return QDir(m_browser->downloads()).entryInfoList({"*.sanban"}); };
        WAIT_UNTIL(!downloaded().isEmpty());
        QCOMPARE(stepsOf(readSanbanFile(downloaded()[0].filePath(), allGames())), stepsOf(model.record()));
        QCOMPARE(m_browser->count(".cell img:not([hidden])"),
                 std::ranges::count_if(model.state().diagram().cells,
                                       [](Piece piece) { return piece.count > 0; }));
        QCOMPARE(m_browser->evaluate("document.documentElement.scrollWidth").toInt(), 390);
        const Diagram start = game.start({})->diagram();
        QVERIFY(m_browser->evaluate("document.querySelector('#board button:last-child').ariaLabel")
                    .toString()
                    .startsWith(fixture.presentation(game.id()).cellName(start, start.cellCount() - 1)));
        QCOMPARE(fixture.history().size(), 1);
        WAIT_UNTIL(static_cast<network::Host*>(fixture.window().network().table())->isDelivered());
    }

    void thePageAsksAnswersAndLooksBackInEachLanguage() {
        WindowFixture fixture;
        m_browser->open(hostInWindow(fixture, "othello").link());
        sit(fixture);
        fixture.click("f5");
        const std::map<QString, QString> turns{
            {"ja", "あなたの番です"}, {"ja-Hira", "きみの ばんだよ"}, {"en", "Your turn"}};
        for (const auto& [language, words] : turns) {
            m_browser->choose("#language", language);
            WAIT_UNTIL(m_browser->text("#status") == words);
            m_browser->savePicture("language-" + language);
        }
        m_browser->choose("#say", "greeting");
        WAIT_UNTIL(fixture.page().notice().text().contains("Let's have a good game!"));
        m_browser->choose("#language", "en");

        m_browser->tapCell(0);
        WAIT_UNTIL(m_browser->text("#notice") ==
                   fixture.model().state().refusal(Move::at(0))->reason.words());
        m_browser->tap("#looking-previous");
        WAIT_UNTIL(m_browser->count(".cell img:not([hidden])") == 4);
        QVERIFY(fixture.model().isLive());
        m_browser->tap("#looking-latest");
        tapMove(fixture, fixture.moveOf("d6"));
        m_browser->tap("#actions-undo");
        WAIT_UNTIL(!fixture.text("question").isEmpty());
        fixture.press("yes");
        QCOMPARE(stepsOf(fixture.model().record()), "f5");

        fixture.restart();
        WAIT_UNTIL(m_browser->count(".offline") == 1);
        m_browser->savePicture("offline");
        fixture.trigger("friends");
        fixture.press("continue");
        tapMove(fixture, fixture.moveOf("f6"));
        WAIT_UNTIL(stepsOf(fixture.model().record()) == "f5 f6");

        m_browser->tap("#actions-resign");
        m_browser->tap("#answers-yes");
        WAIT_UNTIL(fixture.model().isFinished());
        fixture.press("playAgain");
        WAIT_UNTIL(m_browser->text("#asked").contains("play again"));
        m_browser->savePicture("question");
        m_browser->tap("#answers-yes");
        WAIT_UNTIL(m_browser->text("#status") == "Your turn");
        QCOMPARE(fixture.page().people().person(), Side::Second);
    }

    void theBoardKeepsTheFocusWhenItsArtComesAgain() {
        const WindowFixture fixture;
        m_browser->open(hostInWindow(fixture, "othello").link());
        WAIT_UNTIL(m_browser->count("#board button") > 0);
        m_browser->evaluate("document.querySelector('#board button').focus()");
        m_browser->choose("#language", "ja");
        WAIT_UNTIL(m_browser->count("#board button[aria-label*=黒]") > 0);
        QVERIFY(m_browser->evaluate("document.activeElement.matches('#board button')").toBool());
    }

    void anOpeningRuleAndAClockWorkOnThePage() {
        const WindowFixture fixture;
        Record record = recordOf("gomoku", "", {{"rule", "renju"}, {"opening", "soosorv8"}});
        record.clock = {std::chrono::minutes(10)};
        ui::Setup{record.options, {Seat(), Seat{{}, "level1"}}, false, {}, record.clock}.remember(
            fixture.window().profiles(), fixture.presentation("gomoku"), ui::Setup::Use::Hosting);
        m_browser->resize({844, 390});
        m_browser->open(hostInWindow(fixture, "gomoku").link());
        sit(fixture);
        QCOMPARE(m_browser->text("#near .clock"), "10:00");
        Random random(3);
        for (const GameModel& model = fixture.model(); model.state().turn().isOpening;) {
            const NodeId before = model.head();
            const Move move = random.pick(model.state().legalMoves());
            if (model.isPersonsTurn()) {
                fixture.session().submit(move);
            } else {
                m_browser->savePicture("opening-" + QString::number(before));
                tapMove(fixture, move);
            }
            WAIT_UNTIL(model.head() != before);
        }
        m_browser->resize({390, 664});
    }

    void aHostWithNoPicturesListsTheMoves() {
        Party host;
        m_browser->open(host.host(recordOf("othello", "f5")).link());
        m_browser->tap("#sit-second");
        m_browser->tap("#choices button");
        WAIT_UNTIL(host.model().mainLine().lastIndex() == 2);
        WAIT_UNTIL(m_browser->text("#picture").toStdString() == host.model().state().picture());
        m_browser->savePicture("terminal");
    }

private:
    void sit(const WindowFixture& fixture) {
        m_browser->tap("#sit-second");
        WAIT_UNTIL(!fixture.window().network().table()->halt() && m_browser->count("#actions-resign") == 1);
    }

    void tapMove(const WindowFixture& fixture, Move move) {
        const NodeId before = fixture.model().head();
        WAIT_UNTIL(m_browser->count("body:not(.offline) #near.to-act") == 1 &&
                   m_browser->evaluate("Number(document.body.dataset.step)").toInt() ==
                       fixture.model().lineIndex());
        if (!move.hasCell())
            return m_browser->tap(QString("#choices-%1_%2").arg(move.from).arg(move.to));
        if (move.from != noCell)
            m_browser->tapCell(move.from);
        m_browser->tapCell(move.to);
        if (fixture.view().board().gesture() == ui::BoardScene::Gesture::AimAndPlace) {
            QCOMPARE(m_browser->count(".cell.ghost"), 1);
            QCOMPARE(fixture.model().head(), before);
            if (before == 7)
                m_browser->savePicture("aiming");
            m_browser->tapCell(move.to);
        }
    }

    std::unique_ptr<Browser> m_browser;
};

QTEST_MAIN(BrowserTest)
#include "browser_test.moc"
