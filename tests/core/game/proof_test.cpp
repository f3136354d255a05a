#include "core/game/proof.h"
#include "core/search/random.h"
#include "tests/support/games.h"

using namespace sanban;

namespace {

/// The position some plies before the end of a game between a weak player and a random one.
std::unique_ptr<State> nearTheEnd(const Game& game, Engine& engine, std::uint64_t seed, std::size_t plies) {
    std::vector<std::unique_ptr<State>> states;
    Random random(seed);
    for (const auto state = game.start({}); !state->outcome().isOver();) {
        states.push_back(state->clone());
        state->play(engine.choose(*state, state->sideToMove() == Side::First ? "level2" : "random",
                                  {.seed = random.next()}));
    }
    return std::move(states[states.size() - std::min(plies, states.size())]);
}

std::optional<Side> winnerAfter(const State& state, const std::vector<Move>& line) {
    const auto walk = state.clone();
    for (const Move move : line) {
        if (walk->refusal(move))
            return std::nullopt;
        walk->play(move);
    }
    return walk->outcome().winner();
}

QString textOf(const State& state, const std::vector<Move>& moves) {
    QStringList names;
    for (const Move move : moves)
        names += QString::fromStdString(state.moveText(move));
    names.sort();
    return names.join(' ');
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void winsAndRefutationsArePlayedToTheEnd_data() { addRowForEachGame(); }
    void winsAndRefutationsArePlayedToTheEnd() {
        const Game& game = fetchGame();
        const auto engine = game.createEngine();
        const Request request{.limits = {.nodes = 400'000}};
        int wins = 0;
        int refutations = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            const auto state = nearTheEnd(game, *engine, seed, 3 + seed % 2);
            const WinSearch win = findWin(*engine, *state, request);
            if (win.result == WinSearch::Result::Win) {
                ++wins;
                QVERIFY(winnerAfter(*state, win.best.line) == state->sideToMove());
            }
            const DefenceSearch found = findDefences(game, {}, *engine, *state, request);
            QCOMPARE(found.defences().size() + found.losing.size(), state->legalMoves().size());
            for (const RankedMove& losing : found.losing) {
                ++refutations;
                QVERIFY(losing.line.front() == losing.move);
                QVERIFY(winnerAfter(*state, losing.line) == opponent(state->sideToMove()));
                QVERIFY(win.result != WinSearch::Result::Win || losing.move != win.best.move);
            }
        }
        QVERIFY(wins > 0 && refutations > 0);
    }

    void aDrawIsProvedToBeNoWin() {
        const Game& game = allGames().game("tictactoe");
        const auto engine = game.createEngine();
        const auto state = parsePositionLine(game, {}, "startpos moves 4");
        const WinSearch win = findWin(*engine, *state, {});
        QVERIFY(win.result == WinSearch::Result::NoWin && win.best.score.verdict == Verdict::Draw);
        const DefenceSearch found = findDefences(game, {}, *engine, *state, {});
        QCOMPARE(textOf(*state, found.defences()), "0 2 6 8");
        QVERIFY(found.open.empty());
    }

    void anOpenThreeHasItsTwoDefences() {
        const Game& game = allGames().game("gomoku");
        const auto state = parsePositionLine(game, {}, "startpos moves h8 i7 i8 i9 j8");
        const DefenceSearch found =
            findDefences(game, {}, *game.createEngine(), *state, {.limits = {.nodes = 200'000}});
        QVERIFY(found.hasTriedAll && found.threat.size() == 3);
        QCOMPARE(textOf(*state, found.defences()), "g8 k8");
    }

    void othellosRefutationsHaveTheirExactMargins() {
        const Game& game = allGames().game("othello");
        const auto engine = game.createEngine();
        const auto state = nearTheEnd(game, *engine, 1, 12);
        DefenceSearch found = findDefences(game, {}, *engine, *state, {});
        QVERIFY(found.open.empty());
        found.holding.insert(found.holding.end(), found.losing.begin(), found.losing.end());
        for (const RankedMove& ranked : found.holding)
            QCOMPARE(ranked.score.margin.value(),
                     engine->search(*state, {.goal = Goal::Solve, .rootMoves = {ranked.move}})
                         .moves.front()
                         .score.margin.value());
    }

private:
    const Catalog& m_games = allGames();
};

QTEST_GUILESS_MAIN(ProofTest)
#include "proof_test.moc"
