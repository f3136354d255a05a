#include "core/learn/predicates.h"

#include "core/learn/marks.h"
#include "core/rules/text.h"

#include <algorithm>
#include <set>

namespace sanban {
namespace {

constexpr std::uint64_t nodesForAProof = 200'000;
constexpr int pliesForBest = 8;

std::unique_ptr<State> after(const State& state, Move move) {
    auto next = state.clone();
    next->play(move);
    return next;
}

bool names(const Condition& condition, Reason reason) {
    return condition.arguments.empty() || std::ranges::count(condition.arguments, reason.id()) > 0;
}

bool namesCell(const Condition& condition, const State& state, int cell) {
    return std::ranges::any_of(condition.arguments,
                               [&](const std::string& name) { return parseCell(state, name) == cell; });
}

// What the move is.

bool isMove(const Condition& condition, const Trial& trial, Feedback& /*evidence*/) {
    return std::ranges::any_of(condition.arguments, [&](const std::string& text) {
        return trial.state.parseMove(text) == trial.move;
    });
}

bool isFrom(const Condition& condition, const Trial& trial, Feedback& /*evidence*/) {
    return namesCell(condition, trial.state, trial.move.from);
}

bool isTo(const Condition& condition, const Trial& trial, Feedback& /*evidence*/) {
    return namesCell(condition, trial.state, trial.move.to);
}

bool drops(const Condition& /*condition*/, const Trial& trial, Feedback& /*evidence*/) {
    return trial.state.diagram().isHand(trial.move.from);
}

bool isRefused(const Condition& condition, const Trial& trial, Feedback& /*evidence*/) {
    const auto refusal = trial.state.refusal(trial.move);
    return refusal && names(condition, refusal->reason);
}

// What it does.

bool captures(const Condition& /*condition*/, const Trial& trial, Feedback& /*evidence*/) {
    return trial.move.hasCell() && trial.state.diagram().cells[trial.move.to];
}

bool promotes(const Condition& /*condition*/, const Trial& trial, Feedback& /*evidence*/) {
    return trial.move.from >= 0 && trial.state.diagram().cells[trial.move.from].kind !=
                                       after(trial.state, trial.move)->diagram().cells[trial.move.to].kind;
}

bool wins(const Condition& condition, const Trial& trial, Feedback& /*evidence*/) {
    const Outcome outcome = after(trial.state, trial.move)->outcome();
    return outcome.winner() == trial.state.sideToMove() && names(condition, outcome.reason);
}

bool makes(const Condition& condition, const Trial& trial, Feedback& evidence) {
    const Notes notes = after(trial.state, trial.move)->notes();
    const bool isMade =
        std::ranges::any_of(notes.remarks, [&](Reason remark) { return names(condition, remark); }) ||
        std::ranges::any_of(notes.endangered,
                            [&](const Mark& mark) { return names(condition, mark.reason); });
    if (isMade)
        evidence.refutation = {trial.move};
    return isMade;
}

/// Compares a move's count with a number, or with the counts of all legal moves.
bool amountsTo(const Condition& condition, const Trial& trial, int (*countOf)(const State&, Move)) {
    const std::string& wanted = condition.arguments.front();
    const int count = countOf(trial.state, trial.move);
    if (const auto number = parseNumber(wanted))
        return count == number;
    return std::ranges::none_of(trial.state.legalMoves(), [&](Move other) {
        return wanted == "most" ? countOf(trial.state, other) > count : countOf(trial.state, other) < count;
    });
}

bool turns(const Condition& condition, const Trial& trial, Feedback& evidence) {
    evidence.refutation = {trial.move};
    return amountsTo(condition, trial, [](const State& state, Move move) {
        const Side other = opponent(state.sideToMove());
        return state.diagram().piecesOf(other) - after(state, move)->diagram().piecesOf(other);
    });
}

bool leavesReplies(const Condition& condition, const Trial& trial, Feedback& evidence) {
    evidence.refutation = {trial.move};
    for (const Move reply : after(trial.state, trial.move)->legalMoves()) {
        if (reply.hasCell())
            evidence.markup.push_back({Markup::Kind::Square, reply.to});
    }
    return amountsTo(condition, trial, [](const State& state, Move move) {
        return static_cast<int>(std::ranges::count_if(after(state, move)->legalMoves(), &Move::hasCell));
    });
}

// Where it lies.

/// The cell that lies so many columns and rows from another, or noCell beyond the edge.
int neighbourOf(const Diagram& diagram, int cell, int across, int down) {
    const int column = cell % diagram.columns + across;
    const int row = cell / diagram.columns + down;
    return column < 0 || column >= diagram.columns || row < 0 || row >= diagram.rows
               ? noCell
               : row * diagram.columns + column;
}

constexpr std::array<std::array<int, 2>, 4> lineDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// A piece is stable if, on each of its four lines, it touches the edge or a stable piece of its own side.
bool isStable(const Condition& /*condition*/, const Trial& trial, Feedback& /*evidence*/) {
    const Diagram diagram = after(trial.state, trial.move)->diagram();
    // The edge counts as a stable neighbour.
    std::set<int> stable{noCell};
    for (std::size_t known = 0; std::exchange(known, stable.size()) != stable.size();) {
        for (int cell = 0; cell < diagram.boardCells(); ++cell) {
            const auto isShielded = [&](const std::array<int, 2>& way) {
                return stable.contains(neighbourOf(diagram, cell, way[0], way[1])) ||
                       stable.contains(neighbourOf(diagram, cell, -way[0], -way[1]));
            };
            if (diagram.cells[cell] == Piece::one(trial.state.sideToMove()) &&
                std::ranges::all_of(lineDirections, isShielded))
                stable.insert(cell);
        }
    }
    return trial.move.hasCell() && stable.contains(trial.move.to);
}

bool isInOddRegion(const Condition& /*condition*/, const Trial& trial, Feedback& /*evidence*/) {
    if (!trial.move.hasCell())
        return false;
    const Diagram diagram = trial.state.diagram();
    std::vector<int> region{trial.move.to};
    for (std::size_t index = 0; index < region.size(); ++index) {
        for (const auto& [across, down] : lineDirections) {
            for (const int sign : {1, -1}) {
                const int cell = neighbourOf(diagram, region[index], sign * across, sign * down);
                if (cell != noCell && !diagram.cells[cell] && std::ranges::count(region, cell) == 0)
                    region.push_back(cell);
            }
        }
    }
    return region.size() % 2 == 1;
}

// What follows from it.

bool isStopped(const Request& request) {
    return request.stop != nullptr && *request.stop;
}

bool allows(const Condition& condition, const Trial& trial, Feedback& evidence) {
    const auto next = after(trial.state, trial.move);
    for (const Move reply : next->legalMoves()) {
        if (isStopped(trial.request))
            break;
        if (auto shown = match(condition.ofReply, {*next, reply, trial.engine, trial.request})) {
            evidence = std::move(*shown);
            if (evidence.refutation.empty())
                evidence.refutation = {reply};
            evidence.refutation.insert(evidence.refutation.begin(), trial.move);
            return true;
        }
    }
    return false;
}

/// The line in which the move wins within so many of the mover's moves, against the longest defence.
/// Empty if some defence holds out for longer.
std::vector<Move> winningLine(const State& state, Move move, int moves, const Request& request) {
    const auto next = after(state, move);
    if (next->outcome().winner() == state.sideToMove())
        return {move};
    if (next->outcome().isOver() || moves == 1 || isStopped(request))
        return {};
    std::vector<Move> longest;
    for (const Move defence : next->legalMoves()) {
        const auto defended = after(*next, defence);
        const std::vector<Move> attacks = defended->legalMoves();
        std::vector<Move> rest;
        for (int limit = 1; limit < moves && rest.empty(); ++limit) {
            for (std::size_t index = 0; index < attacks.size() && rest.empty(); ++index)
                rest = winningLine(*defended, attacks[index], limit, request);
        }
        if (rest.empty() && defended->outcome().winner() != state.sideToMove())
            return {};
        rest.insert(rest.begin(), {move, defence});
        if (rest.size() > longest.size())
            longest = std::move(rest);
    }
    return longest;
}

bool winsIn(const Condition& condition, const Trial& trial, Feedback& evidence) {
    const int moves = parseNumber(condition.arguments.front()).value_or(1);
    evidence.refutation = winningLine(trial.state, trial.move, moves, trial.request);
    return !evidence.refutation.empty();
}

// What the engine says.

Report ask(const Condition& condition, const Trial& trial, Request request) {
    if (trial.engine == nullptr)
        throw Error(reason::needsEngine, std::string(condition.predicate->name));
    request.stop = trial.request.stop;
    return trial.engine->search(trial.state, request);
}

bool hasVerdict(const Condition& condition, const Trial& trial, Feedback& evidence, Goal goal,
                Verdict wanted) {
    const RankedMove ranked =
        ask(condition, trial, {goal, {.nodes = nodesForAProof}, 1, {trial.move}}).moves.front();
    if (ranked.score.verdict != Verdict::Unknown)
        evidence.refutation = ranked.line;
    return ranked.score.verdict == wanted;
}

bool isProved(const Condition& condition, const Trial& trial, Feedback& evidence) {
    const std::string& name = condition.arguments.front();
    return hasVerdict(condition, trial, evidence, Goal::Solve,
                      name == "win"    ? Verdict::Win
                      : name == "draw" ? Verdict::Draw
                                       : Verdict::Loss);
}

bool isForcedWin(const Condition& condition, const Trial& trial, Feedback& evidence) {
    return hasVerdict(condition, trial, evidence, Goal::ForcedWin, Verdict::Win);
}

bool isBest(const Condition& condition, const Trial& trial, Feedback& /*evidence*/) {
    const Report report = ask(condition, trial, {Goal::Repeat, {.depth = pliesForBest}, allMoves});
    const auto ranked = std::ranges::find(report.moves, trial.move, &RankedMove::move);
    return ranked != report.moves.end() && ranked->score.value == report.moves.front().score.value;
}

using Takes = Predicate::Takes;

constexpr std::array predicates{
    Predicate{"move", Takes::Moves, isMove, false},
    Predicate{"from", Takes::Cells, isFrom, false},
    Predicate{"to", Takes::Cells, isTo, false},
    Predicate{"drops", Takes::Nothing, drops, false},
    Predicate{"refused", Takes::AnyIds, isRefused, false},
    Predicate{"captures", Takes::Nothing, captures},
    Predicate{"promotes", Takes::Nothing, promotes},
    Predicate{"wins", Takes::AnyIds, wins},
    Predicate{"makes", Takes::Ids, makes},
    Predicate{"turns", Takes::Amount, turns},
    Predicate{"replies", Takes::Amount, leavesReplies},
    Predicate{"stable", Takes::Nothing, isStable},
    Predicate{"odd-region", Takes::Nothing, isInOddRegion},
    Predicate{"allows", Takes::Conditions, allows},
    Predicate{"wins-in", Takes::Depth, winsIn},
    Predicate{"proved", Takes::Verdict, isProved},
    Predicate{"forced-win", Takes::Nothing, isForcedWin},
    Predicate{"best", Takes::Nothing, isBest},
};

} // namespace

const Predicate* findPredicate(std::string_view name) {
    const auto found = std::ranges::find(predicates, name, &Predicate::name);
    return found != predicates.end() ? &*found : nullptr;
}

} // namespace sanban
