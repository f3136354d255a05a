#include "core/network/guest_message.h"

#include "core/network/limits.h"
#include "core/network/message_values.h"
#include "core/network/reasons.h"

namespace sanban::network {
namespace {

using namespace wire;

/// Far more than any game has cells, answers or steps.
constexpr int largestIndex = 1'000'000;

QString optionalTextAt(const QJsonObject& object, const char* key) {
    return object.contains(QLatin1String(key)) ? textAt(object, key) : QString();
}

guest::Hello readHello(const QJsonObject& object) {
    // First, as another version's greeting may have other keys.
    if (object["version"] != protocolVersion)
        throw Error(reason::otherVersion);
    return {optionalTextAt(object, "secret"), secretAt(object, "token"), optionalTextAt(object, "name"),
            flagAt(object, "play"),           flagAt(object, "page"),    optionalTextAt(object, "language")};
}

} // namespace

GuestMessage readGuestMessage(const QByteArray& json) {
    const QJsonObject object = parse(json);
    const QString type = textAt(object, "type");
    if (type == "hello")
        return readHello(object);
    if (type == "sit")
        return guest::Sit{seatAt(object, "seat"), optionalTextAt(object, "name")};
    if (type == "move")
        return guest::Play{textAt(object, "position"),
                           {numberAt(object, "from", -largestIndex, largestIndex),
                            numberAt(object, "to", noCell, largestIndex)}};
    if (type == "resign")
        return guest::Resign{textAt(object, "position")};
    if (type == "propose")
        return guest::Propose{proposalAt(object, "proposal")};
    if (type == "answer")
        return guest::Answer{proposalAt(object, "proposal"), flagAt(object, "accept")};
    if (type == "say")
        return guest::Say{phraseAt(object, "phrase")};
    if (type == "look")
        return guest::Look{object.contains(u"step") ? std::optional(numberAt(object, "step", 0, largestIndex))
                                                    : std::nullopt,
                           optionalTextAt(object, "language")};
    if (type == "seen")
        return guest::Seen{secretAt(object, "game")};
    if (type == "pong")
        return guest::Pong{};
    throw Error(reason::badMessage, "type");
}

QString writeGuestMessage(const GuestMessage& message) {
    return std::visit(Overloaded{[](const guest::Hello& hello) {
                                     return write("hello", {{"version", protocolVersion},
                                                            {"secret", hello.secret},
                                                            {"token", hello.token},
                                                            {"name", hello.name},
                                                            {"play", hello.wantsSeat},
                                                            {"page", hello.isPage},
                                                            {"language", hello.language}});
                                 },
                                 [](const guest::Sit& sit) {
                                     return write("sit", {{"seat", valueOf(sit.seat)}, {"name", sit.name}});
                                 },
                                 [](const guest::Play& play) {
                                     return write("move", {{"position", play.position},
                                                           {"from", play.move.from},
                                                           {"to", play.move.to}});
                                 },
                                 [](const guest::Resign& resign) {
                                     return write("resign", {{"position", resign.position}});
                                 },
                                 [](const guest::Propose& propose) {
                                     return write("propose", {{"proposal", valueOf(propose.proposal)}});
                                 },
                                 [](const guest::Answer& answer) {
                                     return write("answer", {{"proposal", valueOf(answer.proposal)},
                                                             {"accept", answer.isAccepted}});
                                 },
                                 [](const guest::Say& say) {
                                     return write("say", {{"phrase", say.phrase.id()}});
                                 },
                                 [](const guest::Look& look) {
                                     QJsonObject keys{{"language", look.language}};
                                     if (look.step)
                                         keys["step"] = *look.step;
                                     return write("look", keys);
                                 },
                                 [](const guest::Seen& seen) {
                                     return write("seen", {{"game", seen.game}});
                                 },
                                 [](guest::Pong) { return write("pong"); }},
                      message);
}

} // namespace sanban::network
