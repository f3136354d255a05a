#include "core/game/replay.h"
#include "core/othello/protocols/nboard.h"
#include "core/protocol/server.h"
#include "core/rules/text.h"

#include <algorithm>
#include <sstream>

namespace sanban::othello {
namespace {

constexpr const char* faultPrefix = "status Error: ";
constexpr int usualDepth = 12;
constexpr int deepest = 60;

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

/// A move may carry its score and time after slashes.
void play(State& state, std::string_view text) {
    const std::string move = lowerCase(text.substr(0, text.find('/')));
    const bool isPass = move == "pa" || move == "pass";
    if (!isPass || !state.outcome().isOver())
        playRecorded(state, isPass ? "pass" : move);
}

/// The start and the moves of a GGF game.
std::unique_ptr<State> stateOfGgf(const Game& game, std::string_view ggf) {
    auto state = game.start({});
    for (std::size_t open = ggf.find('['); open != std::string_view::npos; open = ggf.find('[')) {
        const std::size_t close = std::min(ggf.find(']', open), ggf.size());
        const std::string_view before = ggf.substr(0, open);
        const std::string_view tag = before.substr(before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1);
        std::string value(ggf.substr(open + 1, close - open - 1));
        ggf.remove_prefix(close);
        if (tag == "B" || tag == "W") {
            play(*state, value);
        } else if (tag == "BO") {
            std::erase(value, ' ');
            std::ranges::replace(value, '*', 'X');
            if (value.size() < 2 || value.front() != '8')
                throw Error(sanban::reason::badBoard);
            state = game.start({}, value.substr(1, value.size() - 2) + ' ' + value.back());
        }
    }
    return state;
}

class Nboard {
public:
    Nboard(const Game& game, std::ostream& output, int threads) : m_server(game, output, threads) {}

    void serve(std::istream& input) {
        if (m_server.listen(input, std::bind_front(&Nboard::obey, this), faultPrefix))
            finish();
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
            m_server.state = stateOfGgf(m_server.game(), line);
        } else if (words[0] == "move") {
            play(*m_server.state, word(1));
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
            [this, depth = m_depth](Engine& engine, const State& state, Request request) {
                request.goal = Goal::Play;
                request.limits.depth = depth;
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
                request.progress = [&](const Report& report) {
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
    int m_depth = usualDepth;
    bool m_isHinting = false;
};

} // namespace

void serveNboard(const Game& game, std::istream& input, std::ostream& output, int threads) {
    Nboard(game, output, threads).serve(input);
}

} // namespace sanban::othello
