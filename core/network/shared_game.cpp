#include "core/network/shared_game.h"

#include "core/network/message_values.h"
#include "core/network/reasons.h"

#include <algorithm>

namespace sanban::network {
namespace {

/// The rules, the clock, and the first steps of the main line with their times.
Record beginningOf(const Record& whole, std::size_t steps) {
    Record record{.game = whole.game, .options = whole.options, .start = whole.start, .clock = whole.clock};
    const std::vector<NodeId> line = whole.tree.mainLine();
    for (std::size_t index = 1; index < line.size() && index <= steps; ++index) {
        const GameTree::Node& node = whole.tree[line[index]];
        record.current = record.tree.add(record.current, node.step);
        if (node.banks)
            record.tree.setBanks(record.current, *node.banks);
    }
    return record;
}

/// The time that leaves the mover with the bank that the host gave them. The model saves a finished game at
/// once, so its clocks must be right from the start.
Milliseconds spentOn(const GameModel& model, const GameTree::Node& node) {
    const Record& record = model.record();
    const int seat = indexOf(model.headState().turn().seat());
    const Milliseconds gained = node.step.kind == Step::Kind::Move ? record.clock.increment : Milliseconds();
    return node.banks ? record.banksAt(model.head())[seat] + gained - (*node.banks)[seat] : Milliseconds();
}

void mirrorStep(GameModel& model, const GameTree::Node& node) {
    const Step& step = node.step;
    const Milliseconds spent = spentOn(model, node);
    const State& state = model.headState();
    const auto move = step.isPlayed() ? state.parseMove(step.text) : std::nullopt;
    if (step.kind == Step::Kind::Decision && !model.isFinished())
        model.conclude(step, spent);
    else if (move && !state.refusal(*move))
        model.advance(*move, spent);
    else
        throw Error(reason::badMessage, "record");
}

} // namespace

SharedGame SharedGame::of(QString id, const Record& record, Milliseconds spent) {
    SharedGame game{std::move(id), beginningOf(record, record.tree.size())};
    for (const Side seat : bothSides) {
        // A computer has no name of its own, and to the other side it is only a name.
        const Seat& real = record.seats[indexOf(seat)];
        const std::string& name = real.name.empty() && real.playerId().isComputer() ? real.player : real.name;
        game.record.seats[indexOf(seat)] = {wire::fittedName(QString::fromStdString(name)).toStdString(),
                                            std::string(remotePlayer)};
    }
    if (const auto date = record.info.find("date"); date != record.info.end())
        game.record.info.insert(*date);
    game.record.spent = spent;
    game.record.wasPlayed = true;
    return game;
}

QString SharedGame::positionId(const QString& id, const Record& record) {
    return id + ':' + QString::number(record.tree.mainLine().size() - 1);
}

void SharedGame::mirrorTo(GameModel& model) const {
    const std::vector<NodeId> theirs = record.tree.mainLine();
    const auto stepsOf = [](const Record& owner) {
        return [&owner](NodeId node) -> const Step& { return owner.tree[node].step; };
    };
    const std::vector<NodeId> ours = model.mainLine().nodes();
    const auto parting =
        std::ranges::mismatch(ours, theirs, {}, stepsOf(model.record()), stepsOf(record)).in1;
    if (parting != ours.end())
        model.takeBack(*std::prev(parting));
    // The model makes forced passes by itself, so one step may lengthen its line by two.
    while (model.mainLine().entries.size() < theirs.size())
        mirrorStep(model, record.tree[theirs[model.mainLine().entries.size()]]);

    // A move that was taken back and made again, while the guest was away, has another time.
    std::vector<std::optional<Banks>> banks;
    banks.reserve(theirs.size());
    for (const NodeId node : theirs)
        banks.push_back(record.tree[node].banks);
    model.correctBanks(banks);
}

void nameSeats(GameModel& model, const std::array<std::string, 2>& names) {
    model.setDetails(model.headState().turn().arranged(names), model.record().info);
}

Record rematchOf(const Game& game, const Record& last, int presetSteps) {
    Record record = beginningOf(last, presetSteps);
    record.seats = {last.seats[1], last.seats[0]};
    for (const Side weaker : bothSides) {
        const auto boards = game.handicaps(last.options, weaker);
        if (const auto board = std::ranges::find(boards, last.start); board != boards.end())
            record.start = game.handicaps(last.options, opponent(weaker)).at(board - boards.begin());
    }
    return record;
}

} // namespace sanban::network
