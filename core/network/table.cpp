#include "core/network/table.h"

#include "core/network/reasons.h"
#include "core/storage/game_store.h"

namespace sanban::network {

Table::Table(Config config, SavedTable saved)
    : m_config(std::move(config)), m_saved(std::move(saved)), m_lock(m_config.folder.lock(m_saved.id)) {
    if (!m_lock)
        throw Error(reason::openElsewhere);
}

Table::~Table() {
    release();
}

std::optional<Side> Table::ownSeat() const {
    for (const Side seat : bothSides) {
        if (m_saved.record && m_saved.record->seats[indexOf(seat)].player != remotePlayer)
            return seat;
    }
    return std::nullopt;
}

std::optional<Offer> Table::question() const {
    return m_status.offer && ownSeat() == opponent(m_status.offer->seat) ? m_status.offer : std::nullopt;
}

bool Table::canPropose(Proposal proposal) const {
    return ownSeat() && isAllowed({proposal, *ownSeat()});
}

bool Table::isAllowed(Offer offer) const {
    if (!m_session)
        return false;
    const GameModel& model = m_session->model();
    return m_status.canPropose(offer, model.mainLine(),
                               model.game().allowsDrawOffers(model.record().options));
}

void Table::openSession(bool isKept) {
    const SavePlace place{.origin = SavePlace::Origin::Played,
                          .store = isKept ? &m_config.store : nullptr,
                          .key = m_saved.key,
                          .waitsForResult = true};
    m_session = &m_config.openSession(*m_saved.record, place, *this);
}

void Table::closeSession() {
    if (const QPointer last = std::exchange(m_session, nullptr))
        last->close();
}

/// The lock goes with the store's next task, so it outlasts the saves that are still waiting.
void Table::release() {
    closeSession();
    if (m_lock)
        m_config.store.run([lock = std::exchange(m_lock, nullptr)]() mutable { lock.reset(); });
}

void Table::setStatus(const TableStatus& status) {
    m_status = status;
    if (m_session)
        m_session->followReferee();
    emit changed();
}

void Table::save(const std::function<void()>& then) {
    if (m_session) {
        m_saved.record = *m_session->model().snapshot();
        m_saved.record->spent = m_session->clock().spent();
    }
    runOnDisk([folder = m_config.folder, table = m_saved] { folder.write(table); }, then);
}

void Table::afterSaves(const std::function<void()>& then) {
    m_config.store.whenDone(m_config.store.run([] {}), this, then);
}

void Table::forget() {
    runOnDisk([folder = m_config.folder, id = m_saved.id] { folder.remove(id); }, {});
}

void Table::runOnDisk(const std::function<void()>& work, const std::function<void()>& then) {
    const auto goOn = [this, then](bool isFailing) {
        m_isFailing = isFailing;
        if (then)
            then();
    };
    whenFinished(
        m_config.store.run(work), this, [goOn] { goOn(false); },
        [this, goOn](const QString& message) {
            if (!m_isFailing)
                emit saveFailed(message);
            goOn(true);
        });
}

} // namespace sanban::network
