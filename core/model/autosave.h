#pragma once

#include "core/model/game_model.h"
#include "core/storage/file_version.h"

#include <QTimer>

namespace sanban {

class GameStore;

/// Where a record came from, which decides where it is saved.
struct SavePlace {
    enum class Origin {
        Played,    ///< Being played now. It is saved in the store after every change.
        History,   ///< A finished game from the store. So is this.
        Elsewhere, ///< It is saved only when the person asks. Until then the store keeps a recovery copy.
    };

    Origin origin = Origin::Elsewhere;
    GameStore* store = nullptr; ///< With none, nothing is saved.
    QString key;
    QString file; ///< Empty unless the record has a file to itself.
    FileVersion fileVersion;
    bool hasUnsavedWork = false;
    GameStore* partnerStore = nullptr; ///< The other person's, which gets a copy of a finished game.
    bool waitsForResult = false;       ///< Something else keeps the game until it is over.
};

/// Keeps a model's record on disk as it changes, and takes in what another running copy adds to it.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(GameModel& model, SavePlace place);

    bool isPlayed() const { return m_place.origin == SavePlace::Origin::Played; }
    /// Whether it is one of the person's own games.
    bool isOwn() const { return m_place.origin != SavePlace::Origin::Elsewhere; }
    bool isInProgress() const {
        return isPlayed() && !m_place.waitsForResult && !m_model.isFinished() && !isBlank();
    }
    bool hasUnsavedWork() const { return m_place.hasUnsavedWork; }
    const QString& key() const { return m_place.key; }
    const QString& file() const { return m_place.file; }
    const FileVersion& fileVersion() const { return m_place.fileVersion; }
    /// Goes up with each change to the record.
    int revision() const { return m_revision; }

    /// Saves now, without waiting for a change.
    void save();
    /// The record as it was at that revision is now in the file.
    void markSaved(const QString& file, FileVersion version, int revision);
    /// Deletes the store's copy, and saves no more.
    void discard();
    /// Saves what is waiting, lets other running copies have the record, and saves no more.
    void close();

signals:
    /// The file or `hasUnsavedWork` changed.
    void changed();

private:
    bool isBlank() const;
    void copyToPartner();
    void noteEdit();

    GameModel& m_model;
    SavePlace m_place;
    QTimer m_draftTimer;
    int m_revision = 0;
    bool m_partnerHasCopy = false;
};

} // namespace sanban
