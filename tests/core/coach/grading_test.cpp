#include "core/coach/judge.h"
#include "core/coach/parallel_review.h"
#include "core/coach/review.h"
#include "core/record/record_io.h"
#include "core/search/score.h"
#include "tests/support/games.h"

using namespace sanban;

namespace {

const Game& gameOf(std::string_view id) {
    return allGames().game(id);
}

Assessment assessmentOf(const char* id, const std::string& line, const char* move, int effort = usualEffort) {
    const auto state = parsePositionLine(gameOf(id), {}, line);
    return assess(gameOf(id), *state, state->parseMove(move).value(), effort);
}

Record reviewed(Record record, int threads = 2) {
    const Game& game = gameOf(record.game);
    const auto moves = movesOf(game, record, record.tree.mainLine());
    assessAll(game, moves, usualEffort, threads, nullptr,
              [&](std::size_t index, const Assessment& assessment) {
                  record.tree.setReview(moves[index].node, assessment);
              });
    return record;
}

Score discs(int lead) {
    return {100 * lead, lead > 0 ? Verdict::Win : lead < 0 ? Verdict::Loss : Verdict::Draw, {}, lead};
}

std::string_view gradeIdOf(const char* id, const Score& best, const Score& played, int effort = usualEffort) {
    return gradeIds[static_cast<int>(gradingOf(best, played, gameOf(id).coaching(), effort).grade)];
}

/// FForum's problem 40, with 20 empty squares. Black's a2 wins by 38 discs, and no other move does.
constexpr auto twentyEmpties = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";

} // namespace

class GradingTest : public QObject {
    Q_OBJECT

private slots:
    void aLossOfSixDiscsIsNeverGood() {
        for (int lead = -58; lead <= 64; lead += 2) {
            for (const auto& [best, played] :
                 {std::pair{discs(lead), discs(lead - 6)}, {Score{100 * lead}, Score{100 * lead - 551}}}) {
                const Grading grading = gradingOf(best, played, gameOf("othello").coaching(), usualEffort);
                QCOMPARE(grading.loss, 6);
                QVERIFY2(grading.grade >= Grade::Inaccuracy, qPrintable(QString::number(lead)));
            }
        }
    }

    void discsCountForMoreInACloseGame() {
        QCOMPARE(gradeIdOf("othello", discs(6), discs(4)), "good");
        QCOMPARE(gradeIdOf("othello", discs(2), discs(0)), "mistake");
        QCOMPARE(gradeIdOf("othello", discs(8), discs(-8)), "blunder");
        QCOMPARE(gradeIdOf("othello", discs(50), discs(42)), "inaccuracy");
        QCOMPARE(gradeIdOf("othello", discs(60), discs(20)), "mistake");
    }

    void aSmallEstimatedLossNeedsADeepSearchToBeCalledBad() {
        QCOMPARE(gradeIdOf("othello", {600}, {200}), "good");
        QCOMPARE(gradeIdOf("othello", {600}, {200}, 16), "inaccuracy");
        QCOMPARE(gradeIdOf("othello", discs(6), discs(2)), "inaccuracy");
    }

    void proofsAndEstimatesShareOneScale() {
        const Coaching coaching = gameOf("othello").coaching();
        QCOMPARE(chanceOf(discs(-4), coaching), chanceOf({-400}, coaching));
        QCOMPARE(gradeIdOf("othello", discs(4), {400}), "best");
        // A far win is better than any estimate, and the same whether or not it is proved.
        const Grading grading =
            gradingOf(provenScore(Verdict::Win, 41), {600}, gameOf("dobutsu").coaching(), 1);
        QVERIFY(grading.bestChance > grading.chance);
        QCOMPARE(gradeIdOf("dobutsu", {winIn(41)}, provenScore(Verdict::Win, 43)), "good");
        QCOMPARE(gradeIdOf("gomoku", provenScore(Verdict::Win, 9), {winIn(11)}), "good");
    }

    void othelloIsExactFromTwentyEmptySquares() {
        const Assessment assessment = assessmentOf("othello", twentyEmpties, "c1");
        QVERIFY(assessment.isExact);
        QCOMPARE(assessment.best, "a2");
        QVERIFY(assessment.phase == Phase::Endgame);
        QCOMPARE(*assessment.lead + *assessment.loss, 38);
    }

