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

const char* const releasedFolder = SANBAN_SOURCE_DIR "/tests/fixtures/released/0.1.0";

QJsonObject jsonOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

/// A family's settings and games, as release 0.1.0 left them.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_fixture = std::make_unique<WindowFixture>("en", makePresentations(allGames()));
        std::filesystem::copy(pathOf(releasedFolder), pathOf(m_fixture->path({})),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::overwrite_existing);
        m_fixture->restart({});
    }

    void cleanup() {
        QCOMPARE(m_fixture->text("trouble"), QString());
        m_fixture.reset();
    }

    void thePreferencesAndSetUpsStay() {
        QCOMPARE(m_fixture->window().windowTitle(), "三盤");
        QVERIFY(m_fixture->find<QAction>("light").isChecked());
        m_fixture->press("play", "gomoku");
        QCOMPARE(ui::Handicap::of(allGames().game("gomoku"), m_fixture->model().record()).step, 2);
        QVERIFY(m_fixture->model().seat(Side::Second).isHuman());
    }

    void everyFinishedGameIsListedAndLosesNothingWhenSavedAgain() {
        const auto history = m_fixture->history();
        QCOMPARE(history.size(), 7);
        for (const HistoryEntry& entry : history) {
            const QString name = "/games/history/" + entry.key + ".sanban";
            m_fixture->window().store().keep(entry.key, await(m_fixture->window().store().load(entry.key)));
            QVERIFY(m_fixture->window().store().flush());
            const QJsonObject before = jsonOf(releasedFolder + name);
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
        m_fixture->press("continue", "dobutsu");
        QCOMPARE(m_fixture->model().record().start, "1le/1c1/1C1/ELG b G 1");
        QVERIFY(m_fixture->model().isLive());
        m_fixture->click("1a2b");
        QCOMPARE(m_fixture->moveNumber(), 2);
    }

    void progressOutlivesTheSettingsThatHeldIt() {
        QVERIFY(QFile::remove(m_fixture->path("settings.ini")));
        m_fixture->restart();
        QCOMPARE(m_fixture->progress().autoLevel("othello"), 1);
        for (const char* game : {"othello", "dobutsu"}) {
            m_fixture->window().puzzles().showList(m_fixture->presentation(game));
            m_fixture->settle();
            QVERIFY2(m_fixture->text("about").startsWith("1 of "), qPrintable(m_fixture->text("about")));
        }
    }

private:
    std::unique_ptr<WindowFixture> m_fixture;
};

QTEST_MAIN(ReleasedTest)
#include "released_test.moc"
