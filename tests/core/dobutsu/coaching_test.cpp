#include "core/coach/comparison.h"
#include "core/dobutsu/findings.h"
#include "core/support/words.h"
#include "tests/support/reasons.h"

using namespace sanban;

namespace {

struct Case {
    const char* reason;
    const char* position;
    const char* best;
    const char* played;
    const char* subject;
    const char* cells;
    const char* nearPosition; ///< One animal stands a square away, and the reason no longer holds.
    const char* merit;
};

constexpr auto cases = std::to_array<Case>({
    {"left-lion", "2l/g2/1CG/ELE b c 1", "2c2b", "2d3c", "", "3b 3c", "g1l/3/1CG/ELE b c 1",
     "hint-guards-lion"},
    {"loses-lion", "gle/1c1/1CL/E1G w - 1", "3a3b", "2a3b", "9", "3b", "gle/1c1/2L/ECG w - 1",
     "hint-guards-lion"},
    {"allows-try-at-once", "g1e/lcL/1c1/E1G w - 1", "3a2a", "2c2d+", "", "1b 1a", "g1e/lc1/1cL/E1G w - 1",
     "hint-stops-try"},
    {"allows-try", "1le/g2/cCG/E1L b - 1", "1d2d", "1c1b", "7", "1d", "l1e/g2/cCG/E1L b - 1",
     "hint-stops-try"},
    {"missed-win-at-once", "1le/Lc1/1C1/E1G w G 1", "2a3b", "2a1b", "", "3b", "Lle/1c1/1C1/E1G w G 1",
     "hint-hunts-lion"},
    {"missed-win", "l1e/1C1/gCL/E1G b - 1", "1c1b", "2b2a+", "5", "1b", "l1e/1C1/g1L/ECG b - 1",
     "hint-hunts-lion"},
    {"repeats", "1le/gc1/1C1/ELG w - 1 moves 2a3a 1d1c 3a2a 1c1d", "2b2c", "2a3a", "", "3a",
     "1le/gc1/1C1/ELG w - 1", "hint-avoids-repeating"},
    {"hangs-piece", "1le/gc1/1C1/ELG w - 1", "2b2c", "3b3c", "giraffe", "3c 2d", "l1e/gc1/1C1/ELG w - 1",
     "hint-keeps-piece"},
    {"left-unguarded", "l1e/1c1/gCG/EL1 b - 1", "2d3c", "2d1d", "elephant", "3d 3c", "le1/1c1/gCG/EL1 b - 1",
     "hint-saves-piece"},
    {"loses-piece", "g1l/Ce1/1Lc/EG1 w - 1", "3a2a", "1c1d+", "giraffe", "3b", "g1l/1e1/CLc/EG1 w - 1",
     "hint-keeps-piece"},
    {"bad-exchange", "l1e/gc1/1CG/EL1 w - 1", "3a2a", "3b3c", "giraffe", "3c", "l2/gce/1CG/EL1 w - 1",
     "hint-keeps-piece"},
    {"allows-fork", "g1e/lcC/2L/E1G w - 1", "3b3c", "3b2a", "giraffe", "2b 3a 1a", "g1e/l1C/1cL/E1G w - 1",
     "hint-avoids-fork"},
    {"allows-drop", "gl1/1eG/1E1/2L w Cc 1", "3a3b", "C*3b", "chick", "1c 3c", "gl1/1e1/1EG/2L w Cc 1",
     "hint-keeps-piece"},
    {"missed-capture", "1le/1c1/gC1/ELG b - 1", "2d3c", "2c2b", "giraffe", "3c", "1le/2c/gC1/ELG b - 1",
     "hint-catches"},
    {"missed-fork", "E1G/l2/2L/+c1G w ec 1", "3d3c", "C*1b", "giraffe", "2c 1b 1d", "EG1/l2/2L/+c1G w ec 1",
     "hint-wins-piece"},
    {"missed-piece", "gl1/ce1/1L1/E1G w C 1", "3b3c", "2b3c", "elephant", "3d", "g1l/ce1/1L1/E1G w C 1",
     "hint-wins-piece"},
    {"no-safe-move", "2e/l2/gCG/EL1 b c 1", "1c1b", "1c1d", "", "2c 3d 2d 1d", "1e1/l2/gCG/EL1 b c 1",
     "hint-keeps-safe-moves"},
    {"missed-zugzwang", "+Cgl/1e1/1Lc/EG1 w - 1", "2a3a", "2b3a", "", "2c 3d", "1gl/+Ce1/1Lc/EG1 w - 1",
     "hint-squeezes"},
    {"allows-promotion", "1l1/Ce1/cL1/EGG w - 1", "3c3d+", "2a1a", "", "3a", "1l1/1e1/cLC/EGG w - 1",
     "hint-stops-hen"},
    {"wasted-drop", "1le/1c1/1CG/L2 w Ge 1", "2b2c", "E*1b", "elephant", "1b", "l1e/1c1/1CG/L2 w Ge 1",
     "hint-keeps-hand"},
    {"dead-chick", "g1e/lC1/3/ELG b C 1", "3d2c", "C*2a", "", "2a", "g2/lCe/3/ELG b C 1",
     "hint-keeps-chick-alive"},
    {"few-safe-moves", "1le/g2/1cG/E1L b c 1", "3d2c", "1d2c", "", "1b", "l1e/g2/1cG/E1L b c 1",
     "hint-keeps-safe-moves"},
    {"lion-hemmed-in", "gle/1c1/1CG/EL1 w - 1", "3a3b", "2b2c", "", "1a", "gle/1c1/C1G/EL1 w - 1",
     "hint-gives-room"},
    {"frees-lion", "g1e/lc1/1CG/EL1 b - 1", "2c2b", "1c1d", "", "1a", "1ge/lc1/1CG/EL1 b - 1",
     "hint-hems-in"},
    {"loses-ground", "1le/gc1/1CG/E1L w - 1", "3b3c", "3b3a", "", "1c", "1l1/gce/1CG/E1L w - 1",
     "hint-holds-ground"},
    {"wasted-move", "gle/3/CG1/EL1 b c 1", "2c1c", "2d1d", "lion", "2d 1d", "gle/C2/1G1/EL1 b c 1",
     "hint-loses-no-time"},
});

const Game& game() {
    return allGames().game("dobutsu");
}

/// The move, and the table's best play after it.
RankedMove lineOf(const State& state, const char* move) {
    const auto engine = game().createEngine();
    RankedMove ranked = engine->search(state, {.rootMoves = {state.parseMove(move).value()}}).moves.front();
    lengthen(game(), *engine, state, ranked, {});
    return ranked;
}

std::optional<Finding> explained(const char* position, const char* best, const char* played) {
    const auto state = parsePositionLine(game(), {}, position);
    return game().explain(*state, lineOf(*state, best), lineOf(*state, played));
}

std::string usiOfSquare(int square) {
    return {static_cast<char>('3' - square % dobutsu::columns),
            static_cast<char>('a' + square / dobutsu::columns)};
}

} // namespace

