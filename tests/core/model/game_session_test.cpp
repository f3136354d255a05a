#include "core/model/exercise.h"
#include "core/model/reviewer.h"
#include "tests/support/games.h"

#include <QSignalSpy>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

GameSession sessionOf(Record record, const char* second = "human") {
    record.seats[1].player = second;
    const Game& game = allGames().game(record.game);
    return {game, std::move(record), {localPlayers(game, std::make_shared<Thinker>(game), Pace::instant())}};
}

void submit(GameSession& session, std::string_view moves) {
    for (const std::string_view move : splitWords(moves))
        session.submit(*session.model().state().parseMove(move));
}

std::string mainLineOf(const GameModel& model) {
    std::string text;
    for (const NodeId node : model.record().tree.mainLine())
        text += (text.empty() ? "" : " ") + model.record().tree[node].step.text;
    return text;
}

/// A player that the session knows nothing about, as one on another computer would be.
struct ScriptedPlayer : Player {
    void observe(const Position& position) override {
        heard << QString::fromStdString(position.positionLine);
    }
    void go(std::optional<Milliseconds> /*allowance*/) override { heard << "go"; }
    void stop() override { heard << "stop"; }
    void considerDraw() override { heard << "draw?"; }

    QStringList heard;
};

struct MissingData {
    explicit MissingData(const DataFolders& /*folders*/) {}
    static bool isPrepared() { return false; }
    static std::optional<std::filesystem::path> prepare(const StopFlag& /*stop*/,
                                                        const ProgressCallback& /*progress*/) {
        throw std::runtime_error("no memory");
    }
};

struct NeedyEngine : tictactoe::Engine {
    explicit NeedyEngine(std::shared_ptr<MissingData> given) : data(std::move(given)) {}

    std::shared_ptr<MissingData> data;
};

/// Tic-tac-toe, with data that can never be made.
struct NeverPrepared : DefinitionBase<tictactoe::Position, NeedyEngine, MissingData> {
    using Plain = tictactoe::Definition;
    static constexpr auto id = Plain::id;
    static constexpr auto editRules = Plain::editRules;
    static constexpr auto levels = Plain::levels;
    static constexpr auto features = Plain::features;
    static constexpr auto start = Plain::start;
    static constexpr auto compose = Plain::compose;
};

} // namespace

