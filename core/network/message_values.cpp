#include "core/network/message_values.h"

#include "core/network/invitation.h"
#include "core/network/limits.h"
#include "core/network/reasons.h"

#include <QJsonDocument>

#include <algorithm>

namespace sanban::network::wire {
namespace {

/// In the order of Proposal.
QList<QString> proposalIds() {
    return {"undo", "draw", "pause", "resume", "help", "rematch"};
}

QJsonValue valueAt(const QJsonObject& object, const char* key, QJsonValue::Type type) {
    QJsonValue value = object.value(QLatin1String(key));
    if (value.type() != type)
        throw Error(reason::badMessage, key);
    return value;
}

bool isUnfit(QChar letter) {
    constexpr std::array overrides{QChar::DirLRE, QChar::DirLRO, QChar::DirRLE, QChar::DirRLO, QChar::DirPDF,
                                   QChar::DirLRI, QChar::DirRLI, QChar::DirFSI, QChar::DirPDI};
    return letter.category() == QChar::Other_Control || std::ranges::count(overrides, letter.direction()) > 0;
}

} // namespace

QJsonObject parse(const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document.isObject())
        throw Error(reason::badMessage);
    return document.object();
}

QString write(const char* type, QJsonObject keys) {
    keys["type"] = type;
    return QString::fromUtf8(QJsonDocument(keys).toJson(QJsonDocument::Compact));
}

QString textAt(const QJsonObject& object, const char* key) {
    return valueAt(object, key, QJsonValue::String).toString();
}

bool flagAt(const QJsonObject& object, const char* key) {
    return object.contains(QLatin1String(key)) && valueAt(object, key, QJsonValue::Bool).toBool();
}

int numberAt(const QJsonObject& object, const char* key, int least, int most) {
    const qint64 number = valueAt(object, key, QJsonValue::Double).toInteger(least - qint64{1});
    if (number < least || number > most)
        throw Error(reason::badMessage, key);
    return static_cast<int>(number);
}

QString secretAt(const QJsonObject& object, const char* key) {
    QString text = textAt(object, key);
    if (!looksLikeSecret(text))
        throw Error(reason::badMessage, key);
    return text;
}

int choiceAt(const QJsonObject& object, const char* key, const QList<QString>& ids) {
    const qsizetype index = ids.indexOf(textAt(object, key));
    if (index < 0)
        throw Error(reason::badMessage, key);
    return static_cast<int>(index);
}

Side seatAt(const QJsonObject& object, const char* key) {
    return bothSides[choiceAt(object, key,
                              {valueOf(Side::First).toString(), valueOf(Side::Second).toString()})];
}

std::optional<Side> optionalSeatAt(const QJsonObject& object, const char* key) {
    const QJsonValue value = object.value(QLatin1String(key));
    return value.isNull() || value.isUndefined() ? std::nullopt : std::optional(seatAt(object, key));
}

Proposal proposalAt(const QJsonObject& object, const char* key) {
    return static_cast<Proposal>(choiceAt(object, key, proposalIds()));
}

Reason phraseAt(const QJsonObject& object, const char* key) {
    QList<QString> ids;
    for (const Reason phrase : phrases)
        ids += phrase.id();
    return phrases[choiceAt(object, key, ids)];
}

QJsonValue valueOf(std::optional<Side> seat) {
    return seat ? QJsonValue(QString::fromUtf8(idOf(*seat))) : QJsonValue();
}

QString valueOf(Proposal proposal) {
    return proposalIds()[static_cast<int>(proposal)];
}

QJsonArray valueOf(const std::vector<int>& cells) {
    QJsonArray array;
    std::ranges::for_each(cells, [&](int cell) { array += cell; });
    return array;
}

bool isFitName(const QString& name) {
    return name.size() <= longestName && name.isValidUtf16() && std::ranges::none_of(name, isUnfit);
}

QString fittedName(const QString& name) {
    QString fitted = name.simplified().removeIf(isUnfit);
    if (fitted.size() <= longestName)
        return fitted;
    fitted.truncate(longestName - 1);
    return (fitted.back().isHighSurrogate() ? fitted.chopped(1) : fitted) + "…";
}

} // namespace sanban::network::wire
