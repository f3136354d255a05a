#pragma once

#include "core/game/assessment.h"
#include "core/rules/move.h"

#include <algorithm>
#include <span>

// What the games share in answering Game::praise.

namespace sanban {

/// The merit of the move that avoids a fault. It keeps the fault's subject if its words have a place for one.
/// A fault whose id begins with `missed-` is about the better line, so the merit marks the same cells. Any
/// other marks cells of the worse line, so the merit marks only the move.
inline Finding meritOver(const Finding& fault, Reason merit, Move move) {
    const bool hasSubject = std::string_view(merit.words()).find("%1") != std::string_view::npos;
    const bool isOfBetterLine = std::string_view(fault.reason.id()).starts_with("missed-");
    Finding found{merit, hasSubject ? fault.subject : std::string(), fault.cells};
    if (!isOfBetterLine)
        found.cells.assign(move.hasCell() ? 1 : 0, move.to);
    return found;
}

/// A fault, and the merit of a move that is free of it.
struct Opposite {
    Reason fault;
    Reason merit;
};

inline std::optional<Finding> oppositeOf(const Finding& fault, std::span<const Opposite> opposites,
                                         Move move) {
    const auto found = std::ranges::find(opposites, fault.reason, &Opposite::fault);
    return found == opposites.end() ? std::nullopt : std::optional(meritOver(fault, found->merit, move));
}

/// Both kinds of reason in one list, for GameFeatures::findings.
inline std::vector<Reason> joined(std::span<const Reason> faults, std::span<const Reason> merits) {
    std::vector<Reason> reasons(faults.begin(), faults.end());
    reasons.insert(reasons.end(), merits.begin(), merits.end());
    return reasons;
}

} // namespace sanban
