#include "core/model/engine_player.h"

#include "core/coach/judge.h"

namespace sanban {

using namespace std::chrono_literals;

EnginePlayer::EnginePlayer(const Game& game, PlayerId id, std::shared_ptr<Thinker> thinker,
                           Milliseconds leastTime, Requests requests)
    : m_coaching(game.coaching()), m_id(std::move(id)), m_thinker(std::move(thinker)), m_leastTime(leastTime),
      m_requests(std::move(requests)) {
    m_paceTimer.setSingleShot(true);
    connect(&m_paceTimer, &QTimer::timeout, this, &EnginePlayer::moveWhenDue);
    connect(&m_job, &BackgroundJob::failed, this, &Player::failed);
}

void EnginePlayer::go(std::optional<Milliseconds> allowance) {
    Request request = nextRequest();
    request.limits.time = allowance.value_or(request.limits.time);
    if (const Milliseconds pause = std::min(m_leastTime, allowance.value_or(m_leastTime)); pause > 0ms)
        m_paceTimer.start(pause);
    const auto choose = [this, state = m_position.state, player = m_id.text()](Thinker::Context& context) {
        return [this, move = context.engine.choose(*state, player, context.request)] {
            m_chosen = move;
            moveWhenDue();
        };
    };
    m_thinker->start(m_job, request, choose, m_id);
}

void EnginePlayer::stop() {
    m_job.cancel();
    m_paceTimer.stop();
    m_chosen.reset();
}

void EnginePlayer::considerDraw() {
    constexpr int lateInTheGame = 40;
    constexpr int margin = certain / 20;
    // The offer comes on the opponent's turn, so the chance that the search gives is the opponent's.
    const int leastChance = certain / 2 + (m_position.moveNumber >= lateInTheGame ? -margin : margin);
    Request request = nextRequest();
    request.limits.nodes = m_coaching.reviewNodes;
    m_thinker->start(
        m_job, request,
        [this, leastChance, coaching = m_coaching, state = m_position.state](Thinker::Context& context) {
            const Score score = context.engine.search(*state, context.request).moves.front().score;
            return
                [this, accepted = chanceOf(score, coaching) >= leastChance] { emit drawAnswered(accepted); };
        });
}

Request EnginePlayer::nextRequest() {
    Request request = m_requests ? m_requests() : m_thinker->nextRequest();
    request.positionLine = m_position.positionLine;
    return request;
}

void EnginePlayer::moveWhenDue() {
    if (!m_chosen || m_paceTimer.isActive())
        return;
    const Move move = *std::exchange(m_chosen, std::nullopt);
    if (m_position.state->refusal(move))
        emit failed(tr("The computer chose an illegal move."));
    else
        emit moved(move);
}

PlayerFactory localPlayers(const Game& game, std::shared_ptr<Thinker> thinker, Pace pace) {
    return [&game, thinker = std::move(thinker), pace](const Record& record,
                                                       Side seat) -> std::unique_ptr<Player> {
        const PlayerId id = record.seats[indexOf(seat)].playerId();
        if (id.kind == PlayerId::Kind::Person)
            return std::make_unique<PersonPlayer>();
        if (id.kind == PlayerId::Kind::Remote)
            return std::make_unique<RemotePlayer>();
        const bool facesPerson = !record.seats[indexOf(opponent(seat))].playerId().isComputer();
        return std::make_unique<EnginePlayer>(game, id, thinker,
                                              facesPerson ? pace.againstPerson : pace.watched);
    };
}

} // namespace sanban
