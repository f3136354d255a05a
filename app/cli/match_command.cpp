#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/sessions.h"
#include "app/games.h"
#include "core/game/pairs.h"
#include "core/game/replay.h"
#include "core/model/engine_player.h"
#include "core/protocol/outside_engine.h"
#include "core/search/level.h"
#include "core/support/folders.h"

#include <QFileInfo>
#include <QProcess>
#include <QTextStream>

#include <cmath>
#include <iostream>

namespace sanban::cli {
namespace {

std::vector<std::string> readOpenings(const QString& name) {
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(("Cannot read " + name + ": " + file.errorString()).toStdString());
    std::vector<std::string> lines;
    for (const QString& line : QTextStream(&file).readAll().split('\n')) {
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed().toStdString());
    }
    if (lines.empty())
        throw std::runtime_error((name + " holds no position line.").toStdString());
    return lines;
}

/// `engine:NAME` is one of those added in the window, and `PROTOCOL:COMMAND` any other.
std::optional<EngineProfile> outsidePlayer(const QString& player, const Game& game) {
    if (player.toStdString().starts_with(outsidePrefix))
        return profileOf(makeProtocols(), EngineProfile::listIn(settingsFile()), game, player.toStdString());
    if (!player.contains(':'))
        return std::nullopt;
    QStringList words = QProcess::splitCommand(player.section(':', 1));
    EngineProfile profile{QFileInfo(words.value(0)).fileName(), player.section(':', 0, 0), words.value(0)};
    if (words.isEmpty() || !profile.plays(makeProtocols(), game))
        throw UsageError("'" + player + "' is not one of this game's protocols, a colon and a command.");
    for (QString& word : words.mid(1))
        profile.arguments += '"' + word.replace('"', R"(""")") + "\" ";
    return profile;
}

struct Contestant {
    PlayerId id;
    std::shared_ptr<Thinker> thinker;
};

Contestant contestantOf(const std::string& player, const Game& game, const Options& options) {
    const auto profile = outsidePlayer(QString::fromStdString(player), game);
    if (!profile) {
        if (levelOf(player) == topLevel)
            prepareEngine(game);
        return {PlayerId::parse(player), std::make_shared<Thinker>(game)};
    }
    const auto createEngine = [&game, profile, options](const PlayerId& /*player*/) {
        return createOutsideEngine(makeProtocols(), *profile, game, options);
    };
    return {PlayerId::parse(profile->player()), std::make_shared<Thinker>(game, Request(), createEngine)};
}

/// JSON has no infinity, so the Elo of a clean sweep is null.
QJsonValue eloValue(double score) {
    const double elo = eloOf(score);
    return std::isfinite(elo) ? QJsonValue(static_cast<int>(std::lround(elo))) : QJsonValue();
}

QJsonArray eloValues(Interval interval) {
    return {eloValue(interval.low), eloValue(interval.high)};
}

Sprt parseSprt(const QString& text) {
    constexpr double mostElo = 1000;
    const auto eloIn = [](const QString& word) {
        bool isNumber = false;
        const double elo = word.toDouble(&isNumber);
        return isNumber && std::abs(elo) <= mostElo ? std::optional(elo) : std::nullopt;
    };
    const auto elo0 = eloIn(text.section(',', 0, 0));
    const auto elo1 = eloIn(text.section(',', 1));
    if (!elo0 || !elo1 || *elo0 >= *elo1)
        throw UsageError(
            "--sprt must be two Elo differences from -1000 to 1000, the smaller first, as in 0,20.");
    return {*elo0, *elo1};
}

QJsonObject sprtValue(const Sprt& sprt, const Pairs& pairs) {
    const Sprt::Result result = sprt.resultOf(pairs);
    return {{"elo0", sprt.elo0},
            {"elo1", sprt.elo1},
            {"llr", sprt.logLikelihoodRatio(pairs)},
            {"bound", Sprt::bound()},
            {"result", result == Sprt::Result::AcceptElo1   ? "elo1"
                       : result == Sprt::Result::AcceptElo0 ? "elo0"
                                                            : "undecided"}};
}

} // namespace

