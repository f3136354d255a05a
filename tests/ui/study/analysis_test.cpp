#include "core/search/score.h"
#include "tests/ui/study/study_tools.h"
#include "ui/study/evaluation_bar.h"
#include "ui/study/line_list.h"
#include "ui/study/score_text.h"

#include <QComboBox>
#include <QMenu>

using namespace sanban;
using namespace sanban::ui;

namespace {

void chooseOption(const WindowFixture& fixture, const char* option) {
    emit fixture.find<QMenu>("analysisOptions").aboutToShow();
    fixture.trigger(option);
}

QPoint firstRowOf(const LineList& list) {
    return list.visualItemRect(list.item(0)).center();
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void scoresAreInTheGamesOwnUnit() {
        const Coaching othello = allGames().game("othello").coaching();
        const Coaching gomoku = allGames().game("gomoku").coaching();
        QCOMPARE(scoreText({600, Verdict::Win, {}, 6}, othello), "+6 exact");
        QCOMPARE(scoreText({-320}, othello), "-3.2");
        QCOMPARE(scoreText({0}, gomoku), "50%");
        QCOMPARE(scoreText(provenScore(Verdict::Win, 11), gomoku), "Wins in 11");
        QCOMPARE(briefScoreText({lossIn(4)}, gomoku), "L4");
    }

    void aLineIsPointedAtSteppedThroughAndAdded_data() { addRowForEachGame(); }
    void aLineIsPointedAtSteppedThroughAndAdded() {
        const WindowFixture fixture;
        study(fixture, recordOf(fetchGame().id(), ""));
        fixture.click(fixture.model().state().legalMoves().front());
        chooseOption(fixture, "analysis/seconds=1");
        fixture.find<QComboBox>("lineCount").setCurrentText("Lines: 2");
        fixture.trigger("analysis");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("searchStatus").endsWith("Done"), patience);
        const auto& list = fixture.find<LineList>("lines");
        QCOMPARE(list.count(), 2);
        const std::vector<Move> line = fixture.analyst().scores().front().line;
        const BoardScene& board = fixture.view().board();
        QMouseEvent hover(QEvent::MouseMove, firstRowOf(list), QPointF(), Qt::NoButton, Qt::NoButton,
                          Qt::NoModifier);
        QApplication::sendEvent(list.viewport(), &hover);
        QVERIFY(board.overlay().line == line);

        const QString before = describe(fixture);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, firstRowOf(list));
        QVERIFY(board.snapshot().last == line.front());
        fixture.trigger("previous");
        QVERIFY(board.snapshot().diagram == fixture.model().state().diagram());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, firstRowOf(list));
        fixture.trigger("last");
        QCOMPARE(fixture.text("previewPlace"), QString("%1 / %1").arg(line.size()));
        QCOMPARE(describe(fixture), before);
        const Diagram end = board.snapshot().diagram;
        fixture.trigger("addLine");
        QVERIFY(fixture.model().state().diagram() == end);
        QCOMPARE(fixture.model().lineIndex(), line.size() + 1);
        fixture.trigger("undo");
        QCOMPARE(describe(fixture), before);
    }

    void everyMoveIsScoredWithNoTimeLimit() {
        const WindowFixture fixture;
        study(fixture, recordOf("othello", "f5 d6 c3 d3 c4 f4 f6"));
        chooseOption(fixture, "analysis/seconds=0");
        chooseOption(fixture, "analysis/megabytes=16");
        fixture.find<QComboBox>("lineCount").setCurrentText("Every move");
        fixture.trigger("analysis");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.find<LineList>("lines").count(),
                                  fixture.model().state().legalMoves().size(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(
            fixture.text("searchStatus").contains(QRegularExpression("Depth .* nodes · .*/s$")), patience);
        QVERIFY(fixture.find("comment").isVisible());
    }

    void aWinEndsInTheFiveAndStaysOnScreen() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", "h8 a1 i8 a3 h9 a5 i10 o15"));
        fixture.trigger("findWin");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("proof"), "Move 9: Black has a forced win.", patience);
        fixture.trigger("first");
        fixture.trigger("analysis");
        QVERIFY(fixture.view().board().overlay().line.empty());
        const auto& list = fixture.find<LineList>("proofLines");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, firstRowOf(list));
        fixture.trigger("last");
        fixture.trigger("addLine");
        QVERIFY(fixture.model().state().outcome().winner() == Side::First);
        QVERIFY(fixture.find("proof").isVisible());
        fixture.model().goTo(3);
        fixture.trigger("deleteMove");
        QVERIFY(!fixture.find("proof").isVisible());
    }

    void aReviewTakesTheBoardFromALineOnShow() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", "h8 a1 i8 a3 h9 a5 i10 o15"));
        fixture.trigger("findWin");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("proof"), "Move 9: Black has a forced win.", patience);
        const auto& list = fixture.find<LineList>("proofLines");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, firstRowOf(list));
        QVERIFY(fixture.view().board().snapshot().diagram != fixture.model().state().diagram());
        fixture.trigger("reviewing");
        QVERIFY(fixture.view().board().snapshot().diagram == fixture.model().state().diagram());
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find("turningPoint").isVisible(), patience);
    }

    void theDefencesAreNamedAndMarked() {
        const WindowFixture fixture;
        // The four is on the edge, so that a longer search finds no win after the block.
        study(fixture, recordOf("gomoku", "b1 a1 c1 h8 d1 i9 e1"));
        fixture.trigger("findDefences");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("proof"), "Move 8: White can defend only with f1.", patience);
        const Overlay& overlay = fixture.view().board().overlay();
        QCOMPARE(overlay.markup.size(), 1);
        QCOMPARE(overlay.markup.front().cell, fixture.moveOf("f1").to);
        fixture.trigger("closeProof");
        QVERIFY(overlay.markup.empty());
        QVERIFY(fixture.analyst().isIdle());
    }

    void aSwapGetsAValueAndItsPlayerIsNamed() {
        const WindowFixture fixture;
        Record record = recordOf("gomoku", "h8 h9 j10", {{"rule", "renju"}, {"opening", "soosorv8"}});
        record.seats[1].name = "W";
        study(fixture, std::move(record));
        fixture.trigger("analysis");
        const auto& list = fixture.find<LineList>("lines");
        QTRY_COMPARE_WITH_TIMEOUT(list.count(), 2, patience);
        QCOMPARE(list.findItems("W swaps", Qt::MatchContains).size(), 1);
    }

    void theBarFavoursTheSideThatAPlayerSwapsTo() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", "h8 h9 i9", {{"rule", "renju"}, {"opening", "soosorv8"}}));
        auto& bar = static_cast<EvaluationBar&>(fixture.find("evaluation"));
        for (const auto& [step, leader] : {std::pair("swap", "Black"), std::pair("stay", "White")}) {
            const RankedMove best{fixture.moveOf(step), {200}};
            bar.setBest(&best);
            QCOMPARE(bar.accessibleName().section(' ', 0, 0), leader);
        }
    }

    void aWinThroughAForbiddenPointSaysSo() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", "f8 e5 g8 f6 h9 g7 h10 a15 d4", {{"rule", "renju"}}));
        fixture.trigger("findWin");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("proof").contains("forced win."), patience);
        QVERIFY2(fixture.text("proof").contains("Black may not block at h8 (Double three)."),
                 qPrintable(fixture.text("proof")));
    }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