    void aBadMovesLinesEndInTheLeadsThatItStates() {
        const Assessment assessment = assessmentOf("othello", twentyEmpties, "g7");
        QVERIFY(assessment.isBad());
        const auto leadAfter = [](std::string moves, const std::vector<std::string>& rest) {
            for (const std::string& move : rest)
                moves += ' ' + move;
            const auto end = parsePositionLine(gameOf("othello"), {}, twentyEmpties + (" moves " + moves));
            return end->outcome().isOver() ? end->notes().score->at(0) - end->notes().score->at(1) : 99;
        };
        QCOMPARE(leadAfter("", assessment.line), 38);
        QCOMPARE(leadAfter("g7", assessment.reply), assessment.lead);
    }

    void symmetricMovesGetOneGrade() {
        for (const char* move : {"d3", "c4", "f5", "e6"}) {
            const Assessment assessment = assessmentOf("othello", "startpos", move);
            QVERIFY2(assessment.grade == Grade::Best, move);
            QCOMPARE(assessment.best, move);
        }
        for (const char* move : {"j10", "f10", "j6"})
            QCOMPARE(assessmentOf("gomoku", "startpos moves h8", move).cost,
                     assessmentOf("gomoku", "startpos moves h8", "f6").cost);
    }

    void aTurnedGameGetsTheSameGradeAndItsOwnSquares() {
        const Assessment one = assessmentOf("othello", "startpos moves f5 f6 e6 f4", "g7");
        const Assessment turned = assessmentOf("othello", "startpos moves c4 c3 d3 c5", "b2");
        QCOMPARE(turned.cost, one.cost);
        QCOMPARE(turned.chance, one.chance);
        QCOMPARE(one.finding->subject, "h8");
        QCOMPARE(turned.finding->subject, "a1");
        QCOMPARE(turned.line.size(), one.line.size());
        for (std::size_t ply = 0; ply < one.line.size(); ++ply)
            QCOMPARE(turned.line[ply], std::string({static_cast<char>('a' + 'h' - one.line[ply][0]),
                                                    static_cast<char>('1' + '8' - one.line[ply][1])}));
    }

    void gradesDependOnNoThreadAndAreStoredWhole() {
        const RecordIo io = makeRecordIo(allGames());
        for (const Record& record :
             {recordOf("othello", "f5 f6 e6 f4 g7"), recordOf("gomoku", "h8 h9 i8 i9 j8 a1 k8"),
              recordOf("dobutsu", "2c2b 3a3b 2b2a+"), recordOf("tictactoe", "4 1 0 2")}) {
            const Record alone = reviewed(record, 1);
            const Record stored = io.readBytes(io.bytesOf(reviewed(record, 3), "sanban"))->load(0);
            for (NodeId node = 1; node < record.tree.size(); ++node)
                QVERIFY2(*stored.tree[node].review == *alone.tree[node].review, record.game.c_str());
        }
    }

    void aStoredReviewWithABadValueIsRefused() {
        const RecordIo io = makeRecordIo(allGames());
        Record record = recordOf("othello", "f5");
        record.tree.setReview(1, {.best = "f5", .loss = 7, .phase = Phase::Endgame});
        for (const auto& [good, bad] : {std::pair{R"("loss": 7)", R"("loss": -7)"}, {"endgame", "dusk"}})
            QVERIFY_THROWS_EXCEPTION(RecordError,
                                     io.readBytes(io.bytesOf(record, "sanban").replace(good, bad))->load(0));
    }

    void aStoppedReviewGivesNoGrades() {
        const Record record = recordOf("othello", shortestOthelloGame);
        const StopFlag stop = true;
        int taken = 0;
        assessAll(gameOf("othello"), movesOf(gameOf("othello"), record, record.tree.mainLine()), usualEffort,
                  2, &stop, [&](std::size_t, const Assessment&) { ++taken; });
        QCOMPARE(taken, 0);
    }

