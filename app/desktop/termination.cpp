#include "app/desktop/termination.h"

#ifdef Q_OS_UNIX

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace sanban {
namespace {

constexpr std::array terminatingSignals{SIGTERM, SIGINT, SIGHUP};

/// A handler may do almost nothing, and can reach only globals, so it writes the signal's number to a pipe.
std::array<int, 2> signalPipe{-1, -1};

void forwardSignal(int number) {
    // A second signal ends the process at once, in case saving hangs.
    std::signal(number, SIG_DFL);
    const auto byte = static_cast<unsigned char>(number);
    [[maybe_unused]] const auto written = ::write(signalPipe[1], &byte, 1);
}

} // namespace

TerminationGuard::TerminationGuard() {
    if (::pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated,
            this, [this] {
                if (unsigned char number = 0; ::read(signalPipe[0], &number, 1) == 1)
                    m_received = number;
                // Not `quit`, which would ask the window, and the window would ask the person.
                QCoreApplication::exit();
            });
    for (const int number : terminatingSignals) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, forwardSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

TerminationGuard::~TerminationGuard() {
    if (m_received != 0)
        std::raise(m_received);
}

} // namespace sanban

#else

sanban::TerminationGuard::TerminationGuard() = default;
sanban::TerminationGuard::~TerminationGuard() = default;

#endif
