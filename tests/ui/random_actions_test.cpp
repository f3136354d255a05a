#include "tests/support/random_games.h"
#include "tests/support/window_fixture.h"
#include "ui/board/line_player.h"
#include "ui/play/review_panel.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>

using namespace sanban;

namespace {

/// A page or a dialog, by its class, and the way to it.
struct Place {
    const char* name;
    void (*visit)(const WindowFixture& fixture, const ui::Presentation& game);
};

using Fixture = const WindowFixture&;
using Shown = const ui::Presentation&;

constexpr auto places = std::to_array<Place>({
    {"Launcher", [](Fixture fixture, Shown) { fixture.trigger("launcher"); }},
    {"HistoryPage", [](Fixture fixture, Shown) { fixture.trigger("history"); }},
    {"LadderPage", [](Fixture fixture, Shown) { fixture.trigger("ladder"); }},
    {"ProgressPage", [](Fixture fixture, Shown) { fixture.trigger("progress"); }},
    {"FriendPage", [](Fixture fixture, Shown) { fixture.trigger("friends"); }},
    {"LibraryPage",
     [](Fixture fixture, Shown game) { fixture.window().libraryGuide().showLibrary({&game}); }},
    {"CoursePage", [](Fixture fixture, Shown game) { fixture.window().guide().showMap(game); }},
    {"PuzzlePage", [](Fixture fixture, Shown game) { fixture.window().puzzles().start(game); }},
    {"PuzzleListPage", [](Fixture fixture, Shown game) { fixture.window().puzzles().showList(game); }},
    {"EditorPage",
     [](Fixture fixture, Shown game) {
         fixture.navigator().showEditor(game, game.game().completeOptions({}),
                                        game.game().start({})->diagram());
     }},
    {"SetupDialog", [](Fixture fixture, Shown game) { fixture.starter().askSetUp(game); }},
    {"ManualDialog", [](Fixture fixture, Shown) { fixture.trigger("manual"); }},
    {"EnginesDialog", [](Fixture fixture, Shown) { fixture.trigger("engines"); }},
    {"AboutDialog", [](Fixture fixture, Shown) { fixture.trigger("about"); }},
});

} // namespace

/// Does what a toddler would, while the computer thinks. SANBAN_RANDOM_SEED and SANBAN_RANDOM_STEPS vary the
/// run.
class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_random = Random(qEnvironmentVariableIntValue("SANBAN_RANDOM_SEED"));
    }

    void everyPageTakesAnyAction_data() {
        QTest::addColumn<int>("place");
        for (int index = 0; index < std::ssize(places); ++index)
            QTest::newRow(places[index].name) << index;
    }

    void everyPageTakesAnyAction() {
        QFETCH(int, place);
        m_random = Random(m_random.next() + place);
        const WindowFixture fixture;
        furnish(fixture);
        places[place].visit(fixture, anyGame(fixture));
        const auto isShown = [&](const QWidget* widget) {
            return widget->isVisible() && widget->inherits(QByteArray("sanban::ui::") + places[place].name);
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(QApplication::allWidgets(), isShown), patience);
        wander(fixture, 80);
    }

    void theWindowStaysTrueToTheModel() {
        const int steps = qEnvironmentVariableIsSet("SANBAN_RANDOM_STEPS")
                              ? qEnvironmentVariableIntValue("SANBAN_RANDOM_STEPS")
                              : 1500;
        const WindowFixture fixture;
        furnish(fixture);
        m_stepsWhileThinking = 0;
        wander(fixture, steps);
        if (QTest::currentTestFailed())
            return;
        QVERIFY(m_stepsWhileThinking > steps / 100);
    }

