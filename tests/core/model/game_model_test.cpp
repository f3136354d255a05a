#include "core/coach/review.h"
#include "core/model/game_model.h"
#include "core/model/position_editor.h"
#include "core/support/logging.h"
#include "tests/support/games.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace sanban;
using Mode = GameModel::Mode;

namespace {

GameModel modelOf(Record record, const char* second = "human", Mode mode = Mode::Play) {
    record.seats[1].player = second;
    const Game& game = allGames().game(record.game);
    return {game, std::move(record), mode};
}

void submit(GameModel& model, std::string_view moves) {
    for (const std::string_view move : splitWords(moves))
        model.submit(*model.state().parseMove(move));
}

std::string mainLineOf(const GameModel& model) {
    std::string text;
    for (const NodeId node : model.record().tree.mainLine())
        text += (text.empty() ? "" : " ") + model.record().tree[node].step.text;
    return text;
}

} // namespace

class GameModelTest : public QObject {
    Q_OBJECT

private slots:
    void signalsAMoveAndThePassThatItForces() {
        auto model = modelOf(recordOf("othello", beforeOthelloPass));
        QSignalSpy moved(&model, &GameModel::moved);
        QSignalSpy passed(&model, &GameModel::passed);
        submit(model, "c1");
        QCOMPARE(moved.size(), 1);
        QCOMPARE(moved[0][0].value<LineEntry>().number, 8);
        QCOMPARE(passed.size(), 1);
        QVERIFY(passed[0][0].value<Side>() == Side::First && model.state().sideToMove() == Side::Second);
        model.undo();
        QCOMPARE(model.currentEntry().number, 7);
    }

    void aFoulIsRefusedOrLosesAsChosen() {
        auto refusing = modelOf(recordOf("gomoku", beforeDoubleThree));
        QSignalSpy illegal(&refusing, &GameModel::illegalMove);
        QSignalSpy edited(&refusing, &GameModel::edited);
        submit(refusing, "e5");
        QVERIFY(illegal.at(0).at(1).value<Refusal>().reason == gomoku::reason::doubleThree);
        QVERIFY(edited.isEmpty());
        QCOMPARE(mainLineOf(refusing), beforeDoubleThree);

        auto losing = modelOf(recordOf("gomoku", beforeDoubleThree, {{"fouls", "lose"}}));
        QSignalSpy finished(&losing, &GameModel::finished);
        submit(losing, "e5");
        QVERIFY(finished.at(0).at(0).value<Outcome>() ==
                Outcome::win(Side::Second, gomoku::reason::doubleThree));
    }

    void aPersonCannotMoveForTheComputer() {
        auto model = modelOf(recordOf("othello", "f5"), "level1");
        QSignalSpy illegal(&model, &GameModel::illegalMove);
        submit(model, "d6");
        QVERIFY(illegal.at(0).at(1).value<Refusal>().reason == reason::notYourTurn);
        QCOMPARE(mainLineOf(model), "f5");
    }

    void undoTakesBackThePersonsMoveTooAndWorksAfterTheEnd() {
        auto model = modelOf(recordOf("othello", shortestOthelloGame), "level1");
        QVERIFY(model.state().outcome().isOver());
        for (const int number : {8, 6, 4}) {
            model.undo();
            QCOMPARE(model.currentEntry().number, number);
            QVERIFY(model.isPersonsTurn());
        }
        model.redo();
        QCOMPARE(model.currentEntry().number, 6);
    }

    void resigningIsThePersonsLossOnEitherTurnAndCanBeUndone() {
        for (const char* moves : {"f5", "f5 d6"}) {
            auto model = modelOf(recordOf("othello", moves), "level1");
            model.resign();
            QVERIFY(model.state().outcome() == Outcome::win(Side::Second, reason::resignation));
            model.undo();
            QVERIFY(model.isPersonsTurn());
        }
    }

    void inPlayANewMoveReplacesWhatWasTakenBackUnlessItHasComments() {
        auto model = modelOf(recordOf("othello", "f5 d6"));
        model.undo();
        submit(model, "f6");
        QCOMPARE(model.record().tree.preorder().size(), 3);
        model.setComment("worth keeping");
        model.undo();
        submit(model, "f4");
        QCOMPARE(mainLineOf(model), "f5 f4");
        QCOMPARE(model.record().tree.preorder().size(), 4);
    }

    void inStudyANewMoveMakesAVariation() {
        auto model = modelOf(recordOf("othello", "f5 d6 c3"), "level1", Mode::Study);
        model.step(-2);
        submit(model, "f6 e6");
        QCOMPARE(mainLineOf(model), "f5 d6 c3");
        model.step(-3);
        model.step(3);
        QCOMPARE(model.record().tree[model.record().current].step.text, "e6");
        model.promoteVariation();
        QCOMPARE(mainLineOf(model), "f5 f6 e6");
        model.step(-2);
        submit(model, "d6");
        QVERIFY(model.canRedo());
        model.deleteVariation();
        QCOMPARE(model.record().tree.preorder().size(), 4);
    }

    void lookingBackChangesNothingUntilPlayGoesOnFromThere() {
        auto model = modelOf(recordOf("othello", "f5 d6 c3 d3"));
        QSignalSpy illegal(&model, &GameModel::illegalMove);
        model.step(-4);
        submit(model, "c4");
        model.resign();
        QVERIFY(illegal.at(0).at(1).value<Refusal>().reason == reason::lookingBack);
        QCOMPARE(mainLineOf(model), "f5 d6 c3 d3");
        model.playOn(model.record().seats);
        submit(model, "c4");
        QCOMPARE(mainLineOf(model), "c4");
        QCOMPARE(model.record().tree.preorder().size(), 6);
    }

