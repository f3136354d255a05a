#include "tests/support/window_fixture.h"
#include "ui/play/help_dialog.h"
#include "ui/play/setup_dialog.h"
#include "ui/shell/manual_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>

using namespace sanban;

namespace {

double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        return 0.05 + 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
               0.0722 * std::pow(colour.blueF(), 2.2);
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

/// The texts of visible labels and buttons that lack the room they need.
QStringList clippedTexts(const QWidget& window) {
    QStringList clipped;
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                            : label->sizeHint().width() <= label->width();
        if (label->isVisible() && !fits)
            clipped += label->text();
    }
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->sizeHint().width() > button->width())
            clipped += button->text();
    }
    return clipped;
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void newcomersStartOnTheHouseRules() {
        const WindowFixture fixture;
        QVERIFY(fixture.find<QLabel>("summary", &fixture.find("gomoku")).text().contains("\nHouse rules"));
        fixture.press("play", "gomoku");
        QVERIFY((fixture.model().record().options ==
                 Options{{"rule", "house"}, {"size", "15"}, {"fouls", "refuse"}, {"opening", "none"}}));
        QVERIFY(!fixture.find<QAction>("pass").isVisible());
    }

    void theSetUpKeepsRenjuOnFifteenAndIsRemembered() {
        WindowFixture fixture;
        fixture.starter().askSetUp(fixture.presentation("gomoku"));
        fixture.settle();
        const auto choose = [&](const char* name, const char* id) {
            auto& box = fixture.find<QComboBox>(name, WindowFixture::dialog());
            box.setCurrentIndex(box.findData(id));
        };
        fixture.press("clubOptions");
        choose("size", "19");
        choose("rule", "renju");
        choose("second", "level7");
        QVERIFY(fixture.text("explanation").startsWith("Black alone"));
        fixture.acceptDialog();
        QCOMPARE(fixture.model().record().options.at("size"), "15");
        fixture.restart();
        QCOMPARE(fixture.find<QLabel>("summary", &fixture.find("gomoku")).text(),
                 "You vs Akane (Level 7)\nRenju · 15×15");
    }

    void aDoubleClickOnPlayPlacesNoStone() {
        const WindowFixture fixture;
        fixture.press("play", "gomoku");
        const QPointF point = fixture.centreOf(0);
        QMouseEvent second(QEvent::MouseButtonDblClick, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(fixture.view().viewport(), &second);
        QCOMPARE(fixture.moveNumber(), 0);
    }

    void aBalancedOpeningIsEightMovesLong() {
        const WindowFixture fixture;
        fixture.starter().play(fixture.presentation("othello"), {.balancedOpening = true});
        fixture.settle();
        QCOMPARE(fixture.moveNumber(), 8);
    }

    void aNewGameWhileTheComputerThinksNeedsAYes() {
        const WindowFixture fixture;
        fixture.start("gomoku", "level10");
        fixture.click(fixture.moveOf("h8"));
        fixture.start("gomoku", "level1");
        fixture.answer(QMessageBox::RejectRole);
        QCOMPARE(fixture.model().seat(Side::Second).player, "level10");
        fixture.start("gomoku", "level1");
        fixture.answer(QMessageBox::AcceptRole);
        QTest::qWait(50);
        QCOMPARE(fixture.moveNumber(), 0);
        QVERIFY(!fixture.hasUnfinished("gomoku"));
    }

    void theLanguageSwitchesInMidGameAndIsRemembered() {
        WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        fixture.trigger("ja");
        QCOMPARE(fixture.text("status"), "白の番です");
        QCOMPARE(fixture.find<QAction>("undo").text(), "待った");
        fixture.start("othello");
        QCOMPARE(
            qobject_cast<QMessageBox*>(WindowFixture::dialog())->button(QMessageBox::Cancel)->text().left(5),
            "キャンセル");
        fixture.restart({});
        QCOMPARE(fixture.window().windowTitle(), "三盤");
        fixture.trigger("en");
        QCOMPARE(fixture.window().windowTitle(), "Sanban");
    }

    void theFirstStartFollowsTheSystem() {
        QCOMPARE(ui::Language::of(QLocale("ja_JP")), "ja");
        QCOMPARE(ui::Language::of(QLocale("fr_FR")), "en");
    }

    void textIsReadableInBothThemes() {
        for (const bool dark : {false, true}) {
            const QPalette palette = ui::Theme::paletteOf(dark);
            for (const auto ground : {QPalette::Window, QPalette::Base, QPalette::AlternateBase,
                                      QPalette::Button, QPalette::Midlight}) {
                for (const auto ink :
                     {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
                    QVERIFY(contrast(palette.color(ground), palette.color(ink)) >= 4);
            }
            QVERIFY(contrast(palette.color(QPalette::Highlight), palette.color(QPalette::HighlightedText)) >=
                    4.5);
        }
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.trigger("dark");
        QVERIFY(fixture.find("status").palette().color(QPalette::WindowText).lightness() > 200);
    }

    void nothingIsCutShortInASmallWindow() {
        if (!QFontDatabase::writingSystems().contains(QFontDatabase::Japanese))
            QSKIP("This platform plugin has no Japanese font to measure with");
        for (const char* language : {"en", "ja", "ja-Hira"}) {
            const WindowFixture fixture(language, makePresentations(allGames()));
            const auto check = [&] {
                QCOMPARE(clippedTexts(fixture.window()).join('|'), QString());
                QCOMPARE(fixture.window().size(), QSize(800, 600));
            };
            for (Record record :
                 {recordOf("gomoku", "h8"), recordOf("othello", "f5"), recordOf("dobutsu", "2c2b")}) {
                record.clock = {std::chrono::minutes(90)};
                fixture.resume(record);
                check();
                for (const char* action : {"resign", "study", "editor", "launcher"}) {
                    fixture.trigger(action);
                    check();
                    if (action == std::string_view("resign")) {
                        fixture.press("yes");
                        check();
                    }
                }
            }
        }
    }

    void everyGameHasIllustratedHelp() {
        const WindowFixture fixture;
        for (const auto& game : allGames().games) {
            fixture.navigator().showHelp(fixture.presentation(game->id()));
            auto& help = fixture.find<ui::HelpDialog>();
            QVERIFY(help.isVisible());
            QVERIFY(help.windowTitle().startsWith(fixture.presentation(game->id()).title()));
        }
    }

    void aboutGivesTheVersionAndTheTrademarks() {
        const WindowFixture fixture;
        fixture.trigger("about");
        QVERIFY(fixture.text("version").endsWith(QCoreApplication::applicationVersion()));
        QVERIFY(fixture.text("notes").contains("MegaHouse") &&
                fixture.text("notes").contains("Madoka Kitao"));
        QCOMPARE(fixture.find<QAction>("about").menuRole(), QAction::AboutRole);
        QCOMPARE(fixture.find<QAction>("quit").menuRole(), QAction::QuitRole);
    }

    void theLauncherLeavesOutTheAdultsPlacesInHiragana() {
        const WindowFixture fixture;
        fixture.window().resize(1000, 700);
        const auto buttonsIn = [&](const char* language) {
            fixture.trigger(language);
            fixture.settle();
            return std::ranges::count_if(fixture.navigator().currentWidget()->findChildren<QPushButton*>(),
                                         &QWidget::isVisible);
        };
        const auto forAdults = buttonsIn("ja");
        QCOMPARE(buttonsIn("ja-Hira"), forAdults - 3);
        QCOMPARE(buttonsIn("en"), forAdults);
    }

    void theManualHasTheSameSectionsAndAllItsPicturesInEachLanguage() {
        const WindowFixture fixture;
        fixture.trigger("manual");
        const auto& manual = fixture.find<ui::ManualDialog>();
        auto& sections = fixture.find<QComboBox>({}, &manual);
        const auto& text = fixture.find<QTextBrowser>({}, &manual);
        const int sectionCount = sections.count();
        QVERIFY(sectionCount > 10);
        for (const ui::LanguageInfo& language : ui::languages()) {
            fixture.trigger(language.id);
            QCOMPARE(sections.count(), sectionCount);
            QCOMPARE(text.toPlainText().contains("対局"), language.locale == QLatin1String("ja"));
            int pictures = 0;
            for (const QTextFormat& format : text.document()->allFormats()) {
                if (!format.isImageFormat())
                    continue;
                const QString name = format.toImageFormat().name();
                const auto picture =
                    text.document()->resource(QTextDocument::ImageResource, name).value<QImage>();
                QVERIFY2(!picture.isNull(), qPrintable(name));
                QVERIFY(picture.deviceIndependentSize().width() < text.viewport()->width());
                ++pictures;
            }
            QVERIFY(pictures > 5);
        }
        text.verticalScrollBar()->setValue(text.verticalScrollBar()->maximum());
        QCOMPARE_GT(sections.currentIndex(), sectionCount / 2);
        emit sections.activated(5);
        QCOMPARE(text.cursorForPosition({20, 4}).block().text(), sections.itemText(5).trimmed());
    }

    void qtsOwnTextsAreJapaneseWithoutBeingEmbedded() {
        const WindowFixture fixture("ja");
        QVERIFY(QCoreApplication::translate("QFileDialog", "File &name:").startsWith("ファイル名"));
        QCOMPARE(QDir(":/translations").entryList({"qt*"}), QStringList());
    }

    void theFreeBoardTakesThreeButtonsAndKeys() {
        const WindowFixture fixture;
        fixture.find<QAction>("edit", &fixture.find("gomoku")).trigger();
        fixture.settle();
        const auto pieceAt = [&](int cell) { return fixture.view().board().snapshot().diagram.cells[cell]; };
        for (int cell = 0; cell < 6; ++cell)
            fixture.clickCell(cell);
        QCOMPARE(fixture.page().notice().text(), "Five in a row");
        fixture.clickCell(0, Qt::RightButton);
        QVERIFY(pieceAt(0) == Piece::one(Side::First) && !fixture.view().bubble().text().isEmpty());
        fixture.clickCell(20, Qt::RightButton);
        fixture.clickCell(30, Qt::MiddleButton);
        QVERIFY(!pieceAt(20));
        WindowFixture::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(pieceAt(20) == Piece::one(Side::Second));
        WindowFixture::key(Qt::Key_W);
        QVERIFY(pieceAt(30) == Piece::one(Side::Second));

        fixture.trigger("launcher");
        fixture.answer(QMessageBox::RejectRole);
        fixture.clickCell(5, Qt::LeftButton);
        WindowFixture::key(Qt::Key_Delete);
        fixture.press("play");
        QCOMPARE(fixture.text("verdict"), "The game would already be over in this position.");
        QGuiApplication::clipboard()->setText("kept");
        fixture.trigger("copyPosition");
        QCOMPARE(QGuiApplication::clipboard()->text(), "kept");
        fixture.view().setFocus();
        WindowFixture::key(Qt::Key_Left);
        WindowFixture::key(Qt::Key_Delete);
        fixture.trigger("copyPosition");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("XXXX....."));
        fixture.press("play");
        fixture.acceptDialog();
        QVERIFY(fixture.model().record().start.starts_with("XXXX..."));
        QVERIFY(fixture.navigator().session()->autosave().isInProgress());
    }

    void damagedSettingsAreSetAside() {
        WindowFixture fixture;
        QDir().mkpath(fixture.path(""));
        const QByteArray damage = "[General\n\x01\x02 no equals sign\n";
        QFile file(fixture.path("settings.ini"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(damage) > 0);
        file.close();
        fixture.restart();
        QVERIFY(fixture.text("trouble").contains("settings.ini.damaged"));
        fixture.trigger("dark");
        QFile aside(fixture.path("settings.ini.damaged"));
        QVERIFY(aside.open(QIODevice::ReadOnly));
        QCOMPARE(aside.readAll(), damage);
        QCOMPARE(QSettings(fixture.path("settings.ini"), QSettings::IniFormat).value("theme"), "dark");
    }

    void nonsenseInTheSettingsGivesTheDefaults() {
        WindowFixture fixture;
        {
            QSettings settings(fixture.path("settings.ini"), QSettings::IniFormat);
            settings.setValue("gomoku/size", "huge");
            settings.setValue("gomoku/second", "level99");
        }
        fixture.restart();
        QCOMPARE(fixture.find<QLabel>("summary", &fixture.find("gomoku")).text(),
                 "You vs Koro (Auto: Level 1)\nHouse rules · 15×15");
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
