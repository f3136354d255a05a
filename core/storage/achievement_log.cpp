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
    }
    return achievements;
}

void AchievementLog::addSolved(const std::string& game, const QString& key) {
    if (!read().solved.contains({game, key}))
        m_unwritten << QJsonObject{{"game", QString::fromStdString(game)}, {"solved", key}};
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
