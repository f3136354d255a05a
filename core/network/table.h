#pragma once

#include "core/model/game_session.h"
#include "core/network/host_message.h"
#include "core/network/limits.h"
#include "core/network/table_folder.h"

#include <QPointer>

namespace sanban::network {

/// A game with people on other computers, as one program takes part in it. A Host runs the game and a Guest
/// follows it. Both drive an ordinary GameSession, as its referee, and both look alike to the window and the
/// terminal.
class Table : public QObject, public Referee {
    Q_OBJECT

public:
    /// Makes the session of a game, or of its rematch. The caller of the table owns the sessions.
    using SessionOpener = std::function<GameSession&(Record record, SavePlace place, Referee& referee)>;

    struct Config {
        Catalog catalog;
        GameStore& store;
        TableFolder folder;
        SessionOpener openSession;
        ConnectionLimits limits;
    };

    ~Table() override;

    /// Null until the game is known.
    GameSession* session() const { return m_session; }
    const TableStatus& status() const { return m_status; }
    /// None for someone who watches.
    std::optional<Side> ownSeat() const;
    /// The offer that waits for this program's answer.
    std::optional<Offer> question() const;

    /// Opens the session if the game is known, and begins to listen or to connect. Throws Error.
    virtual void start() = 0;
    /// Ends all connections and closes the session. An unfinished game stays in the folder, to be continued.
    virtual void close() = 0;
    virtual void answer(bool isAccepted) = 0;
    /// One of `phrases`.
    virtual void say(Reason phrase) = 0;

    std::optional<Reason> halt() const override { return m_status.halt(); }
    bool holdsClock(Side seat) const override { return m_status.presenceOf(seat) != Presence::Here; }
    bool allowsHelp() const override { return m_status.allowsHelp && ownSeat(); }
    bool canPropose(Proposal proposal) const override;

signals:
    /// The status, the connection or the session has changed.
    void changed();
    void said(const sanban::network::host::Said& said);
    void answered(const sanban::network::host::Answered& answered);
    /// The table could not be saved. The game goes on. The message is translated plain text.
    void saveFailed(const QString& message);

protected:
    /// Throws Error if another program has the table open.
    Table(Config config, SavedTable saved);

    const Config& config() const { return m_config; }
    SavedTable& saved() { return m_saved; }
    const SavedTable& saved() const { return m_saved; }
    bool isFinished() const { return m_session && m_session->model().isFinished(); }
    bool isAllowed(Offer offer) const;

    /// Opens a session for the saved record. With `isKept`, the finished game goes into the history. Throws
    /// Error.
    void openSession(bool isKept);
    void closeSession();
    /// Closes the session, and lets other programs have the table.
    void release();
    /// Tells the session and the world.
    void setStatus(const TableStatus& status);

    /// Writes the table with the game as it stands, and then calls `then`, even if the disk refused.
    void save(const std::function<void()>& then = {});
    /// Calls `then` once all earlier saves are over.
    void afterSaves(const std::function<void()>& then);
    /// Deletes the table's file.
    void forget();

private:
    void runOnDisk(const std::function<void()>& work, const std::function<void()>& then);

    Config m_config;
    SavedTable m_saved;
    std::shared_ptr<QLockFile> m_lock;
    QPointer<GameSession> m_session;
    TableStatus m_status;
    bool m_isFailing = false;
};

} // namespace sanban::network
