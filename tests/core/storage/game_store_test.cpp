#include "core/storage/game_store.h"
#include "tests/core/record/record_tools.h"
#include "tests/support/await.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTimeZone>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace sanban;
using namespace sanban::test;

namespace {

Record won(const char* first = "human", const char* second = "level3") {
    Record record = recordOf("f5d6c5f4e7f6g5e6e3");
    record.seats = {Seat{"黒", first}, Seat{"", second}};
    return record;
}

QString resumed(GameStore& store) {
    const auto kept = await(store.resume("othello"));
    return kept ? outline(kept->record.tree) : "nothing";
}

bool hasUnfinished(GameStore& store, std::string_view game) {
    return await(store.progress()).unfinished.contains(game);
}

} // namespace

class GameStoreTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<GameStore>(path({}), io().catalog());
        m_troubles = std::make_unique<QSignalSpy>(m_store.get(), &GameStore::trouble);
        m_failures = std::make_unique<QSignalSpy>(m_store.get(), &GameStore::saveFailed);
    }

    void cleanup() {
        m_troubles.reset();
        m_failures.reset();
        m_store.reset();
    }

    void restoresAGameWholeAfterQuitting() {
        const Record record = io().readFile(fixture("sanban/version-1.sanban"))->load(0);
        QVERIFY(!hasUnfinished(*m_store, "gomoku"));
        Record unfinished = record;
        unfinished.tree.promote(record.current);
        unfinished.wasPlayed = true;
        another().keep("key", unfinished);
        QVERIFY(hasUnfinished(*m_store, "gomoku") && !hasUnfinished(*m_store, "othello"));
        const KeptGame kept = await(m_store->resume("gomoku")).value_or(KeptGame());
        QCOMPARE(kept.key, "key");
        QCOMPARE(io().bytesOf(kept.record, "sanban"), io().bytesOf(unfinished, "sanban"));
    }

    void savesWithoutBeingFlushed() {
        for (const char* moves : {"f5", "f5d6", "f5d6c3"})
            m_store->keep("key", recordOf(moves));
        QTRY_VERIFY(QFile::exists(path("unfinished/othello/key.sanban")));
        QTRY_COMPARE(outlines(readBytes(path("unfinished/othello/key.sanban"))), "f5 d6 c3");
    }

    void movesAGameToTheHistoryAndBack() {
        m_store->keep("key", won());
        QCOMPARE(files(), QStringList{"history/key.sanban"});
        QVERIFY(!hasUnfinished(*m_store, "othello"));
        m_store->keep("key", recordOf("f5d6"));
        QCOMPARE(files(), QStringList{"unfinished/othello/key.sanban"});
        QVERIFY(await(m_store->progress()).history.empty());
        m_store->discard("key");
        QCOMPARE(files(), QStringList());
        QCOMPARE(m_troubles->size(), 0);
    }

    void listsAndCountsFinishedGames() {
        m_store->keep("20260101-000000000-a", won());
        m_store->keep("20260103-000000000-a", won("level3", "human"));
        m_store->keep("20260102-000000000-a", won("human", "human"));
        const auto history = await(m_store->progress()).history;
        QCOMPARE(history.size(), 3);
        QCOMPARE(history[0].time, QDateTime(QDate(2026, 1, 3), QTime(0, 0), QTimeZone::utc()));
        QCOMPARE(history[0].seats[0], (Seat{"黒", "level3"}));
        QCOMPARE(history[0].result, Result::FirstWins);
        QCOMPARE(history[0].reason(), othello::reason::discs);
        QCOMPARE(history[0].moveCount, 9);
        const auto tallies = talliesOf(history, "othello");
        QCOMPARE(tallies.size(), 1);
        const Tally& tally = tallies.at("level3");
        QCOMPARE((std::array{tally.wins, tally.draws, tally.losses}), (std::array{1, 0, 1}));
        QVERIFY(talliesOf(history, "gomoku").empty());
        QCOMPARE(await(m_store->load(history[0].key)).seats, history[0].seats);
        QVERIFY(await(m_store->remove(history[0].key)));
        QVERIFY(!readBytes(path("history.index")).contains("20260103"));
        QCOMPARE(await(m_store->progress()).history.size(), 2);
    }

    void believesTheFilesOverTheIndex() {
        m_store->keep("key", won());
        QVERIFY(m_store->flush());
        io().writeFile(won("human", "level10"), path("history/key.sanban"));
        QCOMPARE(await(m_store->progress()).history.at(0).seats[1].player, "level10");
        writeBytes(path("history.index"), readBytes(path("history.index")).chopped(9));
        QCOMPARE(await(m_store->progress()).history.at(0).moveCount, 9);
    }

    void mendsAGameCutOffOnItsWayToTheHistory() {
        put("unfinished/othello/key.sanban", io().bytesOf(won(), "sanban"));
        QCOMPARE(resumed(*m_store), outline(won().tree));
        QCOMPARE(files(), QStringList{"history/key.sanban"});
    }

    void setsDamagedFilesAside() {
        another().keep("good", recordOf("f5"));
        put("unfinished/othello/torn.sanban", "{\"format\": \"san");
        put("history/torn.sanban", "");
        QCOMPARE(resumed(*m_store), "f5");
        QVERIFY(await(m_store->progress()).history.empty());
        QCOMPARE(m_troubles->size(), 2);
        QVERIFY(m_troubles->at(0).at(0).toString().contains("torn.sanban"));
        QCOMPARE(readBytes(path("damaged/torn.sanban")), "{\"format\": \"san");
        QVERIFY(QFile::exists(path("damaged/torn-2.sanban")));
    }

    void leavesANewerVersionsFileAlone() {
        const QByteArray newer = R"({"format": "sanban", "version": 99})";
        put("unfinished/othello/key.sanban", newer);
        QCOMPARE(resumed(*m_store), "nothing");
        QVERIFY(!hasUnfinished(*m_store, "othello"));
        m_store->keep("key", recordOf("f5"));
        QCOMPARE(files().size(), 2);
        QCOMPARE(readBytes(path("unfinished/othello/key.sanban")), newer);
        QCOMPARE(m_troubles->size(), 1);
    }

    void twoCopiesNeverShareAGame() {
        GameStore other = another();
        m_store->keep("key", recordOf("f5"));
        QVERIFY(m_store->flush());
        QVERIFY(!hasUnfinished(other, "othello"));
        QCOMPARE(resumed(other), "nothing");
        QVERIFY(!await(other.remove("key")));
        other.keep("key", recordOf("d3"));
        QVERIFY(other.flush());
        QCOMPARE(outline(await(m_store->load("key")).tree), "f5");
        QCOMPARE(outline(await(other.load("key")).tree), "d3");
        other.discard("key");
        m_store->release("key");
        QVERIFY(m_store->flush());
        QCOMPARE(resumed(other), "f5");
    }

    void ignoresTheLockOfAKilledCopy() {
        another().keep("key", recordOf("f5"));
        for (const char* lock : {"", "1\nsanban\nanother-host\n"}) {
            put("locks/key", lock);
            GameStore next = another();
            QCOMPARE(resumed(next), "f5");
        }
    }

    void keepsAGameWhoseFolderCannotBeMade() {
        put("unfinished", "a file in the way");
        m_store->keep("key", recordOf("f5"));
        m_store->release("key");
        QTRY_COMPARE(m_failures->size(), 1);
        QVERIFY(!m_store->flush());
        QCOMPARE(resumed(*m_store), "f5");
        QVERIFY(QFile::remove(path("unfinished")));
        QCOMPARE(files(), QStringList{"unfinished/othello/key.sanban"});
    }

    void listsAFinishedGameThatTheDiskRefused() {
        put("unfinished", "a file in the way");
        const QString key = GameStore::newKey();
        m_store->keep(key, won());
        QVERIFY(!m_store->flush());
        QCOMPARE(await(m_store->progress()).history.at(0).key, key);
        QCOMPARE(outline(await(m_store->load(key)).tree), outline(won().tree));
        QVERIFY(QFile::remove(path("unfinished")) && m_store->flush());
        QCOMPARE(await(m_store->progress()).history.size(), 1);
    }

    void triesAgainByItselfAndSaysWhenItHasSucceeded() {
        const QSignalSpy resumed(m_store.get(), &GameStore::savingResumed);
        m_store->setRetryInterval(Milliseconds(10));
        put("unfinished", "a file in the way");
        m_store->keep("key", recordOf("f5"));
        QTRY_COMPARE(m_failures->size(), 1);
        QVERIFY(QFile::remove(path("unfinished")));
        QTRY_COMPARE(resumed.size(), 1);
        QVERIFY(QFile::exists(path("unfinished/othello/key.sanban")));
    }

    void keepsWhatTwoCopiesWriteInOneFinishedGame() {
        another().keep("key", won());
        GameStore other = another();
        Record ours = await(m_store->load("key"));
        Record theirs = await(other.load("key"));
        theirs.tree.setComment(1, "theirs");
        theirs.tree.setComment(2, "only theirs");
        other.keep("key", theirs);
        QVERIFY(other.flush());
        // This copy goes on typing without ever taking in their comments.
        for (const char* comment : {"o", "ours!", "ours"}) {
            ours.tree.setComment(1, comment);
            m_store->keep("key", ours);
            QVERIFY(m_store->flush());
        }
        QCOMPARE(files(), QStringList{"history/key.sanban"});
        const Record kept = await(another().load("key"));
        QCOMPARE(kept.tree[1].comment, "ours\ntheirs");
        QCOMPARE(kept.tree[2].comment, "only theirs");
    }

    void solvedExercisesSurviveATornLineAndTwoCopies() {
        another().markSolved("othello", "a");
        put("achievements.jsonl", readBytes(path("achievements.jsonl")) + "\n{\"game\":\"oth");
        m_store->markSolved("gomoku", "b");
        QVERIFY(m_store->flush());
        const Progress progress = await(another().progress());
        QVERIFY(progress.isSolved("othello", "a"));
        QVERIFY(progress.isSolved("gomoku", "b"));
        QCOMPARE(progress.achievements.solved.size(), 2);
    }

    void aDraftIsOfferedOnlyOnceItsCopyHasEnded() {
        {
            GameStore other = another();
            other.keepDraft("key", {std::make_shared<const Record>(recordOf("f5")),
                                    {},
                                    "mine.sanban",
                                    {"digest", std::make_shared<const Record>(recordOf("d3"))}});
            QVERIFY(other.flush());
            QVERIFY(!await(m_store->progress()).hasAbandonedDraft);
        }
        const RecoveredDraft draft = await(m_store->recoverDraft()).value_or(RecoveredDraft());
        QCOMPARE(outline(draft.record.tree), "f5");
        QCOMPARE(draft.file, "mine.sanban");
        QCOMPARE(draft.fileVersion.digest, "digest");
        QCOMPARE(outline(draft.fileVersion.record->tree), "d3");
        m_store->discard(draft.key);
        QCOMPARE(files(), QStringList());
    }

