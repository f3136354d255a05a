#pragma once

#include "core/protocol/engine_process.h"

namespace sanban {

/// The asking end of one protocol, for the life of one process. Its calls throw as the process's do. A
/// question may be stopped at any read, so the next must first pass over any answer that is still due.
class Dialect {
public:
    struct Question {
        const Game& game;
        const Options& options;
        const State& state;
        const Request& request; ///< It has a time.
    };

    virtual ~Dialect() = default;

    virtual void greet(EngineProcess& process) = 0;
    /// In the game's own notation, and not yet checked. Empty if the engine gives the game up.
    virtual QString askMove(EngineProcess& process, const Question& question) = 0;
    /// Tells each move's latest score and line, in the game's own notation. Only where the protocol analyses.
    virtual void analyse(EngineProcess& /*process*/, const Question& /*question*/,
                         const std::function<void(Score, const QStringList&)>& /*tell*/) {}
    /// Tells the engine to stop thinking, if the protocol has a way to. It does not wait.
    virtual void interrupt(EngineProcess& /*process*/) {}
    /// Tells the engine to end. It does not wait.
    virtual void quit(EngineProcess& process) = 0;
};

} // namespace sanban
