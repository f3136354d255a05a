#pragma once

#include "core/puzzle/rules.h"
#include "core/storage/puzzle_schedule.h"
#include "ui/board/presentation.h"

namespace sanban::ui {

/// The game's own, or else the plain ones that suit any game.
std::shared_ptr<const PuzzleRules> puzzleRulesOf(const Presentation& presentation);

/// What the puzzle pages say in common, in the current language.
class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    static QString nameOf(const PuzzleRules& rules, const PuzzleSet& set);
    /// Its first theme, or where it came from.
    static QString titleOf(const PuzzleRules& rules, const Puzzle& puzzle);
    static QString difficultyOf(const Puzzle& puzzle);
    static QString ratingOf(const PuzzleSchedule& schedule);
    static QString countOf(const PuzzleSchedule& schedule, const PuzzleSet& set);
    /// When a puzzle comes back, in a word or two. Empty if it does not.
    static QString returnOf(const PuzzleSchedule::Entry& entry, const QDateTime& now);
};

} // namespace sanban::ui
