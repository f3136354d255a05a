#include "tests/support/window_fixture.h"
#include "ui/board/line_player.h"
#include "ui/play/review_panel.h"

#include <QComboBox>
#include <QFileDialog>

using namespace sanban;

/// Does what a toddler would, while the computer thinks. SANBAN_RANDOM_SEED and SANBAN_RANDOM_STEPS vary the
/// run.
class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowStaysTrueToTheModel() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const int steps = qEnvironmentVariableIsSet("SANBAN_RANDOM_STEPS")
                              ? qEnvironmentVariableIntValue("SANBAN_RANDOM_STEPS")
                              : 1500;
        m_random = Random(qEnvironmentVariableIntValue("SANBAN_RANDOM_SEED"));
        const WindowFixture fixture;
        // The test's own game has no puzzles or lessons, and would rightly report that.
        fixture.find<QAction>("puzzle", &fixture.find("tictactoe")).setEnabled(false);
        fixture.find("lessons", &fixture.find("tictactoe")).setEnabled(false);
        // A click on a button with a menu returns only when the menu has closed.
        QTimer menuCloser;
        connect(&menuCloser, &QTimer::timeout, this, [] {
            if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
        });
        menuCloser.start(50);
        int whileThinking = 0;
        for (int step = 0; step < steps; ++step) {
            whileThinking +=
                fixture.navigator().session() != nullptr && fixture.model().isComputersTurn() ? 1 : 0;
            act(fixture);
            fixture.settle();
            QCOMPARE(fixture.text("trouble"), QString());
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
        QVERIFY(whileThinking > steps / 50);
    }

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        return items[m_random.below(items.size())];
    }

    void act(const WindowFixture& fixture) {
        const int roll = m_random.below(100);
        if (QDialog* dialog = WindowFixture::dialog())
            answer(*dialog);
        else if (roll < 3 || (fixture.navigator().boardPage() == nullptr && roll < 60))
            startGame(fixture);
        else if (roll < 5)
            fixture.window().resize(700 + m_random.below(400), 500 + m_random.below(300));
        else if (roll < 7)
            fixture.trigger(pick<const char*>({"ja", "en", "ja-Hira", "en", "dark", "light", "animation"}));
        else if (roll < 9)
            fixture.trigger(pick<const char*>({"launcher", "history", "ladder", "library", "friends",
                                               "copyLine", "copyPosition", "saveAs", "help", "engines"}));
        else if (roll < 10 && fixture.navigator().session() == nullptr)
            fixture.window().puzzles().start(
                fixture.presentation(pick<const char*>({"gomoku", "othello", "dobutsu"})));
        else if (roll < 14 || fixture.navigator().boardPage() == nullptr)
            pressAnyButton(*fixture.navigator().currentWidget());
        else
            actOnBoard(fixture);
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
            fixture.trigger(pick<const char*>({"undo", "undo", "undo", "retry", "nextMistake"}));
        } else if (roll < 60 || choices.empty()) {
            QWidget* viewport = fixture.view().viewport();
            const auto anywhere = [&] {
                return QPoint(1 + m_random.below(viewport->width() - 1),
                              1 + m_random.below(viewport->height() - 1));
            };
            const auto button =
                pick<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
            QTest::mousePress(viewport, button, {}, anywhere());
            QTest::qWait(m_random.below(3));
            QTest::mouseMove(viewport, anywhere());
            QTest::mouseRelease(viewport, button, {}, anywhere());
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
        if (qobject_cast<QFileDialog*>(&dialog) != nullptr || m_random.below(10) == 0) {
            dialog.reject();
            return;
        }
        for (QComboBox* box : dialog.findChildren<QComboBox*>())
            box->setCurrentIndex(box->isEnabled() ? m_random.below(box->count()) : box->currentIndex());
        pressAnyButton(dialog);
    }

    void pressAnyButton(const QWidget& within) {
        QList<QAbstractButton*> buttons = within.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
        if (QAbstractButton* button = buttons.isEmpty() ? nullptr : pick(buttons))
            QTest::mouseClick(button, Qt::LeftButton);
    }

    Random m_random{0};
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
