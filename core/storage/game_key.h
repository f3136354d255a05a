#pragma once

#include <QDateTime>

namespace sanban {

/// A new key for a game that began at that time. It is unique, and sorts by the time.
QString gameKeyAt(const QDateTime& time);
/// Invalid for a key that `gameKeyAt` did not make, such as the name of a file put there by hand.
QDateTime timeOfGameKey(const QString& key);
/// The file of a finished game, within a profile's folder.
QString historyFileIn(const QString& folder, const QString& key);

} // namespace sanban
