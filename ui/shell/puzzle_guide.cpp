#include "ui/shell/puzzle_guide.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/learn/puzzle_list_page.h"
#include "ui/learn/puzzle_page.h"
#include "ui/play/game_page.h"
#include "ui/shell/topics.h"

namespace sanban::ui {

void PuzzleGuide::start(const Presentation& presentation, const PuzzleSet& set) {
    m_skipped.clear();
    showNext(presentation, set);
}

void PuzzleGuide::showList(const Presentation& presentation, const PuzzleSet& set) {
    whenScheduled(presentation, [=, this, &presentation](const PuzzleSchedule& schedule) {
        auto* page = new PuzzleListPage(schedule, set, presentation);
        connect(page, &PuzzleListPage::leaveWanted, &m_navigator, &Navigator::showLauncher);
        connect(page, &PuzzleListPage::puzzleWanted, this, [this, page, &presentation](int index) {
            m_skipped.clear();
            showPuzzle(presentation, page->schedule(), index, page->chosen());
        });
        m_navigator.showPage(page);
    });
}

void PuzzleGuide::whenScheduled(const Presentation& presentation, const Loaded& done) {
    const auto read = [book = m_services.profiles.puzzleBook(presentation.game())] {
        QStringList troubles;
        std::vector<Puzzle> puzzles = book.puzzles(troubles);
        return std::pair(std::move(puzzles), troubles);
    };
    const auto schedule = [=, this, &presentation](const std::vector<Puzzle>& puzzles,
                                                   const Progress& progress) {
        const PuzzleSchedule made(presentation.game(), puzzles, progress);
        if (!made.entries().empty())
            done(made);
        else
            m_banner.tell(topic::opening,
                          tr("There are no puzzles for this game yet. Review a game, and your blunders "
                             "become puzzles."),
                          Banner::Tone::Calm);
    };
    m_navigator.whenLoaded(m_services.store().run(read), [=, this](const auto& contents) {
        for (const QString& trouble : contents.second) {
            if (!m_troubles.contains(trouble))
                m_banner.tell(topic::storage, m_troubles.emplace_back(trouble));
        }
        m_navigator.whenLoaded(m_services.store().progress(), std::bind_front(schedule, contents.first));
    });
}

void PuzzleGuide::showNext(const Presentation& presentation, const PuzzleSet& set) {
    whenScheduled(presentation, [=, this, &presentation](const PuzzleSchedule& schedule) {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const auto next = schedule.next(set, now, m_skipped);
        // The list shows when the rest of those to try again are due.
        if (!next || (set.kind == PuzzleSet::Kind::Again && !schedule.entries()[*next].isDue(now)))
            showList(presentation, set);
        else
            showPuzzle(presentation, schedule, *next, set);
    });
}

void PuzzleGuide::showPuzzle(const Presentation& presentation, const PuzzleSchedule& schedule, int index,
                             const PuzzleSet& set) {
    auto* page = new PuzzlePage(schedule, index, presentation, m_services);
    connect(page, &PuzzlePage::nextWanted, this, [=, this, &presentation] {
        m_skipped.removeAll(page->entry().key);
        if (!page->wasAttempted())
            m_skipped += page->entry().key;
        showNext(presentation, set);
    });
    connect(page, &PuzzlePage::listWanted, this, [=, this, &presentation] { showList(presentation, set); });
    connect(page, &PuzzlePage::dueWanted, this,
            [this, &presentation] { showList(presentation, {PuzzleSet::Kind::Again}); });
    connect(
        page, &PuzzlePage::studyWanted, this, [=, this, &presentation](const Record& record, Side solver) {
            const auto goBack = [=, this, &presentation, key = page->entry().key] {
                whenScheduled(presentation, [=, this, &presentation](const PuzzleSchedule& now) {
                    const auto found = std::ranges::find(now.entries(), key, &PuzzleSchedule::Entry::key);
                    if (found == now.entries().end())
                        showList(presentation, set);
                    else
                        showPuzzle(presentation, now, static_cast<int>(found - now.entries().begin()), set);
                });
            };
            m_navigator.showGame(record, {});
            auto* study = static_cast<GamePage*>(m_navigator.boardPage());
            study->setUsualNearSide(solver);
            QAction* back = makeAction(
                study, "backToPuzzle", [=, this] { m_navigator.whenSaved(goBack); }, {QKeySequence::Back},
                iconOf(Icon::Previous));
            study->addToBar(back);
            keepTranslated(study, [back] { back->setText(tr("Back to the puzzle")); });
        });
    m_navigator.showBoard(page);
}

} // namespace sanban::ui
