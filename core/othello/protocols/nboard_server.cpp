#include "core/othello/protocols/nboard.h"
#include "core/othello/protocols/nboard_game.h"
#include "core/protocol/server.h"
#include "core/rules/text.h"
#include "core/search/status.h"

#include <algorithm>

namespace sanban::othello {
namespace {

constexpr const char* faultPrefix = "status Error: ";
constexpr int usualDepth = 12;
constexpr int deepest = 60;
/// A script that ends with `go` or `hint` still gets its answer, but a GUI that has gone leaves no long
/// search behind.
constexpr Milliseconds timeAfterInputEnds{1000};

std::string spelt(const State& state, Move move) {
    std::string text = move.isPass() ? "pA" : state.moveText(move);
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string discsOf(const Score& score) {
    const int hundredths = std::abs(score.value);
    return (score.value < 0 ? "-" : "") + std::to_string(hundredths / 100) + '.' +
           std::to_string(100 + hundredths % 100).substr(1);
}

class Nboard {
public:
    Nboard(const Game& game, std::ostream& output, int threads) : m_server(game, output, threads) {}

    void serve(std::istream& input) {
        if (m_server.listen(input, std::bind_front(&Nboard::obey, this), faultPrefix))
            m_server.stopAfter(timeAfterInputEnds);
    }

private:
    /// A move is always answered, but hints give way.
    void finish() { m_isHinting ? m_server.stop() : m_server.wait(); }

    void obey(const Words& words, std::string_view line) {
        const auto word = [&](std::size_t index) {
            return index < words.size() ? words[index] : std::string_view();
        };
        if (words[0] == "nboard") {
            m_server.say("set myname Sanban");
        } else if (words[0] == "ping") {
            m_server.stop();
            m_server.say("pong " + std::string(word(1)));
        } else if (words[0] == "set" && word(1) == "depth") {
            m_depth = std::clamp(parseNumber(word(2)).value_or(usualDepth), 1, deepest);
        } else if (words[0] == "set" && word(1) == "game") {
            m_server.state = stateOfGgf(m_server.game(), m_clock, line);
        } else if (words[0] == "move") {
            playNboardMove(*m_server.state, m_clock, word(1));
        } else if (words[0] == "learn") {
            m_server.say("learned");
        } else if (words[0] == "go" || words[0] == "hint") {
            finish();
            m_isHinting = words[0] == "hint";
            m_isHinting ? hint(std::clamp(parseNumber(word(1)).value_or(1), 1, allMoves)) : go();
        }
    }

    void go() {
        m_server.start(
            [this, depth = m_depth, time = m_clock.timeForMove(*m_server.state)](
                Engine& engine, const State& state, Request request) {
                request.goal = Goal::Play;
                request.limits.depth = depth;
                request.limits.time = time;
                const auto start = std::chrono::steady_clock::now();
                const RankedMove best =
                    state.outcome().isOver() ? RankedMove() : engine.search(state, request).moves.front();
                const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
                m_server.say("=== " + spelt(state, best.move) + '/' + discsOf(best.score) + '/' +
                             discsOf({static_cast<int>(100 * taken.count())}));
            },
            faultPrefix);
    }

    void hint(int lines) {
        m_server.start(
            [this, lines, depth = m_depth](Engine& engine, const State& state, Request request) {
                request.lines = lines;
                request.limits.depth = depth;
                const Stopwatch stopwatch;
                request.progress = [&](const Report& report) {
                    m_server.say("nodestats " + std::to_string(report.nodes) + ' ' +
                                 discsOf({static_cast<int>(stopwatch.elapsed().count() / 10)}));
                    for (const RankedMove& ranked : report.moves) {
                        std::string moves;
                        for (const Move move : ranked.line)
                            moves += spelt(state, move);
                        m_server.say("search " + moves + ' ' + discsOf(ranked.score) + " 0 " +
                                     (ranked.score.margin ? "100%" : std::to_string(report.depth)));
                    }
                };
                m_server.say("status Analysing");
                engine.search(state, request);
                m_server.say("status");
            },
            faultPrefix);
    }

    Server m_server;
    NboardClock m_clock;
    int m_depth = usualDepth;
    bool m_isHinting = false;
};

} // namespace

void serveNboard(const Game& game, std::istream& input, std::ostream& output, int threads) {
    Nboard(game, output, threads).serve(input);
}

} // namespace sanban::othello