#ifdef Q_OS_UNIX
    void losesNothingOnAFullDisk() {
        survives([] {
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const rlimit full{100, before.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
        });
    }

    void losesNothingInAReadOnlyFolder() {
        survives([this] {
            const auto allow = [this](QFile::Permissions write) {
                for (const char* folder : {"..", "", "locks", "unfinished", "unfinished/othello"})
                    QFile::setPermissions(path(folder), QFile::Permissions(0x5555) | write);
            };
            allow({});
            // Permissions mean nothing to root.
            constexpr uid_t nobody = 65534;
            const bool wasRoot = geteuid() == 0 && seteuid(nobody) == 0;
            return qScopeGuard([allow, wasRoot] {
                if (!wasRoot || seteuid(0) == 0)
                    allow(QFile::WriteOwner);
            });
        });
    }
#endif

private:
    QString path(const QString& name) const {
        return m_folder->filePath("碁/" + name);
    }
    GameStore another() const {
        return {path({}), io().catalog()};
    }

    void put(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeBytes(path(name), bytes);
    }

    QStringList files() {
        QStringList names = m_store->flush() ? QStringList() : QStringList{"unsaved"};
        for (QDirIterator file(path({}), {"*.sanban*"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            names << QDir(path({})).relativeFilePath(file.next());
        return names;
    }

    /// `hinder` stops the disk from taking files for as long as its result lives.
    template <class Hindrance>
    void survives(const Hindrance& hinder) {
        another().keep("key", recordOf("f5"));
        {
            const auto hindrance = hinder();
            QCOMPARE(resumed(*m_store), "f5");
            for (const char* moves : {"f5d6", "f5d6c3"}) {
                m_store->keep("key", recordOf(moves));
                QVERIFY(!m_store->flush());
            }
            QCOMPARE(outlines(readBytes(path("unfinished/othello/key.sanban"))), "f5");
            QCOMPARE(resumed(*m_store), "f5 d6 c3");
        }
        QCOMPARE(m_failures->size(), 1);
        QVERIFY(m_failures->at(0).at(0).toString().contains("key.sanban: It cannot be written"));
        QCOMPARE(files(), QStringList{"unfinished/othello/key.sanban"});
        QCOMPARE(outlines(readBytes(path("unfinished/othello/key.sanban"))), "f5 d6 c3");
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<GameStore> m_store;
    std::unique_ptr<QSignalSpy> m_troubles;
    std::unique_ptr<QSignalSpy> m_failures;
};

QTEST_GUILESS_MAIN(GameStoreTest)
#include "game_store_test.moc"
