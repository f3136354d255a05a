#include "core/library/repertoire_folder.h"
#include "core/record/sanban_format.h"
#include "core/support/folders.h"
#include "tests/support/window_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QTableView>

using namespace sanban;

namespace {

QString folderOf(const char* release) {
    return QString(SANBAN_SOURCE_DIR "/tests/fixtures/released/") + release;
}

QJsonObject jsonOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

/// A family's settings and games, as each release left them.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QCOMPARE(m_fixture->text("trouble"), QString());
        m_fixture.reset();
    }

    void thePreferencesAndSetUpsStay() {
        open("0.1.0");
        QCOMPARE(m_fixture->window().windowTitle(), "三盤");
        QVERIFY(m_fixture->find<QAction>("light").isChecked());
        m_fixture->press("play", "gomoku");
        QCOMPARE(ui::Handicap::of(allGames().game("gomoku"), m_fixture->model().record()).step, 2);
        QVERIFY(m_fixture->model().seat(Side::Second).isHuman());
    }

    void everyFinishedGameIsListedAndLosesNothingWhenSavedAgain() {
        open("0.1.0");
        const auto history = m_fixture->history();
        QCOMPARE(history.size(), 7);
        for (const HistoryEntry& entry : history) {
            const QString name = "/games/history/" + entry.key + ".sanban";
            m_fixture->window().store().keep(entry.key, await(m_fixture->window().store().load(entry.key)));
            QVERIFY(m_fixture->window().store().flush());
            const QJsonObject before = jsonOf(folderOf("0.1.0") + name);
            const QJsonObject after = jsonOf(m_fixture->path(name));
            QCOMPARE(after["version"].toInt(), sanbanVersion);
            QCOMPARE(after["head"].toInt(), before["nodes"].toArray().size() - 1);
            for (const QString& key : before.keys()) {
                if (key != "version")
                    QCOMPARE(after[key], before[key]);
            }
        }
        m_fixture->trigger("en");
        m_fixture->trigger("history");
        QVERIFY(m_fixture->text("tallies").contains("Othello   Level 2: 1–1–0  ·  Level 3: 0–1–0"));
        // Its score sheet has 60 moves, and the file has five passes among them.
        QCOMPARE(std::ranges::find(history, "20261225-143630379-2cde7e3a", &HistoryEntry::key)->moveCount,
                 60);
    }

    void itIsTheFirstProfileAndGetsNoSafetyNetUnasked() {
        open("0.1.0");
        ui::Profiles& profiles = m_fixture->window().profiles();
        const QString first = profiles.current().id;
        profiles.select(profiles.add({{}, "Hana", "bear"}, "en"));
        QCOMPARE(m_fixture->history().size(), 0);
        m_fixture->restart();
        m_fixture->start("gomoku", "level1");
        QVERIFY(m_fixture->find<QAction>("safetyNet").isChecked());
        m_fixture->trigger("launcher");
        m_fixture->window().profiles().select(first);
        QCOMPARE(m_fixture->history().size(), 7);
        m_fixture->start("gomoku", "level1");
        QVERIFY(!m_fixture->find<QAction>("safetyNet").isChecked());
    }

    void theUnfinishedGameGoesOn() {
        open("0.1.0");
        m_fixture->press("continue", "dobutsu");
        QCOMPARE(m_fixture->model().record().start, "1le/1c1/1C1/ELG b G 1");
        QVERIFY(m_fixture->model().isLive());
        m_fixture->click("1a2b");
        QCOMPARE(m_fixture->moveNumber(), 2);
    }

    void progressOutlivesTheSettingsThatHeldIt() {
        open("0.1.0");
        QVERIFY(QFile::remove(m_fixture->path("settings.ini")));
        m_fixture->restart();
        QCOMPARE(m_fixture->progress().autoLevel("othello"), 1);
        for (const char* game : {"othello", "dobutsu"}) {
            m_fixture->window().puzzles().showList(m_fixture->presentation(game));
            m_fixture->settle();
            QVERIFY2(m_fixture->text("about").startsWith("1 of "), qPrintable(m_fixture->text("about")));
        }
    }

    void aProfileKeepsItsLessonsPuzzlesAndGames() {
        open("0.2.0");
        const ui::Profiles& profiles = m_fixture->window().profiles();
        QCOMPARE(profiles.all().size(), 3);
        QCOMPARE(profiles.current().name, "Ken");
        const Progress progress = m_fixture->progress();
        QVERIFY(progress.isSolved("dobutsu", "lesson:chick:3"));
        QVERIFY(progress.isSolved("dobutsu", "2f6f00fdb6a6be04"));
        QCOMPARE(progress.achievements.attempts.at(0).rating, 290);
        QCOMPARE(progress.history.size(), 1);
        const Record won = await(m_fixture->window().store().load(progress.history.front().key));
        QVERIFY(won.tree[1].review != nullptr);
        QTRY_COMPARE(m_fixture->text("trouble"), "A game with a friend is unfinished.");
        m_fixture->press("continue", "dobutsu");
        QCOMPARE(m_fixture->model().seat(Side::Second).name, "Mum");
        QCOMPARE(m_fixture->moveNumber(), 2);
    }

    void aRepertoireAndAGameUnderAnOpeningRuleStay() {
        open("0.2.0");
        QStringList troubles;
        const auto repertoires =
            RepertoireFolder(m_fixture->path("games"), allGames().game("othello"), allGames()).all(troubles);
        QCOMPARE(troubles, QStringList());
        QCOMPARE(repertoires.at(0).name, "Tiger");
        ui::Profiles& profiles = m_fixture->window().profiles();
        profiles.select(profiles.all().front().id);
        m_fixture->settle();
        m_fixture->press("continue", "gomoku");
        QCOMPARE(m_fixture->model().head(), 18);
        QVERIFY(m_fixture->model().headState().turn().isSwapped);
        QCOMPARE(m_fixture->model().record().clock.increment.count(), 10'000);
    }

private:
    void open(const char* release) {
        m_fixture = std::make_unique<WindowFixture>("en", makePresentations(allGames()));
        std::filesystem::copy(pathOf(folderOf(release)), pathOf(m_fixture->path({})),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::overwrite_existing);
        m_fixture->restart({});
    }

    std::unique_ptr<WindowFixture> m_fixture;
};

QTEST_MAIN(ReleasedTest)
#include "released_test.moc"
