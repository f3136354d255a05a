#include "core/protocol/engine_process.h"

#include <QDir>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace sanban {
namespace {

constexpr qint64 mostBytesInAnExchange = 4 << 20;
constexpr int mostLinesLogged = 500;
constexpr int longestQuote = 120;
constexpr int millisecondsBetweenLooks = 10;
constexpr std::chrono::milliseconds timeToQuit{1000};

} // namespace

EngineProcess::EngineProcess(const EngineProfile& profile) : m_profile(profile) {
    // Engines look for their data beside themselves. A bare name is looked for on the PATH.
    const QFileInfo file(profile.program);
    const bool hasFolder = file.fileName() != profile.program;
    if (hasFolder)
        m_process.setWorkingDirectory(file.absolutePath());
    m_process.setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([] {
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
    m_process.setProgram(hasFolder ? file.absoluteFilePath() : profile.program);
    m_process.setArguments(QProcess::splitCommand(profile.arguments));
    start();
}

EngineProcess::~EngineProcess() {
    kill();
}

void EngineProcess::start() {
    m_unread.clear();
    m_process.start();
    if (!m_process.waitForStarted())
        fail(tr("Its program, %1, cannot be started.").arg(QDir::toNativeSeparators(m_profile.program)));
    m_id = m_process.processId();
}

void EngineProcess::kill() {
#ifdef Q_OS_UNIX
    if (m_id > 0)
        ::kill(static_cast<pid_t>(-m_id), SIGKILL);
#endif
    m_id = 0;
    m_process.kill();
    m_process.waitForFinished();
}

void EngineProcess::awaitExit() {
    // What it still writes is thrown away, so that it can neither block nor fill the memory.
    for (const QDeadlineTimer grace(timeToQuit);
         m_process.state() != QProcess::NotRunning && !grace.hasExpired();) {
        m_process.waitForFinished(millisecondsBetweenLooks);
        m_process.readAll();
    }
    kill();
}

void EngineProcess::restart() {
    awaitExit();
    start();
}

void EngineProcess::expect(std::chrono::milliseconds time, const StopFlag* stop) {
    m_deadline.setRemainingTime(time);
    m_stop = stop;
    m_bytesRead = 0;
    m_linesLogged = 0;
}

void EngineProcess::send(const QString& lines) {
    if (m_process.state() == QProcess::NotRunning)
        return;
    for (const QString& line : lines.split('\n')) {
        log('<', line);
        m_process.write(line.toUtf8() + m_lineEnd);
    }
    // With no event loop, nothing else would deliver a command that has no answer to wait for.
    m_process.waitForBytesWritten(millisecondsBetweenLooks);
}

QString EngineProcess::readLine() {
    for (;;) {
        if (auto line = readLineWithin(std::chrono::hours(1)))
            return std::move(*line);
    }
}

std::optional<QString> EngineProcess::readLineWithin(std::chrono::milliseconds silence) {
    for (const QDeadlineTimer patience(silence);;) {
        if (m_stop != nullptr && *m_stop)
            throw Stopped(messageOf(tr("It was stopped.")).toStdString());
        const QByteArray bytes = m_process.readAll();
        m_unread += bytes;
        if ((m_bytesRead += bytes.size()) > mostBytesInAnExchange)
            fail(tr("It wrote far more than any answer needs."));
        if (m_deadline.hasExpired())
            fail(tr("It did not answer in time."));
        if (auto line = takeLine())
            return line;
        if (m_process.state() == QProcess::NotRunning)
            fail(m_process.exitStatus() == QProcess::CrashExit
                     ? tr("It crashed.")
                     : tr("It ended unasked, with status %1.").arg(m_process.exitCode()));
        if (!m_process.waitForReadyRead(millisecondsBetweenLooks) && patience.hasExpired())
            return std::nullopt;
    }
}

std::optional<QString> EngineProcess::takeLine() {
    for (;;) {
        const auto end = std::find_if(m_unread.cbegin(), m_unread.cend(),
                                      [](char byte) { return byte == '\r' || byte == '\n'; });
        if (end == m_unread.cend())
            return std::nullopt;
        const qsizetype length = end - m_unread.cbegin();
        QString line = QString::fromUtf8(m_unread.constData(), length).trimmed();
        m_unread.remove(0, length + 1);
        if (!line.isEmpty()) {
            log('>', line);
            return line;
        }
    }
}

QString EngineProcess::readUntil(const QString& start) {
    for (;;) {
        if (const QString line = readLine(); line.startsWith(start))
            return line.sliced(start.size()).trimmed();
    }
}

QString EngineProcess::messageOf(const QString& what) const {
    return tr("Engine %1: %2").arg(m_profile.name, what);
}

void EngineProcess::fail(const QString& what) const {
    throw std::runtime_error(messageOf(what).toStdString());
}

void EngineProcess::decline(const QString& why) const {
    throw Declined(messageOf(why).toStdString());
}

void EngineProcess::failIllegal(const QString& move) const {
    fail(tr("It played the illegal move \"%1\".").arg(move.left(longestQuote)));
}

void EngineProcess::failRefused(const QString& answer) const {
    fail(tr("It refused, saying \"%1\".").arg(answer.left(longestQuote)));
}

void EngineProcess::log(char direction, const QString& line) {
    constexpr int longestLogged = 300;
    if (++m_linesLogged <= mostLinesLogged)
        qInfo("%s %c %s", qUtf8Printable(m_profile.name), direction,
              qUtf8Printable(line.left(longestLogged)));
}

} // namespace sanban
