#include "ui/play/services.h"

#include "core/protocol/outside_engine.h"

namespace sanban::ui {

std::shared_ptr<Thinker> Services::createThinker(const Presentation& presentation, const Options& options) {
    // One core is left for the window.
    constexpr int mostThreads = 8;
    const Request base{.limits = {.threads = std::clamp(QThread::idealThreadCount() - 1, 1, mostThreads)},
                       .seed = random.next()};
    const Game& game = presentation.game();
    const auto outside = [file = settings.file(), protocols = presentation.protocols(), &game,
                          options](const PlayerId& player) {
        const auto profile = [file, protocols, &game, player] {
            return profileOf(protocols, EngineProfile::listIn(file), game, player.text());
        };
        return createEditableEngine(protocols, profile, game, options);
    };
    return std::make_shared<Thinker>(game, base, outside);
}

} // namespace sanban::ui
