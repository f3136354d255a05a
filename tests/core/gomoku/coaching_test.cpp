#include "core/gomoku/findings.h"
#include "tests/support/reasons.h"

using namespace sanban;

namespace {

struct Case {
    const char* reason;
    const char* moves;
    const char* bestLine;
    const char* playedLine;
    const char* subject;
    const char* cells;
    const char* stone; ///< With this stone on a1 instead, the reason no longer holds.
    const char* merit;
};

// The longer lines are the engine's. They are written out, so that a new engine changes no case.
constexpr auto cases = std::to_array<Case>({
    {"played-foul", "c5 c9 d5 g9 e4 i3 e3 o1", "h8", "e5", "", "e5 d5 c5 e4 e3", "c5", ""},
    {"missed-five", "h8 g8 i8 g9 j8 g10 k8 g11", "l8", "o1", "l8", "l8 k8 j8 i8 h8", "h8", ""},
    {"left-four", "h8 g8 i8 g9 j8 h9 k8", "l8", "o1", "l8", "l8 k8 j8 i8 h8", "h8", "hint-blocks-four"},
    {"left-three", "h8 h9 i8 i9 j8", "k8", "o1", "", "h8 i8 j8", "h8", "hint-blocks-three"},
    {"missed-straight-four", "h8 c3 i8 c12 j8 m12", "k8", "o1", "k8", "k8 h8 i8 j8", "h8",
     "hint-straight-four"},
    {"missed-four-three", "h8 g8 i8 c3 j8 m3 k9 c12 k10 m13", "k8", "o1", "k8", "k8 h8 i8 j8 k9 k10", "k10",
     "hint-four-three"},
    {"missed-double-threat", "c3 h8 c12 i8 m3 j9 m13 j10 f2", "j8", "o1", "j8", "j8 h8 i8 j9 j10", "j10",
     "hint-double-threat"},
    {"missed-fours", "h8 g9 f8 f7 g7 h6 i9 j10 j8 i8 k7 h10 k9 k10 i10 j9 h7 j11 i12", "l11", "o1", "l11",
     "l11 k10 j9 i8", "i8", "hint-fours"},
    {"missed-threes", "h8 g8 f9 f10 g7 i9 h6 h10", "i5 f8 h5 h7 j5 k5 j4 k3 j6 j7 g6 i6 j3 j2 i4 k2 f7",
     "f8 i5 h7 h5 f7 e7 d9 d10 e8 g10", "i5", "i5 g7 h6", "g7", "hint-attacks"},
    {"missed-foul-trap", "c5 f6 d5 g7 e4 i9 e3 n2 j10", "h8", "n14", "e5", "e5 h8", "c5", "hint-sets-trap"},
    {"missed-preparation", "h8 g9 h7 i9 g6 h9 f9",
     "i10 g8 i6 i7 j9 k9 k8 l7 j7 e10 d11 h5 j8 h6 h4 j6 j10 j11 m10 l9 k10 l10 h10 g10 k7 l6 g11",
     "k9 j9 i8 i6 j5 h5 h6 j7 g4 k8 l9 i7 k7 f7 g7 i4 j3 e8", "i10", "i10", "i9", "hint-prepares"},
    {"allowed-four-three", "h8 g8 i8 c3 j8 m3 k9 c12 k10", "k8", "m13", "k8", "k8 h8 i8 j8 k9 k10", "k10",
     "hint-stops-four-three"},
    {"allowed-double-threat", "c3 h8 c12 i8 m3 k9 m13 l10", "j8", "f2 j8", "j8", "j8 h8 i8 k9 l10", "l10",
     "hint-stops-double-threat"},
    {"allowed-fours", "h8 g9 f8 f7 g7 h6 i9 j10 j8 i8 k7 h10 k9 k10 i10 j9 h7 j11",
     "j12 i12 h13 l11 m12 l10 l12 j7 m8 k6", "i12 l11 m12 j12 j13 i11 k13 k11 h11 m11", "l11",
     "l11 k10 j9 i8", "i8", "hint-stops-attack"},
    {"allowed-threes", "h8 f8 i7 g9 j8", "g7 h6 g5 h7 h5 i8 g6 g8 k8 i9",
     "f9 i8 k8 i9 i6 j10 g7 h10 g11 i10 i11 k10 l10 g10", "i8", "i8 h8 j8", "h8", "hint-stops-attack"},
    {"allowed-foul-trap", "c5 f6 d5 g7 e4 i9 j10 n2", "h8", "e3 h8", "e5", "e5 h8", "c5", "hint-avoids-trap"},
    {"allowed-preparation", "h8 i9 h7 h9 g9 g8 i10 f10 j8", "j7 i8 j9 k9 k8 l10 m11 l9 j10 k11",
     "f7 j9 f8 f9 k10 i7 j6 h6 g5 k8 l7 j7 e6 d5 i6 k7 g7 k9 l10 l8 i8 j10 j11 m7 n6 i11", "j9", "j9", "h8",
     "hint-stops-attack"},
    {"wrong-end", "h8 h7 i9 g7 i7 g9 i8", "i10 g8 j8 k6 j7 k5 i5 j6 l4 l6",
     "i6 g8 j8 i11 i10 j10 h12 k6 h11 j7", "i10", "i10 i9 i8 i7", "i9", "hint-better-block"},
    {"wrong-block", "h8 h9 g7 i8 j7 i9 i7 h7 j6 g9 j9", "j8 l6 i6 k5 l4 j5 j4 i5 l5 k7",
     "j10 j5 j8 k5 l4 i5 f9 e9 h5 m7 k7 j4 j3 l6 i3 n8", "j8", "j8 j9 j7 j6", "j6", "hint-better-block"},
    {"wasted-four", "h8 h6 g9 i7 g8 j8 g5", "i9 h9 i10 i8 h10 g11 k9 l10 g10 j10",
     "k9 l10 i9 i10 h10 k7 f7 i6 j9 l9", "l10", "k9 j8 i7 h6 l10", "h6", "hint-saves-attack"},
    {"wasted-three", "h8 i9 g8 h7", "i10 i8 j9 h11 j7 j8 k7 l7 g9 g10", "i8 j8 j7 k6 h10 f8 i11 h9 g9 f10",
     "j8", "i8 g8 h8 j8", "h8", "hint-saves-attack"},
    {"helpful-block", "h8 i7 h9 h10 i9 g7", "h7 g8 g10 g5 h6 h5 g6 f5 i5 i8", "j9 g9 h7 f8 h6 h5 e7 g6 g8 f7",
     "g9", "g9 h10 g7", "h10", "hint-limits-lines"},
    {"lost-initiative", "h8 g9 h7 i9", "h9 h10 j8 i11 j12 i8 i10 j11 k11 g11",
     "g6 h9 j9 i8 j7 i7 i10 j8 i5 h10", "h9", "h9 g9 i9", "g9", "hint-keeps-initiative"},
    {"allowed-attack", "h8", "i7 i6 g6 j8 g8 g7 i9 h9 h5 i4", "j8 g9 i7 f8 h6 g5 h10 g8 e8 g7", "g8",
     "g8 f8 h8", "h8", "hint-keeps-initiative"},
    {"missed-attack", "h8 i9 h7 h9 g9 g8", "i7 j6 f7 g7 g6 f5 e7 d6 h5 i4",
     "i10 i7 h10 j9 k9 j10 j11 i11 i5 h4", "i7", "i7 g9 h8", "h8", "hint-attacks"},
    {"missed-threat", "h8 g8 f7 f6", "g9 f10 h10 i11 e8 h9 e7 d7 g6 h5", "g5 g6 e6 e5 h7 i7 d7 h6 c8 f5",
     "g9", "g9 h8", "h8", "hint-prepares"},
    {"allowed-threat", "h8 h9 g7 i9", "j9 i10 i8 g8 j11 h7 f9 i11 i12 k10", "g9 i7 i8 g8 h6 f8 f7 h7 e8 i6",
     "i7", "i7 i9", "i9", "hint-stops-attack"},
    {"far-away", "h8", "h9 i9 g7 i8", "b2 i9 c12 i8", "", "b2", "h8", "hint-stays-close"},
    {"left-two", "h8 g7 i7", "g9 i6 g6 g8 i8 h7 j5 h9 h10 f8", "i8 g9 f10 h6 g5 g6 f6 j6 k5 j7", "g9",
     "g9 h8 i7", "h8", "hint-blocks-two"},
    {"left-closed-three", "h8 h9 g9 f10 f8 g7 e7 d6 d8", "g8 e6 e8 c9 f6 d10 i10 j11 h10 g10",
     "f6 e8 g8 e6 e9 d7 b8 f5 c8 g4", "e8", "e8 d8 f8 h8", "h8", "hint-blocks-closed-three"},
    {"missed-shape", "h8 i9 f8 i7", "h10 h9 g9 i11 i8 g8 f7 f9 e10 e7", "g7 h6 g5 k9 i8 g8 h9 j8 l10 h10",
     "h10", "h10 h8 f8", "h8", "hint-builds-two-lines"},
    {"allowed-shape", "h8 i9 j8", "i8 i10 j9 h9 g8 g6 h6 i5 f9 h7", "h9 i7 g8 g9 j6 f7 h6 f8 f9 e7", "i7",
     "i7 h8 j8", "h8", "hint-limits-lines"},
    {"missed-dual-purpose", "h8 g9 i9", "g7 h10 j8 g10 i10 h11 h9 j11 i12 e10",
     "j10 g7 f6 h7 h6 i7 j7 i8 i6 g6", "g7", "g7 g9", "g9", "hint-blocks-and-builds"},
    {"allowed-dual-purpose", "h8 g8", "g7 f6 i7 f8 g9 f10 f7 h7 j6 k5", "i7 g9 g10 h10 f8 f9 h9 j7 e10 i6",
     "g9", "g9 g8", "g8", "hint-limits-lines"},
    {"lost-key-point", "h8 i7 h9 g8 j7 h10 i6 k8 k6 l5", "h6 g6 g7 j4 h5 h7 f6 e5 f5 f7",
     "j5 h6 g5 h5 h4 j4 f6 e7 i3 j2", "h6", "h6 i7", "i7", "hint-takes-key-point"},
    {"fewer-lines", "h8 i9 j8 j6", "i8 g8 k9 k8 j10 j9 i11 l8 l10 i7", "h6 h7 i7 g5 g9 g8 f10 e11 f9 f8", "",
     "i11 j10 k9 j8", "j8", "hint-keeps-lines"},
    {"gave-lines", "h8 g9 h7", "h6 i8 j8 i7 i9 k7 j7 j9 g6 k8", "i9 i8 j8 j9 g6 k8 k10 k7 j7 g8", "",
     "j9 k8 h8 h7 k7", "h8", "hint-limits-lines"},
});

const Game& game() {
    return allGames().game("gomoku");
}

std::unique_ptr<State> stateAfter(const QString& moves, const Options& options = {}) {
    return parsePositionLine(game(), options, "startpos moves " + moves.toStdString());
}

RankedMove lineOf(const State& state, std::string_view moves) {
    RankedMove ranked;
    for (const std::string_view text : splitWords(moves))
        ranked.line.push_back(state.parseMove(text).value());
    ranked.move = ranked.line.front();
    return ranked;
}

std::optional<Finding> explained(const State& state, const char* best, const char* played) {
    return game().explain(state, lineOf(state, best), lineOf(state, played));
}

} // namespace

