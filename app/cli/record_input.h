#pragma once

#include "app/cli/invocation.h"
#include "core/record/record_io.h"

#include <QElapsedTimer>
#include <QHash>

/// What the commands that read a record file share.
namespace sanban::cli {

void addEncodingOption(Invocation& invocation);
/// Empty if none was asked for.
QString chosenEncoding(const Invocation& invocation);
/// Reads the file that is the first positional argument, in the encoding that was asked for.
std::shared_ptr<const Collection> readInput(const Invocation& invocation, const RecordIo& io);

/// Writes a line to standard error.
void warn(const QString& message);

/// Gathers the warnings about a file's games, so that one which many games share is printed once.
class WarningLog {
public:
    explicit WarningLog(QString file) : m_file(std::move(file)) {}

    void add(int index, const LoadedGame& game);
    /// Whether anything in those games was left unread or is not kept.
    bool hasLosses() const { return !m_entries.empty(); }
    const QString& assumedEncoding() const { return m_assumedEncoding; }
    void print() const;

private:
    struct Entry {
        QString text;
        int firstGame = 0;
        int games = 0;
    };

    QString m_file;
    QString m_assumedEncoding;
    std::vector<Entry> m_entries;
    QHash<QString, std::size_t> m_places;
    int m_unlisted = 0;
};

/// Tells on standard error how far a long job has come. It says nothing of one that ends soon.
class ProgressLog {
public:
    ProgressLog() { m_sinceLast.start(); }

    /// Valid for as long as this log lives.
    Monitor monitor(const QString& activity);

private:
    QElapsedTimer m_sinceLast;
};

} // namespace sanban::cli
