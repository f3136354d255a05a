// Solves positions of an OBF file on one thread and on two, checks their scores, and times Zebra's `scrzebra`
// on the same. It also times how soon a search stops. See docs/benchmarks.md.

#include "core/othello/engine.h"
#include "core/support/folders.h"
#include "tests/benchmarks/othello_peers.h"

#include <QCommandLineParser>
#include <QRegularExpression>

#include <cstdio>
#include <thread>

namespace sanban::benchmark {
namespace {

using Clock = std::chrono::steady_clock;

struct Times {
    double cpu = 0;
    double wall = 0;
};

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

Times solve(othello::Engine engine, const QStringList& lines, int threads) {
    const double cpuStart = ownCpuSeconds();
    const auto start = Clock::now();
    std::uint64_t nodes = 0;
    for (const QString& line : lines) {
        const auto position = othello::Position::parse(line.section(';', 0, 0).toStdString());
        const Report report = engine.search(position, {.goal = Goal::Solve, .limits = {.threads = threads}});
        const int score = report.moves.front().score.margin.value();
        if (score != line.section(';', 1, 1).section(':', 1).toInt())
            fail(QString("The score %1 is wrong for %2").arg(score).arg(line));
        nodes += report.nodes;
    }
    const Times times{ownCpuSeconds() - cpuStart, secondsSince(start)};
    std::printf("%d thread(s): every score right, %.1fM nodes, CPU %.2f s, wall %.2f s\n", threads,
                nodes / 1e6, times.cpu, times.wall);
    return times;
}

/// Without the time that it takes to start.
double zebraSeconds(const QString& program, const QStringList& lines) {
    PeerProcess zebra(program, {"coeffs2.bin"});
    const auto timeOf = [&](const QStringList& script) {
        QString text;
        for (const QString& line : script)
            text += line.section(';', 0, 0) + '\n';
        writeText(zebra.path("in"), text);
        const double start = zebra.cpuSeconds();
        zebra.start(QString("-e 0 -h 22 -script in out").split(' '));
        zebra.read([](const QString&) { return false; });
        return zebra.cpuSeconds() - start;
    };
    const double startUp = timeOf({});
    return timeOf(lines) - startUp;
}

void timeStops(othello::Engine engine, const QStringList& lines) {
    constexpr std::chrono::milliseconds searchTime(50);
    double slowestStop = 0;
    double longestOverrun = 0;
    for (const QString& line : lines) {
        for (const auto& position :
             {othello::Position(), othello::Position::parse(line.section(';', 0, 0).toStdString())}) {
            StopFlag stop = false;
            std::thread search([&] {
                engine.search(position, {.limits = {.threads = 2}, .lines = allMoves, .stop = &stop});
            });
            std::this_thread::sleep_for(searchTime);
            auto start = Clock::now();
            stop = true;
            search.join();
            slowestStop = std::max(slowestStop, secondsSince(start));
            start = Clock::now();
            engine.search(position, {.limits = {.time = searchTime, .threads = 2}, .lines = allMoves});
            longestOverrun = std::max(longestOverrun, secondsSince(start + searchTime));
        }
    }
    std::printf("Slowest stop %.1f ms, longest overrun of a time limit %.1f ms\n", 1000 * slowestStop,
                1000 * longestOverrun);
}

void run() {
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("FILE FIRST COUNT",
                                 "An OBF file, its first line to solve (from 1), and how many.");
    parser.addOptions({{"zebra", "Also time this scrzebra.", "PROGRAM"},
                       {"parallel", "Also solve on two threads, and time stops. It needs a quiet machine."},
                       {"portable", "Do without AVX2."}});
    parser.process(QCoreApplication::arguments());
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 3)
        parser.showHelp(2);
    const QStringList lines = readText(arguments[0])
                                  .split(QRegularExpression("[\r\n]"), Qt::SkipEmptyParts)
                                  .mid(arguments[1].toInt() - 1, arguments[2].toInt());
    if (lines.isEmpty())
        fail("There are no such lines.");

    const auto weights = std::make_shared<othello::ShippedWeights>(standardDataFolders());
    weights->network();
    othello::EngineSettings settings;
    if (parser.isSet("portable"))
        settings.instructions = Instructions::Portable;
    const Times one = solve(othello::Engine(weights, settings), lines, 1);
    if (parser.isSet("parallel")) {
        std::printf("Speed-up %.2f\n", one.wall / solve(othello::Engine(weights, settings), lines, 2).wall);
        timeStops(othello::Engine(weights, settings), lines);
    }
    std::printf("Peak memory %s\n",
                qPrintable(readText("/proc/self/status").section("VmHWM:", 1).section('\n', 0, 0).trimmed()));
    if (parser.isSet("zebra")) {
        const double zebra = zebraSeconds(parser.value("zebra"), lines);
        std::printf("Zebra: CPU %.2f s. Ours takes %.2f of its time\n", zebra, one.cpu / zebra);
    }
}

} // namespace
} // namespace sanban::benchmark

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    sanban::benchmark::run();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
