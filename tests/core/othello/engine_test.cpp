#include "core/game/game_adapter.h"
#include "core/game/match.h"
#include "core/game/replay.h"
#include "core/othello/definition.h"
#include "tests/core/othello/engine_fixture.h"

#include <QTest>

#include <numeric>
#include <set>
#include <thread>

using namespace sanban;
using namespace sanban::othello;

namespace {

othello::Engine smallEngine() {
    return othello::Engine(shippedWeights(), {.memoryLimit = std::size_t{32} << 20});
}

/// The mover's final lead at the end of the line, if the line is legal and ends the game.
std::optional<int> leadAfter(Position position, const std::vector<Move>& line) {
    const Side mover = position.sideToMove();
    for (const Move move : line) {
        if (position.refusal(move))
            return std::nullopt;
        position.play(move);
    }
    if (!position.outcome().isOver())
        return std::nullopt;
    return position.board().finalLead() * (position.sideToMove() == mover ? 1 : -1);
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

    GameAdapter<Definition> m_game{{{QString(SANBAN_SOURCE_DIR "/resources/weights").toStdU16String()}}};

private slots:
    void solves_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("lead");
        QTest::newRow("+4") << "O--OOX--XO-OXX-OX-OX-O-OXOXXXXOOX-OOXXXOXOOOOOOO--OOOO----OOOO-- X" << 4;
        QTest::newRow("-12") << "OOO-OX-X-OX--XX-X-OOXXOOXOOOXX-OXXXXXX-OXOXOXOX----O-OO----OOOOO X" << -12;
        QTest::newRow("+24") << "--XXXO-----OOO--O-XOXOOOOOOXXOOOOOOXXOXOO-XXXXXO-O-OXX--X-OOOO-- X" << 24;
        QTest::newRow("-20") << "--OOOX-----XOXX-X-XXXX-OXXOXXXOOX-XXXOXOX-XXOXXO-X-X--X-X-XXXXXX X" << -20;
        QTest::newRow("-4") << "--XXXO-----X-O--OOOOXOXXOOOXOOXXOOXOXOXXOXXXXOXXO--OXO----OOOO-- X" << -4;
        QTest::newRow("+0") << "---XXX--X-XXX--OXXXXOXOXXOXOXOXXXOOXXXXXX-OOOOXX-----XX----OOOXO X" << 0;
    }

    void solves() {
        QFETCH(QString, board);
        QFETCH(int, lead);
        const Position position = Position::parse(board.toStdString());
        for (const int threads : {1, 4}) {
            const Request request{.goal = Goal::Solve, .limits = {.threads = threads}};
            const RankedMove best = smallEngine().search(position, request).moves.front();
            QCOMPARE(best.score.margin, lead);
            QCOMPARE(best.score.value, 100 * lead);
            QCOMPARE(best.score.verdict, lead > 0 ? Verdict::Win : lead < 0 ? Verdict::Loss : Verdict::Draw);
            QCOMPARE(leadAfter(position, best.line), lead);
        }
    }

    void scoresEveryMoveExactly() {
        Random random(1);
        othello::Engine engine = smallEngine();
        for (const int empties : {1, 2, 3, 5, 8, 11, 12, 13}) {
            const Position position = randomPosition(empties, random);
            const Report report = engine.search(position, {.lines = allMoves});
            QCOMPARE(report.moves.size(), position.legalMoves().size());
            QVERIFY(std::ranges::is_sorted(report.moves, std::greater(),
                                           [](const RankedMove& move) { return move.score.value; }));
            for (const RankedMove& ranked : report.moves) {
                Position next = position;
                next.play(ranked.move);
                QCOMPARE(ranked.score.margin, -trueLead(next.board()));
                QCOMPARE(leadAfter(position, ranked.line), ranked.score.margin);
            }
        }
    }

    void bestLinesAreTheTopOfAll() {
        Random random(2);
        for (int trial = 0; trial < 4; ++trial) {
            const Position position = randomPosition(14, random);
            const Report all = smallEngine().search(position, {.lines = allMoves});
            const Report top = smallEngine().search(position, {.lines = 3});
            QCOMPARE(top.moves.size(), std::min<std::size_t>(3, all.moves.size()));
            for (std::size_t rank = 0; rank < top.moves.size(); ++rank)
                QCOMPARE(top.moves[rank].score.margin, all.moves[rank].score.margin);
        }
    }

