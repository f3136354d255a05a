#include "tests/support/screenshot.h"
#include "tests/support/window_fixture.h"
#include "ui/play/help_dialog.h"

#include <QAbstractItemView>
#include <QFontDatabase>
#include <QTextBoundaryFinder>

using namespace sanban;

namespace {

QStringList visibleTexts(const QWidget& window) {
    QStringList texts{window.windowTitle()};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->parent()->objectName() == "language")
            continue;
        for (const char* property :
             {"text", "currentText", "placeholderText", "windowTitle", "accessibleName"})
            texts += widget->property(property).toString();
        if (const auto* notice = qobject_cast<const ui::Notice*>(widget))
            texts += notice->text();
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
            for (int cell = 0; cell < 40; ++cell)
                texts += view->model()->index(cell / 4, cell % 4).data().toString();
        }
    }
    // Each language goes by its own name.
    texts.removeAll("日本語");
    return texts;
}

/// The names of buttons and boards that lie partly outside their window, with no way to scroll to them.
QStringList outOfReach(const QWidget& window) {
    QStringList names;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool matters = widget->inherits("QAbstractButton") || widget->inherits("QGraphicsView");
        if (!matters || !widget->isVisible())
            continue;
        const QWidget* frame = widget->window();
        QRect place(widget->mapTo(frame, QPoint()), widget->size());
        for (const QWidget* parent = widget->parentWidget(); parent != frame;
             parent = parent->parentWidget()) {
            if (parent->inherits("QScrollArea"))
                place.moveTop(0);
        }
        if (!frame->rect().contains(place) || frame->width() > window.width() ||
            frame->height() > window.height())
            names += widget->objectName() + widget->property("text").toString();
    }
    return names;
}

/// With SANBAN_SCREENSHOTS set to a folder, the walk leaves a picture of each screen there.
void savePicture(QWidget& window, int number) {
    const QString folder = qEnvironmentVariable("SANBAN_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QVERIFY(screenshotOf(window).save(
        QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), QString::number(100 + number))));
}

/// Visits every screen that a child meets in one game.
void walkThrough(const WindowFixture& fixture, const Game& game, const std::function<void()>& look) {
    const auto trigger = [&](const char* action) {
        fixture.trigger(action);
        look();
    };
    const auto closeDialog = [&] {
        look();
        WindowFixture::dialog()->reject();
        fixture.focus();
    };
    const auto choose = [&](const char* action) {
        fixture.find<QAction>(action, &fixture.find(game.id().data())).trigger();
        fixture.settle();
        look();
    };
    choose("setUp");
    for (const char* mode : {"people", "watch", "computer"}) {
        fixture.pick("mode", mode);
        look();
    }
    fixture.pick("handicap", "1");
    fixture.press("clubOptions");
    closeDialog();
    choose("learn");
    fixture.find<ui::HelpDialog>().close();
    fixture.focus();

    fixture.press("play", game.id().data());
    fixture.clickAt({1, 1});
    look();
    fixture.click(fixture.model().state().legalMoves().front());
    QVERIFY(QTest::qWaitFor([&] { return fixture.model().isPersonsTurn(); }, patience));
    fixture.trigger("hint");
    QVERIFY(QTest::qWaitFor([&] { return fixture.analyst().isIdle(); }, patience));
    trigger("moveList");
    trigger("launcher");
    fixture.press("play", game.id().data());
    closeDialog();
    fixture.press("continue", game.id().data());
    trigger("resign");
    fixture.press("yes");
    look();
    fixture.press("review");
    QVERIFY(QTest::qWaitFor([&] { return fixture.analyst().isIdle(); }, patience));
    for (const char* action : {"next", "reviewing", "history", "ladder", "launcher"})
        trigger(action);
    for (const char* action : {"puzzle", "edit"}) {
        choose(action);
        fixture.trigger("launcher");
    }
    trigger("friends");
    fixture.press(("host-" + std::string(game.id())).c_str());
    look();
    fixture.acceptDialog();
    look();
    fixture.trigger("launcher");
    fixture.press("profile");
    fixture.press("addProfile");
    look();
    WindowFixture::dialog()->reject();
    fixture.settle();
    closeDialog();
}

} // namespace

class ChildScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenOfAChildsFitsAndHasNoKanjiInHiragana_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QByteArray>("theme");
        QTest::newRow("hiragana-small") << "ja-Hira" << QSize(683, 384) << QByteArray("light");
        QTest::newRow("japanese-small") << "ja" << QSize(683, 384) << QByteArray("dark");
        QTest::newRow("english-small") << "en" << QSize(683, 384) << QByteArray("light");
        QTest::newRow("hiragana-large") << "ja-Hira" << QSize(1920, 1080) << QByteArray("dark");
        QTest::newRow("hiragana-usual") << "ja-Hira" << QSize(800, 600) << QByteArray("light");
        QTest::newRow("japanese-usual") << "ja" << QSize(1000, 720) << QByteArray("light");
        QTest::newRow("english-usual") << "en" << QSize(1000, 720) << QByteArray("dark");
    }

    void everyScreenOfAChildsFitsAndHasNoKanjiInHiragana() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(QByteArray, theme);
        const WindowFixture fixture(language, makePresentations(allGames()));
        fixture.window().resize(size);
        fixture.trigger(theme);
        int screen = 0;
        const QRegularExpression tooHard(R"(\p{sc=Han}|\p{sc=Katakana})");
        QStringList faults;
        for (const auto& presentation : makePresentations(allGames())) {
            walkThrough(fixture, presentation->game(), [&] {
                savePicture(fixture.window(), ++screen);
                for (const QString& text : visibleTexts(fixture.window())) {
                    if (language == "ja-Hira" &&
                        withoutJoiners(text).remove("ライオン").remove("オセロ").contains(tooHard))
                        faults += text;
                }
                if (!QFontDatabase::families().isEmpty())
                    faults += outOfReach(fixture.window());
            });
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QCOMPARE(fixture.window().size(), size);
    }

    void hiraganaBreaksOnlyAtSpaces() {
        const WindowFixture fixture("ja-Hira");
        const QString text = fixture.presentation("dobutsu").help().front().text;
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
        int count = 0;
        for (; breaks.toNextBoundary() < text.size(); ++count)
            QVERIFY2(text[breaks.position() - 1].isSpace(), qPrintable(text.left(breaks.position())));
        QVERIFY(count > 5);
    }
};

QTEST_MAIN(ChildScreensTest)
#include "child_screens_test.moc"
