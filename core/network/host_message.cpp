#include "core/network/host_message.h"

#include "core/network/limits.h"
#include "core/network/message_values.h"
#include "core/network/reasons.h"
#include "core/record/record_error.h"
#include "core/record/sanban_format.h"
#include "core/support/words.h"

#include <QJsonDocument>

namespace sanban::network {
namespace {

using namespace wire;

/// In the order of Presence.
QList<QString> presenceIds() {
    return {"open", "away", "here"};
}

Offer readOffer(const QJsonObject& object) {
    return {proposalAt(object, "proposal"), seatAt(object, "seat")};
}

QJsonObject keysOf(Offer offer) {
    return {{"proposal", valueOf(offer.proposal)}, {"seat", valueOf(offer.seat)}};
}

SharedGame readGame(const QJsonObject& object, const Catalog& catalog) {
    try {
        const Record record = readSanban(QJsonDocument(object["record"].toObject()).toJson(), catalog);
        // A host is not trusted to have left out all that is not shared.
        return SharedGame::of(secretAt(object, "game"), record, record.spent);
    } catch (const RecordError& error) {
        if (error.reason() == reason::newerVersion)
            throw Error(reason::otherVersion);
        throw Error(error.reason() == reason::unknownGame ? reason::unknownGame : reason::badMessage,
                    "record");
    }
}

host::Update readUpdate(const QJsonObject& object, const Catalog& catalog) {
    constexpr int most = std::numeric_limits<int>::max();
    TableStatus status{.watchers = numberAt(object, "watchers", 0, most),
                       .isPaused = flagAt(object, "paused"),
                       .allowsHelp = flagAt(object, "help"),
                       .presetSteps = numberAt(object, "preset", 0, most)};
    for (const Side seat : bothSides)
        status.presence[indexOf(seat)] = static_cast<Presence>(
            choiceAt(object["presence"].toObject(), seat == Side::First ? "first" : "second", presenceIds()));
    if (object["offer"].isObject())
        status.offer = readOffer(object["offer"].toObject());
    return {readGame(object, catalog), status, optionalSeatAt(object, "seat")};
}

host::Refused readRefusal(const QJsonObject& object, bool isFinal) {
    const QString id = textAt(object, "reason");
    const auto known = std::ranges::find_if(reason::ofHosts, [&](Reason why) { return id == why.id(); });
    if (known == reason::ofHosts.end())
        return {{}, excerpt(textAt(object, "text")), isFinal};
    QString words = wordsOf(*known);
    if (*known == reason::otherVersion) {
        words += ' ' + QCoreApplication::translate(
                           "Network", "The host has version %1, and this program has version %2.")
                           .arg(QString::number(object["version"].toInt()), QString::number(protocolVersion));
    }
    return {*known, words, isFinal};
}

} // namespace

HostMessage readHostMessage(const QByteArray& json, const Catalog& catalog) {
    const QJsonObject object = parse(json);
    const QString type = textAt(object, "type");
    if (type == "update")
        return readUpdate(object, catalog);
    if (type == "welcome")
        return host::Welcome{secretAt(object, "secret")};
    if (type == "knocking")
        return host::Knocking{};
    if (type == "said")
        return host::Said{seatAt(object, "seat"), phraseAt(object, "phrase")};
    if (type == "answered")
        return host::Answered{readOffer(object), flagAt(object, "accept")};
    if (type == "refused" || type == "closed")
        return readRefusal(object, type == "closed");
    if (type == "ping")
        return host::Ping{};
    throw Error(reason::badMessage, "type");
}

QString updateMessage(const SharedGame& game, const TableStatus& status, std::optional<Side> seat) {
    QJsonObject presence;
    for (const Side other : bothSides)
        presence[valueOf(other).toString()] = presenceIds()[static_cast<int>(status.presenceOf(other))];
    return write("update", {{"game", game.id},
                            {"position", game.positionId()},
                            {"record", parse(writeSanban(game.record))},
                            {"seat", valueOf(seat)},
                            {"presence", presence},
                            {"watchers", status.watchers},
                            {"paused", status.isPaused},
                            {"help", status.allowsHelp},
                            {"preset", status.presetSteps},
                            {"offer", status.offer ? QJsonValue(keysOf(*status.offer)) : QJsonValue()}});
}

QString welcomeMessage(const QString& secret) {
    return write("welcome", {{"secret", secret}});
}

QString knockingMessage() {
    return write("knocking");
}

QString saidMessage(const host::Said& said) {
    return write("said", {{"seat", valueOf(said.seat)}, {"phrase", said.phrase.id()}});
}

QString answeredMessage(const host::Answered& answered) {
    QJsonObject keys = keysOf(answered.offer);
    keys["accept"] = answered.isAccepted;
    return write("answered", keys);
}

QString refusedMessage(Reason why, const QString& words, const std::vector<int>& cells) {
    return write("refused", {{"reason", why.id()}, {"text", words}, {"cells", valueOf(cells)}});
}

QString closedMessage(Reason why, const QString& words) {
    return write("closed", {{"reason", why.id()}, {"text", words}, {"version", protocolVersion}});
}

QString pingMessage() {
    return write("ping");
}

} // namespace sanban::network
