#include "core/othello/protocols/nboard_game.h"

#include "core/game/replay.h"
#include "core/rules/text.h"

#include <QStringList>

#include <algorithm>

namespace sanban::othello {
namespace {

QString fieldOf(std::string_view text, int index) {
    return QString::fromUtf8(text).section(u'/', index, index);
}

/// After a comma, GGF may give a number of moves for the time. That is left out, which errs on the safe side.
Milliseconds durationOf(const QString& text) {
    constexpr double secondsInAMinute = 60;
    double seconds = 0;
    for (const QString& part : text.section(u',', 0, 0).split(u':'))
        seconds = seconds * secondsInAMinute + part.toDouble();
    const double longest = std::chrono::duration<double>(TimeControl::longest).count();
    return Milliseconds(seconds > 0 ? qRound64(1000 * std::min(seconds, longest)) : 0);
}

} // namespace

void NboardClock::set(Side side, std::string_view control) {
    m_controls[indexOf(side)] = {durationOf(fieldOf(control, 0)), durationOf(fieldOf(control, 1))};
}

void NboardClock::charge(Side side, std::string_view time) {
    m_spent[indexOf(side)] += durationOf(QString::fromUtf8(time)) - m_controls[indexOf(side)].increment;
}

Milliseconds NboardClock::timeForMove(const State& state) const {
    constexpr int movesInReserve = 2;
    const int side = indexOf(state.sideToMove());
    if (!m_controls[side].isOn())
        return {};
    const Diagram diagram = state.diagram();
    const int empties = diagram.cellCount() - diagram.piecesOf(Side::First) - diagram.piecesOf(Side::Second);
    const Milliseconds left = m_controls[side].main - m_spent[side];
    const Milliseconds share = left / (empties / 2 + movesInReserve) + m_controls[side].increment / 2;
    return std::max(std::min(share, left / 2), Milliseconds(1));
}

void playNboardMove(State& state, NboardClock& clock, std::string_view text) {
    const std::string move = lowerCase(text.substr(0, text.find('/')));
    const bool isPass = move == "pa" || move == "pass";
    if (isPass && state.outcome().isOver())
        return;
    playRecorded(state, isPass ? "pass" : move);
    clock.charge(opponent(state.sideToMove()), fieldOf(text, 2).toStdString());
}

std::unique_ptr<State> stateOfGgf(const Game& game, NboardClock& clock, std::string_view ggf) {
    auto state = game.start({});
    clock = {};
    for (std::size_t open = ggf.find('['); open != std::string_view::npos; open = ggf.find('[')) {
        const std::size_t close = std::min(ggf.find(']', open), ggf.size());
        const std::string_view before = ggf.substr(0, open);
        const std::string_view tag = before.substr(before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1);
        std::string value(ggf.substr(open + 1, close - open - 1));
        ggf.remove_prefix(close);
        if (tag == "B" || tag == "W") {
            playNboardMove(*state, clock, value);
        } else if (tag == "TI" || tag == "TB" || tag == "TW") {
            if (tag != "TW")
                clock.set(Side::First, value);
            if (tag != "TB")
                clock.set(Side::Second, value);
        } else if (tag == "BO") {
            std::erase(value, ' ');
            std::ranges::replace(value, '*', 'X');
            if (value.size() < 2 || value.front() != '8')
                throw Error(sanban::reason::badBoard);
            state = game.start({}, value.substr(1, value.size() - 2) + ' ' + value.back());
        }
    }
    return state;
}

} // namespace sanban::othello
