#include "core/game/replay.h"
#include "core/othello/protocols/gtp.h"
#include "core/protocol/server.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <algorithm>
#include <istream>

namespace sanban::othello {
namespace {

/// Answered with a question mark, in GTP's own words.
struct Failure : std::runtime_error {
    using runtime_error::runtime_error;
};

std::string_view wordAt(const Words& words, std::size_t index) {
    if (index >= words.size())
        throw Failure("syntax error");
    return words[index];
}

int numberAt(const Words& words, std::size_t index) {
    const auto number = parseNumber(wordAt(words, index));
    if (!number)
        throw Failure("syntax error");
    return *number;
}

Side sideOf(std::string_view word) {
    if (word != "b" && word != "black" && word != "w" && word != "white")
        throw Failure("syntax error");
    return word.front() == 'b' ? Side::First : Side::Second;
}

class Gtp {
public:
    Gtp(const Game& game, std::ostream& output, int threads) : m_server(game, output, threads) {}

    void serve(std::istream& input) {
        for (std::string line; !m_hasQuit && std::getline(input, line);) {
            line = lowerCase(line.substr(0, line.find('#')));
            Words words = splitWords(line);
            if (words.empty())
                continue;
            const std::string id(parseNumber(words[0]) ? words[0] : "");
            words.erase(words.begin(), words.begin() + (id.empty() ? 0 : 1));
            try {
                const auto command = m_commands.find(wordAt(words, 0));
                if (command == m_commands.end())
                    throw Failure("unknown command");
                m_server.say('=' + id + ' ' + command->second(words) + '\n');
            } catch (const Failure& failure) {
                m_server.say('?' + id + ' ' + failure.what() + '\n');
            }
        }
    }

private:
    /// A copy of the position with that side to move, after a pass that was left out. Null if it is not its
    /// turn.
    std::unique_ptr<State> stateFor(Side side) const {
        auto state = m_server.state->clone();
        if (state->sideToMove() != side && state->mustPass())
            state->play(Move::pass());
        return state->sideToMove() == side && !state->outcome().isOver() ? std::move(state) : nullptr;
    }

    void advance(std::unique_ptr<State> state, Move move) {
        state->play(move);
        m_earlier.push_back(std::exchange(m_server.state, std::move(state)));
    }

    std::string play(const Words& words) {
        auto state = stateFor(sideOf(wordAt(words, 1)));
        const auto move = m_server.state->parseMove(wordAt(words, 2));
        if (move == Move::pass() && m_server.state->outcome().isOver())
            return {};
        if (!move || !state || state->refusal(*move))
            throw Failure("illegal move");
        advance(std::move(state), *move);
        return {};
    }

    std::string generate(const Words& words) {
        const Side side = sideOf(wordAt(words, 1));
        if (m_server.state->outcome().isOver())
            return "pass";
        auto state = stateFor(side);
        if (!state)
            throw Failure("it is the other side's turn");
        std::optional<Move> move;
        m_server.start(
            [&](Engine& engine, const State& /*before a pass*/, Request request) {
                request.limits.time = m_times[indexOf(side)];
                move = engine.choose(*state, levelId(topLevel), request);
            },
            "# ");
        m_server.wait();
        if (!move)
            throw Failure("the engine failed");
        advance(std::move(state), *move);
        return m_server.state->moveText(*move);
    }

    std::string clear() {
        m_server.state = m_server.game().start({});
        m_earlier.clear();
        return {};
    }

    std::string undo() {
        if (m_earlier.empty())
            throw Failure("cannot undo");
        m_server.state = std::move(m_earlier.back());
        m_earlier.pop_back();
        return {};
    }

    /// `stones` is how many moves the time is for, or 0 for the rest of the game.
    static Milliseconds timeFor(int seconds, int stones) {
        const Milliseconds time = std::chrono::seconds(std::max(seconds, 0));
        return stones > 0 ? TimeControl{.byoyomi = time / stones}.allowance({}, {})
                          : TimeControl{time}.allowance(time, {});
    }

    std::string setTime(const Words& words) {
        const int main = numberAt(words, 1);
        const int stones = numberAt(words, 3);
        const bool hasNoLimit = stones == 0 && (numberAt(words, 2) > 0 || main == 0);
        m_times.fill(hasNoLimit ? Milliseconds(0)
                     : main > 0 ? timeFor(main, 0)
                                : timeFor(numberAt(words, 2), stones));
        return {};
    }

    std::string noteTime(const Words& words) {
        m_times[indexOf(sideOf(wordAt(words, 1)))] = timeFor(numberAt(words, 2), numberAt(words, 3));
        return {};
    }

    std::string score() const {
        const auto discs = m_server.state->notes().score.value();
        const int lead = discs[0] - discs[1];
        return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + std::to_string(std::abs(lead));
    }

    std::string list() const {
        std::string names;
        for (const auto& [name, command] : m_commands)
            names += (names.empty() ? "" : "\n") + std::string(name);
        return names;
    }

    std::string board() const {
        const std::string picture = m_server.state->picture();
        return '\n' + picture.substr(0, picture.find_last_not_of('\n') + 1);
    }

    std::string setSize(const Words& words) {
        if (numberAt(words, 1) != m_server.state->diagram().columns)
            throw Failure("unacceptable size");
        return clear();
    }

    std::string quit() {
        m_hasQuit = true;
        return {};
    }

    Server m_server;
    std::vector<std::unique_ptr<State>> m_earlier;
    Banks m_times{};
    bool m_hasQuit = false;
    const std::map<std::string_view, std::function<std::string(const Words&)>> m_commands{
        {"protocol_version", [](const Words&) { return "2"; }},
        {"name", [](const Words&) { return "Sanban"; }},
        {"version", [](const Words&) { return SANBAN_VERSION; }},
        {"komi", [](const Words&) { return ""; }},
        {"known_command",
         [this](const Words& words) { return m_commands.contains(wordAt(words, 1)) ? "true" : "false"; }},
        {"list_commands", [this](const Words&) { return list(); }},
        {"quit", [this](const Words&) { return quit(); }},
        {"boardsize", [this](const Words& words) { return setSize(words); }},
        {"clear_board", [this](const Words&) { return clear(); }},
        {"play", [this](const Words& words) { return play(words); }},
        {"genmove", [this](const Words& words) { return generate(words); }},
        {"undo", [this](const Words&) { return undo(); }},
        {"time_settings", [this](const Words& words) { return setTime(words); }},
        {"time_left", [this](const Words& words) { return noteTime(words); }},
        {"final_score", [this](const Words&) { return score(); }},
        {"showboard", [this](const Words&) { return board(); }}};
};

} // namespace

void serveGtp(const Game& game, std::istream& input, std::ostream& output, int threads) {
    Gtp(game, output, threads).serve(input);
}

} // namespace sanban::othello
