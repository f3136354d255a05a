#include "core/gomoku/engine.h"
#include "core/gomoku/forced_win.h"
#include "core/rules/text.h"
#include "core/search/random.h"

#include <QTest>

using namespace sanban;
using namespace sanban::gomoku;
using Answer = ForcedWin::Answer;

namespace {

Position after(std::string_view moves, const Rules& rules = {}) {
    Position position(rules);
    for (const std::string_view move : splitWords(moves))
        position.play(*position.parseMove(move));
    return position;
}

bool endsInFive(Position position, const std::vector<Move>& line) {
    const Side attacker = position.sideToMove();
    for (const Move move : line) {
        if (position.outcome().isOver() || position.refusal(move))
            return false;
        position.play(move);
    }
    return position.outcome() == Outcome::win(attacker, gomoku::reason::five);
}

/// Checks a win against the referee alone: whatever legal move the defender makes, the attacker wins again.
bool survivesEveryReply(Position position, Move first) {
    const Side attacker = position.sideToMove();
    position.play(first);
    return std::ranges::all_of(position.legalMoves(), [&](Move reply) {
        Position next = position;
        next.play(reply);
        const ForcedWin win = findForcedWin(next, attacker, {.nodes = 2'000'000});
        return win && endsInFive(next, win.line);
    });
}

} // namespace

class ForcedWinTest : public QObject {
    Q_OBJECT

private slots:
    void tellsFoursFromThreesAndNoFromUnknown() {
        const Position twoTwos = after("h8 a1 i8 a15 j9 o1 j10 o15", {RuleSet::Freestyle});
        QVERIFY(findForcedWin(twoTwos, Side::First, {Forcing::Fours}).answer == Answer::No);
        const ForcedWin win = findForcedWin(twoTwos, Side::First);
        QVERIFY(win && win.by == Forcing::Threes && endsInFive(twoTwos, win.line));
        QCOMPARE(win.line.size(), 5);
        QVERIFY(findForcedWin(twoTwos, Side::Second).answer == Answer::No);
        QVERIFY(findForcedWin(twoTwos, Side::First, {.first = twoTwos.parseMove("c3")}).answer == Answer::No);

        // This win takes more than a thousand nodes.
        const Position open = after("h8 i7 i9 j9 g7 j10 j8 i10 g8 i8");
        QVERIFY(findForcedWin(open, Side::First, {.nodes = 100}).answer == Answer::Unknown);
        QVERIFY(findForcedWin(open, Side::First, {.mostThreats = 1}).answer == Answer::No);
        QVERIFY(findForcedWin(open, Side::First));
    }

    void finishesWritingAWinOutOnABoardFullOfFours() {
        const Position crowded = Position::parse({}, "..............."
                                                     ".......O......."
                                                     "......XX..O...."
                                                     "......XXOXX...."
                                                     "....OXXXXO....."
                                                     "....OOOXOOX..X."
                                                     "....X.XOOXOOOOX"
                                                     "....OOXXOXXOO.."
                                                     ".....XO.XXOXO.."
                                                     "......XOOOXOXX."
                                                     ".....OXXXOX.OO."
                                                     "..............."
                                                     "...........O..."
                                                     "..............."
                                                     "..............."
                                                     " X");
        const ForcedWin win = findForcedWin(crowded, Side::First, {.nodes = 30'000});
        QVERIFY(endsInFive(crowded, win.line));
        QCOMPARE_LT(win.nodes, 10'000'000U);
    }

    void findsWhatTheSideThatIsNotToMoveThreatens() {
        const ForcedWin threat = findForcedWin(after("h8 a1 i8 a15 j8"), Side::First);
        QVERIFY(threat && threat.by == Forcing::Fours && threat.line.size() == 3);
    }

    void aDoubleThreeWinsOnlyWhereItIsNoFoul() {
        constexpr auto moves = "h8 a1 i8 a15 j9 o1 j10 o15";
        const WinQuery query{.first = after(moves).parseMove("j8")};
        QVERIFY(findForcedWin(after(moves, {RuleSet::Standard}), Side::First, query));
        QVERIFY(findForcedWin(after(moves), Side::First, query).answer == Answer::No);
    }

    void aTrapEndsInTheFiveWithoutTheFoulBeingPlayed() {
        const Position position = after("h8 g6 f6 g5 f7 g4 h7 a1 g3");
        const ForcedWin win = findForcedWin(position, Side::Second, {Forcing::Fours});
        QVERIFY(win && endsInFive(position, win.line));
        QCOMPARE(position.moveText(Move::at(win.trap)), "g7");
    }

    void aCounterFourRefutesAWinByThrees() {
        // With a closed three on the seventh row, White answers the double three with a four on j7 that
        // blocks one three, and then blocks the other. With its stones out of the way it cannot.
        const auto answerAfter = [](const char* moves) {
            const Position position = after(moves, {RuleSet::Freestyle});
            return findForcedWin(position, Side::First, {.mostThreats = 1, .first = position.parseMove("j8")})
                .answer;
        };
        QVERIFY(answerAfter("h8 k7 i8 l7 j9 m7 j10 o15 n7 a1") == Answer::No);
        QVERIFY(answerAfter("h8 a8 i8 o1 j9 a15 j10 o15 n7 a1") == Answer::Yes);
    }

    void everyWinSurvivesEveryReply() {
        for (const RuleSet set : {RuleSet::Renju, RuleSet::Freestyle, RuleSet::Standard, RuleSet::House}) {
            Random random(5);
            for (int found = 0; found < 6;) {
                Position position({set});
                for (int stones = 14 + random.below(8); stones > 0 && !position.outcome().isOver();) {
                    if (const Move move = Move::at((4 + random.below(7)) * 15 + 4 + random.below(7));
                        !position.refusal(move)) {
                        position.play(move);
                        --stones;
                    }
                }
                const ForcedWin win = findForcedWin(position, position.sideToMove(), {.nodes = 3000});
                if (!win || win.by == Forcing::Fours)
                    continue;
                ++found;
                QVERIFY2(endsInFive(position, win.line) && survivesEveryReply(position, win.line.front()),
                         position.text().c_str());
                QVERIFY(findForcedWin(position, position.sideToMove(), {.nodes = 3000}).line == win.line);
            }
        }
    }

    void theEnginesProofsEndInTheFive() {
        // The second needs a quiet move, so its line is the full search's.
        for (const char* moves : {"h8 i7 i9 j9 g7 j10 j8 i10 g8 i8", "h8 a1 i9 a15"}) {
            const Position position = after(moves);
            for (const Goal goal : {Goal::Prove, Goal::Solve}) {
                const RankedMove best = Engine().search(position, {goal}).moves.front();
                QVERIFY2(best.score.verdict == Verdict::Win && endsInFive(position, best.line), moves);
                QVERIFY(goal != Goal::Prove || best.score.plies >= std::ssize(best.line));
            }
        }
    }

    void theHashTableTakesTheMemoryItIsGiven() {
        Engine engine;
        for (const std::size_t bytes : {std::size_t{1} << 20, std::size_t{64} << 20, std::size_t{0}}) {
            engine.search(after("h8 h9"), {.limits = {.depth = 2, .tableBytes = bytes}});
            QCOMPARE(engine.tableBytes(), bytes > 0 ? bytes : Engine::usualTableBytes);
        }
    }
};

QTEST_GUILESS_MAIN(ForcedWinTest)
#include "forced_win_test.moc"
