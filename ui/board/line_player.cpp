#include "ui/board/line_player.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace sanban::ui {

LinePlayer::LinePlayer(BoardView& view) : QObject(&view), m_view(view) {
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_shown < m_line.size()) {
            show(m_shown + 1);
            return;
        }
        m_timer.stop();
        emit finished();
    });
    connect(&view, &BoardView::snapshotShown, this, [this] {
        if (isActive() && !m_isShowing)
            forget();
    });
}

void LinePlayer::start(const State& from, const std::vector<Move>& line, int shown,
                       std::vector<Markup> markup) {
    if (!isActive())
        m_replaced = m_view.board().snapshot();
    m_timer.stop();
    std::vector<Move> legal;
    const auto walk = from.clone();
    for (const Move move : line) {
        if (walk->refusal(move))
            break;
        walk->play(legal.emplace_back(move));
    }
    m_start = from.clone();
    m_line = std::move(legal);
    m_markup = std::move(markup);
    m_shown = std::clamp(shown, 0, static_cast<int>(m_line.size()));
    show(m_shown);
}

void LinePlayer::play(std::chrono::milliseconds interval) {
    if (isActive())
        m_timer.start(interval);
}

void LinePlayer::step(int count) {
    m_timer.stop();
    if (isActive())
        show(std::clamp(m_shown + count, 0, static_cast<int>(m_line.size())));
}

void LinePlayer::stop() {
    // The view's signal then calls `forget`.
    if (isActive())
        m_view.showSnapshot(m_replaced, false);
}

void LinePlayer::show(int moves) {
    const auto state = m_start->clone();
    std::map<int, int> numbers;
    std::optional<Move> last;
    for (int index = 0; index < moves; ++index) {
        state->play(m_line[index]);
        if (m_line[index].hasCell()) {
            last = m_line[index];
            numbers[last->to] = index + 1;
        }
    }
    const bool isNextMove = moves == m_shown + 1 && m_line[moves - 1].hasCell();
    m_shown = moves;
    {
        const QScopedValueRollback showing(m_isShowing, true);
        m_view.showSnapshot({state->diagram(), state->notes(), {}, last}, isNextMove && m_view.isAnimated());
    }
    // Pieces that stay where they were put carry their numbers, so that the whole line can be read at its
    // end.
    if (m_view.board().gesture() != BoardScene::Gesture::Carry)
        m_view.showNumbers(std::move(numbers));
    m_view.showMarkup(m_markup);
    emit advanced();
}

void LinePlayer::forget() {
    m_timer.stop();
    m_start.reset();
    m_line.clear();
    m_shown = 0;
    emit stopped();
}

} // namespace sanban::ui
