#include <set>

#include "app/games.h"
#include "core/game/pairs.h"
#include "core/game/replay.h"
#include "core/search/random.h"

#include <QTest>

using namespace sanban;

namespace {

Move firstLegalMove(const MatchGame& game) {
    return game.state->legalMoves().front();
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

    Catalog m_catalog = makeCatalog({});

private slots:
    void eloFollowsTheLogisticCurve() {
        QCOMPARE(eloOf(0.5), 0.0);
        QCOMPARE(eloOf(10.0 / 11), 400.0);
        QCOMPARE(eloOf(1.0 / 11), -400.0);
        QCOMPARE(eloOf(1), qInf());
        QCOMPARE(eloOf(0), -qInf());
    }

    void intervalHasTheTextbookWidth() {
        // With the four added games these are 100: a standard error of 0.05, and of 0.025 with 75 draws.
        QCOMPARE((Tally{48, 0, 48}).interval().low, 0.402);
        QCOMPARE((Tally{48, 0, 48}).interval().high, 0.598);
        QCOMPARE((Tally{48, 300, 48}).interval().high, 0.5 + 1.96 * 0.0125);
        QCOMPARE((Tally{6, 2, 2}).score(), 0.7);
    }

    void shortOrOneSidedMatchesStayUncertain() {
        QCOMPARE((Tally{10, 0, 0}).interval().high, 1.0);
        QVERIFY((Tally{10, 0, 0}).interval().low < 0.7);
        QCOMPARE((Tally{0, 0, 10}).interval().low, 0.0);
        QVERIFY((Tally{0, 10, 0}).interval().high > 0.6);
    }

    void pairsAreCountedByTheirPoints() {
        Pairs pairs;
        // Won and lost, won and drawn, lost twice, drawn twice, and a game with no partner.
        for (const Tally tally : {Tally{1, 0, 0},
                                  {1, 0, 1},
                                  {2, 0, 1},
                                  {2, 1, 1},
                                  {2, 1, 2},
                                  {2, 1, 3},
                                  {2, 2, 3},
                                  {2, 3, 3},
                                  {3, 3, 3}})
            pairs.update(tally);
        QCOMPARE(pairs.counts, (std::array{1, 0, 2, 1, 0}));
        QCOMPARE(pairs.score(), 3.5 / 8);
    }

    void splitPairsNarrowTheInterval() {
        // With the two added pairs these are 100, of which 4 lie a half from the mean: an error of 0.01.
        QCOMPARE((Pairs{{1, 0, 96, 0, 1}}).interval().high, 0.5 + 1.96 * 0.01);
        QCOMPARE((Pairs{{49, 0, 0, 0, 49}}).interval().low, 0.402);
        QVERIFY((Pairs{{0, 0, 0, 0, 3}}).interval().low < 0.5);
    }

    void theLikelihoodRatioHasItsTextbookValue() {
        // Padded, the score is 0.6 with a variance of 0.24 / 100. The hypotheses are scores of 0.5 and 0.6.
        const Sprt sprt{0, eloOf(0.6)};
        QCOMPARE(sprt.logLikelihoodRatio({{39, 0, 0, 0, 59}}), 0.1 * 0.1 / (2 * 0.0024));
        QCOMPARE(sprt.logLikelihoodRatio({}), 0.0);
        QCOMPARE(sprt.resultOf({{0, 0, 0, 0, 2}}), Sprt::Result::Undecided);
    }

    void theSequentialTestIsSeldomWrong() {
        constexpr int trials = 1000;
        const Sprt sprt{0, eloOf(0.56)};
        Random random(1);
        for (const auto& [percent, truth] :
             {std::pair{50, Sprt::Result::AcceptElo0}, {56, Sprt::Result::AcceptElo1}}) {
            int wrong = 0;
            for (int trial = 0; trial < trials; ++trial) {
                Tally tally;
                Pairs pairs;
                while (sprt.resultOf(pairs) == Sprt::Result::Undecided) {
                    ++(random.below(100) < percent ? tally.wins : tally.losses);
                    pairs.update(tally);
                }
                wrong += sprt.resultOf(pairs) == truth ? 0 : 1;
            }
            QVERIFY2(wrong > trials * 2 / 100 && wrong < trials * 7 / 100,
                     qPrintable(QString::number(wrong)));
        }
    }

    void aDecidedMatchEndsAfterAWholePair() {
        Match match{{}, {}, 10, firstLegalMove, firstLegalMove};
        int played = 0;
        match.afterGame = [&](const MatchGame&, const Tally&) { ++played; };
        match.isDecided = [&] { return played >= 3; };
        QCOMPARE(match.play(m_catalog.game("othello")).games(), 4);
    }

    void eachOpeningIsPlayedWithBothColours() {
        for (const auto& game : m_catalog.games) {
            Match match{{}, matchOpenings(*game, {}, 3, 2, 1), 8, firstLegalMove, firstLegalMove};
            std::vector<std::string> openings;
            match.afterGame = [&](const MatchGame& played, const Tally& tally) {
                QVERIFY(played.state->outcome().isOver());
                QCOMPARE(tally.games(), played.number + 1);
                openings.push_back(played.opening);
            };
            const Tally tally = match.play(*game);
            QCOMPARE(tally.games(), 8);
            QCOMPARE(tally.wins, tally.losses);
            for (int number = 0; number < 8; ++number)
                QCOMPARE(openings[number], match.openings[number / 2 % 3]);
        }
    }

    void theWinnerGetsThePoint() {
        // Black takes White's only disc.
        const Match match{{}, {"XO" + std::string(62, '-') + " X"}, 3, firstLegalMove, firstLegalMove};
        const Tally tally = match.play(m_catalog.game("othello"));
        QCOMPARE(tally.wins, 2);
        QCOMPARE(tally.losses, 1);
    }

    void openingsDifferAndLeaveAGameToPlay() {
        for (const auto& game : m_catalog.games) {
            const auto lines = matchOpenings(*game, {}, 10, 100, 2);
            QVERIFY(std::set(lines.begin(), lines.end()).size() > 5);
            for (const std::string& line : lines)
                QVERIFY(!parsePositionLine(*game, {}, line)->outcome().isOver());
        }
    }

    void badOpeningsAndMovesAreErrors() {
        const Game& othello = m_catalog.game("othello");
        for (const std::string& bad : {std::string("startpos moves a1"), std::string(64, 'X') + " X"}) {
            Match match{{}, {"startpos", bad}, 4, firstLegalMove, firstLegalMove};
            match.afterGame = [](const MatchGame&, const Tally&) { QFAIL("A game was played first."); };
            QVERIFY_THROWS_EXCEPTION(Error, match.play(othello));
        }
        const Match cheat{{}, {}, 1, [](const MatchGame&) { return Move::at(0); }, firstLegalMove};
        QVERIFY_THROWS_EXCEPTION(Error, cheat.play(othello));
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "match_test.moc"
