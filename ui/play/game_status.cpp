#include "ui/play/game_status.h"

#include "core/support/words.h"

namespace sanban::ui {

QString GameStatus::headline() const {
    const GameModel& model = m_session.model();
    const State& state = model.state();
    if (state.outcome().isOver())
        return m_isResultShown ? m_people.resultText(state.outcome()) : tr("The game is over…");
    const Side actor = state.turn().actor;
    if (!model.isLive())
        return m_presentation.turnText(actor);
    if (m_session.isPaused())
        return tr("Paused");
    const Referee* referee = m_session.referee();
    if (const auto halt = referee != nullptr ? referee->halt() : std::nullopt)
        return wordsOf(*halt);
    return model.isComputersTurn() ? m_people.thinkingText(actor) : m_people.turnText(actor);
}

QString GameStatus::detail(const Analyst& analyst, std::optional<Reason> openingName) const {
    const GameModel& model = m_session.model();
    const State& state = model.state();
    const bool isOver = state.outcome().isOver();
    QStringList parts{tr("Move %1").arg(model.currentEntry().moveNumber + (isOver ? 0 : 1))};
    // The study board has no headline of its own.
    if (model.mode() == GameModel::Mode::Study)
        parts.prepend(headline());
    if (isOver && m_isResultShown)
        parts += m_people.endingText(state);
    if (!isOver && !analyst.scores().empty())
        parts += m_presentation.outlook(analyst.scores().front().score, state.sideToMove());
    if (!isOver && openingName)
        parts += wordsOf(*openingName);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace sanban::ui
