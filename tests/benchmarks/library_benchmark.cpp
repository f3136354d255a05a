// Usage: benchmarks-library-benchmark WTHOR_FOLDER [TIMES [FILE]]
//
// Imports the folder into a new library, and times the import and the queries. With TIMES, it first makes
// that many copies of the games, each with other players, events and years, and imports those. With FILE, the
// library is kept there, and is not made again.
#include "app/games.h"
#include "app/openings.h"
#include "core/game/replay.h"
#include "core/library/importer.h"
#include "core/support/folders.h"
#include "tests/benchmarks/timing.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QtEndian>

#include <cstdio>

using namespace sanban;

namespace {

constexpr int queries = 1000;

/// A WTHOR file has a header of 16 bytes, with the games' year at byte 10. Each game has 68, and begins with
/// the numbers of its event and its players.
void writeCopies(const QDir& source, const QDir& target, int times) {
    for (const char* names : {"WTHOR.JOU", "WTHOR.TRN"})
        writeBytes(target.filePath(names), readBytes(source.filePath(names)));
    for (const QFileInfo& file : source.entryInfoList({"*.wtb"})) {
        for (int copy = 0; copy < times; ++copy) {
            QByteArray bytes = readBytes(file.filePath());
            const auto add = [&](qsizetype place, int amount, int limit) {
                const int number = qFromLittleEndian<quint16>(bytes.constData() + place);
                qToLittleEndian(static_cast<quint16>(copy == 0 ? number : (number + amount) % limit),
                                bytes.data() + place);
            };
            add(10, -copy, 10'000);
            for (qsizetype game = 16; game + 68 <= bytes.size(); game += 68) {
                add(game, copy * 7, 200);
                add(game + 2, copy * 101, 2000);
                add(game + 4, copy * 211, 2000);
            }
            writeBytes(target.filePath(QString::number(copy) + file.fileName()), bytes);
        }
    }
}

/// Linux tells it. Elsewhere this is empty.
QByteArray peakMemory() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).split('\n').first().trimmed();
}

void measureQueries(Library& library, const Game& game) {
    QElapsedTimer timer;
    timer.start();
    const FoundGames all = library.find({"othello"});
    std::printf("First list after opening: %lld ms\n", timer.elapsed());

    // One position in ten is the start, and half of the rest are from the first twelve moves.
    Random random(1);
    std::vector<GameRow> rows;
    std::vector<std::unique_ptr<State>> states;
    for (int index = 0; index < queries; ++index) {
        const Record record = library.load(rows.emplace_back(all.at(random.below(all.size()))));
        const std::vector<NodeId> line = record.tree.mainLine();
        const std::size_t depth = index % 2 == 0 ? std::min<std::size_t>(line.size(), 13) : line.size();
        states.push_back(stateAt(game, record, index % 10 == 0 ? GameTree::root : line[random.below(depth)]));
    }
    const OpeningNames names(makeNamedOpenings(), game, {});
    const auto filterOf = [&](int index) {
        const GameRow& row = rows[index];
        GameFilter filter{"othello"};
        if (index % 4 < 2)
            filter.player = row.names[0].left(1 + index % 7);
        if (index % 4 == 1)
            filter.side = Side::First;
        if (index % 4 == 2)
            filter.event = row.event.left(1 + index % 7);
        if (index % 4 == 3) {
            filter.setYears(row.date.left(4) + '-');
            filter.openings = names.idsMatching("tiger");
        }
        return filter;
    };
    printTimes("Explorer", queries, [&](int index) { library.explore({"othello"}, {}, *states[index]); });
    printTimes("Explorer, new filter", queries,
               [&](int index) { library.explore(filterOf(index), {}, *states[index]); });
    printTimes("Search, first 50 rows", queries, [&](int index) {
        const FoundGames found = library.find(filterOf(index), {static_cast<GameColumn>(index / 4 % 7)});
        for (int row = 0; row < std::min(50, found.size()); ++row)
            found.at(row);
    });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        std::fputs("Usage: benchmarks-library-benchmark WTHOR_FOLDER [TIMES [FILE]]\n", stderr);
        return 2;
    }
    const QTemporaryDir copies;
    const QTemporaryDir home;
    const Catalog catalog = makeCatalog(standardDataFolders());
    const QString file = arguments.value(3, home.filePath("library.sqlite"));
    if (!QFile::exists(file)) {
        writeCopies(arguments[1], copies.path(), arguments.value(2, "1").toInt());
        Library library(file, catalog);
        QElapsedTimer timer;
        timer.start();
        const ImportReport report =
            importGames(library, makeRecordIo(catalog), makeNamedOpenings(), {{copies.path()}});
        std::printf("Imported %d games, with %d duplicates and %d failures, in %.1f s; peak memory %s\n",
                    report.added, report.duplicates, report.failed,
                    static_cast<double>(timer.elapsed()) / 1000, peakMemory().constData());
    }
    std::printf("On disk: %.1f MB\n", static_cast<double>(QFileInfo(file).size()) / 1e6);
    Library library(file, catalog);
    measureQueries(library, catalog.game("othello"));
}