class CoachingTest : public QObject {
    Q_OBJECT

private slots:
    void aReasonHoldsInOnePositionAndNotInANearOne_data() { addRowForEachReason(gomoku::finding::all); }

    void aReasonHoldsInOnePositionAndNotInANearOne() {
        const Case& example = fetchCase(cases);
        const auto state = stateAfter(example.moves);
        const auto found = explained(*state, example.bestLine, example.playedLine);
        QCOMPARE(idOf(found), example.reason);
        QCOMPARE(found->subject.c_str(), example.subject);
        QCOMPARE(namesOf(found->cells, [&](int cell) { return state->moveText(Move::at(cell)); }),
                 sortedWords(example.cells));
        QCOMPARE(idOf(game().praise(*state, lineOf(*state, example.bestLine), *found)), example.merit);
        QCOMPARE(idOf(explained(*state, example.playedLine, example.bestLine)), "");

        QStringList moves = QString(example.moves).split(' ');
        moves[moves.indexOf(example.stone)] = "a1";
        QVERIFY(idOf(explained(*stateAfter(moves.join(' ')), example.bestLine, example.playedLine)) !=
                example.reason);
    }

    void nothingIsBlamedThatTheBetterMoveAllowsToo() {
        // Black has two threes, so a straight four follows either block.
        QCOMPARE(idOf(explained(*stateAfter("h8 c3 i8 c12 j8 m3 e11 m13 e12 o8 e13"), "k8", "e10")), "");
    }

