#pragma once

#include "core/game/game.h"

#include <future>
#include <iosfwd>
#include <mutex>

namespace sanban {

using Words = std::vector<std::string_view>;

/// What every protocol needs in order to act as an engine: a position, and a search that runs beside the
/// dialogue.
class Server {
public:
    Server(const Game& game, std::ostream& output, int threads);
    ~Server();

    const Game& game() const { return m_game; }
    /// Gives each line to `obey` until "quit", for which it returns false, or the end of the input. What
    /// `obey` throws is said after `faultPrefix`.
    bool listen(std::istream& input, const std::function<void(const Words&, std::string_view line)>& obey,
                const std::string& faultPrefix);
    /// From either thread.
    void say(const std::string& line);

    /// Runs `work` once the last search is done. What it throws is said after `faultPrefix`.
    void start(const std::function<void(Engine&, const State&, Request)>& work,
               const std::string& faultPrefix);
    void wait();
    void stop();
    /// Lets a search end by itself within that time, and then stops it.
    void stopAfter(std::chrono::milliseconds time);

    std::unique_ptr<State> state;

private:
    const Game& m_game;
    std::ostream& m_output;
    std::mutex m_outputMutex;
    std::unique_ptr<Engine> m_engine;
    int m_threads;
    StopFlag m_stop = false;
    std::future<void> m_search;
};

} // namespace sanban
