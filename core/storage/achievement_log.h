#pragma once

#include "core/storage/progress.h"

#include <QJsonObject>

namespace sanban {

/// Achievements on disk, as one JSON object a line. Lines are only ever added, so two running copies can
/// share the file, and a kill costs at most the line being written. For one thread at a time.
class AchievementLog {
public:
    explicit AchievementLog(QString path) : m_path(std::move(path)) {}

    /// With those that the disk has not taken yet.
    Achievements read() const;
    void addSolved(const std::string& game, const QString& key);
    void addAttempt(const Attempt& attempt);
    /// Adds what release 0.1 kept in its settings, unless it is here already. The settings are left as they
    /// are.
    void importFrom(const QString& settingsFile);
    /// Writes what was added. Throws RecordError, and can then be called again.
    void flush();

private:
    QString m_path;
    QList<QJsonObject> m_unwritten;
};

} // namespace sanban
