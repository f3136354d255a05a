#include "core/model/adviser.h"

namespace sanban {

using namespace std::chrono_literals;

Adviser::Adviser(Analyst& analyst) : m_analyst(analyst) {
    connect(&analyst, &Analyst::questionDropped, this, &Adviser::endSearch);
}

void Adviser::askHint() {
    m_analyst.model().markHelped();
    m_analyst.ask([this, &game = m_analyst.model().game()](Thinker::Context& context, const State& state) {
        context.request.limits.time = 700ms;
        return
            [this, hint = findHint(game, context.engine, state, context.request)] { emit hintFound(hint); };
    });
}

void Adviser::askWin() {
    if (!beginSearch())
        return;
    m_analyst.ask([this, show = m_ticker.start()](Thinker::Context& context, const State& state) {
        const auto showing = [this](const WinSearch& search) {
            return [this, search] {
                m_win = search;
                emit searchChanged();
            };
        };
        const WinSearch found = findWin(context.engine, state, context.request,
                                        [&](const WinSearch& search) { show(showing(search)); });
        return [this, found] {
            m_win = found;
            endSearch();
            emit winFound(found.result == WinSearch::Result::Win ? found.best.line : std::vector<Move>());
        };
    });
    m_win.emplace();
    m_isSearching = true;
    emit searchChanged();
}

void Adviser::askDefences() {
    if (!beginSearch())
        return;
    const GameModel& model = m_analyst.model();
    m_analyst.ask([this, show = m_ticker.start(), &game = model.game(),
                   options = model.record().options](Thinker::Context& context, const State& state) {
        const auto showing = [this](const DefenceSearch& search) {
            return [this, search] {
                m_defences = search;
                emit searchChanged();
            };
        };
        return [this, found = findDefences(game, options, context.engine, state, context.request,
                                           [&](const DefenceSearch& search) { show(showing(search)); })] {
            m_defences = found;
            endSearch();
        };
    });
    m_defences = DefenceSearch{.open = model.state().legalMoves()};
    m_isSearching = true;
    emit searchChanged();
}

void Adviser::stop() {
    if (m_isSearching)
        m_analyst.dropQuestion();
}

void Adviser::clear() {
    stop();
    m_win.reset();
    m_defences.reset();
    emit searchChanged();
}

bool Adviser::beginSearch() {
    GameModel& model = m_analyst.model();
    if (!model.isPersonsTurn() || model.state().turn().isOpening)
        return false;
    // The search that this replaces ends here, so that its being dropped cannot stop the new one's ticker.
    endSearch();
    m_win.reset();
    m_defences.reset();
    m_node = model.record().current;
    model.markHelped();
    return true;
}

void Adviser::endSearch() {
    if (!std::exchange(m_isSearching, false))
        return;
    m_ticker.stop();
    emit searchChanged();
}

} // namespace sanban
