#pragma once

#include <QObject>

namespace sanban {

/// While it lives, SIGTERM, SIGINT and SIGHUP end the event loop instead of the process, so that the window
/// can put the person's work on disk. It does nothing on Windows.
class TerminationGuard : public QObject {
public:
    TerminationGuard();
    /// If a signal came, the process now dies of it, so that its parent sees the usual status.
    ~TerminationGuard() override;

private:
    int m_received = 0;
};

} // namespace sanban
