#include "tests/fuzz/message_check.h"

#include "app/games.h"
#include "core/network/guest_message.h"
#include "core/network/host_message.h"
#include "core/network/http.h"
#include "core/network/limits.h"

namespace sanban {
namespace {

using namespace network;

void checkGuestMessage(const GuestMessage& message) {
    const QString written = writeGuestMessage(message);
    if (writeGuestMessage(readGuestMessage(written.toUtf8())) != written)
        throw std::logic_error("A guest's message changed.");
}

void checkHostMessage(const HostMessage& message, const Catalog& catalog) {
    const auto* update = std::get_if<host::Update>(&message);
    if (update == nullptr)
        return;
    const Record& theirs = update->game.record;
    GameModel model(catalog.game(theirs.game), {theirs.game, theirs.options, theirs.start},
                    GameModel::Mode::Play);
    update->game.mirrorTo(model);
    const std::vector<NodeId> line = theirs.tree.mainLine();
    for (std::size_t index = 0; index < line.size(); ++index) {
        if (model.record().tree[model.mainLine().entries.at(index).node].step !=
            theirs.tree[line[index]].step)
            throw std::logic_error("A guest's game differs from its host's.");
    }
}

template <class Check>
bool accepts(const Check& check) {
    try {
        check();
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

bool checkMessage(std::string_view bytes) {
    static const Catalog catalog = makeCatalog({});
    const QByteArray json(bytes.data(), std::ssize(bytes));
    const bool isGuests = accepts([&] { checkGuestMessage(readGuestMessage(json)); });
    const bool isHosts = accepts([&] { checkHostMessage(readHostMessage(json, catalog), catalog); });
    return http::parseRequest(bytes, ConnectionLimits().headerBytes).state ==
               http::Request::State::Complete ||
           isGuests || isHosts;
}

} // namespace sanban