    void thereIsNoTrapWhereNothingIsForbidden() {
        const auto state = stateAfter("c5 f6 d5 g7 e4 i9 e3 n2 j10", {{"rule", "standard"}});
        QVERIFY(idOf(explained(*state, "h8", "n14")) != gomoku::finding::missedFoulTrap.id());
    }

    void aFourWhoseBlockWinsForTheOpponentIsBlamed() {
        const auto state = stateAfter("h8 i7 g8 i8 i9 g7 h9 h7 f7 i10 j9 g9 j10 k9 j8");
        const auto found = explained(*state, "j7 k7 h10 i5 h5 j6 l8 f8 i6 h4", "k7 j7 j6 j11");
        QCOMPARE(idOf(found), "helpful-block");
        QCOMPARE(found->subject, "j7");
    }

    void aWinThatIsTooLongToProveIsStillNamed() {
        const auto state =
            stateAfter("h8 h7 g9 g8 i6 i7 j7 k8 i9 j9 i10 g7 i8 g10 e7 f8 e9 f9 f10 e8 d7 d8 c8 f5 i12 "
                       "i11 k6 l5 f7 h6");
        const char* const wins =
            "e11 d12 e10 i5 j4 d9 c10 c9 e12 e13 d11 b9 g11 f11 h12 i13 f12 g12 h10 j8 h11 h9 "
            "h14 h13 g13 i15 d10";
        const char* const other = "c7 b7 c9 c10 f12 d10 g11 d11 e10 d12";
        QCOMPARE(idOf(explained(*state, wins, other)), "missed-preparation");
        QCOMPARE(idOf(explained(*state, other, wins)), "");
    }

    void aPassIsExplainedLikeAMove() {
        const auto state = stateAfter("h8 h9 i8 i9 j8");
        QCOMPARE(idOf(explained(*state, "k8", "pass")), "left-three");
        QCOMPARE(idOf(explained(*state, "pass", "k8")), "");
    }

    void aFourThatComesFirstIsNotCalledABlock() {
        const auto state = stateAfter("h8 i9 g8 i8 i7 g9 h7 h9 f9 i6 e10 d11 j7 g7 e9 e12 e8 g10 f11");
        const RankedMove four = lineOf(*state, "j9 k9 e7");
        QCOMPARE(idOf(game().praise(*state, four, {gomoku::finding::leftThree})), "hint-fours-first");
    }
};

QTEST_GUILESS_MAIN(CoachingTest)
#include "coaching_test.moc"
