#include "core/model/thinker.h"

namespace sanban {

/// Used on the engines' thread alone, since a process must end on the thread that started it.
class Thinker::Engines {
public:
    Engines(const Game& game, OutsideEngines outside) : m_game(game), m_createOutside(std::move(outside)) {}

    Engine& of(const PlayerId& player) {
        const bool isOutside = player.kind == PlayerId::Kind::Outside;
        if (isOutside && !m_createOutside)
            throw Error(reason::unknownPlayer, player.text());
        auto& engine = isOutside ? m_outside[player.name] : m_own;
        if (!engine)
            engine = isOutside ? m_createOutside(player) : m_game.createEngine();
        return *engine;
    }

    void closeOutside() { m_outside.clear(); }

private:
    const Game& m_game;
    OutsideEngines m_createOutside;
    std::unique_ptr<Engine> m_own;
    std::map<std::string, std::unique_ptr<Engine>> m_outside;
};

Thinker::Thinker(const Game& game, Request base, OutsideEngines outside)
    : m_base(std::move(base)), m_seeds(m_base.seed),
      m_engines(std::make_shared<Engines>(game, std::move(outside))) {}

Thinker::~Thinker() {
    // Another program may take seconds to quit, so the global pool waits for the thread in our place.
    m_thread->start([engines = std::move(m_engines)] { engines->closeOutside(); });
    m_thread->moveToThread(nullptr);
    QThreadPool::globalInstance()->start([thread = m_thread.release()] { delete thread; });
}

void Thinker::waitForAll() {
    QThreadPool::globalInstance()->waitForDone();
}

void Thinker::setResources(int threads, std::size_t tableBytes) {
    m_threads = threads;
    m_tableBytes = tableBytes;
}

Request Thinker::nextRequest() {
    Request request = m_base;
    if (m_threads > 0)
        request.limits.threads = m_threads;
    if (m_tableBytes > 0)
        request.limits.tableBytes = m_tableBytes;
    request.seed = m_seeds.next();
    return request;
}

void Thinker::start(BackgroundJob& job, Request request, Task task, const PlayerId& player) {
    job.start(*m_thread, [engines = m_engines, request = std::move(request), task = std::move(task),
                          player](const JobControl& control) {
        Context context{engines->of(player), request, control};
        context.request.stop = &control.stop;
        return task(context);
    });
}

} // namespace sanban
