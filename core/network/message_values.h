#pragma once

#include "core/model/referee.h"

#include <QJsonArray>
#include <QJsonObject>

/// Checked reading and plain writing of the values in messages. Readers throw Error with reason::badMessage
/// and the key.
namespace sanban::network::wire {

QJsonObject parse(const QByteArray& json);
QString write(const char* type, QJsonObject keys = {});

QString textAt(const QJsonObject& object, const char* key);
bool flagAt(const QJsonObject& object, const char* key);
int numberAt(const QJsonObject& object, const char* key, int least, int most);
/// A secret, a token or a game's id.
QString secretAt(const QJsonObject& object, const char* key);
/// The place of the value among `ids`.
int choiceAt(const QJsonObject& object, const char* key, const QList<QString>& ids);
Side seatAt(const QJsonObject& object, const char* key);
/// None if the key is null or left out.
std::optional<Side> optionalSeatAt(const QJsonObject& object, const char* key);
Proposal proposalAt(const QJsonObject& object, const char* key);
Reason phraseAt(const QJsonObject& object, const char* key);

QJsonValue valueOf(std::optional<Side> seat);
QString valueOf(Proposal proposal);
QJsonArray valueOf(const std::vector<int>& cells);

/// Whether it is short enough, and has nothing that would act on a terminal or on the text around it.
bool isFitName(const QString& name);
/// As much of a person's own name as a host would take.
QString fittedName(const QString& name);

} // namespace sanban::network::wire
