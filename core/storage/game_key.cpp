#include "core/storage/game_key.h"

#include <QRandomGenerator>
#include <QTimeZone>

namespace sanban {
namespace {

constexpr QLatin1String keyTime("yyyyMMdd-HHmmsszzz");

} // namespace

QString gameKeyAt(const QDateTime& time) {
    return time.toUTC().toString(keyTime) + u'-' +
           QString::number(QRandomGenerator::system()->generate(), 16);
}

QDateTime timeOfGameKey(const QString& key) {
    return {QDate::fromString(key.left(8), keyTime.left(8)), QTime::fromString(key.mid(9, 9), keyTime.mid(9)),
            QTimeZone::utc()};
}

QString historyFileIn(const QString& folder, const QString& key) {
    return folder + "/history/" + key + ".sanban";
}

} // namespace sanban
