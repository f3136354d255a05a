#include "core/game/merge.h"
#include "core/game/replay.h"
#include "core/record/text.h"
#include "tests/core/record/record_tools.h"

using namespace sanban;
using namespace sanban::test;

namespace {

QByteArray library(const char* hex) {
    return QByteArray::fromHex("ff52656e4c6962ff0304ffffffffffffffffffff") + QByteArray::fromHex(hex);
}

Record throughFormat(const Record& record, const char* extension) {
    return io().readBytes(io().bytesOf(record, extension))->load(0);
}

} // namespace

/// Labels, shapes and arrows in each format that holds them, and the formats that were made to write them.
class MarkupTest : public QObject {
    Q_OBJECT

private slots:
    void isRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        row("SGF shapes", "(;GM[4];B[hh]TR[hh]SQ[aa][ba]CR[ab]MA[oo])",
            "h8<circle 15, cross 224, square 0, square 1, triangle 112>");
        row("SGF rectangle", "(;GM[2];B[fe]TR[bb:aa][aa])",
            "f5<triangle 0, triangle 1, triangle 8, triangle 9>");
        row("SGF labels", R"((;GM[4]LB[aa:A\:b\]][ba:花];B[hh]))", "<label 0 A:b], label 1 花> h8");
        row("SGF arrow", "(;GM[2];B[f5]AR[a1:b2])", "f5<arrow 0-9>");
        row("SGF before FF[4]", "(;GM[4];B[hh]L[aa][ba]M[ca])", "h8<cross 2, label 0 A, label 1 B>");
        row("SGF node with no move", "(;GM[4];B[hh]TR[aa];TR[ba];W[ii])", "h8<triangle 0, triangle 1> i7");
        fixtureRow(
            "othello-sgf/annotated.sgf",
            "f5{Every first move is alike.}<label 29 C, label 43 A, label 45 B> "
            "(d6{縦取り}<arrow 43-27> c3<triangle 18>) (f6<cross 54, cross 55, cross 62, cross 63> e6)");
        fixtureRow("gomoku-lib/board-text.lib", "h8{note}<label 0 表, label 97 A, triangle 112> (h9) (i9)");
        fixtureRow("sanban/version-3.sanban",
                   "f5 (d6 c3) (f6{Only tried.}<arrow 45-27, circle 7, cross 9, label 44 A, square 0, "
                   "triangle 45>)");
    }

    void isRead() {
        QFETCH(QByteArray, bytes);
        QTEST(outlines(bytes), "expected");
        QCOMPARE(io().readBytes(bytes)->read(0).warnings, QStringList());
    }

    void aBadMarkInSgfCostsOnlyItself() {
        const LoadedGame game = io().readText("(;GM[2];B[fe]TR[zz][aa]AR[aa])")->read(0);
        QCOMPARE(outline(game.record.tree), "f5<triangle 0>");
        QCOMPARE(game.warnings,
                 (QStringList{"line 1: \"TR[zz]\" was not read.", "line 1: \"AR[aa]\" was not read."}));
    }

    void rectanglesCannotFillTheMemory() {
        const QByteArray sgf = "(;GM[4];B[hh]TR" + QByteArray("[aa:oo]").repeated(9000) + ')';
        QVERIFY(outlines(sgf).contains("more than 2000000 marks"));
    }

    void aBadMarkInOurOwnFormatIsRefused() {
        for (const auto& [mark, key] : {std::pair(R"({"kind":"star","cell":1})", "\"kind\""),
                                        {R"({"kind":"cross","cell":64})", "\"cell\""},
                                        {R"({"kind":"cross"})", "\"cell\""},
                                        {R"({"kind":"arrow","cell":1})", "\"from\""}}) {
            const QString message = outlines(
                QByteArray(R"({"format":"sanban","version":3,"game":"othello","nodes":[{"marks":[)") + mark +
                "]}]}");
            QVERIFY2(message.contains(key), qPrintable(message));
        }
    }

    void sgfIsWrittenWithEachPropertyOnce() {
        QCOMPARE(io().bytesOf(recordOf(R"((;GM[2];B[f5]TR[a1]AR[a1:b2]LB[b1:x\:y]TR[c1]C[c]))"), "sgf"),
                 "(;GM[2]SZ[8]FF[4]CA[UTF-8]AB[ed][de]AW[dd][ee]PL[B]\n"
                 ";B[fe]LB[ba:x\\:y]TR[aa][ca]AR[aa:bb]C[c])\n");
    }

    void othelloSgfStatesTheMargin() {
        const Record wipeOut = recordOf("f5 d6 c5 f4 e7 f6 g5 e6 e3");
        QVERIFY(io().bytesOf(wipeOut, "sgf").contains("RE[B+64]"));
        QCOMPARE(throughFormat(wipeOut, "sgf").info.size(), 0);
    }

    void renLibIsWrittenAsItsOwnProgramLaysItOut() {
        const Record record = recordOf("(;GM[4];B[hh]TR[hh]C[a\nb\nc]LB[hg:A][aa:BC](;W[hg])(;W[]))");
        QCOMPARE(io().bytesOf(record, "lib").toHex(),
                 library("0000 7818 6108620d0a630000 68c1 0001 4100 00c0 0143 0001 42430000").toHex());
    }

    void aLargeLibrarySurvivesNodeForNode() {
        Record record = recordOf("h8");
        // Three replies to each move, seven deep. The rows are too far apart to make a three.
        const std::array rows{"1", "3", "5", "11", "13", "15", "7"};
        std::vector<NodeId> level{record.tree.head()};
        for (const char* boardRow : rows) {
            for (const NodeId parent : std::exchange(level, {})) {
                for (const char* column : {"a", "b", "o"})
                    level.push_back(record.tree.add(parent, Step::move(std::string(column) + boardRow)));
                record.tree.setComment(parent, "勝ち " + std::to_string(parent));
            }
        }
        const Record copy = throughFormat(record, "lib");
        QCOMPARE(copy.tree.size(), 3281);
        QCOMPARE(outline(copy.tree), outline(record.tree));
        QCOMPARE(io().bytesOf(copy, "lib"), io().bytesOf(record, "lib"));
    }

    void renLibSaysWhatItCannotHold() {
        const Record marked = recordOf("(;GM[4]RE[B+R];B[hh]SQ[hh]AR[aa:bb]LB[aa:A];C[Enough.])");
        QCOMPARE(io().losses(marked, "lib"), (QStringList{"some marks on the board", "how the game ended"}));
        QCOMPARE(outline(throughFormat(marked, "lib").tree), "h8{Enough.}<label 0 A, triangle 112>");
        QCOMPARE(io().losses(recordOf("(;GM[4];B[hh]TR[aa])"), "txt"), QStringList{"marks on the board"});
        QVERIFY(failureOf([] { io().bytesOf(recordOf("(;GM[4]SZ[9];B[ee])"), "lib"); }).contains("15×15"));
    }

    void aMoveTriedInsteadOfResigningStaysAVariationInRenLib() {
        Record record = recordOf("(;GM[4]RE[B+R];B[hh])");
        record.tree.add(1, Step::move("i9"));
        QCOMPARE(outline(throughFormat(record, "lib").tree), "(h8) (h8 i9)");
    }

    void aMergeKeepsBothSetsOfMarks() {
        const Record base = recordOf("(;GM[4];B[hh]TR[aa][ba](;W[ii])(;W[jj]))");
        Record ours = recordOf("(;GM[4];B[hh]TR[aa][ba]CR[ca];W[ii])");
        mergeChanges(ours, base, recordOf("(;GM[4];B[hh]TR[ba]SQ[da](;W[ii])(;W[jj]MA[ea]))"));
        QCOMPARE(outline(ours.tree), "h8<circle 2, square 3, triangle 1> (i7) (j6<cross 4>)");
    }

    void aRecordCutShortKeepsItsMarks() {
        QCOMPARE(outline(recordUpTo(recordOf("(;GM[4]CR[aa];B[hh]TR[hh];W[ii])"), 1).tree),
                 "<circle 0> h8<triangle 112>");
    }
};

QTEST_GUILESS_MAIN(MarkupTest)
#include "markup_test.moc"
