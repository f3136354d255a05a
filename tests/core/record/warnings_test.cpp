#include "tests/core/record/record_tools.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace sanban;
using namespace sanban::test;

namespace {

LoadedGame gameOf(const QByteArray& bytes, const QString& encoding = {}) {
    return io().readBytes(bytes, "file", {encoding})->read(0);
}

QByteArray sgfNamed(const QByteArray& name, const QByteArray& header = {}) {
    return "(;GM[4]" + header + "PB[" + name + " ];B[hh])";
}

/// Many variations of one move, which is the quickest way to a large tree.
Record largeRecord(const QString& firstMove) {
    constexpr int variations = 5000;
    Record record = recordOf(firstMove);
    for (int count = 0; count < variations; ++count)
        record.tree.add(GameTree::root, Step::move(firstMove.toStdString()));
    return record;
}

} // namespace

/// What a reader tells beside the record: warnings, the encoding, the place of a fault, and its progress.
class WarningsTest : public QObject {
    Q_OBJECT

private slots:
    void tellsWhatIsLeftOut_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        const auto unread = [](int line, const char* text) {
            return QString("line %1: \"%2\" was not read.").arg(line).arg(text);
        };
        const auto unkept = [](const char* what) {
            return QString("Sanban does not keep these: %1.").arg(what);
        };

        row("plain list", "Renju 15x15\nGame 1\n1. h8 i9\n-----", "");
        row("title", "Club night\nf5d6", unread(1, "Club night"));
        row("name before", "虎定石 f5d6c3", unread(1, "虎定石"));
        row("name after", "f5d6c3 Tiger line", unread(1, "Tiger line"));
        row("remark", "f5d6 # or f6", unread(1, "# or f6"));
        row("wrong count", "h8 i9 まで3手で黒勝ち", "line 1: The number of moves is given as 3, but is 2.");
        row("OBF scores", "---------------------------OX------XO--------------------------- X; F5:+0; E6:+0;",
            unkept("evaluations"));
        row("SGF properties", "(;GM[4]BR[3d];B[hh]BL[30]LN[aa:bb])",
            unkept("some marks on the board, clock times, BR"));
        row("a second name", "(;GM[4]PB[A];B[hh]PB[B])", unkept("PB"));
        row("after an SGF game", "(;GM[4];B[hh])\n;W[ii]", unread(2, ";W[ii]"));
        row("lost bracket", "(;GM[4];B[hh]C[good;W[ii])",
            "line 1: \"W[ii\" was read as a part of C, and not as a move.");
        row("GGF", "1 (;GM[Othello]RB[1500]B[f5/0.5/2];)", unkept("clock times, evaluations, RB"));
        row("PGN", "[Black \"A\"]\n[BlackElo \"1200\"]\n1. f5 (1. e6) d6", unkept("variations, BlackElo"));
        row("another result", "[Result \"0-1\"]\nf5d6c5f4e7f6g5e6e3",
            "The file states another result than its moves lead to. The moves count.");
        row("Piskvork", "Piskvorky 15x15\n8,8,120\n-1\n9,9,0",
            unread(4, "9,9,0") + " " + unkept("clock times"));
        row("Yixin", "15\n15\n2\n7 7\n", "The number of moves is given as 2, but is 1.");
        row("RenjuNet", "<database><game btime='9' publisher='1'><move>h8</move></game></database>",
            unkept("clock times, publisher"));
        row("KIF", "持ち時間：10分\n手合割：平手\n1 ２二ひよこ(23) ( 0:05/00:00:05) 好手",
            unread(3, "好手") + " " + unkept("clock times, 持ち時間"));
        row("KIF as lishogi writes it", readBytes(fixture("dobutsu-kif/lishogi-hen-tab.kifu")), "");
        row("illegal last move", "手合割：動物\n1 ２一ひよこ(23)\n2 反則勝ち",
            "line 2: The illegal move that lost the game, 2一ひよこ(23), is not kept.");
        row("either animal", "| ・vラ ・|一\n| ・ ・ ・|二\n| き ・ き|三\n| ・ ラ ・|四\n▲B3 Giraffe",
            "line 5: Two animals can play ▲B3 Giraffe. It was read as ▲B3きりん左.");
        row("USI", "startpos moves 2c2b\nnext time 1a2b", unread(2, "next time 1a2b"));
        row("Tanaka's", "+B3B2HI\nGOOD", unread(2, "GOOD"));

