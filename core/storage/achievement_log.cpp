#include "core/storage/achievement_log.h"

#include "core/record/files.h"
#include "core/search/level.h"

#include <QJsonDocument>
#include <QSettings>

#include <algorithm>

namespace sanban {

Achievements AchievementLog::read() const {
    QList<QJsonObject> entries;
    QFile file(m_path);
    // A line that a kill cut short is no object, and one from a later release has other keys.
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();)
        entries << QJsonDocument::fromJson(file.readLine()).object();
    Achievements achievements;
    for (const QJsonObject& entry : entries + m_unwritten) {
        const std::string game = entry[u"game"].toString().toStdString();
        if (entry[u"solved"].isString())
            achievements.solved.emplace(game, entry[u"solved"].toString());
        if (entry[u"autoLevel"].isDouble())
            achievements.inheritedAutoLevels[game] = std::clamp(entry[u"autoLevel"].toInt(), 1, topLevel);
        const QDateTime time = QDateTime::fromString(entry[u"time"].toString(), Qt::ISODate);
        if (entry[u"tried"].isString() && time.isValid())
            achievements.attempts.push_back(
                {game, entry[u"tried"].toString(), time, entry[u"rating"].toInt(), entry[u"clean"].toBool()});
    }
    return achievements;
}

void AchievementLog::addSolved(const std::string& game, const QString& key) {
    if (!read().solved.contains({game, key}))
        m_unwritten << QJsonObject{{"game", QString::fromStdString(game)}, {"solved", key}};
}

void AchievementLog::addAttempt(const Attempt& attempt) {
    m_unwritten << QJsonObject{{"game", QString::fromStdString(attempt.game)},
                               {"tried", attempt.key},
                               {"time", attempt.time.toUTC().toString(Qt::ISODate)},
                               {"rating", attempt.rating},
                               {"clean", attempt.isClean}};
}

void AchievementLog::importFrom(const QString& settingsFile) {
    const Achievements known = read();
    const QSettings settings(settingsFile, QSettings::IniFormat);
    for (const QString& key : settings.allKeys()) {
        const QStringList parts = key.split(u'/');
        const std::string game = parts[0].toStdString();
        if (parts.size() == 2 && parts[1] == u"autoLevel" && !known.inheritedAutoLevels.contains(game))
            m_unwritten << QJsonObject{{"game", parts[0]}, {"autoLevel", settings.value(key).toInt()}};
        if (parts.size() == 3 && parts[1] == u"solved" && settings.value(key).toBool() &&
            !known.solved.contains({game, parts[2]}))
            m_unwritten << QJsonObject{{"game", parts[0]}, {"solved", parts[2]}};
    }
}

void AchievementLog::flush() {
    if (m_unwritten.isEmpty())
        return;
    // The first line break ends whatever an earlier kill or a full disk left half written.
    QByteArray lines;
    for (const QJsonObject& entry : m_unwritten)
        lines += '\n' + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    inFile(m_path, [&] {
        QDir().mkpath(QFileInfo(m_path).path());
        QFile file(m_path);
        if (!file.open(QIODevice::Append) || file.write(lines) != lines.size() || !file.flush())
            throw RecordError(RecordText::tr("It cannot be written (%1).").arg(file.errorString()));
    });
    m_unwritten.clear();
}

} // namespace sanban
