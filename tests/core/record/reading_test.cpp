#include "core/gomoku/findings.h"
#include "core/record/files.h"
#include "tests/core/record/record_tools.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sanban;
using namespace sanban::test;

namespace {

constexpr auto wipeOut = "f5 d6 c5 f4 e7 f6 g5 e6 e3";

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheTree_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QString kif = "{はじめ} 2c2b (1a2b{表の手} (2d3c 3a3b C*1b resign:second) (1d1c)) (2a2b)";
        fixtureRow("dobutsu-kif/variations.kifu", kif);
        fixtureRow("dobutsu-kif/cp932.kif", kif);
        fixtureRow("dobutsu-kif/diagram.kifu", "1c1d+");
        fixtureRow("dobutsu-usi/shogi-letters.usi", "2c2b 1a2b 2d3c 3a3b C*1b | 1d1c resign:second");
        fixtureRow("gomoku-lib/tree.lib", "h8{天元\n表の手}<label 98 A> (i9 pass a15) (h9{direct})");
        fixtureRow("gomoku-psq/trailer.psq", "j11 k10 a1");
        fixtureRow("gomoku-sgf/variations.sgf",
                   "h8{評 表 [a] \\ b} (i9 g9 resign:first) (h9{直接}) | h8 pass setup a15");
        fixtureRow("gomoku-txt/five.txt", "h8 h9 i8 i9 j8 j9 k8 k9 l8");
        fixtureRow("othello-ggf/pass.ggf", "c1 pass c8 | f5 resign:first");
        fixtureRow("othello-pgn/stopped.pgn", QString("f5 d6{a usual\nreply} c3 d3 loss:first | ") + wipeOut);
        fixtureRow("othello-sgf/wrong-winner.sgf", wipeOut);
        fixtureRow("othello-txt/position.txt", "c1 pass c8");
        fixtureRow("othello-txt/two-games.txt", wipeOut + QString(" | d3 c3 b3 b2 f5 a3 a1 c1 pass e3"));
        fixtureRow("othello-wtb/two-games.wtb", wipeOut + QString(" | f5 d6 loss:first"));

        row("numbers stuck to moves", "1.f52.d63.c3", "f5 d6 c3");
        row("spreadsheet", "No,Black,White\n1,\"F5\",\"D6\"\n2,\"C3\",\n", "f5 d6 c3");
        row("label", "棋譜：f5d6c3", "f5 d6 c3");
        row("title with a point", "Game 3: the f5 line\n-----\nf5d6", "f5 d6");
        row("unfinished games", "f5d6c3\nf5f6e6\nf4", "f5 d6 c3 | f5 f6 e6 f4");
        row("remark after the end", "f5d6c5f4e7f6g5e6e3 64-0 Black wins", wipeOut);
        row("gomoku list", "h8i9j10 pass a15", "h8 i9 j10 pass a15");
        row("gomoku lists", "h8i9j10\nh8h9h10", "h8 i9 j10 | h8 h9 h10");
        row("one colour twice", "(;GM[4];B[hh](;B[ii])(;B[aa]))", "h8 pass (i7) (a15)");
        row("long names", "(;GaMe[4]SiZe[15];Black[hh]Comment[a\\\nb])", "h8{ab}");
        row("joined Piskvork files", "Piskvorky 15x15\n8,8\n-1\nPiskvorky 15x15\n1,1", "h8 | a15");
        row("bare USI", "1. 2c2b\n2. 1a2b", "2c2b 1a2b");
        row("bare KIF", "▲２二ひよこ(23)\n△同ぞう", "2c2b 1a2b");
        row("KIF from move 31", "手合割：平手\n31 ２二歩(23)\n変化：31手\n31 １三飛(14)", "(2c2b) (1d1c)");

