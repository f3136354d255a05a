#include "core/dobutsu/notation.h"
#include "core/dobutsu/protocols/mate_search.h"
#include "core/dobutsu/protocols/usi.h"
#include "core/game/replay.h"
#include "core/protocol/server.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <algorithm>
#include <thread>

namespace sanban::dobutsu {
namespace {

constexpr const char* faultPrefix = "info string ";

int numberAfter(const Words& words, std::string_view key) {
    const auto found = std::ranges::find(words, key);
    return found == words.end() || found + 1 == words.end() ? 0
                                                            : std::max(0, parseNumber(found[1]).value_or(0));
}

std::string infoOf(const State& state, const Report& report, int index) {
    const RankedMove& ranked = report.moves[index];
    const Score& score = ranked.score;
    const bool isMate = score.plies && score.verdict != Verdict::Draw;
    std::string line =
        "info depth " + std::to_string(report.depth) + " multipv " + std::to_string(index + 1) + " nodes " +
        std::to_string(report.nodes) +
        (isMate
             ? " score mate " + std::to_string(score.verdict == Verdict::Win ? *score.plies : -*score.plies)
             : " score cp " + std::to_string(score.value)) +
        " pv";
    const auto walk = state.clone();
    for (const Move move : ranked.line) {
        line += ' ' + walk->moveText(move);
        walk->play(move);
    }
    return line;
}

class Usi {
public:
    Usi(const Game& game, std::ostream& output, int threads) : m_server(game, output, threads) {}

    void serve(std::istream& input) {
        if (m_server.listen(input, std::bind_front(&Usi::obey, this), faultPrefix))
            finish();
    }

private:
    void finish() { m_isEndless ? m_server.stop() : m_server.wait(); }

    void obey(const Words& words, std::string_view line) {
        if (words[0] == "usi") {
            m_server.say("id name Sanban " SANBAN_VERSION);
            m_server.say("id author The Sanban authors");
            m_server.say("option name MultiPV type spin default 1 min 1 max 50");
            m_server.say("usiok");
        } else if (words[0] == "isready") {
            m_server.say("readyok");
        } else if (words[0] == "setoption" && std::ranges::count(words, "MultiPV") > 0) {
            m_lines = std::clamp(numberAfter(words, "value"), 1, allMoves);
        } else if (words[0] == "position") {
            // After a bad position it resigns, rather than move in an old one.
            m_hasPosition = false;
            const std::size_t first = words.size() > 1 && words[1] == "sfen" ? 2 : 1;
            m_server.state =
                parsePositionLine(m_server.game(), {},
                                  first < words.size() ? line.substr(words[first].data() - line.data()) : "");
            m_hasPosition = true;
        } else if (words[0] == "go") {
            std::ranges::count(words, "mate") > 0 ? goMate(words) : go(words);
        } else if (words[0] == "stop" || words[0] == "ponderhit" || words[0] == "gameover") {
            m_server.stop();
        }
    }

    Limits limitsOf(const Words& words) const {
        const auto timeAfter = [&](std::string_view key) { return Milliseconds(numberAfter(words, key)); };
        const bool isFirst = m_server.state->sideToMove() == Side::First;
        const TimeControl clock{timeAfter(isFirst ? "btime" : "wtime"), timeAfter(isFirst ? "binc" : "winc"),
                                timeAfter("byoyomi")};
        Limits limits{numberAfter(words, "depth"), static_cast<std::uint64_t>(numberAfter(words, "nodes")),
                      timeAfter("movetime")};
        if (clock.isOn())
            limits.time = clock.allowance(clock.main, {});
        if (limits.depth == 0 && limits.nodes == 0)
            limits = atFullStrength({.limits = limits}).limits;
        return m_isEndless ? Limits() : limits;
    }

    void go(const Words& words) {
        finish();
        if (!m_hasPosition || m_server.state->outcome().isOver()) {
            m_server.say("bestmove resign");
            return;
        }
        m_isEndless = std::ranges::count(words, "infinite") + std::ranges::count(words, "ponder") > 0;
        m_server.start(
            [this, limits = limitsOf(words), lines = m_lines,
             isEndless = m_isEndless](Engine& engine, const State& state, Request request) {
                request.goal = Goal::Play;
                request.limits = {limits.depth, limits.nodes, limits.time, request.limits.threads};
                request.lines = lines;
                request.progress = [&](const Report& report) {
                    for (int index = 0; index < report.moves.size(); ++index)
                        m_server.say(infoOf(state, report, index));
                };
                const Move best = engine.search(state, request).moves.front().move;
                // The protocol allows no answer to an endless search before `stop`.
                while (isEndless && !*request.stop)
                    std::this_thread::sleep_for(Milliseconds(10));
                m_server.say("bestmove " + state.moveText(best));
            },
            faultPrefix);
    }

    /// `go mate` takes milliseconds or `infinite`, and is answered by `checkmate` and never by `bestmove`.
    void goMate(const Words& words) {
        finish();
        m_isEndless = false;
        if (!m_hasPosition || m_server.state->outcome().isOver()) {
            m_server.say("checkmate nomate");
            return;
        }
        m_server.start(
            [this, time = Milliseconds(numberAfter(words, "mate"))](Engine&, const State& state,
                                                                    const Request& request) {
                const auto deadline = std::chrono::steady_clock::now() + time;
                Board board = parseSfen(state.text()).first;
                const auto line = findMate(board, [&] {
                    return *request.stop || (time.count() > 0 && std::chrono::steady_clock::now() > deadline);
                });
                std::string answer = !line           ? "checkmate timeout"
                                     : line->empty() ? "checkmate nomate"
                                                     : "checkmate";
                for (const Move move : line.value_or(std::vector<Move>())) {
                    answer += ' ' + usiOf(board, move);
                    board.play(move);
                }
                m_server.say(answer);
            },
            faultPrefix);
    }

    Server m_server;
    int m_lines = 1;
    bool m_hasPosition = true;
    bool m_isEndless = false;
};

} // namespace

void serveUsi(const Game& game, std::istream& input, std::ostream& output, int threads) {
    Usi(game, output, threads).serve(input);
}

} // namespace sanban::dobutsu
