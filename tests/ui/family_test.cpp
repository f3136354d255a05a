#include "core/search/level.h"
#include "tests/support/window_fixture.h"
#include "ui/play/help_dialog.h"
#include "ui/play/player_card.h"

#include <QComboBox>
#include <QTableView>

using namespace sanban;

namespace {

const ui::PlayerCard::Content& card(const WindowFixture& fixture, const char* name) {
    return static_cast<ui::PlayerCard&>(fixture.find(name)).content();
}

/// Through the launcher's dialogs. The new profile is then the current one.
QString addProfile(const WindowFixture& fixture, const QString& name, const char* language = "en") {
    fixture.press("profile");
    fixture.press("addProfile");
    fixture.find<QLineEdit>("name", WindowFixture::dialog()).setText(name);
    fixture.pick("language", language);
    fixture.acceptDialog();
    fixture.acceptDialog();
    return fixture.window().profiles().current().id;
}

void switchTo(const WindowFixture& fixture, const QString& id) {
    fixture.press("profile");
    fixture.pick("profiles", id);
    fixture.acceptDialog();
}

/// Black, the person, beats that level in Othello with the next click on c5.
Record aboutToBeat(int level, bool isAuto = true) {
    Record record = recordOf("othello", shortestOthelloGame.substr(0, shortestOthelloGame.size() - 3));
    record.seats[1] = {{}, levelId(level), isAuto};
    return record;
}

} // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void twoProfilesKeepTheirOwnGamesLevelsAndLanguages() {
        WindowFixture fixture;
        fixture.trigger("en");
        const QString first = fixture.window().profiles().current().id;
        fixture.resume(aboutToBeat(1));
        fixture.click("c5");
        fixture.resume(recordOf("gomoku", "h8"));
        fixture.trigger("launcher");
        addProfile(fixture, "<b>%1&はな", "ja");
        QCOMPARE(fixture.window().windowTitle(), "三盤");
        fixture.resume(recordOf("dobutsu", "2c2b"));

        fixture.restart({});
        QCOMPARE(fixture.window().profiles().current().name, "<b>%1&はな");
        QCOMPARE(fixture.window().windowTitle(), "三盤");
        QCOMPARE(fixture.progress().autoLevel("othello"), 1);
        QCOMPARE(fixture.history().size(), 0);
        QVERIFY(fixture.find("continue", &fixture.find("dobutsu")).isVisible());
        QVERIFY(!fixture.find("continue", &fixture.find("gomoku")).isVisible());
        switchTo(fixture, first);
        QCOMPARE(fixture.window().windowTitle(), "Sanban");
        QVERIFY(fixture.find<QLabel>("summary", &fixture.find("othello")).text().contains("Auto: Level 2"));
        QVERIFY(fixture.find("continue", &fixture.find("gomoku")).isVisible());
        QVERIFY(!fixture.find("continue", &fixture.find("dobutsu")).isVisible());
    }

    void aRemovedProfileComesBackWhole() {
        WindowFixture fixture;
        const QString id = addProfile(fixture, "Hana");
        fixture.resume(recordOf("dobutsu", "2c2b"));
        fixture.trigger("launcher");
        fixture.press("profile");
        fixture.press("removeProfile");
        fixture.answer(QMessageBox::AcceptRole);
        fixture.restart();
        QCOMPARE(fixture.window().profiles().all().size(), 1);
        fixture.press("profile");
        QVERIFY(!fixture.find("removeProfile").isEnabled());
        fixture.press("restoreProfile");
        fixture.pick("profiles", id);
        QVERIFY(fixture.hasUnfinished("dobutsu"));
    }

    void aGameBetweenTwoProfilesIsInBothHistoriesWithARunningScore() {
        const WindowFixture fixture;
        const QString hana = addProfile(fixture, "Hana");
        addProfile(fixture, "Taro");
        fixture.openSetUp("dobutsu");
        fixture.pick("mode", "people");
        fixture.pick("partner", hana);
        fixture.acceptDialog();
        QCOMPARE(fixture.text("status"), "Taro to move");
        const auto hanasGames = [&] {
            return await(fixture.window().profiles().storeOf(hana).progress()).history.size();
        };
        fixture.click("2c2b 3a3b 2b2a+");
        QCOMPARE(fixture.text("status"), "Taro wins!");
        QCOMPARE(hanasGames(), 1);
        fixture.trigger("undo");
        QCOMPARE(hanasGames(), 0);
        fixture.trigger("redo");
        fixture.press("changeSides");
        QCOMPARE(fixture.history().size(), 1);
        QCOMPARE(hanasGames(), 1);
        QCOMPARE(card(fixture, "nearCard").name, "Taro");
        QCOMPARE(card(fixture, "nearCard").detail, "Gote · Wins: 1");
        QCOMPARE(card(fixture, "farCard").detail, "Sente · Wins: 0");
        fixture.window().profiles().edit({hana, "Hanako", "bear"}, "en");
        fixture.trigger("faceToFace");
        QCOMPARE(card(fixture, "farCard").name, "Hanako");
        QVERIFY(card(fixture, "farCard").isUpsideDown);
        QVERIFY(!card(fixture, "nearCard").isUpsideDown);
    }

    void theCardShowsAllThatPlayWillApplyAndItsPictureStartsIt() {
        const WindowFixture fixture;
        fixture.openSetUp("othello");
        fixture.pick("secondOpponent", "level4");
        fixture.pick("handicap", "2");
        fixture.pick("side", "second");
        fixture.find<QComboBox>("clock", WindowFixture::dialog()).setCurrentText("Increment");
        fixture.acceptDialog();
        fixture.resign();
        fixture.trigger("launcher");
        QCOMPARE(fixture.find<QLabel>("summary", &fixture.find("othello")).text(),
                 "Kinako (Level 4) vs You\nWhite gets 2 corners · 10 min + 10 s");
        fixture.press("picture", "othello");
        QCOMPARE(card(fixture, "nearCard").side, Side::Second);
        QVERIFY(fixture.model().record().clock.isOn());
    }

    void aWinIsCelebratedMovesAutoUpAndIsRated() {
        const WindowFixture fixture;
        fixture.trigger("animation");
        fixture.resume(aboutToBeat(1));
        QCOMPARE(fixture.text("status"), "Your turn");
        fixture.click("c5");
        QCOMPARE(fixture.text("status"), "The game is over…");
        QCOMPARE(card(fixture, "farCard").mood, ui::Mood::Calm);
        WindowFixture::key(Qt::Key_Space);
        QCOMPARE(fixture.text("status"), "You won!");
        QCOMPARE(card(fixture, "farCard").mood, ui::Mood::Losing);
        QCOMPARE(fixture.text("autoNews"), "Auto moves up to level 2: Nazuna.");
        fixture.press("nextOpponent");
        QCOMPARE(fixture.model().seat(Side::Second), (Seat{{}, "level2", true}));

        fixture.trigger("ladder");
        QCOMPARE(fixture.find<QAction>("level1").text(), "Koro\n1 ★");
        QCOMPARE(fixture.find<QAction>("level2").text(), "Nazuna\n2");
        QCOMPARE(fixture.text("rating"), "Sanban rating: 560");
        fixture.trigger("level7");
        QCOMPARE(fixture.model().seat(Side::Second).player, "level7");
        fixture.trigger("history");
        const QAbstractItemModel& rows = *fixture.find<QTableView>().model();
        QCOMPARE(rows.index(0, 1).data(), "Won\n64 – 0");
        QCOMPARE(rows.index(0, 2).data(), "Koro\nAuto: Level 1");
        for (const int column : {0, 1, 2})
            QVERIFY(!rows.index(0, column).data(Qt::DecorationRole).value<QIcon>().isNull());
    }

    void aWinWithHelpEarnsAHollowStarAndNoRating() {
        const WindowFixture fixture;
        Record record = aboutToBeat(3);
        record.wasHelped = true;
        fixture.resume(record);
        fixture.click("c5");
        QCOMPARE(fixture.text("autoNews"), "Win without help, and Auto moves up.");
        fixture.trigger("ladder");
        QCOMPARE(fixture.find<QAction>("level3").text(), "Shizuku\n3 ☆");
        QCOMPARE(fixture.text("rating"), "No Sanban rating yet");
    }

    void theSafetyNetAsksOnceAndCountsAsHelp() {
        const WindowFixture fixture;
        Record record = recordOf("gomoku", "a1 h8 g8 i8 a3 j8 a5 k8");
        record.seats[1].player = "level1";
        fixture.resume(record);
        QCOMPARE(fixture.page().notice().text(), "White has a four");
        fixture.click("o15");
        QCOMPARE(fixture.text("question"), "Careful! They would make five.");
        QVERIFY(fixture.view().board().overlay().losing->reply == fixture.moveOf("l8"));
        QVERIFY(fixture.model().record().wasHelped);
        fixture.press("no");
        fixture.click("o14");
        QCOMPARE(fixture.moveNumber(), 8);
        fixture.click("o14");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.model().isFinished(), patience);
        QCOMPARE(fixture.text("status"), "Koro wins this time. Good game!");
    }

    void theSafetyNetKeepsQuietWhenNothingHelpsOrTheLevelIsHigh() {
        for (const auto& [moves, level] :
             {std::pair{"a1 h8 a3 i8 a5 j8 a7 k8", 1}, {"a1 h8 g8 i8 a3 j8 a5 k8", 4}}) {
            const WindowFixture fixture;
            Record record = recordOf("gomoku", moves);
            record.seats[1].player = levelId(level);
            fixture.resume(record);
            fixture.click("o15");
            QVERIFY(fixture.moveNumber() > 8);
            QVERIFY(!fixture.model().record().wasHelped);
        }
    }

    void aHintGivesAReasonAndNoDistantVerdict() {
        const WindowFixture fixture;
        fixture.resume(recordOf("dobutsu", "2c2b"));
        fixture.trigger("hint");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.page().notice().text(), "This saves your lion. Try △B2 Elephant.",
                                  patience);
        fixture.trigger("scores");
        fixture.trigger("hint");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.page().notice().text().contains("Gote wins in"), patience);
    }

    void aFoulLeadsToItsRule() {
        const WindowFixture fixture;
        fixture.resume(recordOf("gomoku", beforeDoubleThree));
        fixture.click("e5");
        auto& link = fixture.find<QPushButton>({}, &fixture.view());
        QCOMPARE(link.text(), "See the rule");
        link.click();
        const auto& help = fixture.find<ui::HelpDialog>();
        const auto labels = help.findChildren<QLabel*>();
        const QLabel* rule = *std::ranges::find(labels, "Renju", &QLabel::text);
        QTRY_VERIFY(!rule->visibleRegion().isEmpty());
    }
};

QTEST_MAIN(FamilyTest)
#include "family_test.moc"
