#pragma once

#include "core/game/game.h"
#include "core/game/record.h"
#include "core/network/invitation.h"

class QLockFile;

namespace sanban::network {

/// What a host or a guest needs to go on with a game after the program has ended.
struct SavedTable {
    QString id; ///< Names its file.
    bool isHost = false;
    /// For a host, `host` is the address to listen on, and port 0 takes a free one.
    Invitation invitation;
    /// By seat, and empty for a seat that no guest has. A guest keeps its own in the first place.
    std::array<QString, 2> tokens;

    QString name; ///< Of the person here, for when they hold no seat.

    QString gameId;               ///< See SharedGame::id.
    QString key;                  ///< Of the game in this program's history.
    std::optional<Record> record; ///< None for a guest who has not been shown the game yet.

    // Only for a host.
    bool isPortChosen = false; ///< By the person, in this run, so that no other will do. It is not saved.
    bool isListed = false;     ///< Others on the network may find it, and ask to join.
    bool isPaused = false;
    bool allowsHelp = false;
    int presetSteps = 0;
    std::array<bool, 2> hasSeenEnd{}; ///< By seat.
};

/// The games with friends that a profile has not finished, one file each. They are kept apart from the
/// records, because they hold secrets. Calls throw RecordError.
class TableFolder {
public:
    struct Listing {
        std::vector<SavedTable> tables; ///< The newest first.
        QStringList troubles;           ///< About files that could not be read, which stay where they are.
    };

    explicit TableFolder(QString profileFolder) : m_profileFolder(std::move(profileFolder)) {}

    /// Those that no running program has open.
    Listing list(const Catalog& catalog) const;
    /// Null if another program has it open.
    std::unique_ptr<QLockFile> lock(const QString& id) const;
    void write(const SavedTable& table) const;
    void remove(const QString& id) const;

private:
    QString folder() const { return m_profileFolder + "/network"; }
    QString fileOf(const QString& id) const { return folder() + '/' + id + ".json"; }
    SavedTable read(const QString& id, const Catalog& catalog) const;

    QString m_profileFolder;
};

} // namespace sanban::network