private:
    /// Fills the history, so that it and the library have games to show.
    void furnish(const WindowFixture& fixture) {
        for (const auto& game : allGames().games) {
            const QString key = GameStore::newKey();
            fixture.window().store().keep(key, randomGame(*game, m_random, "", ""));
            fixture.window().store().release(key);
        }
        fixture.settle();
        // The test's own game has no puzzles or lessons, and would rightly report that.
        fixture.find<QAction>("puzzle", &fixture.find("tictactoe")).setEnabled(false);
        fixture.find("lessons", &fixture.find("tictactoe")).setEnabled(false);
    }

    void wander(const WindowFixture& fixture, int steps) {
        // A click on a button with a menu returns only when the menu has closed.
        QTimer menuCloser;
        connect(&menuCloser, &QTimer::timeout, this, [] {
            if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
        });
        menuCloser.start(50);
        for (int step = 0; step < steps; ++step) {
            m_stepsWhileThinking +=
                fixture.navigator().session() != nullptr && fixture.model().isComputersTurn() ? 1 : 0;
            // Pasting nothing, a copied diagram or an invitation would rightly be reported. So would the
            // moves of the test's own game, for which there is no reader of pasted text.
            const ui::BoardPage* page = fixture.navigator().boardPage();
            if (const QString copied = QGuiApplication::clipboard()->text();
                copied.isEmpty() || copied.startsWith("http:") ||
                (page != nullptr && page->presentation().id() == "tictactoe"))
                QGuiApplication::clipboard()->setText("f5d6c3");
            act(fixture);
            fixture.settle();
            QVERIFY2(fixture.text("trouble").isEmpty(), qPrintable(fixture.text("trouble") + "\nClipboard: " +
                                                                   QGuiApplication::clipboard()->text()));
            if (fixture.navigator().session() == nullptr)
                continue;
            const GameModel& model = fixture.model();
            // A line that is being played out, or a retry, borrows the board.
            const bool isBorrowed = std::ranges::any_of(fixture.view().findChildren<ui::LinePlayer*>(),
                                                        &ui::LinePlayer::isActive) ||
                                    fixture.find<ui::ReviewPanel>().hidesAdvice();
            QVERIFY(isBorrowed || fixture.view().board().snapshot().diagram == model.state().diagram());
            QCOMPARE(stateAt(model.game(), model.record(), model.record().current)->text(),
                     model.state().text());
            // On a person's turn, the computer may be weighing a draw.
            if (!model.isLive() || !model.isPersonsTurn())
                QCOMPARE(fixture.session().isThinking(),
                         model.isComputersTurn() && !fixture.session().isPaused());
        }
    }

    template <class Item>
    Item pick(const QList<Item>& items) {
        return items[m_random.below(items.size())];
    }

    const ui::Presentation& anyGame(const WindowFixture& fixture) {
        return fixture.presentation(pick<const char*>({"gomoku", "othello", "dobutsu"}));
    }

    template <class Widget>
    Widget* anyVisible(const QWidget& within) {
        QList<Widget*> widgets = within.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : pick(widgets);
    }

    QPoint anywhereIn(const QWidget& widget) {
        return {1 + m_random.below(std::max(1, widget.width() - 1)),
                1 + m_random.below(std::max(1, widget.height() - 1))};
    }

    void act(const WindowFixture& fixture) {
        const int roll = m_random.below(100);
        const bool hasBoard = fixture.navigator().boardPage() != nullptr;
        if (QDialog* dialog = WindowFixture::dialog())
            answer(*dialog);
        else if (auto* modeless = anyVisible<QDialog>(fixture.window()); modeless != nullptr && roll < 50)
            answer(*modeless);
        else if (roll < (hasBoard ? 3 : 8))
            startGame(fixture);
        else if (roll < 10)
            changeWindow(fixture);
        else if (roll < 12)
            places[m_random.below(places.size())].visit(fixture, anyGame(fixture));
        else if (roll < 24 || !hasBoard)
            useAnyControl(*fixture.navigator().currentWidget());
        else
            actOnBoard(fixture);
    }

    void changeWindow(const WindowFixture& fixture) {
        if (m_random.below(3) == 0)
            fixture.window().resize(700 + m_random.below(400), 500 + m_random.below(300));
        else
            fixture.trigger(
                pick<const char*>({"ja", "en", "ja-Hira", "dark", "light", "animation", "copyLine",
                                   "copyPosition", "paste", "saveAs", "help", "diagram", "print"}));
    }

    void useAnyControl(const QWidget& page) {
        const QString text = pick<QString>({"f5", "h8 i9", "<b>%1</b> & '", "2020-", "b3b2"});
        switch (m_random.below(10)) {
        case 0:
            if (auto* field = anyVisible<QLineEdit>(page)) {
                field->selectAll();
                QTest::keyClicks(field, text);
                QTest::keyClick(field, Qt::Key_Return);
            }
            break;
        case 1:
            if (auto* field = anyVisible<QPlainTextEdit>(page))
                QTest::keyClicks(field, text);
            break;
        case 2:
            if (auto* list = anyVisible<QComboBox>(page))
                QTest::keyClick(list, pick<Qt::Key>({Qt::Key_Up, Qt::Key_Down}));
            break;
        case 3:
        case 4:
            // This reaches tables, tabs, trees, graphs and maps.
            if (QWidget* widget = page.childAt(anywhereIn(page)))
                QTest::mouseClick(widget, Qt::LeftButton, {}, anywhereIn(*widget));
            break;
        default:
            pressAnyButton(page);
        }
    }

    void actOnBoard(const WindowFixture& fixture) {
        const int roll = m_random.below(100);
        const auto& choices = fixture.view().board().snapshot().choices;
        if (roll < 20) {
            if (QAction* action = pick(fixture.page().commands() + fixture.page().switchActions());
                action != nullptr && action->isVisible())
                action->trigger();
        } else if (roll < 35) {
            QTest::keyClick(&fixture.view(), pick<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                                            Qt::Key_Down, Qt::Key_Space, Qt::Key_Escape}));
        } else if (roll < 42 && fixture.navigator().session() != nullptr) {
            // A review has its actions only once it has been opened.
            const char* name = pick<const char*>({"undo", "undo", "undo", "retry", "nextMistake"});
            if (fixture.page().findChild<QAction*>(name) != nullptr)
                fixture.trigger(name);
        } else if (roll < 60 || choices.empty()) {
            QWidget* viewport = fixture.view().viewport();
            const auto button =
                pick<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
            QTest::mousePress(viewport, button, {}, anywhereIn(*viewport));
            QTest::qWait(m_random.below(3));
            QTest::mouseMove(viewport, anywhereIn(*viewport));
            QTest::mouseRelease(viewport, button, {}, anywhereIn(*viewport));
        } else if (const Move move = m_random.pick(choices); move.hasCell()) {
            fixture.click(move);
        } else if (!move.isPass()) {
            fixture.press(fixture.model().state().moveText(move).c_str());
        }
    }

    void startGame(const WindowFixture& fixture) {
        const QList players{"human", "human", "level1", "level6", "level10"};
        const auto game = m_random.pick(allGames().games);
        ui::Setup setup{game->completeOptions({})};
        for (Seat& seat : setup.seats)
            seat.player = pick(players);
        for (const OptionSpec& spec : game->optionSpecs()) {
            if (spec.name == openingOption)
                setup.options[spec.name] = m_random.pick(spec.values);
        }
        if (m_random.below(4) == 0)
            setup.clock = {Milliseconds(m_random.below(3000)), {}, Milliseconds(200)};
        fixture.starter().play(fixture.presentation(game->id()), setup);
        fixture.settle();
    }

    void answer(QDialog& dialog) {
        if (dialog.inherits("QFileDialog") || dialog.inherits("QPrintDialog") || m_random.below(10) == 0) {
            dialog.reject();
            return;
        }
        for (QComboBox* box : dialog.findChildren<QComboBox*>())
            box->setCurrentIndex(box->isEnabled() && box->count() > 0 ? m_random.below(box->count())
                                                                      : box->currentIndex());
        pressAnyButton(dialog);
    }

    void pressAnyButton(const QWidget& within) {
        if (auto* button = anyVisible<QAbstractButton>(within))
            QTest::mouseClick(button, Qt::LeftButton);
    }

    Random m_random{0};
    int m_stepsWhileThinking = 0;
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
