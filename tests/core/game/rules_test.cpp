#include "tests/core/game/definition_checks.h"
#include "tests/core/game/legacy_games.h"
#include "tests/support/games.h"

using namespace sanban;

namespace {

std::unique_ptr<State> stateOf(const char* game, const std::string& line, const Options& options = {}) {
    return parsePositionLine(allGames().game(game), options, line);
}

/// An empty 15×15 board with these stones, and Black to move.
std::string gomokuBoard(std::string_view black, std::string_view white) {
    std::string board = std::string(225, '.') + " X";
    for (const auto& [stones, letter] : {std::pair{black, 'X'}, {white, 'O'}}) {
        for (const std::string_view stone : splitWords(stones))
            board[gomoku::Position().parseMove(stone)->to] = letter;
    }
    return board;
}

QString remarksOf(const State& state) {
    QStringList ids;
    for (const Reason remark : state.notes().remarks)
        ids += remark.id();
    return ids.join(' ');
}

template <class Work>
std::string faultOf(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.reason().id();
    }
    return "none";
}

} // namespace

/// The known answers in tests/fixtures/cases cover much more, through sanban-cli.
class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void perft() {
        QCOMPARE(stateOf("othello", "startpos")->perft(8), 390216);
        QCOMPARE(stateOf("dobutsu", "startpos")->perft(6), 71677);
        QCOMPARE(stateOf("gomoku", "startpos", {{"size", "9"}})->perft(2), 81 * 80);
    }

    void gomokuShapesAreNamed_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("remarks");
        QTest::newRow("split three") << "renju"
                                     << "i8 k8"
                                     << ""
                                     << "three";
        QTest::newRow("closed three") << "renju"
                                      << "i8 j8"
                                      << "k8"
                                      << "";
        QTest::newRow("three with no room") << "renju"
                                            << "i8 j8"
                                            << "f8 l8"
                                            << "";
        QTest::newRow("split four") << "renju"
                                    << "j8 k8 l8"
                                    << ""
                                    << "four";
        QTest::newRow("straight four") << "renju"
                                       << "i8 j8 k8"
                                       << ""
                                       << "straight-four winning-shape";
        QTest::newRow("four-three") << "renju"
                                    << "i8 j8 k8 h9 h10"
                                    << "l8"
                                    << "four-three winning-shape";
        QTest::newRow("block makes a four") << "renju"
                                            << "i8 j8 k8 h9 h10"
                                            << "l8 g7 g6 g5"
                                            << "four-three";
        QTest::newRow("defender has a four") << "renju"
                                             << "i8 j8 k8"
                                             << "a1 b1 c1 d1"
                                             << "straight-four";
        QTest::newRow("two fours on a line") << "house"
                                             << "e8 g8 i8 k8"
                                             << ""
                                             << "double-four winning-shape";
        QTest::newRow("the same as a foul") << "renju"
                                            << "e8 g8 i8 k8"
                                            << ""
                                            << "double-four";
        QTest::newRow("idle overline") << "standard"
                                       << "f8 g8 i8 j8 k8"
                                       << ""
                                       << "overline";
        QTest::newRow("winning overline") << "freestyle"
                                          << "f8 g8 i8 j8 k8"
                                          << ""
                                          << "five";
        QTest::newRow("five beats a foul") << "renju"
                                           << "f8 g8 i8 j8 k8 h9 h10 h11 h12"
                                           << ""
                                           << "five";
    }

    void gomokuShapesAreNamed() {
        QFETCH(QString, rule);
        QFETCH(QString, black);
        QFETCH(QString, white);
        const std::string line = gomokuBoard(black.toStdString(), white.toStdString()) + " moves h8";
        QTEST(remarksOf(*stateOf("gomoku", line, {{"rule", rule.toStdString()}})), "remarks");
    }

    void aRefusedFoulNamesItsStones() {
        const auto state = stateOf("gomoku", gomokuBoard("i8 j8 h9 h11 a1", ""));
        const auto refusal = state->refusal(*state->parseMove("h8"));
        QVERIFY(refusal && refusal->reason == gomoku::reason::doubleThree && refusal->standsInRecord);
        QStringList stones;
        for (const int cell : refusal->cells)
            stones += state->moveText(Move::at(cell)).c_str();
        stones.sort();
        QCOMPARE(stones.join(' '), "h11 h9 i8 j8");
    }

    void renjuAllowsAPassAfterTheThirdMove() {
        QVERIFY(stateOf("gomoku", "startpos moves h8 h9")->refusal(Move::pass()));
        QVERIFY(!stateOf("gomoku", "startpos moves h8 h9 h10")->refusal(Move::pass()));
        QVERIFY(stateOf("gomoku", "startpos moves h8 h9 h10", {{"rule", "house"}})->refusal(Move::pass()));
        QVERIFY(stateOf("gomoku", "startpos moves h8 h9 h10 pass pass")->outcome() ==
                Outcome::draw(gomoku::reason::passes));
    }

    void aPlayerWithOnlyFoulsLeftPassesAndAFullBoardDraws() {
        // No five anywhere, and Black's one empty point makes six.
        const std::string board = "XXX.XXOOX"
                                  "OOXXOOXXO"
                                  "XXOOXXOOX"
                                  "OOXXOOXXO"
                                  "XXOOXXOOX"
                                  "OOXXOOXXO"
                                  "XXOOXXOOX"
                                  "OOXXOOXXO"
                                  "XXOOXXOOX X";
        const Options house{{"rule", "house"}, {"size", "9"}};
        QVERIFY(stateOf("gomoku", board, house)->mustPass());
        QVERIFY(stateOf("gomoku", board + " moves pass d9", house)->outcome() ==
                Outcome::draw(gomoku::reason::full));
    }

    void gomokuLevelsTakeAFiveAndBlockAFour() {
        const auto engine = allGames().game("gomoku").createEngine();
        for (const char* level : {"level1", "level3", "level5"}) {
            const auto attack = stateOf("gomoku", gomokuBoard("a1 b1 c1 d1", "h8 h9 h10 h11"));
            QCOMPARE(attack->moveText(engine->choose(*attack, level, {})), "e1");
            const auto defence = stateOf("gomoku", gomokuBoard("h7 a1", "h8 h9 h10 h11"));
            QCOMPARE(defence->moveText(engine->choose(*defence, level, {})), "h12");
        }
        const auto blockIsFoul = stateOf("gomoku", "startpos moves h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
        QVERIFY(!blockIsFoul->refusal(engine->choose(*blockIsFoul, "level5", {})));
    }

    void dobutsuEndings() {
        using namespace dobutsu::reason;
        const auto outcomeOf = [](const char* line) { return stateOf("dobutsu", line)->outcome(); };
        QVERIFY(outcomeOf("gle/1C1/3/ELG b C 1 moves 2b2a+") == Outcome::win(Side::First, capture));
        QVERIFY(outcomeOf("3/2L/l2/3 b - 1 moves 1b1a") == Outcome::win(Side::First, lionTry));
        QVERIFY(!outcomeOf("1g1/2L/l2/3 b - 1 moves 1b1a").isOver());
        QVERIFY(outcomeOf("2L/3/3/l2 w - 1") == Outcome::win(Side::First, lionTry));
        QVERIFY(!outcomeOf("startpos moves 1d1c 3a3b 1c1d 3b3a 1d1c 3a3b 1c1d").isOver());
        QVERIFY(outcomeOf("startpos moves 1d1c 3a3b 1c1d 3b3a 1d1c 3a3b 1c1d 3b3a") ==
                Outcome::draw(repetition));
    }

    void dobutsuTextsInBothAlphabets() {
        QCOMPARE(stateOf("dobutsu", "rkb/1p1/1P1/BKR b - 1 moves 2c2b 1a2b P*1a")->text(),
                 "glC/1e1/3/ELG w c 4");
        QCOMPARE(stateOf("dobutsu", "l2/2C/3/2L b 2G 1 moves 1b1a")->text(), "l1+C/3/3/2L w 2G 2");
    }

    void badLinesNameTheirCause_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* game, const QString& line, const char* fault) {
            QTest::addRow("%s: %s", game, qPrintable(line.right(40))) << QByteArray(game) << line << fault;
        };
        row("gomoku", "", "bad-board");
        row("gomoku", "startpos moves h8 h8", "occupied");
        row("gomoku", "startpos moves p1", "off-board");
        row("gomoku", "startpos moves 8h", "not-a-move");
        row("gomoku", QString(225, '.'), "bad-side");
        row("gomoku", gomokuBoard("a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2").c_str(), "both-have-five");
        row("othello", "startpos moves a1", "flips-nothing");
        row("othello", "startpos moves pass", "has-move");
        row("othello", QString("startpos moves %1 a1").arg(shortestOthelloGame.data()), "game-over");
        row("dobutsu", "gle/1c1/1C1 b - 1", "bad-board");
        row("dobutsu", "gle/1c1/1C1/ELG/3 b - 1", "bad-board");
        row("dobutsu", "gle/1c1/1C1/ELGG b - 1", "bad-board");
        row("dobutsu", "gle/1c1/1C1/ELG b C 1", "too-many");
        row("dobutsu", "gle/1c1/1L1/ELG b - 1", "lion-count");
        row("dobutsu", "startpos moves 2c2b+", "not-a-move");
        row("dobutsu", "startpos moves 2c2a", "out-of-reach");
        row("dobutsu", "startpos moves C*1b", "not-in-hand");
    }

    void badLinesNameTheirCause() {
        QFETCH(QString, line);
        QTEST(
            QString::fromStdString(faultOf([&] { parsePositionLine(fetchGame(), {}, line.toStdString()); })),
            "fault");
    }

    void aSearchThatSeesTheEndCountsPliesToIt() {
        const auto best = [](const char* game, const char* line) {
            const Request request{.goal = Goal::Repeat, .limits = {.depth = 4}};
            return allGames()
                .game(game)
                .createEngine()
                ->search(*stateOf(game, line), request)
                .moves.at(0)
                .score.value;
        };
        QCOMPARE(best("tictactoe", "XX.OO.... X"), winIn(1));
        QCOMPARE(best("tictactoe", "XX.XO...O O"), lossIn(2));
        QCOMPARE(best("gomoku", "startpos moves h8 a1 i8 a3 j8 a5 k8 a7"), winIn(1));
        QCOMPARE(best("gomoku", "startpos moves h8 a1 i8 a3 j8 a5 k8"), lossIn(2));
        QCOMPARE(best("dobutsu", "startpos moves 2c2b 3a3b"), winIn(1));
        QCOMPARE(pliesToEnd(lossIn(78)), 78);
        QVERIFY(!isDecisive(best("othello", "startpos moves e6 f4 e3 f6 g5 d6 e7 f5")));
    }

    void symmetriesDoWhatTheirNamesSay() {
        // Where each symmetry takes the second cell of the top row, on a board of 4×4.
        const std::map<Symmetry, int> images{
            {Symmetry::Identity, 1},         {Symmetry::MirrorLeftRight, 2},
            {Symmetry::MirrorTopBottom, 13}, {Symmetry::RotateHalf, 14},
            {Symmetry::Transpose, 4},        {Symmetry::RotateAnticlockwise, 8},
            {Symmetry::RotateClockwise, 7},  {Symmetry::AntiTranspose, 11}};
        for (const Symmetry symmetry : squareSymmetries)
            QCOMPARE(transformedCell(1, symmetry, 4, 4), images.at(symmetry));
    }

    void dobutsuIsSymmetricLeftToRight() {
        const auto key = [](const char* board) {
            return allGames().game("dobutsu").positionKey(*stateOf("dobutsu", board)).hash;
        };
        QCOMPARE(key("gle/3/1C1/ELG b C 1"), key("elg/3/1C1/GLE b C 9"));
        QVERIFY(key("gle/3/1C1/ELG b C 1") != key("gle/3/1C1/ELG b c 1"));
        QVERIFY(key("gle/3/1C1/ELG b C 1") != key("gle/3/1C1/ELG w C 1"));
    }

    void aLegacyDefinitionNeedsNoOptionalMember() {
        const GameAdapter<legacy::Plain> adapter({});
        const Game& game = adapter;
        const auto state = game.start({}, "XX.OO.... X");
        QCOMPARE(game.createEngine()->choose(*state, "level3", {}).to, 2);
        QVERIFY(game.handicaps({}, Side::First).empty());
        QVERIFY(!game.allowsPass({}));
        QCOMPARE(std::ssize(game.symmetries(*state)), 1);
        QVERIFY(game.isPrepared());
    }

    void aLegacyDefinitionKeepsEveryOptionalMember() {
        const GameAdapter<legacy::Full> adapter({});
        const Game& game = adapter;
        const auto state = game.start({});
        QCOMPARE(game.completeOptions({}).at("help"), "corner");
        QCOMPARE(faultOf([&] { game.start({{"help", "edge"}}); }), "bad-option");
        QCOMPARE(game.handicaps({{"help", "centre"}}, Side::Second).at(0), "....O.... X");
        QCOMPARE(game.notesOn(state->diagram()).decisive.at(0), 8);
        QCOMPARE(game.balancedOpenings().at(0), "4 0");
        QCOMPARE(game.computerPlayers().at(topLevel), "last");
        QCOMPARE(game.createEngine()->choose(*state, "last", {}).to, 8);
        QCOMPARE(game.coaching().longestPuzzle, 2);
        QCOMPARE(std::ssize(game.findings()), 1);
        QCOMPARE(game.explain(*state, {Move::at(4)}, {Move::at(1)}).value().subject, "4");
        QVERIFY(!game.isPrepared());
        QVERIFY(game.prepare(StopFlag(), {}));
        QVERIFY(game.isPrepared());
    }

    void aSubclassOfGameInheritsTheNewerMembers() {
        const legacy::Subclass game;
        QVERIFY(!game.allowsPass({}));
        QVERIFY(!game.allowsDrawOffers({}));
        const auto state = game.start({}, "");
        QCOMPARE(std::ssize(game.symmetries(*state)), 1);
        const auto emptyBoard = game.positionKey(*state).hash;
        state->play(Move::at(0));
        QVERIFY(game.positionKey(*state).hash != emptyBoard);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
