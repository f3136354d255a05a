#include "ui/play/services.h"

#include "core/protocol/outside_engine.h"

namespace sanban::ui {

Request Services::engineRequest() {
    // One core is left for the window.
    constexpr int mostThreads = 8;
    return {.limits = {.threads = std::clamp(QThread::idealThreadCount() - 1, 1, mostThreads)},
            .seed = random.next()};
}

OutsideEngines Services::outsideEngines(const Protocols& protocols, const Game& game,
                                        const Options& options) const {
    return [file = settings.file(), protocols, &game, options](const std::string& player) {
        return createOutsideEngine(protocols, profileOf(protocols, EngineProfile::listIn(file), game, player),
                                   game, options);
    };
}

} // namespace sanban::ui
