#include "core/game/orientation.h"
#include "tests/ui/study/study_tools.h"
#include "ui/common/panes.h"
#include "ui/study/tree_view.h"

#include <QMenu>
#include <QPlainTextEdit>

using namespace sanban;
using namespace sanban::ui;

namespace {

/// A legal move that makes a new branch: neither it nor a mirror image of it is in the tree, and play goes
/// on.
Move newMove(const GameModel& model) {
    const Record& record = model.record();
    for (const Move move : model.state().legalMoves()) {
        const auto next = model.state().clone();
        next->play(move);
        if (move.hasCell() && !next->outcome().isOver() &&
            !record.tree.findChild(record.current, stepOf(model.state(), move)) &&
            !symmetricBranch(model.game(), record.tree, record.current, model.state(), move))
            return move;
    }
    qFatal("There is no new move");
}

void clickTree(const WindowFixture& fixture, const QRect& place) {
    QVERIFY(!place.isEmpty());
    QTest::mouseClick(fixture.find<TreeView>().viewport(), Qt::LeftButton, {}, place.center());
}

void clickTool(const WindowFixture& fixture, const char* name) {
    for (QToolButton* button : fixture.page().findChildren<QToolButton*>()) {
        if (button->defaultAction() == &fixture.find<QAction>(name) && button->isVisible())
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(name);
}

void turnWheel(const WindowFixture& fixture, int delta) {
    QWheelEvent event({50, 50}, {}, {}, {0, delta}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(fixture.view().viewport(), &event);
}

/// Undoes each edit and redoes it, then saves the record and opens it again. `stages` holds the tree before
/// the first edit and after each.
void checkUndoAndSaving(const WindowFixture& fixture, const QStringList& stages,
                        const std::function<void()>& undo, const std::function<void()>& redo) {
    QCOMPARE(QSet(stages.begin(), stages.end()).size(), stages.size());
    for (qsizetype stage = stages.size() - 2; stage >= 0; --stage) {
        undo();
        QCOMPARE(describe(fixture), stages[stage]);
    }
    QVERIFY(!fixture.find<QAction>("undo").isEnabled());
    for (qsizetype stage = 1; stage < stages.size(); ++stage) {
        redo();
        QCOMPARE(describe(fixture), stages[stage]);
    }
    const QString file = fixture.writeFile("folder", {}) + ".sanban";
    fixture.trigger("saveAs");
    fixture.chooseFile(file);
    fixture.trigger("launcher");
    fixture.openFile(file);
    QCOMPARE(describe(fixture), stages.back());
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aTreeIsBuiltByMouse_data() { addRowForEachGame(); }
    void aTreeIsBuiltByMouse() {
        const WindowFixture fixture;
        study(fixture, recordOf(fetchGame().id(), ""));
        const GameModel& model = fixture.model();
        const auto& tree = fixture.find<TreeView>();
        QStringList stages{describe(fixture)};
        const auto play = [&] {
            fixture.click(newMove(model));
            stages += describe(fixture);
            return model.record().current;
        };
        const NodeId fork = play();
        const NodeId main = play();
        const Move mainMove = model.currentEntry().move;
        turnWheel(fixture, 120);
        QCOMPARE(model.record().current, fork);
        const NodeId variation = play();
        const NodeId leaf = play();

        clickTree(fixture, tree.nodeRect(fork));
        QCOMPARE(fixture.view().board().overlay().branches.size(), 2);
        fixture.click(mainMove);
        QCOMPARE(model.record().current, main);
        QCOMPARE(describe(fixture), stages.back());

        for (const char* tool : {"labelTool", "triangleTool", "squareTool", "crossTool"}) {
            clickTool(fixture, tool);
            fixture.clickCell(static_cast<int>(stages.size()) - 5);
            stages += describe(fixture);
        }
        clickTool(fixture, "moveTool");
        fixture.clickCell(4, Qt::RightButton);
        stages += describe(fixture);
        QTest::mousePress(fixture.view().viewport(), Qt::RightButton, {}, fixture.centreOf(5));
        QTest::mouseRelease(fixture.view().viewport(), Qt::RightButton, {}, fixture.centreOf(7));
        stages += describe(fixture);
        using enum Markup::Kind;
        const std::vector<Markup> marks{Markup::label(0, "A"), {Triangle, 1},      {Square, 2}, {Cross, 3},
                                        {Circle, 4},           Markup::arrow(5, 7)};
        QVERIFY(model.record().tree[main].markup == marks);
        QVERIFY(fixture.view().board().snapshot().markup == marks);
        QTest::keyClicks(&fixture.find<QPlainTextEdit>("comment"), "<b>%1</b>");
        stages += describe(fixture);

        clickTree(fixture, tree.foldButtonRect(fork));
        QCOMPARE(model.record().current, fork);
        QVERIFY(tree.nodeRect(variation).isEmpty());
        clickTree(fixture, tree.foldButtonRect(fork));
        clickTree(fixture, tree.nodeRect(variation));
        clickTool(fixture, "promote");
        QCOMPARE(model.head(), leaf);
        stages += describe(fixture);
        clickTree(fixture, tree.nodeRect(leaf));
        clickTool(fixture, "deleteMove");
        QCOMPARE(model.head(), variation);
        stages += describe(fixture);
        checkUndoAndSaving(
            fixture, stages, [&] { clickTool(fixture, "undo"); }, [&] { clickTool(fixture, "redo"); });
    }

    void aTreeIsBuiltByKeyboard_data() { addRowForEachGame(); }
    void aTreeIsBuiltByKeyboard() {
        const WindowFixture fixture;
        study(fixture, recordOf(fetchGame().id(), ""));
        const GameModel& model = fixture.model();
        QStringList stages{describe(fixture)};
        const auto play = [&] {
            WindowFixture::key(Qt::Key_M);
            QTest::keyClicks(QApplication::focusWidget(), model.state().moveText(newMove(model)).c_str());
            WindowFixture::key(Qt::Key_Return);
            WindowFixture::key(Qt::Key_Escape);
            stages += describe(fixture);
            return model.record().current;
        };
        const NodeId fork = play();
        const NodeId main = play();
        WindowFixture::key(Qt::Key_Left);
        QCOMPARE(model.record().current, fork);
        const NodeId variation = play();
        WindowFixture::key(Qt::Key_Up);
        QCOMPARE(model.record().current, main);
        WindowFixture::key(Qt::Key_Down);
        QCOMPARE(model.record().current, variation);

        WindowFixture::key(Qt::Key_7);
        WindowFixture::key(Qt::Key_Return);
        const int tail = fixture.view().cursorCell();
        WindowFixture::key(Qt::Key_Return);
        WindowFixture::key(Qt::Key_Up);
        WindowFixture::key(Qt::Key_Return);
        QVERIFY(model.record().tree[variation].markup ==
                std::vector{Markup::arrow(tail, fixture.view().cursorCell())});
        stages += describe(fixture);
        WindowFixture::key(Qt::Key_Escape);
        WindowFixture::key(Qt::Key_1);
        WindowFixture::key(Qt::Key_C);
        QTest::keyClicks(QApplication::focusWidget(), "A fair move 1");
        WindowFixture::key(Qt::Key_Escape);
        QCOMPARE(model.record().tree[variation].comment, "A fair move 1");
        stages += describe(fixture);
        WindowFixture::key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(model.head(), variation);
        stages += describe(fixture);
        WindowFixture::key(Qt::Key_Down);
        WindowFixture::key(Qt::Key_Delete);
        stages += describe(fixture);
        checkUndoAndSaving(
            fixture, stages, [] { WindowFixture::key(Qt::Key_Z, Qt::ControlModifier); },
            [] { WindowFixture::key(Qt::Key_Y, Qt::ControlModifier); });
    }

    void theCursorStillPlays() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", ""));
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Left})
            WindowFixture::key(key);
        QCOMPARE(describe(fixture), "h8 i8");
        QCOMPARE(fixture.moveNumber(), 1);
    }

