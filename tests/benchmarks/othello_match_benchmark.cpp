// Plays the Othello engine against Zebra or Ntest at equal CPU time. See docs/benchmarks.md.
//
// The peer plays at a fixed depth, with no book. Ours gets an average number of nodes for a move, which is
// set anew after each game so that both sides' total CPU times stay level. No clock that a busy machine slows
// is used.

#include "app/games.h"
#include "core/game/match.h"
#include "core/support/folders.h"
#include "tests/benchmarks/othello_peers.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>

namespace sanban::benchmark {
namespace {

QStringList squaresIn(const QString& text) {
    QStringList squares;
    for (const auto& match : QRegularExpression("[a-h][1-8]").globalMatch(text.toLower()))
        squares += match.captured();
    return squares;
}

/// From the start, without passes.
QStringList movesOf(const MatchGame& game) {
    QString text = QString::fromStdString(game.opening);
    for (const Move move : game.moves)
        text += QString::fromStdString(game.state->moveText(move));
    return squaresIn(text);
}

class Peer {
public:
    virtual ~Peer() = default;

    virtual QString choose(const MatchGame& game) = 0;
    virtual void endGame() {}
    /// Without the time that it takes to start.
    virtual double cpuSeconds() const = 0;
};

class Ntest final : public Peer {
public:
    Ntest(const QString& program, const QString& depth)
        : m_process(program, {"coefficients", "resource", "TestGames.ggf"}) {
        const QString player = "JA s" + depth + " 0 0 0 0 0 0 0 0\n";
        writeText(m_process.path("parameters.txt"), "128 2.4\n" + player + player);
        m_process.start({"x"});
        m_process.send("nboard 2\nset depth " + depth + "\nping 1\n");
        m_process.read([](const QString& text) { return text.contains("pong 1"); });
        m_startUp = m_process.cpuSeconds();
    }

    QString choose(const MatchGame& game) override {
        const QString board = QString::fromStdString(game.state->text()).replace('X', '*');
        m_process.send("set game (;GM[Othello]TY[8]BO[8 " + board + "];)\ngo\n");
        const QRegularExpression answer("=== (..).*\n");
        return answer.match(m_process.read([&](const QString& text) { return text.contains(answer); }))
            .captured(1);
    }

    double cpuSeconds() const override { return m_process.cpuSeconds() - m_startUp; }

private:
    PeerProcess m_process;
    double m_startUp = 0;
};

/// Zebra has no protocol: it plays each game against a "human" at its prompt, and writes the moves to a file.
class Zebra final : public Peer {
public:
    Zebra(const QString& program, QStringList depths)
        : m_process(program, {"coeffs2.bin"}), m_depths(std::move(depths)) {
        constexpr int trials = 10;
        for (int trial = 0; trial < trials; ++trial) {
            start({"0", "0"}, "f5");
            m_process.stop();
        }
        m_startUp = m_process.cpuSeconds() / trials;
    }

    QString choose(const MatchGame& game) override {
        const QStringList moves = movesOf(game);
        if (m_moves.isEmpty()) {
            const QStringList human{"0"};
            start(game.playerSide == Side::First ? human + m_depths : m_depths + human, moves.join(""));
        }
        // After its opponent's pass, it has already moved. The line ends answer its prompts for such passes.
        while (m_moves.size() <= moves.size()) {
            if (!m_process.isRunning() || m_moves.size() == moves.size())
                fail("Zebra did not move.");
            m_process.send(moves.at(m_moves.size()) + QString(30, '\n'));
            awaitPrompt();
        }
        return m_moves.at(moves.size());
    }

    void endGame() override {
        m_process.stop();
        m_moves.clear();
    }

    double cpuSeconds() const override { return m_process.cpuSeconds() - m_starts * m_startUp; }

private:
    void start(const QStringList& levels, const QString& moves) {
        m_process.start(QString("-e 0 -p 0 -b 0 -r 0 -h 21 -seq %1 -l").arg(moves).split(' ') + levels);
        ++m_starts;
        awaitPrompt();
        if (levels.size() == 2)
            m_moves.clear();
    }

    void awaitPrompt() {
        m_process.read([](const QString& text) { return text.endsWith("move: "); });
        m_moves = squaresIn(readText(m_process.path("current.mov")));
    }

    PeerProcess m_process;
    QStringList m_depths;
    QStringList m_moves;
    int m_starts = 0;
    double m_startUp = 0;
};

void play(Peer& peer, const QString& openingsFile, int games) {
    const Catalog catalog = makeCatalog(standardDataFolders());
    const Game& othello = catalog.game("othello");
    const auto engine = othello.createEngine();
    engine->search(*othello.start({}), {.limits = {.depth = 1}});

    Match match{.games = games};
    for (const QString& line : readText(openingsFile).split('\n', Qt::SkipEmptyParts))
        match.openings.push_back("startpos moves " + squaresIn(line).join(' ').toStdString());
    double nodesPerMove = 2e6;
    double nodesAllowed = 0;
    double ownSeconds = 0;
    int ownMoves = 0;
    int peerMoves = 0;
    int discLead = 0;
    match.player = [&](const MatchGame& game) {
        const Limits limits{.nodes = static_cast<std::uint64_t>(nodesPerMove), .time = std::chrono::hours(1)};
        const double start = ownCpuSeconds();
        const Move move =
            engine->choose(*game.state, "level10", {.limits = limits, .limitsAreAverages = true});
        ownSeconds += ownCpuSeconds() - start;
        ++ownMoves;
        return move;
    };
    match.opponent = [&](const MatchGame& game) {
        ++peerMoves;
        const auto move = game.state->parseMove(peer.choose(game).toStdString());
        if (!move)
            fail("The peer gave no move.");
        return *move;
    };
    match.afterGame = [&](const MatchGame& game, const Tally& tally) {
        peer.endGame();
        const double peerSeconds = peer.cpuSeconds();
        const auto discs = game.state->notes().score.value();
        discLead += discs[indexOf(game.playerSide)] - discs[indexOf(opponent(game.playerSide))];
        std::printf("+%d =%d -%d  %.1f%% (%.1f to %.1f)  %+.2f discs  CPU ours %.1f s (%.3f a move), "
                    "peer %.1f s (%.3f a move)\n",
                    tally.wins, tally.draws, tally.losses, 100 * tally.score(), 100 * tally.interval().low,
                    100 * tally.interval().high, 1.0 * discLead / tally.games(), ownSeconds,
                    ownSeconds / ownMoves, peerSeconds, peerSeconds / peerMoves);
        std::fflush(stdout);

        constexpr int gamesToCatchUp = 8;
        const double usual = peerSeconds / tally.games();
        const double next = std::max(usual / 2, usual + (peerSeconds - ownSeconds) / gamesToCatchUp);
        nodesAllowed += nodesPerMove;
        nodesPerMove = std::max(1.0, next * nodesAllowed / ownSeconds);
    };
    match.play(othello);
}

} // namespace
} // namespace sanban::benchmark

int main(int argc, char** argv) try {
    using namespace sanban::benchmark;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    std::unique_ptr<Peer> peer;
    if (arguments.size() == 5 && arguments[2] == "ntest")
        peer = std::make_unique<Ntest>(arguments[3], arguments[4]);
    else if (arguments.size() == 7 && arguments[2] == "zebra")
        peer = std::make_unique<Zebra>(arguments[3], arguments.mid(4));
    else
        fail("Arguments: OPENINGS GAMES, then `ntest PROGRAM DEPTH` or `zebra PROGRAM DEPTH EXACT WLD`");
    play(*peer, arguments[0], arguments[1].toInt());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
