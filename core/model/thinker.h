#pragma once

#include "core/game/game.h"
#include "core/game/player_id.h"
#include "core/search/random.h"
#include "core/support/background_job.h"

namespace sanban {

/// Starts one of the user's own engines, on the thread that will use it. Throws.
using OutsideEngines = std::function<std::unique_ptr<Engine>(const PlayerId& player)>;

/// A game's engines on a thread of their own. Players and the coach share one, so that they share a hash
/// table. Their tasks run one after another.
class Thinker {
public:
    /// What a task works with, on the engines' thread.
    struct Context {
        Engine& engine;
        Request request; ///< With the stop flag.
        const JobControl& job;
    };
    /// It must own all that it uses, such as a copy of the position.
    using Task = std::function<BackgroundJob::Reply(Context&)>;

    /// `base` gives the seed, the threads, and any time limit for computers' moves.
    explicit Thinker(const Game& game, Request base = {}, OutsideEngines outside = {});
    /// Does not wait for the thread. See waitForAll.
    ~Thinker();
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// Waits until the threads of all destroyed thinkers have ended. Call it before their games are
    /// destroyed.
    static void waitForAll();

    /// For all later requests, whoever makes them, so that the hash table keeps one size. With 0, each is as
    /// in the base request.
    void setResources(int threads, std::size_t tableBytes);
    /// The base request, with the next seed.
    Request nextRequest();
    /// Runs a task as `job`, with the game's own engine unless `player` is an outside one.
    void start(BackgroundJob& job, Request request, Task task, const PlayerId& player = {});

private:
    class Engines;

    Request m_base;
    int m_threads = 0;
    std::size_t m_tableBytes = 0;
    Random m_seeds;
    std::shared_ptr<Engines> m_engines;
    std::unique_ptr<QThreadPool> m_thread = makeSerialPool();
};

} // namespace sanban
