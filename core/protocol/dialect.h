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
        const Request& request; ///< It has a time, which is days long if the request is endless.
    };
    /// One move's latest score and line.
    struct Variation {
        Score score;
        QStringList moves; ///< In the game's own notation.
        int depth = 0;
        std::uint64_t nodes = 0; ///< Of the whole search so far, if the protocol tells them.
    };
    using Tell = std::function<void(const Variation&)>;
    /// What an engine says of itself.
    struct Identity {
        QString name;
        bool analyses = false;
        std::vector<EngineOption> options; ///< Those that it has, each with its default if that is known.
    };

    virtual ~Dialect() = default;

    /// For a process that is only being tried. Fails unless the program answers in this protocol.
    virtual Identity identify(EngineProcess& process) = 0;
    /// If it is stopped, it is called again and must go on where it was.
    virtual void greet(EngineProcess& process) = 0;
    /// In the game's own notation, and not yet checked. Empty if the engine gives the game up.
    virtual QString askMove(EngineProcess& process, const Question& question) = 0;
    /// Only where the protocol analyses.
    virtual void analyse(EngineProcess& /*process*/, const Question& /*question*/, const Tell& /*tell*/) {}
    /// Tells the engine to stop thinking, if the protocol has a way to. It does not wait.
    virtual void interrupt(EngineProcess& /*process*/) {}
    /// Tells the engine to end. It does not wait.
    virtual void quit(EngineProcess& process) = 0;
};

} // namespace sanban