    void solvesAForcedPass() {
        const Position position = Position::parse("OX-" + std::string(61, 'O') + " X");
        const RankedMove best = smallEngine().search(position, {.goal = Goal::Solve}).moves.front();
        QCOMPARE(best.line, (std::vector{Move::pass(), Move::at(2)}));
        QCOMPARE(best.score.margin, -64);
    }

    void estimatesHaveNoVerdictAndDeepenStepByStep() {
        std::vector<int> depths;
        Request request{.limits = {.depth = 9, .threads = 3}, .lines = allMoves};
        request.progress = [&](const Report& report) { depths.push_back(report.depth); };
        const Report report = smallEngine().search(Position(), request);
        QCOMPARE(depths, (std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9}));
        QCOMPARE(report.moves.size(), 4);
        for (const RankedMove& ranked : report.moves) {
            QCOMPARE(ranked.score.verdict, Verdict::Unknown);
            QVERIFY(!ranked.score.margin);
            QVERIFY(std::abs(ranked.score.value) < 400);
            QVERIFY(ranked.line.size() > 3);
        }
    }

    void mirrorImagesGetOneScoreAndTheirOwnLines() {
        const Report report = smallEngine().search(Position(), {.limits = {.depth = 12}, .lines = allMoves});
        std::set<int> squares;
        for (const RankedMove& ranked : report.moves) {
            squares.insert(ranked.move.to);
            QCOMPARE(ranked.score.value, report.moves.front().score.value);
            QCOMPARE(ranked.line.front(), ranked.move);
            Position position;
            for (const Move move : ranked.line) {
                QVERIFY(!position.refusal(move));
                position.play(move);
            }
        }
        QCOMPARE(squares.size(), 4);
        QCOMPARE(smallEngine().search(Position(), {.limits = {.depth = 3}, .lines = 3}).moves.size(), 3);
    }

    void estimatesDoNotSwingBetweenOddAndEvenDepths() {
        constexpr int boardCount = 60;
        Random random(7);
        othello::Engine engine = smallEngine();
        int swing = 0;
        Request request{.limits = {.depth = 6}};
        request.progress = [&](const Report& report) {
            if (report.depth >= 3)
                swing += report.moves.front().score.value * (report.depth % 2 == 1 ? 1 : -1);
        };
        for (int board = 0; board < boardCount; ++board)
            engine.search(randomPosition(40, random), request);
        QVERIFY(std::abs(swing / (2 * boardCount)) < 75);
    }

    void keepsToRootMoves() {
        const std::vector moves{*Position::parseMove("f5")};
        Request request{.limits = {.depth = 3}, .lines = allMoves, .rootMoves = moves};
        const Report report = smallEngine().search(Position(), request);
        QCOMPARE(report.moves.size(), 1);
        QCOMPARE(report.moves.front().move, moves.front());
        request.rootMoves = {Move::at(0)};
        QVERIFY_THROWS_EXCEPTION(Error, smallEngine().search(Position(), request));
    }

    void answersWhenStoppedBeforeItStarts() {
        Random random(3);
        const StopFlag stop = true;
        for (const int empties : {1, 2, 20, 50}) {
            const Position position = randomPosition(empties, random);
            const Report report = smallEngine().search(position, {.lines = allMoves, .stop = &stop});
            QCOMPARE(report.moves.size(), position.legalMoves().size());
            QCOMPARE(report.moves.front().score.margin,
                     empties == 1 ? std::optional(trueLead(position.board())) : std::nullopt);
        }
    }

    void endsAtEachKindOfLimit() {
        othello::Engine engine = smallEngine();
        const Report counted = engine.search(Position(), {.limits = {.nodes = 50'000}});
        QVERIFY(counted.nodes >= 50'000 && counted.nodes < 60'000);
        const Limits brief{.time = std::chrono::milliseconds(20), .threads = 2};
        QVERIFY(
            !engine.search(Position(), {.goal = Goal::Solve, .limits = brief}).moves.front().score.margin);

        StopFlag stop = false;
        std::thread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            stop = true;
        });
        const Report stopped = engine.search(Position(), {.limits = {.threads = 3}, .stop = &stop});
        stopper.join();
        QVERIFY(!Position().refusal(stopped.moves.front().move));
    }

    void stoppedSearchesLeaveTheTableTrue() {
        Random random(4);
        const Position position = randomPosition(16, random);
        othello::Engine engine = smallEngine();
        for (std::uint64_t nodes = 3000; nodes < 40'000; nodes += 3000)
            engine.search(position, {.limits = {.nodes = nodes, .threads = 2}});
        QCOMPARE(engine.search(position, {}).moves.front().score.margin.value(),
                 smallEngine().search(position, {}).moves.front().score.margin.value());
    }

    void repeatableSearchForgetsThePast() {
        Random random(5);
        const Position position = randomPosition(40, random);
        const Request request{.goal = Goal::Repeat, .limits = {.depth = 8, .threads = 2}};
        othello::Engine engine = smallEngine();
        const Report first = engine.search(position, request);
        engine.search(position, {.limits = {.depth = 9}});
        const Report second = engine.search(position, request);
        QCOMPARE(second.nodes, first.nodes);
        QCOMPARE(second.moves.front().line, first.moves.front().line);
    }

    /// The same on every machine and compiler. Only a change to the search or the weights may change it.
    void repeatableSearchHasItsKnownAnswer() {
        Position position;
        for (const char* move : {"f5", "d6", "c3", "d3", "c4", "f4"})
            position.play(*Position::parseMove(move));
        const Report report = smallEngine().search(position, {.goal = Goal::Repeat, .limits = {.depth = 12}});
        const RankedMove& best = report.moves.front();
        QCOMPARE(QString("%1 %2 %3")
                     .arg(Position::moveText(best.move).c_str())
                     .arg(best.score.value)
                     .arg(report.nodes),
                 "c5 50 23021");
    }

    void playVariesItsOpenings() {
        othello::Engine engine = smallEngine();
        Position position;
        position.play(*Position::parseMove("f5"));
        std::set<std::string> replies;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Report report =
                engine.search(position, {.goal = Goal::Play, .limits = {.depth = 8}, .seed = seed});
            replies.insert(Position::moveText(report.moves.front().move));
        }
        // The parallel opening, f4, is known to be several discs worse.
        QCOMPARE(replies, (std::set<std::string>{"d6", "f6"}));
    }

    void averageLimitsGoToTheHardMoves() {
        constexpr std::uint64_t average = 50'000;
        othello::Engine engine = smallEngine();
        std::vector<std::uint64_t> spent;
        for (Position position; std::popcount(position.board().empties()) > 20;) {
            const Report report = engine.search(
                position, {.goal = Goal::Play, .limits = {.nodes = average}, .limitsAreAverages = true});
            spent.push_back(report.nodes);
            position.play(report.moves.front().move);
        }
        const auto [least, most] = std::ranges::minmax(spent);
        QVERIFY(least < average / 3);
        QVERIFY(most > 3 * average / 2 && most < 3 * average + 10'000);
        const std::uint64_t mean = std::reduce(spent.begin(), spent.end()) / spent.size();
        QVERIFY(mean > average / 2 && mean < 3 * average / 2);
    }

    void higherLevelsWin() {
        const auto engine = m_game.createEngine();
        Random seeds(6);
        const auto contestant = [&](const char* player) {
            return [&, player](const MatchGame& game) {
                return engine->choose(*game.state, player, {.seed = seeds.next()});
            };
        };
        for (const auto& [stronger, weaker] : {std::pair("level3", "random"), std::pair("level6", "level3")})
            QVERIFY((Match{{}, {}, 10, contestant(stronger), contestant(weaker)}).play(m_game).wins >= 8);
    }

    void balancedOpeningsAreLegalDistinctAndEven() {
        const std::vector<std::string> openings = m_game.balancedOpenings();
        const auto engine = m_game.createEngine();
        std::set<std::string> boards;
        for (const std::string& opening : openings) {
            const auto state = parsePositionLine(m_game, {}, "startpos moves " + opening);
            const auto [black, white] = state->notes().score.value();
            QCOMPARE(black + white, 12);
            boards.insert(state->text());
            if (boards.size() % 20 == 0)
                QVERIFY(std::abs(engine->search(*state, {.limits = {.depth = 7}}).moves.front().score.value) <
                        600);
        }
        QVERIFY(openings.size() >= 300);
        QCOMPARE(boards.size(), openings.size());
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"
