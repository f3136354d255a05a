#include "core/learn/condition.h"

#include "core/learn/marks.h"
#include "core/learn/predicates.h"
#include "core/rules/text.h"

#include <algorithm>

namespace sanban {
namespace {

/// Each pair of brackets multiplies the moves to look at.
constexpr int deepestBrackets = 4;

void checkArguments(const State& state, const Condition& condition) {
    const std::vector<std::string>& words = condition.arguments;
    const auto isOneOf = [&](std::initializer_list<std::string_view> choices) {
        return words.size() == 1 && std::ranges::count(choices, words[0]) > 0;
    };
    const int number = words.size() == 1 ? parseNumber(words[0]).value_or(-1) : -1;
    bool isValid = !words.empty();
    switch (condition.predicate->takes) {
    case Predicate::Takes::Nothing:
    case Predicate::Takes::Conditions:
        isValid = words.empty();
        break;
    case Predicate::Takes::AnyIds:
        isValid = true;
        break;
    case Predicate::Takes::Ids:
        break;
    case Predicate::Takes::Cells:
        for (const std::string& word : words)
            parseCell(state, word);
        break;
    case Predicate::Takes::Moves:
        isValid = isValid && std::ranges::all_of(words, [&](const std::string& word) {
                      return state.parseMove(word).has_value();
                  });
        break;
    case Predicate::Takes::Amount:
        isValid = number >= 0 || isOneOf({"most", "fewest"});
        break;
    case Predicate::Takes::Depth:
        isValid = number >= 1 && number <= longestSearchedWin;
        break;
    case Predicate::Takes::Verdict:
        isValid = isOneOf({"win", "draw", "loss"});
        break;
    }
    if (!isValid || condition.ofReply.empty() == (condition.predicate->takes == Predicate::Takes::Conditions))
        throw Error(reason::badArguments, std::string(condition.predicate->name));
}

Condition conditionOf(std::string_view text) {
    std::vector<std::string_view> words = splitWords(text);
    Condition condition;
    condition.isNegated = !words.empty() && words.front() == "not";
    if (condition.isNegated)
        words.erase(words.begin());
    condition.predicate = words.empty() ? nullptr : findPredicate(words.front());
    if (condition.predicate == nullptr)
        throw Error(reason::badCondition, std::string(trimmed(text)));
    condition.arguments.assign(words.begin() + 1, words.end());
    return condition;
}

/// Takes conditions from the front of `rest`, up to its end or a closing bracket.
Conditions takeConditions(const State& state, std::string_view& rest, int depth) {
    const auto take = [&](char sign) {
        rest = trimmed(rest);
        const bool isThere = rest.starts_with(sign);
        rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    Conditions conditions;
    for (bool hasMore = true; hasMore; hasMore = take(',')) {
        const std::string_view words = rest.substr(0, rest.find_first_of(",()"));
        rest.remove_prefix(words.size());
        Condition& condition = conditions.emplace_back(conditionOf(words));
        if (take('(')) {
            if (depth == deepestBrackets)
                throw Error(reason::badArguments, std::string(trimmed(words)));
            condition.ofReply = takeConditions(state, rest, depth + 1);
            if (!take(')'))
                throw Error(reason::badBrackets);
        }
        checkArguments(state, condition);
    }
    return conditions;
}

} // namespace

Conditions parseConditions(const State& state, std::string_view text) {
    if (trimmed(text).empty())
        return {};
    Conditions conditions = takeConditions(state, text, 0);
    if (!text.empty())
        throw Error(reason::badBrackets);
    return conditions;
}

std::optional<Feedback> match(const Conditions& conditions, const Trial& trial) {
    const bool isIllegal = trial.state.refusal(trial.move).has_value();
    const bool asksForIllegal = std::ranges::any_of(conditions, [](const Condition& condition) {
        return condition.predicate->name == "refused" && !condition.isNegated;
    });
    if (isIllegal != asksForIllegal)
        return std::nullopt;
    Feedback shown;
    for (const Condition& condition : conditions) {
        Feedback evidence;
        const bool holds = !(isIllegal && condition.predicate->playsTheMove) &&
                           condition.predicate->test(condition, trial, evidence);
        if (holds == condition.isNegated)
            return std::nullopt;
        if (evidence.refutation.size() > shown.refutation.size())
            shown = std::move(evidence);
    }
    return shown;
}

std::vector<Move> possibleTries(const State& state) {
    std::vector<Move> tries = state.legalMoves();
    std::vector<int> origins{noCell};
    for (const Move move : tries) {
        if (move.hasCell() && std::ranges::count(origins, move.from) == 0)
            origins.push_back(move.from);
    }
    const int cells = state.diagram().boardCells();
    for (const int from : origins) {
        for (int to = 0; to < cells; ++to) {
            if (from != to && state.refusal({from, to}))
                tries.push_back({from, to});
        }
    }
    return tries;
}

} // namespace sanban
