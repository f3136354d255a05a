#pragma once

#include "core/storage/puzzle_schedule.h"
#include "ui/shell/navigator.h"

namespace sanban::ui {

/// Leads from one puzzle to the next, to the list of them, and to the study board.
class PuzzleGuide : public QObject {
    Q_OBJECT

public:
    PuzzleGuide(Navigator& navigator, Services& services, Banner& banner)
        : m_navigator(navigator), m_services(services), m_banner(banner) {}

    /// Begins with the puzzle that suits the profile best.
    void start(const Presentation& presentation, const PuzzleSet& set = {});
    void showList(const Presentation& presentation, const PuzzleSet& set = {});

private:
    using Loaded = std::function<void(const PuzzleSchedule&)>;

    /// If the game has no puzzles, it says so and does not call `done`.
    void whenScheduled(const Presentation& presentation, const Loaded& done);
    void showNext(const Presentation& presentation, const PuzzleSet& set);
    void showPuzzle(const Presentation& presentation, const PuzzleSchedule& schedule, int index,
                    const PuzzleSet& set);

    Navigator& m_navigator;
    Services& m_services;
    Banner& m_banner;
    QStringList m_skipped;  ///< The keys of the puzzles that were left untried, the latest last.
    QStringList m_troubles; ///< Those that have been told, so that each is told only once.
};

} // namespace sanban::ui
