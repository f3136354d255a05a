#pragma once

#include "core/protocol/engine_profile.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>

namespace sanban {

/// An outside engine's running program. Its calls block, so it lives on a thread that may wait. They throw
/// std::runtime_error with a translated message, and the dialogue goes to the log.
class EngineProcess {
    Q_DECLARE_TR_FUNCTIONS(EngineProcess)

public:
    /// Thrown when the stop flag is set. Unlike after any other failure, the program can be asked again.
    struct Stopped : std::runtime_error {
        using runtime_error::runtime_error;
    };

    /// Thrown when the protocol cannot put a question. Nothing was sent, so the program can be asked another.
    struct Declined : std::runtime_error {
        using runtime_error::runtime_error;
    };

    explicit EngineProcess(const EngineProfile& profile);
    /// Kills the program if it is still running, and on Unix whatever it started.
    ~EngineProcess();
    EngineProcess(const EngineProcess&) = delete;
    EngineProcess& operator=(const EngineProcess&) = delete;

    const EngineProfile& profile() const { return m_profile; }

    /// Begins an exchange, which must end within that time and before the flag is set.
    void expect(std::chrono::milliseconds time, const StopFlag* stop);
    /// What the program wrote so far was of use, and does not count toward a flood.
    void forgiveOutput() { m_bytesRead = 0; }
    /// The exchange may now go on until it is stopped.
    void liftDeadline() { m_deadline = QDeadlineTimer::Forever; }
    void setLineEnd(const char* lineEnd) { m_lineEnd = lineEnd; }
    void send(const QString& lines);
    /// The next line that is not blank, trimmed. It may end in CR, LF or both.
    QString readLine();
    /// As readLine, but nothing if the program is silent for that long.
    std::optional<QString> readLineWithin(std::chrono::milliseconds silence);
    /// The first line that begins so, without that beginning.
    QString readUntil(const QString& start);

    void closeInput() { m_process.closeWriteChannel(); }
    /// For a program that has been told to quit: waits a second for that, and then kills it. Never throws.
    void awaitExit();
    /// As awaitExit, and then starts the program again.
    void restart();

    [[noreturn]] void fail(const QString& what) const;
    [[noreturn]] void decline(const QString& why) const;
    [[noreturn]] void failIllegal(const QString& move) const;
    [[noreturn]] void failRefused(const QString& answer) const;

private:
    void start();
    void kill();
    std::optional<QString> takeLine();
    QString messageOf(const QString& what) const;
    void log(char direction, const QString& line);

    EngineProfile m_profile;
    QProcess m_process;
    qint64 m_id = 0;
    const char* m_lineEnd = "\n";
    QByteArray m_unread;
    QDeadlineTimer m_deadline;
    const StopFlag* m_stop = nullptr;
    qint64 m_bytesRead = 0;
    int m_linesLogged = 0;
};

} // namespace sanban
