#include "core/protocol/server.h"

#include "core/rules/text.h"

#include <istream>
#include <ostream>

namespace sanban {

Server::Server(const Game& game, std::ostream& output, int threads)
    : state(game.start({})), m_game(game), m_output(output), m_engine(game.createEngine()),
      m_threads(threads) {}

Server::~Server() {
    stop();
}

bool Server::listen(std::istream& input, const std::function<void(const Words&, std::string_view line)>& obey,
                    const std::string& faultPrefix) {
    for (std::string line; std::getline(input, line);) {
        const Words words = splitWords(line);
        if (words.empty())
            continue;
        if (words[0] == "quit")
            return false;
        try {
            obey(words, line);
        } catch (const Error& error) {
            say(faultPrefix + error.what());
        }
    }
    return true;
}

void Server::say(const std::string& line) {
    const std::lock_guard lock(m_outputMutex);
    m_output << line << '\n' << std::flush;
}

void Server::start(const std::function<void(Engine&, const State&, Request)>& work,
                   const std::string& faultPrefix) {
    wait();
    m_stop = false;
    const auto seed = static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
    m_search = std::async(std::launch::async, [=, this, position = state->clone()] {
        try {
            work(*m_engine, *position, {.limits = {.threads = m_threads}, .seed = seed, .stop = &m_stop});
        } catch (const Error& error) {
            say(faultPrefix + error.what());
        }
    });
}

void Server::wait() {
    if (m_search.valid())
        m_search.get();
}

void Server::stopAfter(std::chrono::milliseconds time) {
    if (m_search.valid())
        m_search.wait_for(time);
    stop();
}

void Server::stop() {
    m_stop = true;
    wait();
}

} // namespace sanban