        row("CP932 with ] and \\ inside letters", "(;GM[4];B[hh]C[\x95\x5d\x95\x5c];W[ii])", "h8{評表} i7");
        row("declared encoding", "(;GM[4]CA[gb2312];B[hh]C[\xce\xe5\xd7\xd3])", "h8{五子}");
        row("Latin-1", "(;GM[4]CA[ISO-8859-1];B[hh]C[caf\xe9];W[ii])", "h8{café} i7");
        row("stray byte before a bracket", "(;GM[4];B[hh]C[\x82\xa0\x82];W[ii])", "h8{あ\ufffd} i7");
        row("damaged UTF-8",
            "#KIF version=2.0 encoding=UTF-8\n手合割：平手\n1 ２二ひよこ(23)\n*あ\xe3\n2 同　ぞう(11)",
            "2c2b{あ\ufffd} 1a2b");
    }

    void findsTheTree() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(outlines(bytes), expected);
    }

    void opensVersionOneForEver() {
        const Record record = io().readFile(fixture("sanban/version-1.sanban"))->load(0);
        QCOMPARE(outline(record.tree),
                 "{White to move.\n\"Quoted\"} f6 (f5{好手} resign:second) (pass setup e5)");
        QCOMPARE(record.game, "gomoku");
        QCOMPARE(record.options,
                 (Options{{"fouls", "lose"}, {"opening", "none"}, {"rule", "house"}, {"size", "9"}}));
        QCOMPARE(record.start, std::string(40, '.') + 'X' + std::string(40, '.') + " O");
        QCOMPARE(record.seats[0], (Seat{"黒猫 <b>", "human"}));
        QCOMPARE(record.seats[1], (Seat{"", "level3"}));
        QCOMPARE(record.info.at("date"), "2026-12-25T09:30:00");
        QCOMPARE(record.tree[record.current].step.text, 'X' + std::string(79, '.') + "O X");
    }

    void opensVersionTwoForEver() {
        using namespace std::chrono_literals;
        const QString file = fixture("sanban/version-2.sanban");
        const Record record = io().readFile(file)->load(0);
        QCOMPARE(outline(record.tree), "h8 a1 i8 swap{Black is better.} a2");
        QVERIFY(record.clock == (TimeControl{60s, 0s, 10s}) && record.spent == 1500ms);
        QVERIFY(record.banksAt(record.current) == (Banks{59s, 60s}));
        QVERIFY(record.wasHelped && record.wasCounted && record.seats[1].isAuto);
        QVERIFY(*record.tree[record.current].review ==
                (Assessment{Side::Second, Grade::Blunder, "g8", 300, 10,
                            Finding{gomoku::finding::allowedFours, "j8"}}));
        // Written again, it gains only its new version and its head.
        QCOMPARE(io().bytesOf(record, "sanban"), readBytes(file)
                                                     .replace("\r", "")
                                                     .replace(R"("version": 2)", R"("version": 3)")
                                                     .replace(R"("current")", "\"head\": 5,\n  \"current\""));

        const Record sgf = io().readBytes(io().bytesOf(record, "sgf"))->load(0);
        QCOMPARE(outline(sgf.tree), "h8 a1 i8{Black is better.} a2");
        QCOMPARE(sgf.seats[0].name, "level3");
        for (const char* loss : {"swaps and offers", "the review", "the clocks"})
            QVERIFY2(io().losses(record, "sgf").contains(loss), loss);
        for (const auto& [good, bad] : {std::pair{"blunder", "awful"},
                                        {"allowed-fours", "gave-corner"},
                                        {"300", "3000"},
                                        {"59000", "-1"}})
            QVERIFY2(outlines(readBytes(file).replace(good, bad)).contains("wrong value"), bad);
    }

    void readsHeaders() {
        const Summary pgn = io().readFile(fixture("othello-pgn/stopped.pgn"))->summary(0);
        QCOMPARE(pgn.names, (std::array<QString, 2>{"黒", "白"}));
        QCOMPARE(pgn.date, "2026-12-25");
        QCOMPARE(pgn.event, "");
        const Record psq = io().readFile(fixture("gomoku-psq/trailer.psq"))->load(0);
        QCOMPARE(psq.seats[1].name, "white.exe");
        QCOMPARE(psq.options.at("rule"), "standard");
        QCOMPARE(io().readFile(fixture("dobutsu-kif/diagram.kifu"))->load(0).start, "1l1/+C2/2c/L2 w E2ge 1");
    }

    void letsTheBoardDecide() {
        const Summary game = io().readFile(fixture("othello-sgf/wrong-winner.sgf"))->summary(0);
        QCOMPARE(game.outcome.result, Result::FirstWins);
        QCOMPARE(game.score, (std::array{64, 0}));
    }

    void findsWthorNamesBesideTheGames() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(fixture("othello-wtb/two-games.wtb"), folder.filePath("碁.wtb")));
        const QByteArray header(16, '\0');
        writeBytes(folder.filePath("wthor.jou"), header + QByteArray("Blanc").leftJustified(20, '\0') +
                                                     "\xc9"
                                                     "b\xe8ne");
        writeBytes(folder.filePath("WTHOR.TRN"), header + "Open");
        const Summary game = io().readFile(folder.filePath("碁.wtb"))->summary(0);
        QCOMPARE(game.names, (std::array<QString, 2>{"Ébène", "Blanc"}));
        QCOMPARE(game.event, "Open");
        QCOMPARE(game.date, "2026");
    }

    void guessesARuleThatCutsNothingShort_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QByteArray doubleThree = "h8a1i8a3j9a5j10a7j8";
        const QByteArray overline = "h8a1i8a3j8a5l8a7m8a9k8";
        row("plain", "h8i9", "renju 15 ongoing");
        row("beyond 15", "j10t20", "freestyle 20 ongoing");
        row("foul at the end", doubleThree, "freestyle 15 ongoing");
        row("foul, titled", "Renju\n" + doubleThree, "renju 15 second");
        row("play after a foul", "Renju\n" + doubleThree + "a9", "freestyle 15 ongoing");
        row("overline at the end", overline, "freestyle 15 first");
        row("play after an overline", overline + "a11", "standard 15 ongoing");
        row("no trailer", "Piskvorky 15x15, 11:11, 0\n8,8", "freestyle 15 ongoing");
        row("position line", QByteArray(81, '.') + " O moves e5", "freestyle 9 ongoing");
    }

    void guessesARuleThatCutsNothingShort() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const auto games = io().readBytes(bytes);
        const Options options = games->load(0).options;
        QCOMPARE(QString::fromStdString(options.at("rule") + ' ' + options.at("size") + ' ' +
                                        std::string(idOf(games->summary(0).outcome.result))),
                 expected);
    }

    void pastesEveryGamesPosition() {
        for (const auto& game : io().catalog().games) {
            const auto state = game->start({});
            state->play(state->legalMoves().front());
            const Record record = recordOf(QString::fromStdString(state->text()));
            QCOMPARE(record.game, game->id());
            QCOMPARE(record.start, state->text());
        }
        QCOMPARE(recordOf("startpos moves f5 d6").game, "othello");
        QCOMPARE(recordOf("startpos moves h8 h7").game, "gomoku");
        QCOMPARE(recordOf("startpos moves 2c2b").game, "dobutsu");
    }

    void namesThePlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QString first = "file: game 1: ";
        const auto refused = [&](const char* what) {
            return first + "This is " + what + ", which Sanban does not play.";
        };
        row("empty", " \n", "file: It is empty.");
        row("prose", "Dear diary", "file: It is not a game record in any format that Sanban reads.");
        row("illegal", "f5d6\nc3a1", first + "line 2: move 4, a1: A move must turn over at least one disc.");
        row("typo", "h8 i9\njj\nk10", first + "line 2: move 3, jj: That is not a move of this game.");
        row("lost letter", "h8 i9 10 k11", first + "line 1: move 3, 10: That is not a move of this game.");
        row("bad game among good", "f5d6c3\nf5f6e6e6\nf5f4",
            "f5 d6 c3 | file: game 2: line 2: move 4, e6: There is already a disc there. | f5 f4");
        row("bad variation", "(;GM[4];B[hh](;W[aa])\n(;W[hh]))",
            first + "line 2: move 2, h8: There is already a stone there.");
        row("unclosed game", "(;GM[4];B[hh]\n(;GM[4];B[aa])",
            first + "line 2: The record breaks off before its end. | a15");
        row("unclosed value", "(;GM[Othello]B[f\n(;GM[Othello]B[d3];)",
            first + "line 2: The record breaks off before its end. | d3");
        row("out of turn", "(;GM[Othello]W[f5];)",
            first + "line 1: move 1, f5: It is the other side's turn.");
        row("off the board", "Piskvorky 15x15\n8,8\n16,1",
            first + "line 3: move 2, 16,1: That is off the board.");
        row("broken point", "Piskvorky 15x15\n8,8\n9,x,0",
            first + "line 3: \"9,x,0\" cannot be understood here.");
        row("wrong animal", "手合割：どうぶつしょうぎ\n1 ２二ぞう(23)",
            first + "line 2: move 1, 2二ぞう(23): Another animal stands on that square.");
        row("short WTHOR", readBytes(fixture("othello-wtb/two-games.wtb")).chopped(1),
            wipeOut + QString(" | file: game 2: The record breaks off before its end."));
        row("short RenLib", readBytes(fixture("gomoku-lib/tree.lib")).chopped(3),
            first + "byte 46: The record breaks off before its end.");
        row("Go", "(;GM[1]SZ[19];B[pd])", refused("a game of Go"));
        row("komi", "(;GM[Othello]TY[8k]KM[2];)", refused("Othello with komi"));
        row("4x4", "(;GM[Othello]TY[4];)", refused("Othello on a 4×4 board"));
        row("large gomoku", "(;GM[4]SZ[30])", refused("gomoku on a 30×30 board"));
        row("shogi KIF", "手合割：平手\n1 ７六歩(77)",
            first + "line 2: move 1, 7六歩(77): " + refused("full shogi").mid(first.size()));
        row("shogi USI", "position startpos moves 7g7f",
            first + "line 1: " + refused("full shogi").mid(first.size()));
        row("loop",
            R"({"format":"sanban","version":1,"game":"othello","nodes":[{},{"move":"f5","parent":1}]})",
            "file: node 1: \"parent\" is missing or has a wrong value.");
    }

    void namesThePlaceAndCause() { findsTheTree(); }

    void refusesWhatIsBeyondTheLimits() {
        QVERIFY(outlines("(;GM[4]" + QByteArray(limit::nodes, ';') + ')').contains("1000000 nodes"));
        QVERIFY(outlines("(;GM[4]RU[standard]" + QByteArray(";AB[aa]").repeated(limit::lineSteps + 1) + ')')
                    .contains("10000 moves"));
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.sgf"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limit::fileBytes + 1));
        QVERIFY(failureOf([&] {
                    io().readFile(huge.fileName());
                }).endsWith("huge.sgf: It is larger than the limit of 512 MB."));
    }

    void takesDeepNesting() {
        constexpr int depth = 200'000;
        QCOMPARE(
            outlines("(;GM[4]" + QByteArray("(;").repeated(depth) + "B[hh]" + QByteArray(depth + 1, ')')),
            "h8");
        QVERIFY(outlines("{\"a\":" + QByteArray(depth, '[')).contains("The JSON is damaged"));
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
