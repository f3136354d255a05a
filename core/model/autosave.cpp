#include "core/model/autosave.h"

#include "core/storage/game_store.h"

namespace sanban {

using namespace std::chrono_literals;

Autosave::Autosave(GameModel& model, SavePlace place) : m_model(model), m_place(std::move(place)) {
    if (m_place.store == nullptr)
        return;
    // A studied record may be huge, so it is not written at every keystroke.
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(500ms);
    connect(&m_draftTimer, &QTimer::timeout, this, &Autosave::save);
    connect(&model, &GameModel::edited, this, &Autosave::noteEdit);
    connect(&model, &GameModel::jumped, this, [this] {
        if (isInProgress())
            save();
    });
    connect(m_place.store, &GameStore::merged, this,
            [this](const QString& key, const SharedRecord& saved, const SharedRecord& merged) {
                if (key == m_place.key)
                    m_model.merge(*saved, *merged);
            });
    if (isPlayed() || hasUnsavedWork())
        save();
}

void Autosave::save() {
    m_draftTimer.stop();
    if (m_place.store == nullptr || (m_place.waitsForResult && !m_model.isFinished()))
        return;
    if (isOwn() && !isBlank())
        m_place.store->keep(m_place.key, m_model.snapshot());
    else if (hasUnsavedWork())
        m_place.store->keepDraft(m_place.key, {m_model.snapshot(), {}, file(), fileVersion()});
    copyToPartner();
}

void Autosave::markSaved(const QString& file, FileVersion version, int revision) {
    m_place.file = file;
    m_place.fileVersion = std::move(version);
    if (hasUnsavedWork() && revision == m_revision && m_place.store != nullptr) {
        m_place.hasUnsavedWork = false;
        m_place.store->discard(m_place.key);
    }
    save();
    emit changed();
}

void Autosave::discard() {
    if (GameStore* store = std::exchange(m_place.store, nullptr))
        store->discard(m_place.key);
    m_place.origin = SavePlace::Origin::Elsewhere;
    m_place.hasUnsavedWork = false;
}

void Autosave::close() {
    if (m_draftTimer.isActive())
        save();
    if (GameStore* store = std::exchange(m_place.store, nullptr))
        store->release(m_place.key);
}

/// A game that nobody has begun is not worth continuing.
bool Autosave::isBlank() const {
    const Record& record = m_model.record();
    const GameTree::Node& root = record.tree[GameTree::root];
    return record.tree.size() == 1 && record.start.empty() && root.comment.empty() && root.markup.empty();
}

/// A result that is taken back leaves the partner's history too.
void Autosave::copyToPartner() {
    GameStore* partner = m_place.partnerStore;
    if (partner == nullptr)
        return;
    if (m_model.isFinished()) {
        partner->keep(m_place.key, m_model.snapshot());
        partner->release(m_place.key);
    } else if (m_partnerHasCopy) {
        partner->discard(m_place.key);
    }
    m_partnerHasCopy = m_model.isFinished();
}

void Autosave::noteEdit() {
    ++m_revision;
    if (isOwn()) {
        save();
        return;
    }
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
    if (!std::exchange(m_place.hasUnsavedWork, true))
        emit changed();
}

} // namespace sanban
