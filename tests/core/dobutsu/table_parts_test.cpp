#include "core/dobutsu/table/file.h"
#include "core/dobutsu/table/moves.h"
#include "core/dobutsu/table/numbering.h"
#include "core/dobutsu/table/ribbon.h"
#include "core/dobutsu/table/table.h"
#include "core/dobutsu/table/thread_pool.h"
#include "core/dobutsu/table/version.h"
#include "tests/core/dobutsu/random_position.h"

#include <QCryptographicHash>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace sanban;
using namespace sanban::dobutsu;

namespace {

/// One that the solver numbers.
Layout randomLayout(Random& random) {
    for (;;) {
        const Layout layout = Layout::of(randomOpenPosition(random).board()).value();
        if ((place::bit(layout[OwnLion]) & farRow) == 0)
            return layout;
    }
}

std::multiset<std::uint64_t> predecessorsOf(Layout layout) {
    std::multiset<std::uint64_t> keys;
    const auto add = [&](Layout before) { keys.insert(before.board().key()); };
    forEachPredecessor(layout.turned(), add, add);
    return keys;
}

/// A well-formed table that holds random numbers. A real one would not do for a fingerprint, because its
/// weights are trained in floating point and so differ between machines.
Contents randomContents(Random& random) {
    constexpr std::uint32_t wordsPerRibbon = 8;
    Contents contents{.longest = 173};
    for (std::size_t index = 0; index < policy::weightCount; ++index)
        contents.weights.push_back(
            static_cast<policy::Weight>(random.below(policy::scoreUnit) - policy::scoreUnit / 2));
    for (std::uint32_t ribbon = 0; ribbon <= 2 * numbering::sliceCount; ++ribbon)
        contents.starts.push_back(ribbon * wordsPerRibbon);
    while (contents.words.size() < contents.starts.back())
        contents.words.push_back(random.next());
    return contents;
}

} // namespace

class TablePartsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyEightPiecesMakeALayout() {
        QCOMPARE(Layout::of(Board::start()).value().board(), Board::start());
        QVERIFY(!Layout::of(Position::parse("gle/3/1C1/ELG b - 1").board()));
        QVERIFY(!Layout::of(Position::parse("g1e/1c1/1C1/ELG w - 1").board()));
    }

    void safeStepsAreTheGamesMovesThatKeepTheLion() {
        Random random(1);
        for (int sample = 0; sample < 2000; ++sample) {
            const Layout layout = randomLayout(random);
            std::multiset<std::uint64_t> expected;
            for (const Move move : layout.board().moves()) {
                Board next = layout.board();
                next.play(move);
                if (!canCatchLion(next))
                    expected.insert(next.key());
            }
            std::multiset<std::uint64_t> found;
            findSafeStep(layout, layout.bitboards(), [&](Step step) {
                Board next = after(layout, layout.bitboards(), step).turned().board();
                next.toMove = Side::Second;
                found.insert(next.key());
                return false;
            });
            QCOMPARE(found, expected);
            QCOMPARE(countSafeMoves(layout, layout.bitboards()), static_cast<int>(expected.size()));
        }
    }

    void eachSafeStepIsTakenBackOnce() {
        Random random(2);
        for (int sample = 0; sample < 1000; ++sample) {
            const Layout layout = randomLayout(random);
            const auto isMissed = [&](Step step) {
                return predecessorsOf(after(layout, layout.bitboards(), step)).count(layout.board().key()) !=
                       1;
            };
            QVERIFY(!findSafeStep(layout, layout.bitboards(), isMissed));
        }
    }

    void everyLayoutHasANumberOfItsOwn() {
        constexpr int lionPair = 7;
        const Numbering numbers(lionPair);
        Random random(3);
        for (int sample = 0; sample < 60;) {
            const Layout layout = randomLayout(random);
            if (numbering::handedness(layout) < 0 || numbering::lionPairOf(layout) != lionPair)
                continue;
            const std::uint32_t number = numbers.numberOf(layout);
            const Frame& frame = *std::ranges::upper_bound(numbers.frames(), number, {}, &Frame::end);
            QCOMPARE(frame.layout(number).board(), layout.board());
            ++sample;
        }
    }

    void ribbonGivesBackItsBits() {
        Random random(4);
        for (const std::size_t count : {1, 63, 64, 1000, 30'000}) {
            std::vector<ribbon::Entry> entries;
            entries.reserve(count);
            for (std::uint64_t key = 0; key < count; ++key)
                entries.push_back({key * 16, random.below(2) == 1});
            const auto words = ribbon::build(entries);
            QVERIFY(words.size() * 64 < count * 5 / 4 + 256);
            for (const ribbon::Entry& entry : entries)
                QCOMPARE(ribbon::bitOf(words, entry.key), entry.bit);
        }
    }

    /// If this fails, the code no longer reads a user's table as it was written. Raise `tableVersion`, and
    /// add a row with the new fingerprint. Do not change an existing row.
    void theVersionChangesWithTheFormat() {
        const std::map<std::uint64_t, QByteArray> fingerprints{
            {0x0202'3db2'790f'159a, "a7fea94dc009ca65"},
        };
        Random random(1);
        const Table table(randomContents(random));
        const QTemporaryDir folder;
        QFile file(folder.filePath("table"));
        writeTable(file.filesystemFileName(), table.contents());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray bytes = file.readAll();
        for (int count = 0; count < 20'000; ++count) {
            const auto step = table.bestStep(randomLayout(random));
            bytes += QByteArray::number(step ? step->piece * 64 + static_cast<int>(step->to) : -1) + ' ';
        }
        const auto recorded = fingerprints.find(tableVersion);
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex(),
                 recorded != fingerprints.end() ? recorded->second : "no row for this version");
    }

    void threadPoolDoesEachPartOnceAndPassesOnFailures() {
        StopFlag stop = false;
        const ThreadPool pool(stop, {}, 4);
        std::vector<int> done(1000);
        pool.parallelFor(done.size(), [&](std::size_t part) { ++done[part]; });
        QCOMPARE(done, std::vector<int>(1000, 1));
        const auto failOnce = [](std::size_t part) {
            if (part == 500)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, pool.parallelFor(1000, failOnce));
        QVERIFY_THROWS_EXCEPTION(ThreadPool::Stopped,
                                 pool.parallelFor(1000, [&](std::size_t) { stop = true; }));
    }
};

QTEST_GUILESS_MAIN(TablePartsTest)
#include "table_parts_test.moc"
