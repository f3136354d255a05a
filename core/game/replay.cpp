#include "core/game/replay.h"

#include "core/rules/text.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr auto noMovesWord = Reason("no-moves-word", "The word \"moves\" must come before the moves.");

std::optional<Reason> objection(const State& state, Move move) {
    const auto refusal = state.refusal(move);
    return refusal && !refusal->standsInRecord ? std::optional(refusal->reason) : std::nullopt;
}

Move checkedMove(const State& state, std::string_view text) {
    const auto move = state.parseMove(text);
    if (const auto fault = move ? objection(state, *move) : reason::notAMove)
        throw Error(*fault, std::string(text));
    return *move;
}

Outcome outcomeOf(const Step& step) {
    if (step.text == decision::draw)
        return Outcome::draw(reason::agreement);
    if (step.text == decision::resign)
        return Outcome::win(opponent(step.side), reason::resignation);
    if (step.text == decision::timeUp)
        return Outcome::win(opponent(step.side), reason::timeUp);
    if (step.text == decision::loss)
        return Outcome::win(opponent(step.side), reason::recorded);
    throw Error(reason::unknownDecision, step.text);
}

} // namespace

Step stepOf(const State& state, Move move) {
    return {state.turn().isChoice ? Step::Kind::Choice : Step::Kind::Move, state.moveText(move)};
}

bool isForcedPass(const State& state, const Step& step) {
    return step.isPlayed() && state.parseMove(step.text) == Move::pass() && state.mustPass();
}

std::vector<Step> playRecorded(State& state, std::string_view moveText) {
    std::vector<Step> steps;
    const auto play = [&](Move move) {
        steps.push_back(stepOf(state, move));
        state.play(move);
    };
    if (const auto move = state.parseMove(moveText); move && objection(state, *move) && state.mustPass()) {
        const auto trial = state.clone();
        trial->play(Move::pass());
        checkedMove(*trial, moveText);
        play(Move::pass());
    }
    play(checkedMove(state, moveText));
    return steps;
}

void applyStep(std::unique_ptr<State>& state, const Step& step, const Game& game, const Options& options) {
    switch (step.kind) {
    case Step::Kind::Move:
    case Step::Kind::Choice:
        state->play(checkedMove(*state, step.text));
        break;
    case Step::Kind::Setup:
        state = game.start(options, step.text);
        break;
    case Step::Kind::Decision:
        if (state->outcome().isOver())
            throw Error(reason::gameOver, step.text);
        state->conclude(outcomeOf(step));
        break;
    }
}

std::unique_ptr<State> stateAt(const Game& game, const Record& record, NodeId node) {
    auto state = game.start(record.options, record.start);
    for (const NodeId id : record.tree.pathTo(node)) {
        if (id != GameTree::root)
            applyStep(state, record.tree[id].step, game, record.options);
    }
    return state;
}

Seats seatsBySide(const Game& game, const Record& record) {
    if (!record.options.contains(openingOption))
        return record.seats;
    return stateAt(game, record, record.tree.mainLine().back())->turn().arranged(record.seats);
}

Record recordUpTo(const Record& record, NodeId node) {
    Record cut{record.game, record.options, record.start, record.seats};
    for (const NodeId id : record.tree.pathTo(node)) {
        if (id != GameTree::root)
            cut.current = cut.tree.add(cut.current, record.tree[id].step);
        cut.tree.setComment(cut.current, record.tree[id].comment);
        cut.tree.setMarkup(cut.current, record.tree[id].markup);
    }
    return cut;
}

int moveCountOf(const Game& game, const Record& record) {
    auto state = game.start(record.options, record.start);
    int count = 0;
    for (const NodeId id : record.tree.mainLine()) {
        if (id == GameTree::root)
            continue;
        const Step& step = record.tree[id].step;
        count += step.kind == Step::Kind::Move && !isForcedPass(*state, step) ? 1 : 0;
        applyStep(state, step, game, record.options);
    }
    return count;
}

std::string positionLineAt(const Record& record, NodeId node) {
    std::string line = (record.start.empty() ? "startpos" : record.start) + " moves";
    for (const NodeId id : record.tree.pathTo(node)) {
        const Step& step = record.tree[id].step;
        if (step.kind == Step::Kind::Setup)
            line = step.text + " moves";
        else if (id != GameTree::root && step.isPlayed())
            line += ' ' + step.text;
    }
    return line;
}

namespace {

/// Plays the line, and adds its steps to `record`.
std::unique_ptr<State> readPositionLine(const Game& game, std::string_view line, Record& record) {
    const auto words = splitWords(line.substr(0, line.find(';')));
    const auto moves = std::ranges::find(words, "moves", lowerCase);
    const bool isUsualStart = moves != words.begin() && lowerCase(words[0]) == "startpos";
    if (isUsualStart && moves - words.begin() > 1)
        throw Error(noMovesWord, std::string(words[1]));
    std::string board;
    for (auto word = words.begin(); word != moves; ++word)
        board.append(board.empty() ? "" : " ").append(*word);
    if (board.empty())
        throw Error(reason::badBoard);
    record.start = isUsualStart ? std::string() : board;
    auto state = game.start(record.options, record.start);
    for (int number = 1; number < words.end() - moves; ++number) {
        try {
            for (Step& step : playRecorded(*state, moves[number]))
                record.current = record.tree.add(record.current, std::move(step));
        } catch (const Error& error) {
            throw Error(error.reason(), "move " + std::to_string(number) + ", " + error.subject());
        }
    }
    return state;
}

} // namespace

std::unique_ptr<State> parsePositionLine(const Game& game, const Options& options, std::string_view line) {
    Record record{.options = options};
    return readPositionLine(game, line, record);
}

Record recordOfPositionLine(const Game& game, const Options& options, std::string_view line) {
    Record record{std::string(game.id()), options};
    readPositionLine(game, line, record);
    return record;
}

} // namespace sanban
