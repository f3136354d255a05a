#include "app/openings.h"
#include "core/game/orientation.h"
#include "core/library/book.h"
#include "core/library/exporter.h"
#include "core/library/importer.h"
#include "core/library/own_games.h"
#include "core/record/text.h"
#include "tests/support/random_games.h"

#include <QTemporaryDir>

#include <future>
#include <set>

using namespace sanban;

namespace {

/// A library in a folder of its own.
struct Shelf {
    QTemporaryDir folder;
    QString file = folder.filePath("library.sqlite");
    Library library{file, allGames()};

    int add(const std::vector<Record>& records, const QString& collection = "test") {
        GameIndexer indexer(allGames(), makeNamedOpenings());
        std::vector<IndexedGame> games;
        games.reserve(records.size());
        for (const Record& record : records)
            games.push_back(indexer.index(record));
        return library.writer().add(collection, games);
    }

    ImportReport importPaths(const QStringList& paths, const Monitor& monitor = {}) {
        return importGames(library, makeRecordIo(allGames()), makeNamedOpenings(), {paths}, monitor);
    }

    QStringList blackPlayers(const GameFilter& filter, GameOrder order = {GameColumn::First, false}) {
        const FoundGames found = library.find(filter, order);
        QStringList names;
        for (int index = 0; index < found.size(); ++index)
            names += found.at(index).names[0];
        return names;
    }
};

Record othelloGame(std::string_view moves, const char* black, const char* white, const char* event = "",
                   const char* date = "") {
    Record record = recordOf("othello", moves);
    record.seats = {Seat{black}, Seat{white}};
    record.info = {{"event", event}, {"date", date}};
    return record;
}

std::vector<Record> randomGames(const Game& game, int count, int seed = 1) {
    Random random(seed);
    std::vector<Record> games;
    games.reserve(count);
    for (int index = 0; index < count; ++index)
        games.push_back(randomGame(game, random, index % 3 == 0 ? "Aki" : "Ben",
                                   "No. " + std::to_string(seed * 1000 + index)));
    return games;
}

/// By a plain replay: for each position's hash, the results of the games that went on to each next hash.
using Census = std::map<std::uint64_t, std::map<std::uint64_t, Results>>;

Census censusOf(const Game& game, const std::vector<Record>& records, const std::string& first = {}) {
    Census census;
    for (const Record& record : records) {
        if (!first.empty() && record.seats[0].name != first)
            continue;
        const Result result = stateAt(game, record, record.current)->outcome().result;
        const auto state = game.start({});
        std::set<std::uint64_t> seen;
        for (const std::string& move : mainMoves(record)) {
            const std::uint64_t before = game.positionKey(*state).hash;
            state->play(*state->parseMove(move));
            if (seen.insert(before).second)
                ++census[before][game.positionKey(*state).hash][result];
        }
    }
    return census;
}

std::map<std::uint64_t, Results> explored(Library& library, const GameFilter& filter, const Game& game,
                                          const State& state) {
    std::map<std::uint64_t, Results> byNextPosition;
    for (const auto& [move, results] : library.explore(filter, {}, state).lines) {
        const auto next = state.clone();
        next->play(move);
        byNextPosition[game.positionKey(*next).hash] = results;
    }
    return byNextPosition;
}

QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const RecordError& error) {
        return error.message();
    }
    return {};
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theExplorerAgreesWithAPlainReplay_data() { addRowForEachGame(); }
    void theExplorerAgreesWithAPlainReplay() {
        const Game& game = fetchGame();
        const QString id = QString::fromUtf8(game.id());
        Shelf shelf;
        std::vector<Record> kept = randomGames(game, 200);
        QCOMPARE(shelf.add(kept), 200);
        QCOMPARE(shelf.add(randomGames(game, 30, 2), "passing"), 30);
        const std::vector<Record> later = randomGames(game, 40, 3);
        QCOMPARE(shelf.add(later), 40);
        kept.insert(kept.end(), later.begin(), later.end());
        shelf.library.writer().compact({});
        QCOMPARE(shelf.library.writer().removeCollection("passing", {}), 30);
        const std::vector<Record> last = randomGames(game, 5, 4);
        shelf.add(last);
        kept.insert(kept.end(), last.begin(), last.end());

        Census all = censusOf(game, kept);
        Census akis = censusOf(game, kept, "Aki");
        for (const int index : {0, 201, 244}) {
            Record turned = kept[index];
            turnRecord(game, turned, symmetriesOf(game, turned).back());
            const std::vector<NodeId> line = turned.tree.mainLine();
            for (const NodeId node : std::span(line).first(line.size() - 1)) {
                const auto state = stateAt(game, turned, node);
                const std::uint64_t hash = game.positionKey(*state).hash;
                QVERIFY(!all[hash].empty());
                QVERIFY(explored(shelf.library, {id}, game, *state) == all[hash]);
                QVERIFY(explored(shelf.library, {id, {}, "aki", Side::First}, game, *state) == akis[hash]);
            }
        }
    }

    void gamesComeBackWhole_data() { addRowForEachGame(); }
    void gamesComeBackWhole() {
        const Game& game = fetchGame();
        std::vector<Record> games = randomGames(game, 2);
        games[0].info = {{"event", "Open"}, {"place", "東京"}};
        games[1].tree.setComment(1, "A note");
        Shelf shelf;
        shelf.add(games);
        const FoundGames found =
            shelf.library.find({QString::fromUtf8(game.id())}, {GameColumn::First, false});
        QCOMPARE(found.size(), 2);
        for (int index = 0; index < 2; ++index) {
            const Record loaded = shelf.library.load(found.at(index));
            QCOMPARE(mainMoves(loaded), mainMoves(games[index]));
            QVERIFY(loaded.seats == games[index].seats);
            QVERIFY(loaded.info == games[index].info);
            QCOMPARE(loaded.tree[1].comment, games[index].tree[1].comment);
        }
    }

    void theSameMovesPlayersEventAndDateAreOneGame() {
        Shelf shelf;
        QCOMPARE(shelf.add({othelloGame("f5 d6", "Aki", "Ben", "Open", "2020")}), 1);
        QCOMPARE(shelf.add({othelloGame("e6 f4", "AKI", "Ben", "Open", "2020")}, "other"), 0);
        QCOMPARE(shelf.add({othelloGame("f5 f6", "Aki", "Ben", "Open", "2020"),
                            othelloGame("f5 d6", "Ben", "Aki", "Open", "2020"),
                            othelloGame("f5 d6", "Aki", "Ben", "Cup", "2020"),
                            othelloGame("f5 d6", "Aki", "Ben", "Open", "2021")}),
                 4);
        QCOMPARE(shelf.library.writer().removeCollection("test", {}), 4);
        QCOMPARE(shelf.blackPlayers({"othello"}), QStringList{"Aki"});
    }

    void searchesAndSorts() {
        Shelf shelf;
        shelf.add({othelloGame(shortestOthelloGame, "Émile Zoé", "Bjørn", "Paris Open", "1999-05-01"),
                   othelloGame("f5 d6 c3 d3 c4 f4 f6", "BJORN", "高橋", "名人戦", "2010"),
                   othelloGame("d3 c3 c4 e3 f4", "Carl", "Zoe", "Open de Lyon")});
        const auto openings =
            OpeningNames(makeNamedOpenings(), allGames().game("othello"), {}).idsMatching("tiger");
        QCOMPARE(shelf.blackPlayers({"othello", {}, "zoe"}), (QStringList{"Carl", "Émile Zoé"}));
        QCOMPARE(shelf.blackPlayers({"othello", {}, "ZOÉ, emi"}), QStringList{"Émile Zoé"});
        QCOMPARE(shelf.blackPlayers({"othello", {}, "bjorn", Side::Second}), QStringList{"Émile Zoé"});
        QCOMPARE(shelf.blackPlayers({"othello", {}, "高"}), QStringList{"BJORN"});
        QCOMPARE(shelf.blackPlayers({.game = "othello", .event = "ｏｐｅｎ"}).size(), 2);
        QCOMPARE(shelf.blackPlayers({.game = "othello", .lastYear = 2005}), QStringList{"Émile Zoé"});
        QCOMPARE(shelf.blackPlayers({.game = "othello", .firstYear = 2000}), QStringList{"BJORN"});
        QCOMPARE(shelf.blackPlayers(
                     {.game = "othello", .player = "bjorn", .ending = GameFilter::Ending::PlayerLoses}),
                 QStringList{"Émile Zoé"});
        QCOMPARE(shelf.blackPlayers({.game = "othello", .openings = openings}), QStringList{"BJORN"});
        QCOMPARE(shelf.blackPlayers({"othello"}, {GameColumn::Moves, true}),
                 (QStringList{"Émile Zoé", "BJORN", "Carl"}));
        QCOMPARE(shelf.blackPlayers({"othello"}, {GameColumn::Date, false}),
                 (QStringList{"Carl", "Émile Zoé", "BJORN"}));
        QCOMPARE(shelf.blackPlayers({"gomoku"}), QStringList());
    }

    void aPersonsTextStaysText() {
        const QString name = "x'); DROP TABLE games; -- %_";
        Shelf shelf;
        shelf.add({othelloGame("f5", qPrintable(name), "Ben"), othelloGame("f5", "Aki", "Ben")}, name);
        QCOMPARE(shelf.blackPlayers({"othello", name, "%"}), QStringList{name});
        shelf.library.writer().renameCollection(name, name + '"');
        QCOMPARE(shelf.library.collections().at(0).name, name + '"');
        QVERIFY(
            failureOf([&] { shelf.library.writer().renameCollection(name, "a"); }).contains("no collection"));
        QVERIFY(failureOf([&] {
                    shelf.library.writer().renameCollection(name + '"', " ");
                }).contains("needs a name"));
    }

    void importsAFolderAndTellsWhatFailed() {
        Shelf shelf;
        const QString folder = shelf.folder.filePath("Club");
        QDir().mkpath(folder + "/deeper");
        writeBytes(folder + "/a.ggf", "(;GM[Othello]B[f5];)(;GM[Othello]B[a1];)(;GM[Othello]B[f5];)");
        writeBytes(folder + "/deeper/b.sgf", "(;GM[4];B[hh])");
        writeBytes(folder + "/deeper/broken.sgf", "\x01\x02");
        writeBytes(folder + "/photo.jpg", "");
        const ImportReport report = shelf.importPaths({folder});
        QCOMPARE(report.collection, "Club");
        QCOMPARE(report.added, 2);
        QCOMPARE(report.duplicates, 1);
        QCOMPARE(report.failed, 2);
        QCOMPARE(report.skippedFiles, 1);
        QVERIFY2(report.errors.last().contains("broken.sgf"), qPrintable(report.errors.last()));
        QCOMPARE(shelf.library.collections().size(), 2);

        StopFlag stop;
        stop = true;
        QVERIFY(failureOf([&] { shelf.importPaths({folder}, {&stop}); }).contains("cancelled"));
    }

    void exportedGamesAreTheSameGames() {
        Shelf shelf;
        shelf.add(randomGames(allGames().game("othello"), 5));
        const FoundGames games = shelf.library.find({"othello"});
        const RecordIo io = makeRecordIo(allGames());
        QDir().mkpath(shelf.folder.filePath("out"));
        for (const QString& path : {shelf.folder.filePath("out"), shelf.folder.filePath("out.ggf")}) {
            exportGames(shelf.library, io, games, path);
            const ImportReport report = shelf.importPaths({path});
            QCOMPARE(report.added, 0);
            QCOMPARE(report.duplicates, 5);
        }
        QVERIFY(failureOf([&] {
                    exportGames(shelf.library, io, games, shelf.folder.filePath("a.sanban"));
                }).contains("only one game"));
    }

    void twoCopiesShareIt() {
        Shelf shelf;
        const std::vector<Record> games = randomGames(allGames().game("othello"), 40);
        const auto addEach = [&] {
            Library other(shelf.file, allGames());
            GameIndexer indexer(allGames(), {});
            int added = 0;
            for (const Record& game : games)
                added += other.writer().add("shared", std::array{indexer.index(game)});
            return added;
        };
        QCOMPARE(shelf.library.find({"othello"}).size(), 0);
        auto first = std::async(std::launch::async, addEach);
        auto second = std::async(std::launch::async, addEach);
        QCOMPARE(first.get() + second.get(), 40);
        QCOMPARE(shelf.library.find({"othello"}).size(), 40);
        QCOMPARE(shelf.library.collections().at(0).size, 40);
    }

    void aDamagedFileIsSetAside_data() {
        QTest::addColumn<int>("keptBytes");
        QTest::newRow("not a database") << 0;
        QTest::newRow("bad pages") << 8192;
    }

    void aDamagedFileIsSetAside() {
        QFETCH(int, keptBytes);
        Shelf source;
        source.add(randomGames(allGames().game("othello"), 20));
        source.library = Library(source.file, allGames());
        QByteArray bytes = readBytes(source.file);
        std::fill(bytes.begin() + keptBytes, bytes.end(), 'x');
        Shelf shelf;
        writeBytes(shelf.file, bytes);
        QVERIFY(failureOf([&] { shelf.library.find({"othello"}); }).contains("set aside"));
        const QFileInfoList aside = QDir(shelf.folder.path()).entryInfoList({"*.damaged-*[0-9]"});
        QCOMPARE(aside.size(), 1);
        QCOMPARE(readBytes(aside.first().filePath()), bytes);
        QCOMPARE(shelf.add({othelloGame("f5", "Aki", "Ben")}), 1);
    }

    void aNewerFileIsLeftAlone() {
        Shelf shelf;
        Database(shelf.file).run("PRAGMA user_version = 2");
        const QByteArray before = readBytes(shelf.file);
        QVERIFY(failureOf([&] { shelf.add({othelloGame("f5", "Aki", "Ben")}); }).contains("newer version"));
        QCOMPARE(readBytes(shelf.file), before);
    }

    void version1StillOpens() {
        Shelf shelf;
        writeBytes(shelf.file, readBytes(SANBAN_SOURCE_DIR "/tests/fixtures/library/version-1.sqlite"));
        const Game& game = allGames().game("othello");
        const Exploration found =
            shelf.library.explore({"othello"}, {}, *parsePositionLine(game, {}, "startpos moves e6"));
        QCOMPARE(found.results.games(), 2);
        QCOMPARE(found.lines.size(), 2);
        QCOMPARE(shelf.blackPlayers({"othello", "Club"}), (QStringList{"Aki", "Ben"}));
        QCOMPARE(mainMoves(shelf.library.load(shelf.library.find({"othello", {}, "aki", Side::First}).at(0))),
                 (std::vector<std::string>{"f5", "d6", "c3"}));
        QCOMPARE(shelf.library.explore({"gomoku"}, {}, *allGames().game("gomoku").start({})).results.games(),
                 1);
    }

    void aFullDiskLeavesItWhole() {
        Shelf shelf;
        const Game& game = allGames().game("othello");
        shelf.add(randomGames(game, 10));
        // SQLite then fails exactly as it does on a full disk.
        LibraryFile file(shelf.file);
        file.use(Transaction::Kind::Read,
                 [](const Database& database) { return database.run("PRAGMA max_page_count = 1"); });
        GameIndexer indexer(allGames(), {});
        std::vector<IndexedGame> more;
        for (const Record& record : randomGames(game, 100, 2))
            more.push_back(indexer.index(record));
        QVERIFY(failureOf([&] { LibraryWriter(file).add("more", more); }).contains("The disk is full"));
        QCOMPARE(shelf.library.collections().size(), 1);
        QCOMPARE(shelf.library.explore({"othello"}, {}, *game.start({})).results.games(), 10);
        QCOMPARE(shelf.library.writer().add("more", more), 100);
    }

    void ownGamesFollowTheHistory() {
        Shelf shelf;
        QStringList loaded;
        const auto mirror = [&](const std::vector<OwnGame>& games) {
            mirrorOwnGames(shelf.library, {allGames(), {}}, games, [&](const QString& key) {
                loaded += key;
                return std::optional(recordOf("othello", shortestOthelloGame));
            });
        };
        mirror({{"a", {"Aki", "Ben"}}, {"b", {"Ben", "Aki"}}});
        mirror({{"b", {"Ben", "Aki"}}, {"c", {"Carl", "Aki"}}});
        QCOMPARE(loaded, (QStringList{"a", "b", "c"}));
        QCOMPARE(shelf.blackPlayers({"othello"}), (QStringList{"Ben", "Carl"}));
        QCOMPARE(shelf.library.find({"othello", {}, "carl"}).at(0).source, "c");
    }

    void aBookPlaysOnlyThatPlayersMoves() {
        Shelf shelf;
        shelf.add({othelloGame("f5 d6", "Ben", "Aki"), othelloGame("f5 f6", "Aki", "Ben"),
                   othelloGame("f5 f4", "Ben", "Carl")});
        Record record = recordOf("othello", "e6");
        BookSource{{}, false, {"othello", "test", "aki"}}.storeIn(record);
        const GameFilter filter = BookSource::of(record).value().filter;
        const auto state = stateAt(allGames().game("othello"), record, record.current);
        Random random(1);
        std::set<std::string> akis;
        std::set<std::string> anyones;
        for (int round = 0; round < 30; ++round) {
            akis.insert(state->moveText(bookMove(shelf.library, filter, {}, *state, random).value()));
            anyones.insert(state->moveText(bookMove(shelf.library, {"othello"}, {}, *state, random).value()));
        }
        QCOMPARE(akis, std::set<std::string>{"f4"});
        QCOMPARE(anyones, (std::set<std::string>{"d6", "f4", "f6"}));
        state->play(*state->parseMove("f4"));
        QVERIFY(!bookMove(shelf.library, filter, {}, *state, random));
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
