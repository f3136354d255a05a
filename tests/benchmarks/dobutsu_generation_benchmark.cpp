// Makes the table on one thread, and so does the peer: dobutsu-generation-benchmark [path of gentb]

#include "core/dobutsu/table/file.h"
#include "core/dobutsu/table/generator.h"
#include "core/support/folders.h"
#include "tests/benchmarks/dobutsu_usage.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace sanban;
using namespace sanban::dobutsu;

namespace {

void print(const char* name, const Usage& usage, const QString& file) {
    std::printf("%-6s %6.1f s of CPU, %4.0f MiB at the peak, %6.2f MB on disk\n", name, usage.seconds,
                usage.peakMebibytes, static_cast<double>(QFileInfo(file).size()) / 1e6);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QTemporaryDir scratch;
    if (arguments.size() > 1) {
        QProcess peer;
        peer.start(arguments[1], {"-j", "1", scratch.filePath("peer")});
        if (!peer.waitForFinished(-1) || peer.exitStatus() != QProcess::NormalExit || peer.exitCode() != 0) {
            std::fprintf(stderr,
                         "The peer did not run. Give the path of clausecker/dobutsu's gentb, or nothing.\n");
            return 1;
        }
        print("peer", Usage::of(Usage::Children), scratch.filePath("peer"));
    }
    const StopFlag never = false;
    writeTable(pathOf(scratch.filePath("ours")), generateTable(ThreadPool(never, {}, 1)));
    const Usage ours = Usage::of(Usage::Own);
    print("sanban", ours, scratch.filePath("ours"));
    if (const double peerSeconds = Usage::of(Usage::Children).seconds; peerSeconds > 0)
        std::printf("ratio  %6.3f\n", ours.seconds / peerSeconds);
}