class CoachingTest : public QObject {
    Q_OBJECT

private slots:
    void aReasonHoldsInOnePositionAndNotInANearOne_data() { addRowForEachReason(dobutsu::finding::all); }

    void aReasonHoldsInOnePositionAndNotInANearOne() {
        const Case& example = fetchCase(cases);
        const auto found = explained(example.position, example.best, example.played);
        QCOMPARE(idOf(found), example.reason);
        QCOMPARE(found->subject.c_str(), example.subject);
        QCOMPARE(namesOf(found->cells, usiOfSquare), sortedWords(example.cells));
        const auto state = parsePositionLine(game(), {}, example.position);
        QCOMPARE(idOf(game().praise(*state, lineOf(*state, example.best), *found)), example.merit);
        QVERIFY(idOf(explained(example.position, example.played, example.best)) != example.reason);
        QVERIFY(idOf(explained(example.nearPosition, example.best, example.played)) != example.reason);
    }

    void aSentenceNamesTheAnimal() {
        QCOMPARE(wordsOf(explained("1le/gc1/1C1/ELG w - 1", "2b2c", "3b3c").value()),
                 "It puts the giraffe where it is caught for nothing.");
    }

    void anAnimalThatBothMovesCatchWasNotMissed() {
        QVERIFY(idOf(explained("l1e/gC1/2L/EG1 w C 1", "1a2b", "3b2b")) !=
                dobutsu::finding::missedCapture.id());
    }

    void aLongerDefenceIsNotBlamedForLosingTheLion() {
        const char* const lost = "startpos moves 2d3c 2b2c 1d1c C*2b";
        const auto state = parsePositionLine(game(), {}, lost);
        const auto ranked = game().createEngine()->search(*state, {.lines = allMoves}).moves;
        QVERIFY(ranked.front().score.verdict == Verdict::Loss);
        QCOMPARE(idOf(game().explain(*state, ranked.back(), ranked.front())), "");
    }
};

QTEST_GUILESS_MAIN(CoachingTest)
#include "coaching_test.moc"
