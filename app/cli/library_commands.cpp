#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_input.h"
#include "app/games.h"
#include "app/openings.h"
#include "core/game/replay.h"
#include "core/library/exporter.h"
#include "core/library/importer.h"
#include "core/support/folders.h"
#include "core/support/words.h"

namespace sanban::cli {
namespace {

void addFilterOptions(Invocation& invocation) {
    invocation.addGameOptions();
    invocation.addOption({"collection", "Only the games of this collection.", "NAME"});
    invocation.addOption({"player", "Only games whose player's name holds these words.", "NAME"});
    invocation.addOption({"side", "The side that the player held: first or second.", "SIDE"});
    invocation.addOption({"event", "Only games whose event holds these words.", "TEXT"});
    invocation.addOption({"years", "A year, or a range such as 1990-2000 or 2015-.", "A-B"});
    invocation.addOption(
        {"result", "The winner: first, second or draw. With --player, also won or lost.", "RESULT", "any"});
    invocation.addOption({"opening-name",
                          "Only games in the opening with this English name, or in a variation of it.",
                          "NAME"});
}

GameFilter filterFrom(const Invocation& invocation) {
    GameFilter filter{.game = QString::fromUtf8(invocation.game().id()),
                      .player = invocation.value("player"),
                      .event = invocation.value("event")};
    if (invocation.isSet("collection"))
        filter.collection = invocation.value("collection");
    for (const Side side : bothSides) {
        if (invocation.value("side") == QString::fromUtf8(idOf(side)))
            filter.side = side;
    }
    if (invocation.isSet("side") && !filter.side)
        throw UsageError("--side must be first or second, not '" + invocation.value("side") + "'.");
    if (!filter.setYears(invocation.value("years")))
        throw UsageError("--years must be like 1995, 1990-2000 or 2015-, not '" + invocation.value("years") +
                         "'.");
    const auto ending = GameFilter::endingNamed(invocation.value("result"));
    if (!ending)
        throw UsageError("--result must be one of: " + GameFilter::endingIds().join(", ") + '.');
    filter.ending = *ending;
    if (filter.player.isEmpty() && (filter.side || filter.ending >= GameFilter::Ending::PlayerWins))
        throw UsageError("--side, --result won and --result lost need --player.");
    if (invocation.isSet("opening-name")) {
        const OpeningNames names(makeNamedOpenings(), invocation.game(), invocation.gameOptions());
        filter.openings = names.idsMatching(invocation.value("opening-name"));
        if (filter.openings->isEmpty())
            throw UsageError("No opening has the English name '" + invocation.value("opening-name") + "'.");
    }
    return filter;
}

/// Parses the arguments, and gives the games that they ask for, the oldest first.
FoundGames searchAsAsked(Invocation& invocation, Library& library) {
    addFilterOptions(invocation);
    invocation.addOption({"position", "Only games that reached this position line.", "LINE"});
    invocation.parse();
    const GameFilter filter = filterFrom(invocation);
    std::optional<std::uint64_t> position;
    if (invocation.isSet("position")) {
        const Options options = invocation.gameOptions();
        const auto state =
            parsePositionLine(invocation.game(), options, invocation.value("position").toStdString());
        position = PositionHasher(invocation.game(), options).keyOf(*state).hash;
    }
    return library.find(filter, {GameColumn::Date, false}, position);
}

} // namespace

ExitStatus runLibraryAdd(Invocation& invocation) {
    addEncodingOption(invocation);
    invocation.addOption(
        {"collection", "The collection to add to. By default it is named after the files.", "NAME"});
    invocation.parse();
    Library library(libraryFile(), invocation.catalog());
    ProgressLog progress;
    const ImportReport report =
        importGames(library, makeRecordIo(invocation.catalog()), makeNamedOpenings(),
                    {invocation.positionals(), invocation.value("collection"), chosenEncoding(invocation)},
                    progress.monitor("Importing"));
    for (const QString& message : report.warnings + report.errors)
        warn(message);
    if (report.failed > report.errors.size())
        warn(QString("Further failures: %1.").arg(report.failed - report.errors.size()));
    printJson({{"collection", report.collection},
               {"added", report.added},
               {"duplicates", report.duplicates},
               {"failed", report.failed},
               {"skipped_files", report.skippedFiles}});
    return report.failed > 0 ? BadInput : Success;
}

ExitStatus runLibraryFind(Invocation& invocation) {
    Library library(libraryFile(), invocation.catalog());
    const FoundGames games = searchAsAsked(invocation, library);
    for (int index = 0; index < games.size(); ++index)
        printJson(jsonOfGame(library.load(games.at(index)), invocation.game()));
    return Success;
}

ExitStatus runLibraryExport(Invocation& invocation) {
    Library library(libraryFile(), invocation.catalog());
    const FoundGames games = searchAsAsked(invocation, library);
    ProgressLog progress;
    const QStringList losses = exportGames(library, makeRecordIo(invocation.catalog()), games,
                                           invocation.positional(1), progress.monitor("Exporting"));
    if (!losses.isEmpty())
        warn("This format does not keep: " + losses.join(", ") + '.');
    printJson({{"exported", games.size()}});
    return Success;
}

ExitStatus runLibraryList(Invocation& invocation) {
    invocation.parse();
    for (const CollectionInfo& collection : Library(libraryFile(), invocation.catalog()).collections())
        printJson({{"collection", collection.name}, {"game", collection.game}, {"games", collection.size}});
    return Success;
}

ExitStatus runLibraryRename(Invocation& invocation) {
    invocation.parse();
    Library library(libraryFile(), invocation.catalog());
    library.writer().renameCollection(invocation.positional(0), invocation.positional(1));
    return Success;
}

ExitStatus runLibraryRemove(Invocation& invocation) {
    invocation.parse();
    Library library(libraryFile(), invocation.catalog());
    ProgressLog progress;
    printJson({{"removed",
                library.writer().removeCollection(invocation.positional(0), progress.monitor("Removing"))}});
    return Success;
}

ExitStatus runExplore(Invocation& invocation) {
    addFilterOptions(invocation);
    invocation.parse();
    const GameFilter filter = filterFrom(invocation);
    const Options options = invocation.gameOptions();
    const OpeningNames names(makeNamedOpenings(), invocation.game(), options);
    PositionHasher hasher(invocation.game(), options);
    Library library(libraryFile(), invocation.catalog());
    return answerPositionLines(invocation, [&](const State& state) {
        const Exploration found = library.explore(filter, options, state);
        QJsonObject played;
        QJsonObject results;
        for (const auto& [move, counts] : found.lines) {
            const auto text = QString::fromStdString(state.moveText(move));
            played[text] = counts.games();
            results[text] =
                QJsonArray{counts[Result::FirstWins], counts[Result::Draw], counts[Result::SecondWins]};
        }
        QJsonObject answer{{"games", found.results.games()}, {"played", played}, {"results", results}};
        if (const auto name = names.nameAt(hasher.keyOf(state).hash))
            answer["opening"] = wordsOf(*name);
        return answer;
    });
}

} // namespace sanban::cli
