#include "core/record/json_values.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace sanban::json {

RecordError badValue(const QString& key) {
    return RecordError(RecordText::tr("\"%1\" is missing or has a wrong value.").arg(excerpt(key)));
}

QJsonValue typed(const QJsonObject& object, const QString& key, QJsonValue::Type type) {
    QJsonValue value = object[key];
    if (!value.isUndefined() && value.type() != type)
        throw badValue(key);
    return value;
}

std::string stringAt(const QJsonObject& object, const QString& key) {
    return typed(object, key, QJsonValue::String).toString().toStdString();
}

StringMap mapAt(const QJsonObject& object, const QString& key) {
    const QJsonObject entries = typed(object, key, QJsonValue::Object).toObject();
    StringMap map;
    for (const QString& name : entries.keys())
        map[name.toStdString()] = stringAt(entries, name);
    return map;
}

int indexAt(const QJsonObject& object, const QString& key, int usual, qsizetype count) {
    const int index = object.contains(key) ? object[key].toInt(-1) : usual;
    if (index < 0 || index >= count)
        throw badValue(key);
    return index;
}

QByteArray stringOf(std::string_view text) {
    // Nearly every string is a key or a move, and making a document for each takes most of a large save.
    const auto needsNoEscape = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, needsNoEscape))
        return '"' + QByteArray(text.data(), static_cast<qsizetype>(text.size())) + '"';
    const QString value = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    const QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2);
}

QByteArray entry(std::string_view key, std::string_view value) {
    return stringOf(key) + ": " + stringOf(value);
}

QByteArray entry(std::string_view key, qint64 value) {
    return stringOf(key) + ": " + QByteArray::number(value);
}

QByteArray objectOf(const StringMap& map) {
    QByteArrayList entries;
    for (const auto& [key, value] : map)
        entries << entry(key, value);
    return objectOf(entries);
}

QByteArray objectOf(const QByteArrayList& entries) {
    return '{' + entries.join(", ") + '}';
}

} // namespace sanban::json
