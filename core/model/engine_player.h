#pragma once

#include "core/model/player.h"
#include "core/model/thinker.h"

#include <QTimer>

namespace sanban {

/// The least time that a computer's move takes, so that a person can follow the game.
struct Pace {
    Milliseconds againstPerson{450};
    Milliseconds watched{800};

    static constexpr Pace instant() { return {{}, {}}; }
};

/// One of the game's computer players, or one of the user's own engines.
class EnginePlayer final : public Player {
    Q_OBJECT

public:
    /// Gives the request for each move, with its seed.
    using Requests = std::function<Request()>;

    /// With no `requests`, the thinker's own are used.
    EnginePlayer(const Game& game, PlayerId id, std::shared_ptr<Thinker> thinker, Milliseconds leastTime,
                 Requests requests = {});

    void observe(const Position& position) override { m_position = position; }
    void go(std::optional<Milliseconds> allowance) override;
    void stop() override;
    /// It agrees if it is behind, or level late in the game.
    void considerDraw() override;

private:
    Request nextRequest();
    void moveWhenDue();

    Coaching m_coaching;
    PlayerId m_id;
    std::shared_ptr<Thinker> m_thinker;
    Milliseconds m_leastTime;
    Requests m_requests;
    Position m_position;
    BackgroundJob m_job;
    QTimer m_paceTimer;
    std::optional<Move> m_chosen;
};

/// Gives each person's seat a PersonPlayer or a RemotePlayer, and each computer's an EnginePlayer on this
/// thinker.
PlayerFactory localPlayers(const Game& game, std::shared_ptr<Thinker> thinker, Pace pace);

} // namespace sanban