class GameSessionTest : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { Thinker::waitForAll(); }

    void aComputerWithNoMovePasses() {
        Record record = recordOf("othello", beforeOthelloPass);
        record.seats[0].player = "level10";
        auto session = sessionOf(record);
        GameModel& model = session.model();
        submit(session, "c1");
        QVERIFY(mainLineOf(model).ends_with("c1 pass"));
        QVERIFY(model.isPersonsTurn() && !session.isThinking());
    }

    void undoWhileTheComputerThinksLeavesTheGamePlayable() {
        auto session = sessionOf(recordOf("gomoku", "h8 h9"), "level3");
        GameModel& model = session.model();
        submit(session, "i8");
        QVERIFY(session.isThinking());
        session.undo();
        QTest::qWait(100);
        QCOMPARE(model.currentEntry().number, 2);
        QVERIFY(!session.isThinking());
        submit(session, "g7");
        QTRY_COMPARE_WITH_TIMEOUT(model.currentEntry().number, 4, 60'000);
    }

    void theComputerWaitsWhileThePastIsShownAndThenAnswersThatPosition() {
        auto session = sessionOf(recordOf("gomoku", "h8 h9 i8 i9 j8"), "level2");
        GameModel& model = session.model();
        QSignalSpy failed(&session, &GameSession::failed);
        model.step(-2);
        QTest::qWait(100);
        QCOMPARE(mainLineOf(model), "h8 h9 i8 i9 j8");
        model.playOn(model.record().seats);
        QTRY_COMPARE_WITH_TIMEOUT(model.lineIndex(), 4, 60'000);
        QVERIFY(failed.isEmpty() && model.isPersonsTurn());
    }

    void pauseHoldsAGameOfComputers() {
        Record record = recordOf("gomoku", "");
        record.seats[0].player = "level1";
        auto session = sessionOf(record, "level1");
        GameModel& model = session.model();
        session.setPaused(true);
        QTest::qWait(100);
        QCOMPARE(model.lineIndex(), 0);
        session.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(model.lineIndex() > 1, 60'000);
    }

    void aFailingEngineIsToldOfAndPausesTheGame() {
        auto session = sessionOf(recordOf("othello", "f5"), "nobody");
        QSignalSpy failed(&session, &GameSession::failed);
        QVERIFY(failed.wait(60'000));
        QVERIFY(failed[0][0].toString().contains("nobody"));
        QVERIFY(session.isPaused());
    }

    void anyKindOfPlayerMovesAtTheHeadWhereverThePersonLooks() {
        std::array<ScriptedPlayer*, 2> players{};
        const auto createPlayer = [&](const Record& /*record*/, Side seat) {
            auto player = std::make_unique<ScriptedPlayer>();
            players[indexOf(seat)] = player.get();
            return player;
        };
        GameSession session(allGames().game("othello"), recordOf("othello", "f5"),
                            {.players = createPlayer, .waitsForViewer = false});
        GameModel& model = session.model();
        model.goTo(GameTree::root);
        emit players[0]->moved(*model.headState().parseMove("d6"));
        QCOMPARE(mainLineOf(model), "f5");
        emit players[1]->moved(*model.headState().parseMove("f6"));
        QCOMPARE(mainLineOf(model), "f5 f6");
        QCOMPARE(model.record().current, GameTree::root);

        emit players[1]->drawAnswered(true);
        QVERIFY(!model.isFinished());
        emit players[0]->drawOffered();
        emit players[1]->drawAnswered(false);
        emit players[1]->resigned();
        QVERIFY(model.headState().outcome() == Outcome::win(Side::First, reason::resignation));
        QCOMPARE(players[1]->heard.first(5),
                 (QStringList{"startpos moves f5", "go", "stop", "startpos moves f5 f6", "draw?"}));
    }

    void theComputerTakesADrawOnlyWhenItIsBehind() {
        for (const auto& [moves, agrees] :
             {std::pair{"h8 a1 i8 a15 j8 o1", true}, {"a1 h8 a15 i8 o1 i9", false}}) {
            auto session = sessionOf(recordOf("gomoku", moves), "level3");
            QSignalSpy declined(&session, &GameSession::drawDeclined);
            session.offerDraw();
            QTRY_VERIFY_WITH_TIMEOUT(!session.isThinking(), 60'000);
            QCOMPARE(session.model().state().outcome() == Outcome::draw(reason::agreement), agrees);
            QCOMPARE(declined.isEmpty(), agrees);
        }
    }

    void turningScoresOnDoesNotDropAQuestion() {
        auto session = sessionOf(recordOf("gomoku", "h8 h9 i8 a1 j8 a2"));
        Analyst analyst(session, std::make_shared<Thinker>(session.model().game()));
        Adviser adviser(analyst);
        QSignalSpy found(&adviser, &Adviser::winFound);
        adviser.askWin();
        analyst.setScoring({3, 100ms});
        analyst.setBackgroundTasks({});
        QTRY_VERIFY_WITH_TIMEOUT(!analyst.scores().empty(), 60'000);
        QCOMPARE(found.size(), 1);
    }

    void aReviewEndsWhenTheEnginesDataCannotBeMade() {
        const GameAdapter<NeverPrepared> game({});
        const auto thinker = std::make_shared<Thinker>(game);
        GameSession session(game, recordOf("tictactoe", "4 0"),
                            {localPlayers(game, thinker, Pace::instant())});
        Analyst analyst(session, thinker);
        Preparer preparer(game);
        Reviewer reviewer(analyst, preparer);
        const QSignalSpy failed(&preparer, &Preparer::failed);
        for (const int attempt : {1, 2}) {
            reviewer.start();
            QVERIFY(reviewer.isRunning());
            QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), 60'000);
            QCOMPARE(failed.size(), attempt);
        }
    }
};

QTEST_GUILESS_MAIN(GameSessionTest)
#include "game_session_test.moc"