        row("guessed start", "h8 i9 j7 g9 h9 h10\nf8 i11 h9 i10 i8 g8",
            "line 2: These moves cannot continue the game before them, so a new game was assumed.");
        row("games with one first move", "h8i9j10\nh8h9h10", "");
        row("unfinished Othello games", "f5d6c3\ne6f4c3", "");
        row("aside", "h8 i9 j7 (g8 g7) g9 h9", unread(1, "(g8 g7)"));
        row("aside on its own line", "h8 i9 j7\n(g8 g7)\ng9 h9", unread(2, "(g8 g7)"));
        row("time in brackets", "f5 (0:03) d6", unread(1, "(0:03)"));
        row("bracket after the moves", "f5 d6 c3 :(", "");
        row("dobutsu aside", "▲B2ひよこ△同ぞう(△A2きりん)", unread(1, "(△A2きりん)"));

        const auto gap = [](int number) {
            return QString("line 1: The move numbers disagree with the moves at number %1. A move may be "
                           "missing.")
                .arg(number);
        };
        row("gap in circled numbers", "①H8 ②I9 ④G9 ⑤H9", gap(4));
        row("gap after colours", "黒1 H8 白2 I9 白4 G9 黒5 H9", gap(4));
        row("half a pair", "1. h8 i9 2. j7 3. h9 h10 4. f8 i11", gap(3));
        row("missing pair", "1. h8 i9 2. j7 g9 4. f8 i11", gap(4));
        row("missing first move", "②I9 ③J7", gap(3));
        row("resumed pair", "1. h8 1... i9 2. j7 2. g9 3. h9", "");
        row("numbers stuck to moves", "1.f52.d63.c3", "");
        row("uncounted pass", "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. e3", "");
        row("counted pass", "1.d3 2.c3 3.b3 4.b2 5.f5 6.a3 7.a1 8.c1 10.e3", "");

