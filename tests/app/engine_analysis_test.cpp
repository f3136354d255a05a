#include "core/model/analyst.h"
#include "core/model/engine_player.h"
#include "core/protocol/engine_trial.h"
#include "core/protocol/outside_engine.h"
#include "core/search/random.h"
#include "tests/support/games.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <iostream>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 60'000;

/// This program again, as Sanban's own engine. It adds a byte to a file, which so counts its starts.
int serve(const QString& id, const QString& tally) {
    QFile file(tally);
    if (!file.open(QIODevice::Append) || !file.putChar('x'))
        return 1;
    file.close();
    const Protocols protocols = makeProtocols();
    const Protocol& protocol = *findProtocol(protocols, id.toStdString());
    std::cin.tie(nullptr);
    protocol.serve(allGames().game(protocol.game), std::cin, std::cout, 1);
    return 0;
}

Record eightMovesOf(const Game& game) {
    const auto engine = game.createEngine();
    const auto state = game.start({});
    std::string moves;
    for (std::uint64_t ply = 0; ply < 8; ++ply) {
        const Move move = engine->choose(*state, "level6", {.seed = ply});
        moves += state->moveText(move) + ' ';
        state->play(move);
    }
    return recordOf(game.id(), moves);
}

} // namespace

/// Another engine in the study of a game, with Sanban's own at the far end of each protocol.
class EngineAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { Thinker::waitForAll(); }

    void steppingNeverRestartsTheEngine_data() { addRowForEachProtocol(); }
    void steppingNeverRestartsTheEngine() {
        const Protocol& protocol = *findProtocol(m_protocols, QTest::currentDataTag());
        const Game& game = allGames().game(protocol.game);
        const EngineProfile profile = profileOf(protocol);
        const auto thinker = std::make_shared<Thinker>(game, Request(), [&game, profile](const PlayerId&) {
            return createEditableEngine(makeProtocols(), [profile] { return EngineProfile(profile); }, game,
                                        {});
        });
        GameSession session(game, eightMovesOf(game), {localPlayers(game, thinker, Pace::instant())});
        session.model().study();
        Analyst analyst(session, thinker);
        const QSignalSpy failed(&analyst, &Analyst::failed);
        analyst.setScoring({.lines = 2, .source = profile.player()});
        // The first steps come while the engine is still starting, and the later ones while it thinks.
        for (int step = 0; step < 14; ++step) {
            session.model().step(step < 7 ? -1 : 1);
            if (step % 4 == 3)
                QTRY_COMPARE_WITH_TIMEOUT(analyst.scores().size(), 2, patience);
            QTest::qWait(step % 3);
        }
        QTRY_COMPARE_WITH_TIMEOUT(analyst.scores().size(), 2, patience);
        QVERIFY(analyst.status().depth > 0 && failed.isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(starts(), 1, patience);
    }

    void aPositionThatTheProtocolCannotTellKeepsTheEngineAndAnEditDoesNot() {
        const Game& game = allGames().game("gomoku");
        EngineProfile profile = profileOf(*findProtocol(m_protocols, "gomocup"));
        const auto engine = createEditableEngine(m_protocols, [&] { return profile; }, game, {});
        const auto analyse = [&](const std::string& moves) {
            return engine->search(*parsePositionLine(game, {}, "startpos moves " + moves),
                                  {.limits = {.time = 1min}, .lines = 2});
        };
        profile.options = {{"max_depth", "2"}};
        QCOMPARE(analyse("h8 h9 j10").depth, 2);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, analyse("h8 h9 j10 pass"));
        analyse("h8 h9");
        QCOMPARE(starts(), 1);
        profile.options = {{"max_depth", "3"}};
        QCOMPARE(analyse("h8 h9").depth, 3);
        QCOMPARE(starts(), 2);
    }

    void aTrialFindsTheProtocol_data() { addRowForEachProtocol(); }
    void aTrialFindsTheProtocol() {
        const Protocol& protocol = *findProtocol(m_protocols, QTest::currentDataTag());
        const StopFlag never = false;
        const EngineTrial trial = tryEngine(m_protocols, profileOf(protocol), never, 1min);
        QCOMPARE(trial.protocol, QTest::currentDataTag());
        QVERIFY(trial.identity.name.startsWith("Sanban"));
        QCOMPARE(trial.identity.analyses, protocol.analyses);
    }

    void profilesOfTheLastReleaseLoadAndNewOnesComeBackWhole() {
        const QString released =
            R"([{"arguments":"-l 3","name":"Rhino","program":"gtp-rhino","protocol":"gtp"}])";
        std::vector<EngineProfile> profiles = EngineProfile::listOf(released);
        QVERIFY(profiles == (std::vector<EngineProfile>{{"Rhino", "gtp", "gtp-rhino", "-l 3"}}));
        QCOMPARE(EngineProfile::textOf(profiles), released);
        profiles.push_back({"Plain", "gomocup", "pbrain", "", 2500ms, {{"b", "1"}, {"a", "x y"}}, false});
        QVERIFY(EngineProfile::listOf(EngineProfile::textOf(profiles)) == profiles);
        QVERIFY(!profiles.back().analyses(m_protocols));
    }

private:
    void addRowForEachProtocol() const {
        QTest::addColumn<bool>("unused");
        for (const Protocol& protocol : m_protocols)
            QTest::newRow(protocol.id.data()) << true;
    }

    QString tally() const {
        return m_home.filePath(QString(QTest::currentTestFunction()) + QTest::currentDataTag());
    }
    qint64 starts() const { return QFileInfo(tally()).size(); }

    EngineProfile profileOf(const Protocol& protocol) const {
        return {"Twin", protocol.id.data(), QCoreApplication::applicationFilePath(),
                QString(R"(--serve %1 "%2")").arg(protocol.id.data(), tally())};
    }

    const Catalog& m_games = allGames();
    QTemporaryDir m_home;
    Protocols m_protocols = makeProtocols();
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--serve")
        return serve(arguments.value(2), arguments.value(3));
    EngineAnalysisTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "engine_analysis_test.moc"
