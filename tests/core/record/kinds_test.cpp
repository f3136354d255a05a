#include "tests/core/record/record_tools.h"

#include <QRegularExpression>
#include <QTest>

using namespace sanban;
using namespace sanban::test;

namespace {

QStringList namesOf(const Record& record) {
    return {QString::fromStdString(record.seats[0].name), QString::fromStdString(record.seats[1].name)};
}

/// Two giraffes that can both reach B3, one from each side.
constexpr auto twoGiraffes = " . -LI . \n .  .  . \n+KI . +KI\n . +LI . \n000000\n+\n";
constexpr auto giraffesDiagram = "| ・vラ ・|一\n| ・ ・ ・|二\n| き ・ き|三\n| ・ ラ ・|四\n";

} // namespace

/// The shapes in which players really have their games.
class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheMoves_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");

        const QString dobutsu = "2c2b 1a2b 1d1c 3a3b C*2c";
        for (const char* name : {"dobutsu-kif/own-notation.txt", "dobutsu-kif/dobutsu.ki2",
                                 "dobutsu-kif/move-list.txt", "dobutsu-csa/moves.csa"})
            fixtureRow(name, dobutsu);
        row("kana list", "1 ▲B2ひよこ\n2 △B2ぞう\n3 ▲C3きりん\n4 △A2きりん\n5 ▲B3ひよこ うつ", dobutsu);
        row("katakana", "☗Ｂ２ヒヨコ ☖B2同ゾウ ☗c3キリン ☖A2キリン ☗B3ヒヨコ", dobutsu);
        row("no marks", "B2 chick, B2 elephant", "2c2b 1a2b");
        row("promotion", "▲B2ひよこ△A2きりん▲B1ひよこ成", "2c2b 3a3b 2b2a+");
        row("promotion in English", "▲B2 Chick △A2 Giraffe ▲B1 Chick promotes", "2c2b 3a3b 2b2a+");
        row("promotion in kana", "▲B2ひよこ △A2きりん ▲B1ひよこ なる", "2c2b 3a3b 2b2a+");
        row("right", giraffesDiagram + QByteArray("▲B3きりん右"), "1c2c");
        row("left", giraffesDiagram + QByteArray("▲B3きりん左"), "3c2c");
        row("right for gote",
            "|vき ・vき|一\n| ・ ・ ・|二\n| ・ ・vラ|三\n| ラ ・ ・|四\n後手番\n△B1きりん右", "3a2a");
        const QByteArray crossing = "| ・ ・vラ|一\n| き ・ ・|二\n| ・ き ・|三\n| ・ ・ ラ|四\n";
        row("forward", crossing + "▲B2きりん上", "2c2b");
        row("sideways", crossing + "▲B2きりん寄", "3b2b");
        row("back", crossing + "▲A3きりん引", "3b3c");
        row("later moves tell which", giraffesDiagram + QByteArray("▲B3きりん△A1ライオン▲A4きりん"),
            "1c2c 2a3a 3c3d");
        row("KI2 with variations",
            "▲２二ひよこ △同　ぞう\n*よい\nまで2手で後手の勝ち\n変化：2手\n△同　ライオン",
            "2c2b (1a2b{よい} loss:first) (2a2b)");
        row("two dobutsu games", "第1局\n▲B2ひよこ△同ぞう\n第2局\n▲C3きりん", "2c2b 1a2b | 1d1c");
        row("name beside dobutsu moves", "ひよこ交換 ▲B2ひよこ△同ぞう まで2手で後手の勝ち",
            "2c2b 1a2b loss:first");
        row("two USI games", "Game 1\n2c2b 1a2b\nGame 2\n1d1c", "2c2b 1a2b | 1d1c");
        row("name beside USI", "Exchange 2c2b 1a2b as usual", "2c2b 1a2b");
        row("Tanaka's promotion", "+B3B2HI -A1A2KI +B2B1NI", "2c2b 3a3b 2b2a+");
        row("Tanaka's board and move", twoGiraffes + QByteArray("+C3B3KI\n%TORYO"), "1c2c resign:second");
        row("two games of Tanaka's", "+B3B2HI\n-C1B2ZO\nNext\n+C4C3KI", "2c2b 1a2b | 1d1c");
        fixtureRow("dobutsu-kif/lishogi-hen-tab.kifu", "2a2b");
        row("dobutsu", "手合割：dobutsu\n1 ２二ひよこ(23)", "2c2b");
        row("doubutsu", "手合割：Doubutsu\n1 ２二ひよこ(23)", "2c2b");
        row("lost by an illegal move", "手合割：動物\n1 ２二ひよこ(23)\n2 ２三ぞう(11)\n3 反則勝ち",
            "2c2b loss:second");

        const QString gomoku = "h8 i9 j7 g9 h9 h10 f8 i11 j12 i10 i8 g8";
        for (const char* name : {"gomoku-txt/playok-swap.txt", "gomoku-txt/circled.txt",
                                 "gomoku-pos/renju.pos", "gomoku-sav/yixin.sav", "gomoku-lib/open-branch.lib",
                                 "gomoku-sgf/gm5-no-size.sgf", "gomoku-sgf/unescaped-bracket.sgf"})
            fixtureRow(name, gomoku);
        for (const char* name :
             {"gomoku-pgn/playok.txt", "gomoku-pgn/playok-swap.txt", "gomoku-txt/made-inline.txt"})
            fixtureRow(name, gomoku + " loss:first");
        fixtureRow("gomoku-rif/renjunet.rif", gomoku + " loss:first | h8 g7 i7 g9 g8 i8 draw");
        fixtureRow("gomoku-rif/tables.rif", "{Short.} h8 h9 h7 loss:second | a1 o15 draw");
        fixtureRow("gomoku-txt/two-games.txt", "h8 i9 j7 g9 h9 | c3 d4 e3 d2");
        row("PGN with no type", "[Black \"A\"]\n\n1. h8 i9 1-0", "h8 i9 loss:second");
        row("pass in .pos", QByteArray("\x05\x70\x7e\x8f\xf0\x00", 6), "h8 i9 j7 pass a15");
        row("Yixin on 20×20", "20\n20\n2\n0 19\n19 0\n", "t20 a1");
        row("dashes are a pass in renju", "h8 i9 j7 -- g9", "h8 i9 j7 pass g9");
        row("labels are no choice", "black h8 white i9 black j7 white -- black g9", "h8 i9 j7 pass g9");
        row("five stones and a choice", "1. h8 i9 2. j7 g9 3. -- h9 4. white -- 5. h10",
            "h8 i9 j7 g9 h9 h10");
        row("a remark within a numbered game", "1. h8 i9\nWhite thinks\n2. j7 g9 3. h9", "h8 i9 j7 g9 h9");
        row("summary between games", "h8 i9 j7 まで3手で黒勝ち\nc3 d4", "h8 i9 j7 loss:second | c3 d4");
        row("circled beyond twenty", "⑳H8 ㉑I9 ❸J7", "h8 i9 j7");
        row("brackets within a comment", "(;GM[4];B[hh]C[see [1] (above) and [2]];W[ii])",
            "h8{see [1] (above) and [2]} i7");

        const QString fromBoard = "h7 d3 g4 b2 g2 g1 g7 e7";
        fixtureRow("othello-txt/edax-board-moves.txt", fromBoard);
        fixtureRow("othello-pgn/fen.pgn", fromBoard);
        for (const char* name : {"othello-txt/name-after.txt", "othello-txt/name-before.txt"})
            fixtureRow(name, "f5 f4 g3 f6 f3 e3 f7 d6 c6 g5 c3 f8");
        row("name that touches the moves", "虎定石f5d6c3d3c4", "f5 d6 c3 d3 c4");
        row("name before two moves", "縦取り f5d6", "f5 d6");
        row("name in brackets", "f5 d6 c3 (Tiger, not c5) d3", "f5 d6 c3 d3");
        row("nested asides", "h8 i9 j7 (g8 (a1) g7) g9 （h10 is better） h9", "h8 i9 j7 g9 h9");
        row("every move in brackets", "黒(H8) 白(I9)\n[j7, g9]", "h8 i9 j7 g9");
        row("dobutsu asides", "▲B2ひよこ 好手(△A2きりん)△同ぞう", "2c2b 1a2b");
        row("dobutsu in quotation marks", "「▲B2ひよこ」「△同ぞう」", "2c2b 1a2b");
        row("numbered games", "1. f5d6c3\n2. f5f6e6\n3. f5f4", "f5 d6 c3 | f5 f6 e6 | f5 f4");
        row("marked resignation", "▲B2ひよこ△同ぞう▲C3きりん△投了", "2c2b 1a2b 1d1c resign:second");
        row("resignation out of turn", "▲B2ひよこ▲投了", "2c2b resign:first");
        row("adjourned", "(;GM[Othello]RE[+0.000:l]B[f5];)", "f5");

        const auto unread = [](const char* what) {
            return QString("file: This is %1, a format that Sanban does not read.").arg(what);
        };
        row("bdt", "2001\n1=[Aki,Ben,+,8879,77,R]", unread("a .bdt database"));
        row("C5", "{[C5][A][B][先手胜][2024][CCGC];B(H,8);W(I,9)}", unread("a C5 record"));
        row("JSON", R"([{"move": "h8"}, {"move": "i9"}])", unread("another program's JSON"));
        row("JSON Lines", "{\"move\": \"h8\"}\n{\"move\": \"i9\"}\n", unread("another program's JSON"));
        row("XML", "<?xml version='1.0'?>\n<game>\nh8 i9 j7\n</game>",
            unread("another program's XML or HTML"));
        row("XML cut short", "<database><games>\n<game><move>h8</move></game>\n<game><move>h8 i",
            "h8 | file: game 2: line 3: The record breaks off before its end.");
    }

    void findsTheMoves() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(outlines(bytes), expected);
    }

    void refusesAPdbByItsName() {
        QCOMPARE(failureOf([] { io().readBytes(QByteArray("\0\1h8\xff", 5), "a.PDB"); }),
                 "a.PDB: This is a .pdb database, a format that Sanban does not read.");
    }

    void findsTheBoard_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QString board = "------------X--O--X-XXO----XXO-----XXXOX-OXO-O-O-X---O--XO---O--";
        for (const char* name :
             {"othello-txt/board-star.txt", "othello-txt/edax-board-moves.txt", "othello-pgn/fen.pgn"})
            fixtureRow(name, board + " X");
        row("no space", board.toUtf8() + 'O', board + " O");
        row("dots and a word", board.toUtf8().replace('-', '.') + " White", board + " O");
        row("in rows", QString(board).replace(QRegularExpression("(.{8})"), "\\1 ").toUtf8() + '*',
            board + " X");
        const QByteArray rows = QString(board).replace(QRegularExpression("(.{8})"), "\\1\n").toUtf8();
        row("side on a ninth line", rows + 'O', board + " O");
        row("side after the eighth line", rows.trimmed() + " X\nh7", board + " X");
        row("side in words", "--------\n" + rows + "White to move", board + " O");
        fixtureRow("dobutsu-csa/board.txt", "gle/1c1/1CG/EL1 w - 1");
        row("Tanaka's hands", QByteArray(twoGiraffes).replace("000000", "120100"), "1l1/3/G1G/1L1 b 2ECc 1");
    }

    void findsTheBoard() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(io().readBytes(bytes)->load(0).start), expected);
    }

    void looksUpRenjuNetsTables() {
        const auto games = io().readFile(fixture("gomoku-rif/tables.rif"));
        const Record renju = games->load(0);
        QCOMPARE(namesOf(renju), (QStringList{"Mari Tamm", "Solo"}));
        QCOMPARE(renju.options.at("rule"), "renju");
        QCOMPARE(renju.info, (std::map<std::string, std::string>{{"alternatives", "i8,g7"},
                                                                 {"date", "2024-04-05"},
                                                                 {"event", "Spring & Autumn"},
                                                                 {"opening rule", "Taraguchi-10"},
                                                                 {"place", "Tartu"},
                                                                 {"round", "F2"},
                                                                 {"source", "RenjuNet game 11"},
                                                                 {"swap", "R"}}));
        QCOMPARE(games->load(1).options.at("rule"), "standard");
    }

    void streamsALongDatabase() {
        constexpr int count = 5000;
        const QByteArray game =
            "<game black='1' bresult='1'><move>h8 i9 j7</move><info>𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷</info></game>\n";
        const auto games = io().readBytes("<database><games>" + game.repeated(count) +
                                          "</games><player id='1' name='Last'/></database>");
        QCOMPARE(games->size(), count);
        for (int index = 0; index < count; ++index)
            QCOMPARE(outline(games->load(index).tree), "{𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷} h8 i9 j7 loss:second");
        QCOMPARE(games->read(0).warnings, QStringList());
        QCOMPARE(games->load(0).seats[0].name, "Last");
    }

    void followsThePlayersThroughAChoiceOfColour() {
        const QString tags = "[Black \"A\"]\n[White \"B\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n";
        QCOMPARE(namesOf(recordOf(tags + "1. h8 i9 2. j7 white 3. -- g9")), (QStringList{"A", "B"}));
        const Record swapped = recordOf(tags + "1. h8 i9 2. j7 black 3. g9");
        QCOMPARE(namesOf(swapped), (QStringList{"B", "A"}));
        QCOMPARE(outline(swapped.tree), "h8 i9 j7 g9 loss:first");
        QCOMPARE(namesOf(recordOf("Piskvorky 15x15, 11:11, 1\n8,8,0\nA\nB\n-1")), (QStringList{"B", "A"}));
    }

    void keepsAnSgfNameAndResultWhole() {
        QCOMPARE(io().readFile(fixture("gomoku-sgf/unescaped-bracket.sgf"))->load(0).seats[0].name,
                 "Aki[3d]");
        Record record = recordOf("(;GM[4]RE[B+F];B[hh])");
        QVERIFY(io().bytesOf(record, "sgf").contains("RE[B+F]"));
        record.tree.remove(record.tree.mainLine().back());
        QVERIFY(!io().bytesOf(record, "sgf").contains("RE["));
    }

    void writesDobutsuAsPlayersDo() {
        const QByteArray own = readBytes(fixture("dobutsu-kif/own-notation.txt")).trimmed() + '\n';
        const Record record = io().readBytes(own)->load(0);
        QCOMPARE(io().bytesOf(record, "dobutsu"), own);
        QVERIFY(decodeText(io().bytesOf(record, "ki2"))
                    .endsWith("\n▲２二ひよこ △同　ぞう ▲１三きりん △３二きりん ▲２三ひよこ打\n"));
        QVERIFY(
            io().bytesOf(recordOf(twoGiraffes + QString("+C3B3KI")), "dobutsu").endsWith("▲B3きりん右\n"));
    }

    void marksAKifVariationAfterAClockField() {
        const Record record = recordOf("▲B2ひよこ\n変化：1手\n▲C3きりん");
        QVERIFY(io().bytesOf(record, "kifu").contains("２二ひよこ(23)   ( 0:00/00:00:00)+\n"));
    }

    void writesShogiMarksAsTrianglesInCp932() {
        const Record record = io().readFile(fixture("dobutsu-kif/marks.kifu"))->load(0);
        const Record copy = io().readBytes(io().bytesOf(record, "kif"))->load(0);
        QCOMPARE(namesOf(copy), (QStringList{"▲甲", "△乙"}));
        QCOMPARE(outline(copy.tree), "2c2b{▲が取り、△が取り返す} 1a2b");
        QCOMPARE(io().losses(record, "kif"), QStringList());
    }
};

QTEST_GUILESS_MAIN(KindsTest)
#include "kinds_test.moc"