    void movesAreTypedInAnyNotation_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("run together") << QByteArray("othello") << "F5d6C3"
                                      << "f5 d6 c3";
        QTest::newRow("numbered") << QByteArray("gomoku") << "1. h8 2. H10, 3.h1"
                                  << "h8 h10 h1";
        QTest::newRow("wide") << QByteArray("gomoku") << "①Ｈ８　②ｉ９"
                              << "h8 i9";
        QTest::newRow("pass") << QByteArray("othello") << "d3c3b3b2f5a3a1c1e3"
                              << "d3 c3 b3 b2 f5 a3 a1 c1 pass e3";
        QTest::newRow("squares") << QByteArray("dobutsu") << "B3-B2 2a2b"
                                 << "2c2b 2a2b";
        QTest::newRow("move list") << QByteArray("dobutsu") << "▲B2 chick"
                                   << "2c2b";
    }
    void movesAreTypedInAnyNotation() {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const WindowFixture fixture;
        study(fixture, recordOf(fetchGame().id(), ""));
        typeMoves(fixture, typed);
        QCOMPARE(describe(fixture), expected);
        QVERIFY(!fixture.model().canRedo());
        fixture.trigger("undo");
        QCOMPARE(describe(fixture), "");
    }

    void aFaultyTypedLineIsExplainedAndNoneOfItIsPlayed() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", "h10"));
        for (const auto& [typed, blamed] : {std::pair{"h8 h10", "h10: "}, {"h8 oops", "“oops”"}}) {
            typeMoves(fixture, typed);
            QVERIFY2(fixture.page().notice().text().startsWith(blamed),
                     qPrintable(fixture.page().notice().text()));
            QCOMPARE(describe(fixture), "h10");
            QCOMPARE(fixture.find<QLineEdit>("typedMoves").text(), typed);
        }
    }

    void aSymmetricMoveFollowsItsBranchAndAppearsWhereItWasMade() {
        const WindowFixture fixture;
        study(fixture, recordOf("gomoku", "h8 h9 i10"));
        fixture.model().step(-2);
        const auto clickAndCheck = [&](const char* asked, const char* followed) {
            const QPoint point = fixture.centreOf(fixture.moveOf(asked).to);
            fixture.clickAt(point);
            QCOMPARE(fixture.centreOf(fixture.model().currentEntry().move.to), point);
            QCOMPARE(fixture.model().record().tree[fixture.model().record().current].step.text, followed);
        };
        clickAndCheck("g8", "h9");
        clickAndCheck("g10", "i10");
        fixture.trigger("first");
        typeMoves(fixture, "h8 i8 j7 k7");
        QCOMPARE(describe(fixture), "h8 h9 i10 i11");
        fixture.trigger("resetBoard");
        QVERIFY(fixture.view().board().orientation() == Symmetry::Identity);
    }

    void aTurnedBoardTakesMovesWhereItShowsThem_data() {
        QTest::addColumn<QByteArray>("game");
        for (const char* game : {"gomoku", "othello", "dobutsu"})
            QTest::newRow(game) << QByteArray(game);
    }
    void aTurnedBoardTakesMovesWhereItShowsThem() {
        const WindowFixture fixture;
        study(fixture, recordOf(fetchGame().id(), ""));
        const QPoint topLeft = fixture.centreOf(0);
        const QPoint topRight = fixture.centreOf(fixture.model().state().diagram().columns - 1);
        fixture.trigger("mirrorBoard");
        QCOMPARE(fixture.centreOf(0), topRight);
        for (const char* action : {"turnBoard", "mirrorBoard", "turnBoard"}) {
            const QPoint before = fixture.centreOf(0);
            fixture.trigger(action);
            QVERIFY(fixture.centreOf(0) != before);
            const Move move = newMove(fixture.model());
            fixture.click(move);
            QVERIFY(fixture.model().currentEntry().move == move);
        }
        fixture.trigger("resetBoard");
        QCOMPARE(fixture.centreOf(0), topLeft);
    }

    void theWholeRecordIsTurnedWithItsMarks() {
        const WindowFixture fixture;
        Record record = recordOf("othello", "d3 c5");
        record.tree.setMarkup(1, {Markup::arrow(0, 1)});
        record.tree.setReview(1, {});
        study(fixture, std::move(record));
        auto& menu = fixture.find<QMenu>("turnRecord");
        emit menu.aboutToShow();
        QCOMPARE(menu.actions().size(), 3);
        menu.actions().constLast()->trigger();
        QCOMPARE(describe(fixture), "f5<5 63 55> d6");
        QCOMPARE(fixture.model().state().text(),
                 stateAt(fixture.model().game(), recordOf("othello", "f5 d6"), 2)->text());
        QVERIFY(fixture.page().notice().text().contains("review is removed"));
        fixture.trigger("undo");
        QCOMPARE(describe(fixture), "d3<5 0 1> c5");
        QVERIFY(fixture.model().record().tree[1].review);
    }

    void aPastedLineIsMergedInTheTreesOwnOrientation() {
        const WindowFixture fixture;
        study(fixture, recordOf("othello", "f5 d6 c3"));
        QGuiApplication::clipboard()->setText("d3c5e6f5");
        fixture.trigger("graft");
        QCOMPARE(describe(fixture), "f5 d6(c3)(c4 d3)");
        QCOMPARE(fixture.moveNumber(), 4);
        QGuiApplication::clipboard()->setText("h8 i9 j10");
        fixture.trigger("graft");
        QVERIFY(fixture.text("trouble").contains("another game"));
        fixture.trigger("undo");
        QCOMPARE(describe(fixture), "f5 d6 c3");
    }

    void detailsAreEditedCheckedAndUndone() {
        const WindowFixture fixture;
        study(fixture, recordOf("othello", "f5"));
        fixture.trigger("details");
        for (const auto& [field, text] : {std::pair{"event", "<b>%2 Cup"},
                                          {"round", "3"},
                                          {"date", "2025-02-30"},
                                          {"place", "Kyoto"},
                                          {"secondName", "W"}})
            fixture.find<QLineEdit>(field, WindowFixture::dialog()).setText(text);
        fixture.acceptDialog();
        QVERIFY(fixture.text("problem").contains("year-month-day"));
        fixture.find<QLineEdit>("date", WindowFixture::dialog()).setText("2025-02");
        fixture.acceptDialog();
        QCOMPARE(fixture.text("eventLine"), "<b>%2 Cup · Round 3 · Kyoto · 2025-02");
        QCOMPARE(fixture.model().record().seats[1].name, "W");
        fixture.trigger("undo");
        QVERIFY(fixture.model().record().info.empty());
    }

    void thePlayedLineCannotBeDeletedTurnedOrUndone() {
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.click("f5 d6");
        fixture.trigger("study");
        for (const char* action : {"deleteMove", "deleteVariation", "undo"})
            QVERIFY2(!fixture.find<QAction>(action).isEnabled(), action);
        fixture.model().turn(Symmetry::RotateHalf);
        fixture.click("c3");
        fixture.trigger("study");
        fixture.click("c3");
        fixture.trigger("study");
        fixture.trigger("undo");
        QCOMPARE(describe(fixture), "f5 d6 c3");
    }

    void aLargeTreeIsLaidOutOnlyNearTheLineAndNoNodesOverlap() {
        Record record = recordOf("gomoku", "");
        Random random(1);
        for (int count = 1; count < 20'000; ++count)
            record.current = record.tree.add(random.below(count), Step::move("h8"));
        TreeLayout layout;
        for (int round = 0; round < 3; ++round) {
            layout.update(record, record.tree.lineThrough(record.current));
            QVERIFY(layout.find(record.current) != nullptr);
            QVERIFY(layout.items().size() < (round == 0 ? 400 : 20'000));
            std::set<std::pair<int, int>> taken;
            for (const TreeLayout::Item& item : layout.items())
                QVERIFY(taken.emplace(item.column, item.row).second);
            for (const TreeLayout::Item& item : layout.items()) {
                for (int row = item.parentRow + 1; row <= item.row; ++row)
                    QVERIFY(!taken.contains({item.column - 1, row}));
            }
            layout.setAllFolded(record, false);
        }
    }

    void thePanesAreAllInSightAndKeepTheirSizes() {
        WindowFixture fixture;
        const auto open = [&] {
            study(fixture, recordOf("gomoku", "h8 h9"));
            fixture.trigger("analysis");
        };
        open();
        for (const char* name : {"tree", "comment", "lines", "graph"}) {
            const QWidget& pane = fixture.find(name);
            QVERIFY2(pane.isVisible() && pane.visibleRegion().boundingRect().height() >= 34, name);
        }
        const int before = fixture.find("tree").height();
        QWidget* handle = fixture.find<QSplitter>("studyRows").handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {5, 3});
        QMouseEvent drag(QEvent::MouseMove, {5, 43}, handle->mapToGlobal(QPointF(5, 43)), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(handle, &drag);
        QTest::mouseRelease(handle, Qt::LeftButton);
        fixture.settle();
        const int after = fixture.find("tree").height();
        QVERIFY(after > before + 20);
        fixture.restart();
        open();
        QVERIFY(std::abs(fixture.find("tree").height() - after) <= 3);
    }
};

QTEST_MAIN(TreeTest)
#include "tree_test.moc"
