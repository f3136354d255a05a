#include "ui/learn/puzzle_words.h"

#include "core/support/words.h"

namespace sanban::ui {

std::shared_ptr<const PuzzleRules> puzzleRulesOf(const Presentation& presentation) {
    return presentation.puzzleRules() ? presentation.puzzleRules()
                                      : std::make_shared<const PuzzleRules>(presentation.game());
}

QString PuzzleWords::nameOf(const PuzzleRules& rules, const PuzzleSet& set) {
    switch (set.kind) {
    case PuzzleSet::Kind::Again:
        return tr("To try again");
    case PuzzleSet::Kind::Own:
        return tr("From your games");
    case PuzzleSet::Kind::Theme:
        return wordsOf(rules.theme(set.theme).name);
    case PuzzleSet::Kind::All:
        break;
    }
    return tr("All themes");
}

QString PuzzleWords::titleOf(const PuzzleRules& rules, const Puzzle& puzzle) {
    return puzzle.isOwn() ? tr("From your game") : wordsOf(rules.theme(puzzle.themes.front()).name);
}

QString PuzzleWords::difficultyOf(const Puzzle& puzzle) {
    return puzzle.isOwn() ? QString() : tr("Difficulty %1").arg(puzzle.rating);
}

QString PuzzleWords::ratingOf(const PuzzleSchedule& schedule) {
    return tr("Your puzzle rating: %1").arg(schedule.rating());
}

QString PuzzleWords::countOf(const PuzzleSchedule& schedule, const PuzzleSet& set) {
    return tr("%1 of %2 solved").arg(schedule.solvedIn(set)).arg(schedule.membersOf(set).size());
}

QString PuzzleWords::returnOf(const PuzzleSchedule::Entry& entry, const QDateTime& now) {
    if (!entry.comesBack())
        return {};
    if (entry.isDue(now))
        return tr("Due now");
    const qint64 days = now.toLocalTime().daysTo(entry.repetition.due().toLocalTime());
    return days == 0 ? tr("Later today") : days == 1 ? tr("Tomorrow") : tr("In %1 days").arg(days);
}

} // namespace sanban::ui
