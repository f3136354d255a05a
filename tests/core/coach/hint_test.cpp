#include "core/coach/hint.h"
#include "core/support/words.h"
#include "tests/support/reasons.h"

using namespace sanban;

namespace {

Hint hintFor(const Game& game, const State& state) {
    return findHint(game, *game.createEngine(), state, {.limits = {.nodes = game.coaching().reviewNodes}});
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatTheMoveDoes_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* game, const QString& line, const char* words) {
            QTest::addRow("%s: %s", game, words) << QByteArray(game) << line << words;
        };
        const QString start = "startpos moves ";
        row("gomoku", start + "h8 g8 i8 g9 j8 h9 k8", "This blocks the four.");
        row("gomoku", start + "h8 g8 i8 g9 j8 g10 k8 g11", "This wins the game!");
        row("gomoku", start + "h8 g8 i8 c3 j8 m3 k9 c12 k10 m13", "This makes a four and a three at once.");
        row("gomoku", start + "h8 h9 g7 i8 j7 i9 i7 h7 j6 g9 j9",
            "This is the better place to block the three.");
        row("dobutsu", start + "2c2b", "This saves your lion.");
        row("dobutsu", "1le/1c1/gC1/ELG b - 1", "This catches the giraffe.");
        row("othello", "-XXXXX---OOOXX--XOOXXX-OXOXXXXOOXOXXXOO-OXOXXOXXXXXOOX--XXOOOOOO X moves g3 g2",
            "This takes a corner, which can never be turned over.");
        row("othello", start + "d3 c3 b3 b2 f5 a3 a1 c1", "This is your only move.");
    }

    void saysWhatTheMoveDoes() {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const Game& game = fetchGame();
        const Hint hint = hintFor(game, *parsePositionLine(game, {}, line.toStdString()));
        QVERIFY(hint.merit);
        QCOMPARE(wordsOf(*hint.merit), words);
    }

    void inventsNothingWhereTheMovesAreEqual() {
        const Game& game = allGames().game("othello");
        QCOMPARE(idOf(hintFor(game, *game.start({})).merit), "");
    }

    void aGameWithoutReasonsStillGetsHints() {
        const Game& game = *allGames().games.back();
        const auto state = game.start({});
        for (;;) {
            const Hint hint = hintFor(game, *state);
            QVERIFY(!state->refusal(hint.best.move));
            const bool isOnlyMove = state->legalMoves().size() == 1;
            QCOMPARE(idOf(hint.merit), isOnlyMove ? merit::onlyMove.id() : "");
            state->play(hint.best.move);
            if (state->outcome().isOver())
                break;
        }
    }

    void everyFaultHasAMeritThatCanBeStored_data() { addRowForEachGame(); }

    void everyFaultHasAMeritThatCanBeStored() {
        const Game& game = fetchGame();
        const auto state = game.start({});
        const Move move = state->legalMoves().front();
        const std::vector<Reason> known = game.findings();
        for (const Reason& fault : known) {
            const QString id = fault.id();
            // A hint never weighs a foul, and a move that wins at once needs no comparison.
            if (id.startsWith("hint-") || id == "played-foul" || id == "missed-five")
                continue;
            const auto found = game.praise(*state, {move, {}, {move}}, {fault});
            QVERIFY2(found && std::ranges::count(known, found->reason) == 1, fault.id());
            QVERIFY2(!QString(found->reason.words()).contains("%1") || QString(fault.words()).contains("%1"),
                     fault.id());
        }
    }

    void aStoppedHintIsStillALegalMove() {
        const Game& game = allGames().game("gomoku");
        const auto state = parsePositionLine(game, {}, "startpos moves h8 h9 i8");
        const StopFlag stop = true;
        const Hint hint = findHint(game, *game.createEngine(), *state, {.stop = &stop});
        QVERIFY(!state->refusal(hint.best.move));
        QVERIFY(!hint.merit);
    }
};

QTEST_GUILESS_MAIN(HintTest)
#include "hint_test.moc"
