#include "core/protocol/engine_profile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace sanban {

bool EngineProfile::plays(const Protocols& protocols, const Game& game) const {
    const Protocol* known = findProtocol(protocols, protocol.toStdString());
    return known != nullptr && known->game == game.id();
}

bool EngineProfile::analyses(const Protocols& protocols) const {
    const Protocol* known = findProtocol(protocols, protocol.toStdString());
    return known != nullptr && known->analyses;
}

QString EngineProfile::textOf(const std::vector<EngineProfile>& profiles) {
    QJsonArray array;
    for (const auto& [name, protocol, program, arguments] : profiles)
        array += QJsonObject{
            {"name", name}, {"protocol", protocol}, {"program", program}, {"arguments", arguments}};
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

std::vector<EngineProfile> EngineProfile::listOf(const QString& text) {
    std::vector<EngineProfile> profiles;
    const QJsonArray array = QJsonDocument::fromJson(text.toUtf8()).array();
    for (const QJsonValue entry : array)
        profiles.push_back({entry[u"name"].toString(), entry[u"protocol"].toString(),
                            entry[u"program"].toString(), entry[u"arguments"].toString()});
    return profiles;
}

std::vector<EngineProfile> EngineProfile::listIn(const QString& settingsFile) {
    return listOf(QSettings(settingsFile, QSettings::IniFormat).value(settingsKey).toString());
}

} // namespace sanban
