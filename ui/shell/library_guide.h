#pragma once

#include "ui/library/library_page.h"
#include "ui/shell/library_jobs.h"
#include "ui/shell/practice_guide.h"

namespace sanban::ui {

/// Leads between the library's list, its games and the explorer.
class LibraryGuide : public QObject {
    Q_OBJECT

public:
    LibraryGuide(const Presentations& presentations, LibraryService& service, Navigator& navigator,
                 GameStarter& starter, Services& services, Banner& banner, QWidget& area);

    bool isBusy() const { return m_jobs.isBusy(); }
    /// Where the person last was in it.
    void showLibrary();
    void showLibrary(LibraryPage::Place place);

private:
    void showPage();
    void listenTo(const GamesTab& games);
    void addExplorer(GamePage& page);
    void addWayBack(GamePage& page);
    /// The board that Explore opens, with the moves that were last tried on it.
    void showScratchBoard(Record record);
    /// Runs `then` once the page may be left. A scratch board with nothing but moves is put by without a
    /// question, as Explore and Back bring it back.
    void whenLeft(const Navigator::Then& then);
    void openExplored(GamePage& page, const GameRow& row, std::uint64_t position);
    void showExplorer(Record record, SavePlace place = {});
    /// At the position with that key, if one is given, and otherwise at the start.
    void openGame(const GameRow& row, std::optional<std::uint64_t> position,
                  const std::function<void(GamePage&)>& then);
    void openListed(const FoundGames& games, int row);
    Options usualOptions() const;
    GamePage& gamePage() const;

    const Presentations& m_presentations;
    LibraryService& m_service;
    Navigator& m_navigator;
    GameStarter& m_starter;
    Services& m_services;
    LibraryJobs m_jobs;
    PracticeGuide m_practice;
    BackgroundJob m_loadJob;
    LibraryPage::Place m_place;
    QPointer<GamePage> m_scratchPage;
    std::map<std::string, Record> m_scratchRecords; ///< By game.
};

} // namespace sanban::ui
