#include "ui/shell/practice_guide.h"

#include "core/game/move_markup.h"
#include "core/game/replay.h"
#include "ui/board/move_words.h"
#include "ui/common/widgets.h"
#include "ui/library/drill_page.h"
#include "ui/library/repertoire_dialog.h"
#include "ui/play/game_page.h"
#include "ui/shell/topics.h"

namespace sanban::ui {

PracticeGuide::PracticeGuide(LibraryService& service, Navigator& navigator, GameStarter& starter,
                             Services& services, Banner& banner)
    : m_service(service), m_navigator(navigator), m_starter(starter), m_services(services), m_banner(banner) {
    navigator.setPlayerWrapper([this](const PlayerFactory& players) { return withBooks(players); });
    connect(&navigator, &Navigator::pageChanged, this, [this] { m_banner.withdraw(topic::repertoire); });
    connect(&navigator, &Navigator::gamePageMade, this, [this](GamePage& page) {
        connect(&page.model(), &GameModel::finished, &page, [this, &page] {
            if (page.model().isLive() && page.people().ownSide())
                compare(page, false);
        });
    });
}

void PracticeGuide::serve(RepertoiresTab& list, const Presentation& presentation, const Options& options) {
    connect(&list, &RepertoiresTab::shown, this,
            [this, &list, &presentation] { fill(list, presentation.game()); });
    connect(&list, &RepertoiresTab::newWanted, this, [this, &presentation, options] {
        keep(presentation, std::make_shared<Record>(Record{std::string(presentation.game().id()), options}),
             Side::First, [this](const StoredRepertoire& stored) { edit(stored); });
    });
    connect(&list, &RepertoiresTab::chosen, this,
            [this, &list, &presentation](RepertoiresTab::Use wanted, const StoredRepertoire& stored) {
                use(list, presentation, wanted, stored);
            });
}

void PracticeGuide::askToKeep(GamePage& page) {
    const auto then = [this, open = QPointer(&page),
                       revision = page.session().autosave().revision()](const StoredRepertoire& stored) {
        if (!open || open != m_navigator.boardPage())
            return;
        // The study goes on in the repertoire's own file, unless it is a game or has changed meanwhile.
        if (const Autosave& autosave = open->session().autosave();
            !autosave.isOwn() && autosave.revision() == revision)
            edit(stored);
        m_banner.tell(topic::repertoire, tr("“%1” is now among your repertoires.").arg(stored.name),
                      Banner::Tone::Calm,
                      {tr("Show them"), [this, game = &open->presentation()] { emit listWanted(game); }});
    };
    keep(page.presentation(), page.model().snapshot(), page.people().ownSide().value_or(Side::First), then);
}

void PracticeGuide::compare(GamePage& page, bool wasAsked) {
    whenRead(page.model().game(), page, [this, &page, wasAsked](const Repertoires& repertoires) {
        const StoredRepertoire* nearest = nullptr;
        Repertoire::Departure furthest;
        for (const StoredRepertoire& stored : repertoires) {
            const Side side = stored.repertoire->side();
            const auto departure =
                page.people().ownSide().value_or(side) == side || !page.session().autosave().isOwn()
                    ? stored.repertoire->departureOf(page.model().record())
                    : std::nullopt;
            if (departure && (nearest == nullptr || departure->movesFollowed > furthest.movesFollowed)) {
                nearest = &stored;
                furthest = *departure;
            }
        }
        if (&page != m_navigator.boardPage())
            return;
        m_banner.withdraw(topic::repertoire);
        if (nearest != nullptr)
            tellDeparture(page, *nearest, furthest);
        else if (wasAsked)
            page.say(tr("None of your repertoires covers this game."), Notice::Tone::News);
    });
}

void PracticeGuide::tellDeparture(GamePage& page, const StoredRepertoire& stored,
                                  const Repertoire::Departure& departure) {
    const Presentation& presentation = page.presentation();
    const auto state = stateAt(presentation.game(), page.model().record(), departure.node);
    QStringList prepared;
    for (const Move move : departure.prepared)
        prepared += notationOf(presentation, *state, move);
    QString text = tr("The game followed “%1” as far as it could, up to move %2.")
                       .arg(stored.name, QString::number(departure.movesFollowed));
    if (departure.played && !prepared.isEmpty()) {
        text = (state->sideToMove() == stored.repertoire->side()
                    ? tr("You left “%1” at move %2, with %3. You had prepared %4.")
                    : tr("Your opponent left “%1” at move %2, with %3. You had expected %4."))
                   .arg(stored.name, QString::number(departure.movesFollowed + 1),
                        notationOf(presentation, *state, *departure.played), prepared.join(" / "));
    }
    const auto show = [open = QPointer(&page), departure, text] {
        if (!open)
            return;
        if (open->model().mode() == GameModel::Mode::Play)
            open->model().study();
        open->model().goTo(departure.node);
        open->view().showMarkup(markupOfMoves(departure.prepared));
        open->say(text, Notice::Tone::News);
    };
    m_banner.tell(topic::repertoire, text, Banner::Tone::Calm, {tr("Show it"), show});
}

RepertoireFolder PracticeGuide::folderOf(const Game& game) const {
    return {m_services.profiles.folder(), game, m_service.io().catalog()};
}

void PracticeGuide::whenRead(const Game& game, QObject& context,
                             const std::function<void(const Repertoires&)>& then) {
    GameStore& store = m_services.store();
    const auto read = store.run([folder = folderOf(game)] {
        QStringList troubles;
        Repertoires repertoires = folder.all(troubles);
        return std::pair(std::move(repertoires), troubles);
    });
    store.whenDone(read, &context, [this, then](const std::pair<Repertoires, QStringList>& contents) {
        for (const QString& trouble : contents.second)
            m_banner.tell(topic::storage, trouble);
        then(contents.first);
    });
}

void PracticeGuide::fill(RepertoiresTab& list, const Game& game) {
    whenRead(game, list, [this, &list](const Repertoires& repertoires) {
        m_services.store().whenDone(m_services.store().progress(), &list,
                                    [&list, repertoires](const Progress& progress) {
                                        list.setRepertoires(repertoires, progress.achievements.attempts);
                                    });
    });
}

void PracticeGuide::use(RepertoiresTab& list, const Presentation& presentation, RepertoiresTab::Use use,
                        const StoredRepertoire& stored) {
    switch (use) {
    case RepertoiresTab::Use::Edit:
        return edit(stored);
    case RepertoiresTab::Use::Drill:
        return drill(presentation, stored);
    case RepertoiresTab::Use::Play:
        return m_starter.askToPractise(presentation, stored.repertoire->record().options, {},
                                       BookSource{.repertoire = stored.id, .title = stored.name},
                                       stored.repertoire->side());
    case RepertoiresTab::Use::Remove:
        break;
    }
    confirm(&list, tr("Delete the repertoire “%1”? This cannot be undone.").arg(stored.name), tr("Delete"),
            [this, &list, &presentation, file = stored.file] {
                GameStore& store = m_services.store();
                store.whenDone(store.run([file] { RepertoireFolder::remove(file); }), &list,
                               [this, &list, &presentation] { fill(list, presentation.game()); });
            });
}

void PracticeGuide::keep(const Presentation& presentation, const SharedRecord& record, Side side,
                         const std::function<void(const StoredRepertoire&)>& then) {
    auto* dialog = new RepertoireDialog(presentation, side, &m_navigator);
    connect(dialog, &QDialog::accepted, this, [=, this, folder = folderOf(presentation.game())] {
        m_navigator.whenLoaded(m_services.store().run([=, name = dialog->name(), chosen = dialog->side()] {
            return folder.add(*record, name, chosen);
        }),
                               then);
    });
    dialog->open();
}

void PracticeGuide::edit(const StoredRepertoire& stored) {
    const auto record = std::make_shared<const Record>(stored.repertoire->record());
    emit studyWanted(*record, {.file = stored.file, .fileVersion = {stored.digest, record}});
}

void PracticeGuide::drill(const Presentation& presentation, const StoredRepertoire& stored) {
    m_navigator.whenLoaded(m_services.store().progress(), [=, this, &presentation](const Progress& progress) {
        const DrillSchedule schedule(*stored.repertoire, progress.achievements.attempts,
                                     QDateTime::currentDateTimeUtc());
        auto* page = new DrillPage(stored, schedule, presentation, m_services);
        connect(page, &DrillPage::nextWanted, this,
                [=, this, &presentation] { drill(presentation, stored); });
        connect(page, &DrillPage::listWanted, this,
                [this, &presentation] { emit listWanted(&presentation); });
        m_navigator.showBoard(page);
    });
}

PlayerFactory PracticeGuide::withBooks(const PlayerFactory& players) {
    return [this, players](const Record& record, Side seat) -> std::unique_ptr<Player> {
        const auto source = BookSource::of(record);
        if (!source || record.seats[indexOf(seat)].isHuman())
            return players(record, seat);
        auto player = std::make_unique<BookPlayer>(players(record, seat), bookOf(*source, record),
                                                   m_services.pace.againstPerson);
        // After the move, which would otherwise clear the notice.
        connect(player.get(), &BookPlayer::leftBook, this, [this, player = player.get()] {
            connect(
                player, &Player::moved, this,
                [this] {
                    if (BoardPage* page = m_navigator.boardPage())
                        page->say(tr("The computer is out of its book, and now thinks for itself."),
                                  Notice::Tone::News);
                },
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        });
        return player;
    };
}

BookPlayer::Book PracticeGuide::bookOf(const BookSource& source, const Record& record) {
    using Position = std::shared_ptr<const State>;
    if (source.repertoire.isEmpty()) {
        if (source.isOwnGames)
            m_service.updateOwnGames();
        return [this, source, options = record.options](const Position& state) {
            return m_service.run(source.isOwnGames,
                                 [=, random = Random(m_services.random.next())](Library& library) mutable {
                                     return bookMove(library, source.filter, options, *state, random);
                                 });
        };
    }
    // The store works in order, so the repertoire has been read by the time that a move is asked for.
    GameStore& store = m_services.store();
    const auto read = store.run([folder = folderOf(m_service.io().catalog().game(record.game)),
                                 id = source.repertoire] { return folder.read(id).repertoire; });
    // This only tells of a failure. Watching `read` itself would take its result away.
    store.whenDone(store.run([read] { static_cast<void>(read.result()); }), this, [] {});
    return [this, &store, read](const Position& state) {
        return store.run([=, random = Random(m_services.random.next())]() mutable {
            const std::vector<Move> moves = read.result()->movesAt(*state);
            return moves.empty() ? std::nullopt : std::optional(moves[random.below(moves.size())]);
        });
    };
}

} // namespace sanban::ui
