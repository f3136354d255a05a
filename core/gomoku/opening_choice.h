#pragma once

#include "core/gomoku/position.h"
#include "core/search/search.h"

namespace sanban::gomoku {

using FreeSearch = std::function<Report(const Position&, const Request&)>;

/// The same stones, with the same side to move, in a game that has no opening rule.
Position withoutOpeningRule(const Position& position);
/// The legal points, without those that are much farther from the stones than they need be.
std::vector<Move> legalNearStones(const Position& position);
/// The moves, without any that is symmetric to an earlier one.
std::vector<Move> withoutTwins(const Grid& grid, const std::vector<Move>& moves);
/// The fifth moves near the four stones that could all be offered together.
std::vector<Move> distinctFifthMoves(const Position& position);

/// The one step that the computer would take under an opening rule, within the request's limits. `search` is
/// given only positions that are free of the rule.
Report chooseInOpening(const Position& position, const Request& request, const FreeSearch& search);

} // namespace sanban::gomoku
