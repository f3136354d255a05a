#include "core/protocol/engine_trial.h"

#include <algorithm>

namespace sanban {

EngineTrial tryEngine(Protocols protocols, const EngineProfile& profile, const StopFlag& stop,
                      std::chrono::milliseconds patience) {
    const auto isChosen = [&](const Protocol& protocol) {
        return protocol.id == profile.protocol.toStdString();
    };
    std::ranges::stable_partition(protocols, isChosen);
    QString firstFault;
    for (const Protocol& protocol : protocols) {
        EngineProcess process(profile);
        const auto dialect = protocol.createDialect();
        process.expect(isChosen(protocol) ? 2 * patience : patience, &stop);
        try {
            EngineTrial trial{QString::fromUtf8(protocol.id), dialect->identify(process)};
            dialect->quit(process);
            process.awaitExit();
            return trial;
        } catch (const EngineProcess::Stopped&) {
            throw;
        } catch (const std::runtime_error& fault) {
            firstFault = firstFault.isEmpty() ? QString::fromUtf8(fault.what()) : firstFault;
        }
    }
    throw std::runtime_error(QCoreApplication::translate(
                                 "EngineTrial", "The program answers in no protocol that Sanban speaks. %1")
                                 .arg(firstFault)
                                 .toStdString());
}

} // namespace sanban
