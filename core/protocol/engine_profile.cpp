#include "core/protocol/engine_profile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace sanban {
namespace {

QJsonObject jsonOf(const EngineProfile& profile) {
    QJsonObject entry{{"name", profile.name},
                      {"protocol", profile.protocol},
                      {"program", profile.program},
                      {"arguments", profile.arguments}};
    if (profile.moveTime.count() > 0)
        entry["milliseconds"] = static_cast<qint64>(profile.moveTime.count());
    QJsonArray options;
    for (const auto& [name, value] : profile.options)
        options += QJsonObject{{"name", name}, {"value", value}};
    if (!options.isEmpty())
        entry["options"] = options;
    if (profile.canAnalyse)
        entry["analyses"] = *profile.canAnalyse;
    return entry;
}

EngineProfile profileIn(const QJsonValue& entry) {
    EngineProfile profile{entry[u"name"].toString(), entry[u"protocol"].toString(),
                          entry[u"program"].toString(), entry[u"arguments"].toString(),
                          std::chrono::milliseconds(std::max(entry[u"milliseconds"].toInt(), 0))};
    const QJsonArray options = entry[u"options"].toArray();
    // An option is sent as one line, so it must hold no line end.
    for (const QJsonValue option : options)
        profile.options.push_back(
            {option[u"name"].toString().simplified(), option[u"value"].toString().simplified()});
    if (entry[u"analyses"].isBool())
        profile.canAnalyse = entry[u"analyses"].toBool();
    return profile;
}

} // namespace

QString EngineProfile::valueOf(QStringView option) const {
    for (const EngineOption& given : options) {
        if (option.compare(given.name, Qt::CaseInsensitive) == 0)
            return given.value;
    }
    return {};
}

bool EngineProfile::plays(const Protocols& protocols, const Game& game) const {
    const Protocol* known = findProtocol(protocols, protocol.toStdString());
    return known != nullptr && known->game == game.id();
}

bool EngineProfile::analyses(const Protocols& protocols) const {
    const Protocol* known = findProtocol(protocols, protocol.toStdString());
    return known != nullptr && known->analyses && canAnalyse.value_or(true);
}

QString EngineProfile::textOf(const std::vector<EngineProfile>& profiles) {
    QJsonArray array;
    for (const EngineProfile& profile : profiles)
        array += jsonOf(profile);
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

std::vector<EngineProfile> EngineProfile::listOf(const QString& text) {
    std::vector<EngineProfile> profiles;
    const QJsonArray array = QJsonDocument::fromJson(text.toUtf8()).array();
    for (const QJsonValue entry : array)
        profiles.push_back(profileIn(entry));
    return profiles;
}

std::vector<EngineProfile> EngineProfile::listIn(const QString& settingsFile) {
    return listOf(QSettings(settingsFile, QSettings::IniFormat).value(settingsKey).toString());
}

} // namespace sanban
