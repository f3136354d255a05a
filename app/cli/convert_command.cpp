#include "app/cli/commands.h"
#include "app/cli/record_input.h"
#include "app/games.h"

#include <QFileInfo>

#include <iostream>

namespace sanban::cli {
namespace {

/// The games of the input that are to be written.
struct Selection {
    std::vector<int> games;
    int goodGames = 0; ///< More than those, if the output holds only one.
    bool hasBadGames = false;
    QString outputEncoding;
};

/// Reads the games from `first` up to `end`, and reports the bad ones.
Selection select(const Collection& games, int first, int end, const RecordIo& io, const QString& out,
                 WarningLog& warnings, const Monitor& monitor) {
    Selection selection;
    bool holdsMany = true;
    for (int index = first; index < end; ++index) {
        monitor.report(1.0 * (index - first) / (end - first));
        const LoadedGame game = games.read(index);
        if (game.fault) {
            std::cerr << "sanban-cli: " << game.fault->error.what() << '\n';
            selection.hasBadGames = true;
            continue;
        }
        const bool isFirst = selection.goodGames++ == 0;
        if (isFirst) {
            holdsMany = io.holdsManyGames(game.record.game, out);
            selection.outputEncoding = io.formatFor(game.record.game, out).encoding;
        }
        if (isFirst || holdsMany) {
            selection.games.push_back(index);
            warnings.add(index, game);
        }
    }
    return selection;
}

[[noreturn]] void refuseToReplace(const QString& file, const QString& loss) {
    throw RecordError(QString("%1: Replacing this file would lose %2. Choose another name.").arg(file, loss));
}

} // namespace

ExitStatus runConvert(Invocation& invocation) {
    invocation.addOption({"number", "Convert only game N of the file, counting from 1.", "N"});
    addEncodingOption(invocation);
    invocation.parse();
    const QString in = invocation.positional(0);
    const QString out = invocation.positional(1);
    const RecordIo io = makeRecordIo(invocation.catalog());
    const auto games = readInput(invocation, io);

    const bool isPicked = invocation.isSet("number");
    const int end = isPicked ? Invocation::number("--number", invocation.value("number"), 1, games->size())
                             : games->size();
    WarningLog warnings(in);
    ProgressLog progress;
    const Selection chosen =
        select(*games, isPicked ? end - 1 : 0, end, io, out, warnings, progress.monitor("Checking"));
    warnings.print();
    if (chosen.games.empty())
        return BadInput;

    const bool replacesInput = QFileInfo(in) == QFileInfo(out);
    const QString& assumed = warnings.assumedEncoding();
    if (replacesInput && chosen.games.size() < games->size())
        refuseToReplace(out, "its other games");
    if (replacesInput && warnings.hasLosses())
        refuseToReplace(out, "what Sanban did not read or keep");
    if (replacesInput && !assumed.isEmpty() && assumed != chosen.outputEncoding)
        refuseToReplace(out, "its text if that is not " + assumed + ", which --encoding can confirm");
    if (chosen.games.size() < chosen.goodGames) {
        warn(QString("%1 holds one game, so only game %2 of %3 is written. --number chooses another.")
                 .arg(out, QString::number(chosen.games.front() + 1), QString::number(games->size())));
    }
    io.writeFile(
        static_cast<int>(chosen.games.size()), [&](int index) { return games->load(chosen.games[index]); },
        out,
        [&](const QStringList& losses) {
            if (replacesInput)
                throw RecordError("Replacing this file would lose " + losses.join("; ") +
                                  ". Choose another name.");
            warn(out + " cannot hold, and so drops: " + losses.join("; ") + '.');
        },
        progress.monitor("Writing"));
    return chosen.hasBadGames ? BadInput : Success;
}

} // namespace sanban::cli