ExitStatus runMatch(Invocation& invocation) {
    constexpr int mostGames = 1'000'000;
    constexpr int usualSprtGames = 20'000;
    constexpr int mostRandomMoves = 100;
    invocation.addOption(
        {"first", "The player whose score is printed. It moves first in every other game.", "P"});
    invocation.addOption(
        {"second", "Its opponent. Either may be engine:NAME, added in the window, or PROTOCOL:COMMAND.",
         "P"});
    invocation.addOption(
        {"games", "How many games. The default is 100, or with --sprt at most 20000.", "N", "100"});
    invocation.addOption({"sprt",
                          "Stop once it is clear which of two Elo differences is the likelier, as in 0,20.",
                          "ELO0,ELO1"});
    invocation.addOption(
        {"openings", "Position lines to start from, each played with both colours.", "FILE"});
    invocation.addOption({"random-moves",
                          "With no --openings: random moves to start with. The default is 2, or none in a "
                          "game that has balanced openings.",
                          "N"});
    invocation.addGameOptions();
    invocation.addSearchOptions();
    invocation.parse();
    const Game& game = invocation.game();
    const auto playerOf = [&](const QString& option) {
        return invocation.value(option).contains(':') ? invocation.value(option).toStdString()
                                                      : invocation.player(option);
    };
    const std::array players{playerOf("first"), playerOf("second")};
    Request request = invocation.request();

    Match match{invocation.gameOptions()};
    match.games = Invocation::number("--games", invocation.value("games"), 1, mostGames);
    std::optional<Sprt> sprt;
    if (invocation.isSet("sprt")) {
        sprt = parseSprt(invocation.value("sprt"));
        match.games = invocation.isSet("games") ? match.games : usualSprtGames;
    }
    int randomMoves = game.balancedOpenings().empty() ? 2 : 0;
    if (invocation.isSet("random-moves")) {
        if (invocation.isSet("openings"))
            throw UsageError("Give --openings or --random-moves, not both.");
        randomMoves =
            Invocation::number("--random-moves", invocation.value("random-moves"), 0, mostRandomMoves);
    }
    match.openings = invocation.isSet("openings") ? readOpenings(invocation.value("openings"))
                                                  : matchOpenings(game, match.options, (match.games + 1) / 2,
                                                                  randomMoves, request.seed);

    Random seeds(request.seed);
    const auto nextRequest = [&] {
        request.seed = seeds.next();
        return request;
    };
    // Each contestant keeps its own engine from game to game.
    const std::array contestants{contestantOf(players[0], game, match.options),
                                 contestantOf(players[1], game, match.options)};
    match.playOut = [&](MatchGame& current) {
        Record record = recordOfPositionLine(game, match.options, current.opening);
        const auto contestantAt = [&](Side seat) -> const Contestant& {
            return contestants[seat == current.playerSide ? 0 : 1];
        };
        for (const Side seat : bothSides)
            record.seats[indexOf(seat)].player = contestantAt(seat).id.text();
        const auto createPlayer = [&](const Record& /*record*/, Side seat) {
            const auto& [id, thinker] = contestantAt(seat);
            return std::make_unique<EnginePlayer>(game, id, thinker, Milliseconds(0), nextRequest);
        };
        GameSession session(game, std::move(record), {createPlayer});
        waitForComputers(session);
        current.state = session.model().headState().clone();
    };
    Pairs pairs;
    match.afterGame = [&](const MatchGame&, const Tally& tally) {
        pairs.update(tally);
        std::cerr << "Game " << tally.games() << " of " << match.games << ": +" << tally.wins << " ="
                  << tally.draws << " -" << tally.losses;
        if (sprt)
            std::cerr << ", LLR " << QString::number(sprt->logLikelihoodRatio(pairs), 'f', 2).toStdString();
        std::cerr << '\n';
    };
    match.isDecided = [&] { return sprt && sprt->resultOf(pairs) != Sprt::Result::Undecided; };

    const Tally tally = match.play(game);
    QJsonArray pairCounts;
    for (const int count : pairs.counts)
        pairCounts.append(count);
    QJsonObject answer{
        {"players", QJsonArray{QString::fromStdString(players[0]), QString::fromStdString(players[1])}},
        {"wins", tally.wins},
        {"draws", tally.draws},
        {"losses", tally.losses},
        {"score", tally.score()},
        {"elo", eloValue(tally.score())},
        {"interval", eloValues(tally.interval())},
        {"pairs", pairCounts},
        {"pairInterval", eloValues(pairs.interval())}};
    if (sprt)
        answer["sprt"] = sprtValue(*sprt, pairs);
    printJson(answer);
    return Success;
}

} // namespace sanban::cli