    void aNamedOpeningIsNoMistake() {
        const Game& game = gameOf("gomoku");
        const auto gradeOf = [&](const char* third, int value) {
            const auto state = parsePositionLine(game, {}, "startpos moves h8 h9");
            const Move best = state->parseMove("i9").value();
            const Move played = state->parseMove(third).value();
            const Assessment assessment =
                assess(game, *state, {{best, {351}, {best}}, {played, {value}, {played}}});
            return gradeIds[static_cast<int>(assessment.grade)];
        };
        QCOMPARE(gradeOf("i7", 144), "inaccuracy");
        QCOMPARE(gradeOf("l7", 144), "mistake");
        QCOMPARE(gradeOf("f6", -500), "blunder");
    }

    void theMovesOfABalancedOpeningAreNotGraded() {
        const Game& game = gameOf("othello");
        const std::string opening = game.balancedOpenings().front();
        const auto state = parsePositionLine(game, {}, "startpos moves " + opening);
        Record record = recordOf("othello", opening + ' ' + state->moveText(state->legalMoves().front()));
        QCOMPARE(nodesToReview(game, record, record.tree.mainLine()).size(), 9);
        record.wasPlayed = true;
        QCOMPARE(nodesToReview(game, record, record.tree.mainLine()), std::vector{record.tree.head()});
    }

    void theOnlyBlockOfAFourIsForced() {
        const Assessment block = assessmentOf("gomoku", "startpos moves h8 g8 i8 g9 j8 h9 k8", "l8");
        QVERIFY(block.isForced);
        QVERIFY(block.grade == Grade::Best);
        QVERIFY(!accuracyOf(block));
        QVERIFY(!assessmentOf("gomoku", "startpos moves h8 h9 i8 i9 j8", "k8").isForced);
        QVERIFY(!assessmentOf("gomoku", "startpos moves h8 g8 i8 g9 j8 h9 k8", "a1").isForced);
    }

    void ignoringAThreeIsInaccurateEvenInAHandicapGame() {
        const std::string start = gameOf("gomoku").handicaps({}, Side::First).back();
        const Record record =
            reviewed(recordOf("gomoku", "h8 c3 h10 m3 k6 c13 i10 d3 j10 e13 k10", {}, start));
        const ReviewSummary summary = ReviewSummary::of(record.tree, record.tree.mainLine());
        QVERIFY2(summary.accuracy[1] < 70, qPrintable(QString::number(*summary.accuracy[1])));
        QVERIFY(record.tree[summary.turningPoint.value()].review->mover == Side::Second);
    }

    void theSummaryHasTotalsPhasesAndMoments() {
        Record record = recordOf("othello", shortestOthelloGame);
        const auto put = [&](NodeId node, Grade grade, int bestChance, int chance, int loss, Phase phase) {
            Assessment review{node % 2 == 1 ? Side::First : Side::Second, grade, "a1", bestChance, chance};
            review.loss = loss;
            review.phase = phase;
            review.cost = 20 * loss;
            review.isExact = phase == Phase::Endgame;
            review.isGoodFind = node == 6;
            review.isForced = node == 7;
            record.tree.setReview(node, review);
        };
        put(1, Grade::Blunder, 500, 100, 18, Phase::Opening);
        put(2, Grade::Blunder, 900, 400, 20, Phase::Opening);
        put(3, Grade::Best, 600, 600, 0, Phase::Middlegame);
        put(5, Grade::Mistake, 600, 420, 6, Phase::Endgame);
        put(6, Grade::Best, 580, 580, 0, Phase::Endgame);
        put(7, Grade::Best, 420, 420, 0, Phase::Endgame);
        const ReviewSummary summary = ReviewSummary::of(record.tree, record.tree.mainLine());
        // Black's first blunder was returned, so the later and smaller mistake decided the game.
        QCOMPARE(summary.turningPoint, 5);
        QCOMPARE(summary.moments, (std::vector{1, 2, 5, 6}));
        const SideSummary& black = summary.sides[0];
        QCOMPARE(black.grades, (std::array{1, 0, 0, 1, 1}));
        QCOMPARE(black.forced, 1);
        QCOMPARE(black.loss, 24);
        QCOMPARE(black.endgameLoss, 6);
        QVERIFY(black.isEndgameExact);
        QCOMPARE(black.accuracyByPhase, (std::array<std::optional<int>, 3>{9, 100, 45}));
        QCOMPARE(summary.accuracy[0], 51);
        QCOMPARE(summary.sides[1].goodFinds, 1);
    }
};

QTEST_GUILESS_MAIN(GradingTest)
#include "grading_test.moc"