    void movesTriedInStudyDoNotBecomeTheGame() {
        auto model = modelOf(recordOf("othello", "f5 d6"));
        for (const char* trial : {"c3 d3", "c5"}) {
            model.study();
            submit(model, trial);
            QCOMPARE(mainLineOf(model), "f5 d6");
            model.endStudy();
            QCOMPARE(model.line().lastIndex(), 2);
        }
        QCOMPARE(model.record().tree.preorder().size(), 6);
    }

    void aLoadedPositionThatNeedsAPassIsNotFinished() {
        const std::string position =
            parsePositionLine(allGames().game("othello"), {},
                              "startpos moves " + std::string(beforeOthelloPass) + " c1")
                ->text();
        const auto model = modelOf(recordOf("othello", "", {}, position));
        QCOMPARE(mainLineOf(model), "pass");
        QVERIFY(model.isPersonsTurn());
    }

    void aReviewedMoveThatIsTakenBackStaysAsAVariation() {
        auto model = modelOf(recordOf("gomoku", "h8 h9"));
        model.setReview(model.record().current, {});
        model.undo();
        submit(model, "g7");
        QCOMPARE(model.record().tree[1].children.size(), 2);
    }

    void studyCannotChangeAPlayedLine() {
        Record played = recordOf("othello", "f5 d6");
        played.tree.add(played.current, Step::decide(decision::resign, Side::First));
        played.wasPlayed = true;
        auto model = modelOf(played, "level1", Mode::Study);
        for (const char* tried : {"c4", "e6"}) {
            model.goTo(GameTree::root);
            submit(model, tried);
        }
        QVERIFY(model.canPromote());
        model.promoteVariation();
        QVERIFY(!model.canPromote());
        QCOMPARE(mainLineOf(model), "f5 d6 resign");
        QCOMPARE(model.record().tree[model.record().tree[GameTree::root].children[1]].step.text, "e6");
        model.goTo(model.head());
        model.deleteVariation();
        QCOMPARE(mainLineOf(model), "f5 d6 resign");
    }

    void undoWhileLookingBackTakesNothingBack() {
        auto model = modelOf(recordOf("othello", "f5 d6 c3 d3"));
        model.step(-1);
        model.undo();
        QCOMPARE(model.currentEntry().number, 2);
        QVERIFY(!model.isLive());
        QCOMPARE(mainLineOf(model), "f5 d6 c3 d3");
    }

    void redoMakesOnlyMovesThatWerePlayed() {
        auto model = modelOf(recordOf("othello", "f5 d6"));
        model.study();
        submit(model, "c3");
        model.endStudy();
        model.undo();
        QCOMPARE(mainLineOf(model), "f5");
        model.redo();
        QVERIFY(!model.canRedo());
        QCOMPARE(mainLineOf(model), "f5 d6");
    }

    void forcedPassesAreNeitherNumberedNorReviewed() {
        const auto model = modelOf(recordOf("othello", std::string(beforeOthelloPass) + " c1 e3"));
        QCOMPARE(model.currentEntry().number, 10);
        QCOMPARE(model.currentEntry().moveNumber, 9);
        QCOMPARE(moveCountOf(model.game(), model.record()), 9);
        QCOMPARE(nodesToReview(model.game(), model.record(), model.line().nodes()).size(), 9);
        QCOMPARE(modelOf(recordOf("gomoku", "h8 h9 i8 pass")).currentEntry().moveNumber, 4);
    }

    void aProgramCanStillTimeMovesThroughTheSteppingSignal() {
        using namespace std::chrono_literals;
        auto model = modelOf({.game = "othello", .clock = {60s}});
        connect(&model, &GameModel::stepping, &model, [&] { model.setSpent(7s); });
        submit(model, "f5");
        QCOMPARE(model.record().banksAt(model.head())[0].count(), 53'000);
    }

    void theEditorRefusesImpossiblePositions() {
        const auto faultAfter = [](const char* id, int cell, Piece piece) -> std::string {
            const Game& game = allGames().game(id);
            PositionEditor editor(game, {}, game.start({})->diagram());
            editor.put(cell, piece);
            try {
                return editor.finish();
            } catch (const Error& error) {
                return error.reason().id();
            }
        };
        QCOMPARE(faultAfter("othello", 27, {}), "empty-centre");
        QCOMPARE(faultAfter("othello", 1, Piece::one(Side::First)), "loose-disc");
        QCOMPARE(faultAfter("dobutsu", 1, {}), "lion-count");
        QCOMPARE(faultAfter("dobutsu", 12, Piece::one(Side::First)), "too-many");
        QCOMPARE(faultAfter("dobutsu", 0, {}), "1le/1c1/1C1/ELG b - 1");
    }

    void theLogTakesQtsMessagesAndRotates() {
        const QTemporaryDir folder;
        {
            const Logging logging(folder.filePath("碁/test.log"), false);
            for (int line = 0; line < 120; ++line)
                qInfo("%s", QByteArray(10'000, 'x').constData());
            qWarning("last {} words");
        }
        QFile log(folder.filePath("碁/test.log"));
        QVERIFY(log.open(QIODevice::ReadOnly));
        QVERIFY(log.readAll().contains("[warning] last {} words"));
        QVERIFY(QFile::exists(folder.filePath("碁/test.1.log")));
    }
};

QTEST_GUILESS_MAIN(GameModelTest)
#include "game_model_test.moc"
