#include "ui/shell/library_guide.h"

#include "core/game/replay.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/library/explorer_pane.h"
#include "ui/play/game_page.h"
#include "ui/shell/topics.h"

namespace sanban::ui {
namespace {

/// The game whose library was looked at last. Each profile has its own.
Setting<QString> libraryGame() {
    return {"libraryGame"};
}

} // namespace

LibraryGuide::LibraryGuide(const Presentations& presentations, LibraryService& service, Navigator& navigator,
                           GameStarter& starter, Services& services, Banner& banner, QWidget& area)
    : m_presentations(presentations), m_service(service), m_navigator(navigator), m_starter(starter),
      m_services(services), m_jobs(service, services.settings, banner, area),
      m_practice(service, navigator, starter, services, banner) {
    connect(&navigator, &Navigator::gamePageMade, this, &LibraryGuide::addExplorer);
    connect(&navigator, &Navigator::pageChanged, this, [this, &banner] {
        m_loadJob.cancel();
        // An import's report would cover the next page's buttons.
        if (qobject_cast<LibraryPage*>(m_navigator.currentWidget()) == nullptr)
            banner.withdraw(topic::library);
    });
    connect(&services.profiles, &Profiles::changed, this, [this] {
        m_place = {};
        m_scratchRecords.clear();
    });
    connect(&m_practice, &PracticeGuide::listWanted, this, [this](const Presentation* game) {
        showLibrary({game, LibraryPage::Tab::Repertoires});
    });
    connect(&m_practice, &PracticeGuide::studyWanted, this, &LibraryGuide::showExplorer);
    // The files may have been of another game than the one on show.
    connect(&m_jobs, &LibraryJobs::imported, this, [this](const QStringList& games) {
        if (qobject_cast<LibraryPage*>(m_navigator.currentWidget()) != nullptr && !games.isEmpty() &&
            !games.contains(m_place.game->id()))
            showLibrary({&presentationOf(m_presentations, games.first().toStdString())});
    });
}

void LibraryGuide::showLibrary() {
    LibraryPage::Place place = m_place;
    if (const BoardPage* page = m_navigator.boardPage();
        page != nullptr && &page->presentation() != place.game)
        place = {&page->presentation()};
    if (place.game == nullptr) {
        const auto last = std::ranges::find(
            m_presentations, m_services.profiles.settings().get(libraryGame()), &Presentation::id);
        place.game = (last != m_presentations.end() ? *last : m_presentations.front()).get();
    }
    showLibrary(place);
}

void LibraryGuide::showLibrary(LibraryPage::Place place) {
    whenLeft([this, place] {
        m_place = place;
        m_services.profiles.settings().set(libraryGame(), place.game->id());
        showPage();
    });
}

void LibraryGuide::showPage() {
    const Presentation& presentation = *m_place.game;
    auto* page = new LibraryPage(m_presentations, m_service, m_place, usualOptions());
    connect(page, &LibraryPage::leaveWanted, &m_navigator, &Navigator::showLauncher);
    connect(page, &LibraryPage::gameChosen, this, [this](const Presentation* game) {
        showLibrary({game, m_place.tab});
    });
    connect(page, &LibraryPage::tabChanged, this, [this](LibraryPage::Tab tab) { m_place.tab = tab; });
    connect(page, &LibraryPage::importWanted, &m_jobs, &LibraryJobs::askToImport);
    listenTo(page->games());
    connect(&page->openings(), &OpeningsTab::playWanted, this,
            [this, &presentation](const std::string& moves) {
                m_starter.askToPractise(presentation, usualOptions(), moves, {});
            });
    connect(&page->openings(), &OpeningsTab::explorerWanted, this,
            [this, &presentation](const std::string& moves) {
                showScratchBoard(
                    recordOfPositionLine(presentation.game(), usualOptions(), "startpos moves " + moves));
            });
    m_practice.serve(page->repertoires(), presentation, usualOptions());
    m_navigator.showPage(page);
}

void LibraryGuide::listenTo(const GamesTab& games) {
    const Presentation& presentation = *m_place.game;
    connect(&games, &GamesTab::gameWanted, this, &LibraryGuide::openListed);
    connect(&games, &GamesTab::explorerWanted, this, [this, &presentation] {
        const std::string game(presentation.game().id());
        showScratchBoard(m_scratchRecords.try_emplace(game, Record{game, usualOptions()}).first->second);
    });
    connect(&games, &GamesTab::practiceWanted, this, [this, &presentation] {
        const Search search = m_service.search(presentation);
        const QString title = !search.filter.player.isEmpty()
                                  ? search.filter.player
                                  : search.filter.collection.value_or(tr("Library"));
        m_starter.askToPractise(
            presentation, usualOptions(), {}, BookSource{{}, search.isOwn, search.filter, title},
            search.filter.side ? std::optional(opponent(*search.filter.side)) : std::nullopt);
    });
    connect(&games, &GamesTab::exportWanted, this, [this, &presentation](const FoundGames& found) {
        m_jobs.askToExport(presentation.game(), found);
    });
    connect(&games, &GamesTab::renameWanted, &m_jobs, &LibraryJobs::askToRename);
    connect(&games, &GamesTab::removeWanted, &m_jobs, &LibraryJobs::askToRemove);
}

void LibraryGuide::addExplorer(GamePage& page) {
    auto* pane = new ExplorerPane(page.studyContext(), m_service);
    page.setReferencePane(pane);
    connect(pane, &ExplorerPane::gameWanted, this, [this, &page](const GameRow& row, std::uint64_t position) {
        whenLeft([=, this, &page] { openExplored(page, row, position); });
    });
    connect(pane, &ExplorerPane::listWanted, this,
            [=, this, &presentation = page.presentation()](std::uint64_t position) {
                whenLeft([=, this, &presentation] {
                    Search search = m_service.search(presentation);
                    search.position = position;
                    m_service.setSearch(search);
                    m_place = {&presentation};
                    showPage();
                });
            });
    connect(pane, &ExplorerPane::keepWanted, this, [this, &page] { m_practice.askToKeep(page); });
    connect(pane, &ExplorerPane::compareWanted, this, [this, &page] { m_practice.compare(page, true); });
}

void LibraryGuide::addWayBack(GamePage& page) {
    QAction* back = makeAction(
        &page, "backToLibrary", [this] { showLibrary(); }, {}, iconOf(Icon::Shelf));
    page.addToBar(back);
    keepTranslated(&page, [back] { back->setText(tr("Library")); });
}

void LibraryGuide::showScratchBoard(Record record) {
    showExplorer(std::move(record));
    m_scratchPage = &gamePage();
}

void LibraryGuide::whenLeft(const Navigator::Then& then) {
    if (m_scratchPage && m_scratchPage == m_navigator.boardPage()) {
        const Record& record = m_scratchPage->model().record();
        m_scratchRecords[record.game] = record;
        const auto hasNotes = [&](NodeId id) {
            return !record.tree[id].comment.empty() || !record.tree[id].markup.empty();
        };
        if (m_scratchPage->session().autosave().file().isEmpty() &&
            std::ranges::none_of(record.tree.preorder(), hasNotes))
            return then();
    }
    m_navigator.whenSaved(then);
}

void LibraryGuide::openExplored(GamePage& page, const GameRow& row, std::uint64_t position) {
    const Autosave& autosave = page.session().autosave();
    const auto goBack = [this, record = page.model().snapshot(), wasScratch = &page == m_scratchPage,
                         wasOwn = autosave.isOwn(), isInProgress = autosave.isInProgress(),
                         place = SavePlace{.key = autosave.key(),
                                           .file = autosave.file(),
                                           .fileVersion = autosave.fileVersion(),
                                           .hasUnsavedWork = autosave.hasUnsavedWork()}] {
        if (isInProgress) {
            m_starter.resume(presentationOf(m_presentations, record->game), [this] { showLibrary(); });
        } else if (wasOwn) {
            m_navigator.whenLoaded(m_services.store().load(place.key), [=, this](Record kept) {
                showExplorer(std::move(kept), {.origin = SavePlace::Origin::History, .key = place.key});
            });
        } else {
            showExplorer(*record, place);
            m_scratchPage = wasScratch ? &gamePage() : nullptr;
        }
    };
    openGame(row, position, [this, goBack](GamePage& opened) {
        opened.findChild<ExplorerPane*>()->action()->setChecked(true);
        QAction* back = makeAction(
            &opened, "backToExplorer", [=, this] { m_navigator.whenSaved(goBack); }, {QKeySequence::Back},
            iconOf(Icon::Previous));
        opened.addToBar(back);
        keepTranslated(&opened, [back] { back->setText(tr("Back")); });
    });
}

void LibraryGuide::showExplorer(Record record, SavePlace place) {
    m_navigator.showGame(std::move(record), std::move(place));
    addWayBack(gamePage());
    gamePage().findChild<ExplorerPane*>()->action()->setChecked(true);
}

void LibraryGuide::openGame(const GameRow& row, std::optional<std::uint64_t> position,
                            const std::function<void(GamePage&)>& then) {
    const auto show = [=, this](Record record) {
        const Game& game = presentationOf(m_presentations, record.game).game();
        record.current = position ? firstNodeAt(game, record, *position) : GameTree::root;
        m_navigator.showGame(std::move(record),
                             row.source.isEmpty()
                                 ? SavePlace()
                                 : SavePlace{.origin = SavePlace::Origin::History, .key = row.source});
        addWayBack(gamePage());
        then(gamePage());
    };
    if (row.source.isEmpty())
        m_service.load(m_loadJob, row, show);
    else
        m_navigator.whenLoaded(m_services.store().load(row.source), show);
}

void LibraryGuide::openListed(const FoundGames& games, int row) {
    m_place.row = row;
    openGame(games.at(row), m_service.search(*m_place.game).position, [=, this](GamePage& page) {
        QAction* next = makeAction(
            &page, "nextGame",
            [=, this] { m_navigator.whenSaved([=, this] { openListed(games, row + 1); }); },
            {Qt::CTRL | Qt::Key_PageDown}, iconOf(Icon::Next));
        next->setEnabled(row + 1 < games.size());
        page.addToBar(next);
        keepTranslated(&page, [next] { next->setText(tr("Next game")); });
    });
}

/// The rules that the person last played by, with no opening rule. A beginner's rules, which every profile
/// starts with, give way to those of tournaments.
Options LibraryGuide::usualOptions() const {
    const Game& game = m_place.game->game();
    Options options = Setup::recall(m_services.profiles, *m_place.game).options;
    options.erase(openingOption);
    options = game.completeOptions(options);
    return options == game.completeOptions(m_place.game->gentleOptions()) ? game.completeOptions({})
                                                                          : options;
}

GamePage& LibraryGuide::gamePage() const {
    return *static_cast<GamePage*>(m_navigator.boardPage());
}

} // namespace sanban::ui
