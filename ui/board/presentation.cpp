#include "ui/board/presentation.h"

#include "core/game/replay.h"
#include "core/support/words.h"
#include "ui/board/print_style.h"

#include <algorithm>

namespace sanban::ui {

QString Presentation::gradeName(Grade grade) {
    const std::array names{tr("Best"), tr("Good"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder")};
    return names[static_cast<int>(grade)];
}

QString Presentation::turnText(Side side) const {
    return tr("%1 to move").arg(sideName(side));
}

PrintStyle Presentation::printStyle(const Diagram& /*diagram*/) const {
    return {};
}

QString Presentation::sideName(Side side) const {
    return side == Side::First ? tr("Black") : tr("White");
}

QString Presentation::notation(const Diagram& diagram, const LineEntry& entry) const {
    return sideName(entry.side) + ' ' + cellName(diagram, entry.move.to);
}

QString Presentation::shapeText(Side owner, Reason shape) const {
    return tr("%1: %2").arg(sideName(owner), wordsOf(shape));
}

QString Presentation::playerName(const std::string& player) const {
    const PlayerId id = PlayerId::parse(player);
    if (id.kind == PlayerId::Kind::Person)
        return tr("Player");
    if (id.kind == PlayerId::Kind::Remote)
        return tr("Friend");
    if (id.level)
        return tr("Level %1").arg(*id.level);
    return player == randomPlayer ? tr("Random") : QString::fromStdString(id.name).simplified();
}

QString Presentation::moveName(const State& state, Move move) const {
    const Step step = stepOf(state, move);
    constexpr NodeId unplayed = -1;
    return stepName(state.diagram(), LineEntry::of(unplayed, step, state), step);
}

QString Presentation::stepName(const Diagram& diagram, const LineEntry& entry, const Step& step,
                               const std::array<QString, 2>& players) const {
    if (entry.node == GameTree::root)
        return tr("Start");
    if (entry.kind == Step::Kind::Setup)
        return tr("Set-up");
    if (entry.kind == Step::Kind::Choice) {
        const QString& name = players[indexOf(entry.seat)];
        const QString standIn = entry.seat == Side::First ? tr("First player") : tr("Second player");
        return choiceName(diagram, entry, name.isEmpty() ? standIn : name);
    }
    if (entry.kind == Step::Kind::Move)
        return entry.move.isPass() ? tr("%1 passes").arg(sideName(entry.side)) : notation(diagram, entry);
    if (step.text == decision::draw)
        return tr("A draw");
    if (step.text == decision::loss)
        return tr("%1 wins!").arg(sideName(opponent(entry.side)));
    return tr("%1: %2").arg(sideName(entry.side),
                            wordsOf(step.text == decision::resign ? reason::resignation : reason::timeUp));
}

QString Presentation::seatName(const Seat& seat) const {
    if (seat.isAuto && seat.name.empty())
        return tr("Auto: %1").arg(playerName(seat.player));
    return seat.name.empty() ? playerName(seat.player) : QString::fromStdString(seat.name).simplified();
}

QString Presentation::resultText(const Outcome& outcome) const {
    const auto winner = outcome.winner();
    return winner ? tr("%1 wins!").arg(sideName(*winner)) : tr("A draw");
}

QString Presentation::endingText(const State& state) const {
    const auto score = state.notes().score;
    const Reason ending = state.outcome().reason;
    return score && endsOnTheBoard(ending) ? QString("%1 – %2").arg((*score)[0]).arg((*score)[1])
                                           : wordsOf(ending);
}

QString Presentation::describeCell(const Snapshot& snapshot, int cell) const {
    const Piece piece = snapshot.diagram.cells[cell];
    QStringList parts{cellName(snapshot.diagram, cell)};
    if (snapshot.diagram.isHand(cell))
        parts += QString::number(piece.count);
    else
        parts += piece ? pieceName(piece) : tr("empty");
    for (const Mark& mark : snapshot.notes.forbidden) {
        if (mark.cell == cell)
            parts += tr("forbidden: %1").arg(wordsOf(mark.reason));
    }
    if (snapshot.notes.prompt && std::ranges::count(snapshot.notes.prompt->offered, cell) > 0)
        parts += tr("offered");
    if (std::ranges::count(snapshot.choices, Move::at(cell)) > 0)
        parts += tr("playable");
    if (snapshot.last && snapshot.last->to == cell)
        parts += tr("last move");
    return parts.join(", ");
}

bool endsOnTheBoard(Reason ending) {
    return ending != reason::resignation && ending != reason::timeUp && ending != reason::agreement &&
           ending != reason::recorded;
}

const Presentation& presentationOf(const Presentations& presentations, std::string_view game) {
    for (const auto& presentation : presentations) {
        if (presentation->game().id() == game)
            return *presentation;
    }
    throw Error(reason::unknownGame, std::string(game));
}

} // namespace sanban::ui
