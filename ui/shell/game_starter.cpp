#include "ui/shell/game_starter.h"

#include "core/coach/auto_level.h"
#include "core/game/replay.h"
#include "core/record/text.h"
#include "core/search/level.h"
#include "ui/common/widgets.h"
#include "ui/play/editor_page.h"
#include "ui/play/game_page.h"
#include "ui/play/setup_dialog.h"
#include "ui/shell/ladder_page.h"

namespace sanban::ui {
namespace {

/// In Record::info, the moves that a practice game began with.
constexpr const char* practiceMovesKey = "practice";

Record practiceRecord(const Game& game, Options options, const std::string& moves,
                      const std::optional<BookSource>& book) {
    options.erase(openingOption);
    const std::string line = moves.empty() ? "startpos" : "startpos moves " + moves;
    Record record = recordOfPositionLine(game, game.completeOptions(options), line);
    if (!moves.empty())
        record.info[practiceMovesKey] = moves;
    if (book)
        book->storeIn(record);
    return record;
}

} // namespace

GameStarter::GameStarter(Navigator& navigator, Services& services)
    : m_navigator(navigator), m_services(services) {
    connect(&navigator, &Navigator::pageChanged, this, &GameStarter::listenToPage);
}

void GameStarter::play(const Presentation& presentation, const Setup& setup) {
    m_navigator.whenSaved([=, this, &presentation] {
        start(presentation, [=, this, &presentation](int autoLevel) {
            setup.remember(m_services.profiles, presentation);
            return setup.withAutoLevel(autoLevel).newRecord(presentation.game(), m_services.random);
        });
    });
}

void GameStarter::playFirstGame(const Presentation& presentation) {
    start(presentation, [this, &presentation](int autoLevel) {
        // The remembered set-up stays as it is. If Auto is at level 1 too, a win moves it up.
        const bool isAuto = autoLevel == 1 && Setup::recall(m_services.profiles, presentation).hasAuto();
        Setup setup{presentation.game().completeOptions(presentation.gentleOptions()),
                    {Seat(), Seat{{}, levelId(1), isAuto}}};
        setup.seatPeople(m_services.profiles, {});
        return setup.newRecord(presentation.game(), m_services.random);
    });
}

void GameStarter::askToPlayFrom(const Presentation& presentation, const Record& position) {
    const bool hasSeats = position.seats != Seats();
    askPlayers(presentation,
               hasSeats ? position.seats : Setup::recall(m_services.profiles, presentation).seats,
               [this, &presentation, record = position](const Seats& seats) mutable {
                   record.seats = seats;
                   playFrom(presentation, record);
               });
}

void GameStarter::askToPractise(const Presentation& presentation, const Options& options,
                                const std::string& moves, const std::optional<BookSource>& book,
                                std::optional<Side> side) {
    Record record = practiceRecord(presentation.game(), options, moves, book);
    Setup setup = Setup::recall(m_services.profiles, presentation);
    if (!personAgainstComputer(setup.seats))
        setup.seats = {Seat(), seatFor(std::string(autoPlayer), firstAutoLevel)};
    if (side && personAgainstComputer(setup.seats) != side)
        setup.changeSides();
    record.seats = setup.seats;
    askToPlayFrom(presentation, record);
}

void GameStarter::askSetUp(const Presentation& presentation) {
    m_navigator.whenLoaded(m_services.store().progress(), [this, &presentation](const Progress& progress) {
        auto* dialog = new SetupDialog(presentation, m_services.profiles,
                                       Setup::recall(m_services.profiles, presentation), progress,
                                       SetupDialog::Purpose::NewGame, &m_navigator);
        connect(dialog, &QDialog::accepted, this,
                [=, this, &presentation] { play(presentation, dialog->setup()); });
        dialog->open();
    });
}

void GameStarter::resume(const Presentation& presentation, const std::function<void()>& otherwise) {
    m_navigator.whenLoaded(
        m_services.store().resume(presentation.game().id()), [=, this](std::optional<KeptGame> kept) {
            if (kept)
                m_navigator.showGame(std::move(kept->record),
                                     {.origin = SavePlace::Origin::Played, .key = kept->key});
            else
                otherwise();
        });
}

void GameStarter::listenToPage() {
    if (const auto* page = qobject_cast<LadderPage*>(m_navigator.currentWidget())) {
        connect(page, &LadderPage::opponentWanted, this, [this](const Presentation* game, int level) {
            Setup setup = Setup::recall(m_services.profiles, *game);
            if (!personAgainstComputer(setup.seats))
                setup.seats = {Seat(), Seat{{}, levelId(level)}};
            setup.seatPeople(m_services.profiles, {});
            // The ladder does not show a handicap, so none may carry over.
            setup.handicap = {};
            challenge(*game, setup, level);
        });
    }
    if (const auto* page = qobject_cast<GamePage*>(m_navigator.boardPage())) {
        connect(page, &GamePage::newGameWanted, this, [this, page] { askSetUp(page->presentation()); });
        connect(page, &GamePage::rematchWanted, this, &GameStarter::playAgain);
        connect(page, &GamePage::playOnWanted, this, &GameStarter::playOn);
    }
    if (const auto* page = qobject_cast<EditorPage*>(m_navigator.boardPage())) {
        connect(page, &EditorPage::playWanted, this,
                [this, page](const Record& position) { askToPlayFrom(page->presentation(), position); });
    }
}

void GameStarter::playAgain(Rematch rematch) {
    const Presentation& presentation = m_navigator.boardPage()->presentation();
    const GameModel& model = m_navigator.session()->model();
    const Record& last = model.record();
    Setup setup = Setup::of(presentation.game(), last);
    setup.balancedOpening = Setup::recall(m_services.profiles, presentation).balancedOpening;
    if (rematch == Rematch::OtherSide)
        setup.changeSides();
    if (const auto book = BookSource::of(last); book || last.info.contains(practiceMovesKey)) {
        Record again = practiceRecord(presentation.game(), last.options,
                                      infoOf(last, practiceMovesKey).toStdString(), book);
        again.seats = setup.seats;
        if (const auto next = nextLevelAfter(model); next && rematch == Rematch::NextOpponent)
            again.seats[indexOf(opponent(*personAgainstComputer(setup.seats)))] = {{}, levelId(*next)};
        return playFrom(presentation, again);
    }
    const bool isOrdinary = last.start.empty() || setup.handicap.step > 0;
    // After a win Auto may have moved up, and the person chooses between the same opponent and the next.
    if (const auto next = nextLevelAfter(model); next && (isOrdinary || rematch == Rematch::NextOpponent))
        challenge(presentation, setup, rematch == Rematch::NextOpponent ? *next : *next - 1);
    else if (isOrdinary)
        play(presentation, setup);
    else
        playFrom(presentation,
                 {last.game, last.options, last.start, setup.seats, {}, {}, GameTree::root, last.clock});
}

/// Plays one level with a set-up of a person against a computer. Someone who plays Auto keeps it as their
/// choice.
void GameStarter::challenge(const Presentation& presentation, const Setup& setup, int level) {
    start(presentation, [=, this, &presentation](int autoLevel) {
        const bool prefersAuto = Setup::recall(m_services.profiles, presentation).hasAuto();
        Setup chosen = setup;
        Seat& computer = chosen.seats[indexOf(opponent(*personAgainstComputer(setup.seats)))];
        computer = {{}, levelId(level), prefersAuto && level == autoLevel};
        if (computer.isAuto == prefersAuto)
            chosen.remember(m_services.profiles, presentation);
        return chosen.newRecord(presentation.game(), m_services.random);
    });
}

void GameStarter::playOn() {
    GameSession& session = *m_navigator.session();
    GameModel& model = session.model();
    if (model.state().outcome().isOver())
        return;
    if (session.autosave().isInProgress() && model.mode() == GameModel::Mode::Play) {
        model.playOn(model.seats());
        return;
    }
    const Presentation& presentation = m_navigator.boardPage()->presentation();
    Seats suggested = model.seats();
    // A file may neither choose an outside engine nor put a game into another profile's history.
    for (Seat& seat : suggested) {
        if (seat.player == remotePlayer)
            seat = {seat.name};
        else if (!session.autosave().isOwn())
            seat = seat.playerId().kind == PlayerId::Kind::Outside
                       ? Seat()
                       : Seat{seat.name, seat.player, seat.isAuto};
    }
    askPlayers(presentation, suggested, [this, &presentation, open = QPointer(&session)](const Seats& seats) {
        if (!open)
            return;
        GameModel& shown = open->model();
        if (open->autosave().isInProgress()) {
            shown.playOn(seats);
            return;
        }
        // A finished game stays as it was played, so play goes on in a new one.
        Record record = recordUpTo(shown.record(), shown.record().current);
        record.seats = shown.state().turn().arranged(seats);
        m_navigator.whenSaved([this, &presentation, record] { playFrom(presentation, record); });
    });
}

/// A game that does not begin at the start counts as helped.
void GameStarter::playFrom(const Presentation& presentation, const Record& position) {
    start(presentation, [position](int autoLevel) {
        Record record = position;
        record.seats = Setup{{}, record.seats}.withAutoLevel(autoLevel).seats;
        record.wasHelped = true;
        const auto book = BookSource::of(record);
        for (Seat& seat : record.seats) {
            if (book && !seat.isHuman())
                seat.name = book->title.toStdString();
        }
        return record;
    });
}

void GameStarter::askPlayers(const Presentation& presentation, const Seats& seats,
                             const std::function<void(const Seats&)>& then) {
    m_navigator.whenLoaded(m_services.store().progress(), [=, this, &presentation](const Progress& progress) {
        auto* dialog = new SetupDialog(presentation, m_services.profiles, {{}, seats}, progress,
                                       SetupDialog::Purpose::PlayOn, &m_navigator);
        connect(dialog, &QDialog::accepted, this, [=] { then(dialog->setup().seats); });
        dialog->open();
    });
}

void GameStarter::start(const Presentation& presentation, const RecordMaker& makeRecord) {
    const Game& game = presentation.game();
    m_navigator.whenLoaded(m_services.store().progress(), [=, this, &game](const Progress& progress) {
        const auto begin = [=, this, autoLevel = progress.autoLevel(game.id())] {
            Record record = makeRecord(autoLevel);
            record.info["date"] = currentRecordDate();
            m_navigator.showGame(std::move(record), {.origin = SavePlace::Origin::Played});
        };
        if (!isInProgressHere(game) && !progress.unfinished.contains(game.id()))
            begin();
        else
            confirm(&m_navigator, tr("There is an unfinished game. Throw it away and start a new one?"),
                    tr("New game"), [=, this, &game] { discardUnfinished(game, begin); });
    });
}

void GameStarter::discardUnfinished(const Game& game, const std::function<void()>& then) {
    if (isInProgressHere(game)) {
        m_navigator.session()->autosave().discard();
        then();
        return;
    }
    m_navigator.whenLoaded(
        m_services.store().resume(game.id()), [=, this, &game](std::optional<KeptGame> kept) {
            // After a kill during its last save it may prove finished, and then belongs to the history.
            if (kept && stateAt(game, kept->record, kept->record.tree.head())->outcome().isOver())
                m_services.store().release(kept->key);
            else if (kept)
                m_services.store().discard(kept->key);
            then();
        });
}

bool GameStarter::isInProgressHere(const Game& game) const {
    GameSession* session = m_navigator.session();
    return session != nullptr && session->autosave().isInProgress() && &session->model().game() == &game;
}

} // namespace sanban::ui