        row("one colour twice", "(;GM[4]SZ[15];B[hh];W[ig];W[gg];B[hg])",
            "One side moves twice in a row, so a pass was put before g9.");
        row("forced pass", "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])", "");
        row("wrong count in dobutsu", "▲B2ひよこ△同ぞう\nまで5手で先手の勝ち",
            "line 2: The number of moves is given as 5, but is 2.");
        row("count from move 31", "手合割：平手\n31 ２二歩(23)\n32 投了\nまで31手で先手の勝ち", "");
        row("a second round", "第1局\n[Round \"3\"]\n1. f5", unread(1, "第1局"));
        row("Othello with no first move", "d6c3d3c4f4f6f3e6e7",
            "Gomoku was assumed, but all the moves lie within a1–h8. If this is Othello, its first moves are "
            "wrong.");
        row("gomoku in the corner", "Gomoku\nd6c3d3c4f4f6f3e6e7", "");
        row("one far move", "h8 i9 j17 g9", "A 19×19 board was assumed only because of j17.");
        row("two results", "[Result \"1-0\"]\n1. h8 i9 0-1",
            "The Result tag disagrees with the result after the moves.");
        row("late dashes", "[GameType \"61,15\"]\n1. h8 i9 2. j7 g9 3. h9 h10 4. -- f8",
            "line 2: \"--\" comes too late to be a choice of colours, and was read as a pass.");
    }

    void tellsWhatIsLeftOut() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const LoadedGame game = gameOf(bytes);
        QCOMPARE(game.fault ? game.fault->cause : QString(), "");
        QCOMPARE(game.warnings.join(u' '), expected);
    }

    void keepsATitleThatNumbersItsGame() {
        for (const char* moves : {"h8 i9", "f5d6", "▲B2ひよこ", "2c2b", "+B3B2HI", "(;GM[4];B[hh])"}) {
            const Record record = recordOf(QString("第1局\n") + moves);
            QCOMPARE(record.info, (std::map<std::string, std::string>{{"round", "第1局"}}));
            QCOMPARE(io().losses(record, "txt"), QStringList{"details such as the date or event"});
        }
    }

    void countsTheWarningsThatItDoesNotList() {
        const LoadedGame game = gameOf("1. h8 i9\n" + QByteArray("some words\n").repeated(50));
        QCOMPARE(game.warnings.size(), 21);
        QCOMPARE(game.warnings.back(), "Further warnings: 30.");
    }

    void keepsTheMovesBeforeABadOne_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("place"); // The line, the move's number, its text, and the move before it.
        const auto row = [](const char* name, const QByteArray& bytes, const char* kept, const char* place) {
            QTest::newRow(name) << bytes << kept << place;
        };
        row("list", "f5d6\nc3a1d3", "f5 d6 c3", "2 4 a1 c3");
        row("numbered on two lines", "1. h8 i9 2. j7 g9\n3. f8 i11 4. h8 i10", "h8 i9 j7 g9 f8 i11",
            "2 7 h8 i11");
        row("open bracket", "h8 i9 (g8 g7\nj7", "h8 i9", "1 3 ( i9");
        row("Piskvork's last move", "Piskvorky 15x15\n8,8,0\n10.9,0\n-1\n", "h8", "3 2 10.9,0 h8");
        row("typo", "h8 i9 jj k10", "h8 i9", "1 3 jj i9");
        row("SGF, with its other branch", "(;GM[4];B[hh]\n(;W[hh];B[aa])(;W[ii]))", "h8 i7", "2 2 h8 h8");
        row("GGF", "(;GM[Othello]B[f5]W[f5];)", "f5", "1 2 f5 f5");
        row("PGN", "[Event \"?\"]\n1. f5 h1", "f5", "2 2 h1 f5");
        row("Piskvork", "Piskvorky 15x15\n8,8\n9,x,0\n1,1", "h8", "3 2 9,x,0 h8");
        row("Yixin", "15\n15\n2\n7 7\n7 15", "h8", "5 2 7 15 h8");
        row("RenjuNet", "<database>\n<game><move>h8 h8</move></game></database>", "h8", "2 2 h8 h8");
        row("own notation", "▲B2ひよこ△B3ぞう▲C3きりん", "2c2b", "1 2 △B3ぞう 2c2b");
        row("no animal", "▲B2ひよこ△B2うさぎ▲C3きりん", "2c2b", "1 2 △B2うさぎ 2c2b");
        row("out of turn", "▲B2ひよこ▲C3きりん", "2c2b", "1 2 ▲C3きりん 2c2b");
        row("USI", "2c2b 1a1b", "2c2b", "1 2 1a1b 2c2b");
        row("Tanaka's", "+B3B2HI\n-C1B2KI", "2c2b", "2 2 -C1B2KI 2c2b");
    }

    void keepsTheMovesBeforeABadOne() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, kept);
        QFETCH(QString, place);
        const LoadedGame game = gameOf(bytes);
        const Fault fault = game.fault.value_or(Fault{RecordError("none")});
        const BadMove move = fault.move.value_or(BadMove{});
        QCOMPARE(outline(game.record.tree), kept);
        QCOMPARE(QString("%1 %2 %3 %4")
                     .arg(QString::number(fault.error.line()), QString::number(move.number), move.text,
                          QString::fromStdString(game.record.tree[game.record.current].step.text)),
                 place);
    }

    void listsWhyAGameCannotBeRead() {
        const Summary row = io().readBytes("(;GM[4]PB[Aki];B[hh];W[hh])", "file")->summary(0);
        QCOMPARE(row.cause, "line 1: move 2, h8: There is already a stone there.");
        QCOMPARE(row.error, "file: game 1: " + row.cause);
        QCOMPARE(row.names[0], "Aki");
    }

    void decodesByOneRule_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("assumed");
        const auto row = [](const char* title, const QByteArray& bytes, const char* chosen, const char* name,
                            const char* assumed = "") {
            QTest::newRow(title) << bytes << chosen << name << assumed;
        };
        const QByteArray mark = "\xef\xbb\xbf";
        row("choice", sgfNamed("\xcd\xf5"), "gbk", "王");
        row("choice before declaration", sgfNamed("\xc8\xe2", "CA[gbk]"), "windows-1251", "Ив");
        row("mark before declaration", mark + sgfNamed("王", "CA[gbk]"), "", "王");
        row("declaration before UTF-8", sgfNamed("\xc2\xa5", "CA[gb2312]"), "", "楼");
        row("UTF-16 by its mark",
            QByteArray("\xfe\xff\0h\0"
                       "8",
                       6),
            "UTF-16", "");
        row("UTF-16 by the other mark",
            QByteArray("\xff\xfeh\0"
                       "8\0",
                       6),
            "utf16", "");
        row("UTF-8", sgfNamed("王"), "", "王");
        row("custom of SGF", sgfNamed("\x89\xa4"), "", "王", "Shift_JIS");
        row("custom of PGN", "[Black \"Ren\xe9\"]\n1. f5", "", "René", "Windows-1252");
        row("custom of GGF", "(;GM[Othello]PB[Ren\xe9]B[f5];)", "", "René", "Windows-1252");
        row("custom of Piskvork", "Piskvorky 15x15\n8,8\nRen\xe9\n", "", "René", "Windows-1252");
        row("declared in XML",
            "<?xml version='1.0' encoding='windows-1251'?><database><player id='1' name='\xc8\xe2'/><game "
            "black='1'/></database>",
            "", "Ив");
        row("another format's declaration", "手合割：平手\n先手：王\n*(;CA[gbk])", "", "王");
    }

    void decodesByOneRule() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, chosen);
        QFETCH(QString, name);
        QFETCH(QString, assumed);
        const LoadedGame game = gameOf(bytes, chosen);
        QCOMPARE(QString::fromStdString(game.record.seats[0].name), name);
        QCOMPARE(game.assumedEncoding, assumed);
        QCOMPARE(game.warnings, QStringList());
    }

    void decodesTheTextWithinABinaryFile() {
        const QByteArray library = readBytes(fixture("gomoku-lib/tree.lib"));
        QCOMPARE(gameOf(library).assumedEncoding, "Shift_JIS");
        QCOMPARE(gameOf(library, "cp932").assumedEncoding, "");
        QVERIFY(!outline(gameOf(library, "gbk").record.tree).contains("天元"));
    }

    void warnsOfTextThatCannotBeDecoded() {
        const LoadedGame game = gameOf("手合割：平手\n1 ２二ひよこ(23)\n*あ\xe3\n2 同　ぞう(11)", "utf-8");
        QCOMPARE(outline(game.record.tree), "2c2b{あ\ufffd} 1a2b");
        QCOMPARE(game.warnings, QStringList{"Some of the text cannot be read as UTF-8."});
        QCOMPARE(gameOf(sgfNamed("A", "CA[klingon]")).warnings,
                 QStringList{"The file names the unknown encoding \"klingon\", and was read as UTF-8."});
        QCOMPARE(failureOf([] { gameOf("h8", "klingon"); }),
                 "Sanban does not know the encoding \"klingon\".");
    }

    void canDecodeEveryEncodingThatItOffers() {
        for (const EncodingInfo& info : encodings()) {
            QCOMPARE(encodingNamed(info.name), info.name);
            QVERIFY2(!decode("h8", info.name).isEmpty(), qPrintable(info.name));
        }
    }

    void reportsProgressAndStops_data() {
        QTest::addColumn<QString>("firstMove");
        QTest::newRow("sgf") << "h8";
        QTest::newRow("kifu") << "2c2b";
    }

    void reportsProgressAndStops() {
        QFETCH(QString, firstMove);
        const QTemporaryDir folder;
        const QString path = folder.filePath(QString("large.") + QTest::currentDataTag());
        const Record record = largeRecord(firstMove);
        std::vector<double> shares;
        io().writeFile(record, path, {.progress = [&](double share) { shares.push_back(share); }});
        QVERIFY(shares.size() > 5);
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);

        StopFlag stop = false;
        const Monitor cancelsEarly{&stop, [&](double share) { stop = stop || (share > 0 && share < 1); }};
        QVERIFY(failureOf([&] { io().readFile(path)->read(0, cancelsEarly); }).endsWith("It was cancelled."));
        stop = false;
        writeBytes(path, "old");
        QVERIFY(failureOf([&] { io().writeFile(record, path, cancelsEarly); }).endsWith("It was cancelled."));
        QCOMPARE(readBytes(path), "old");
    }

    void refusesToWriteALineThatItCouldNotOpen() {
        Record record = recordOf("h8");
        const Step setUp = Step::setup(io().catalog().game("gomoku").start({})->text());
        for (NodeId node = 1; node <= limit::lineSteps;)
            node = record.tree.add(node, setUp);
        QVERIFY(failureOf([&] { io().bytesOf(record, "sanban"); }).contains("10000 moves"));
    }
};

QTEST_GUILESS_MAIN(WarningsTest)
#include "warnings_test.moc"
