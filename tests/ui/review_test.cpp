#include "core/othello/coaching.h"
#include "tests/support/reviewed_games.h"
#include "tests/support/window_fixture.h"
#include "ui/play/player_card.h"
#include "ui/play/review/move_marker.h"
#include "ui/play/review/review_graph.h"

#include <QListView>

using namespace sanban;
using namespace std::chrono_literals;
using Kind = ui::GradeStyle::Kind;

namespace {

/// A window in which a line waits to be stepped through, so that each of its positions can be looked at.
struct Reviewing : WindowFixture {
    explicit Reviewing(const Record& record, const QString& language = "en", Pace pace = {0ms, 1h})
        : WindowFixture(language, withFourthGame(), pace) {
        const QString key = GameStore::newKey();
        window().store().keep(key, record);
        navigator().showGame(record, {.origin = SavePlace::Origin::History, .key = key});
        settle();
        trigger("reviewing");
    }

    const ui::BoardScene& board() const { return view().board(); }
    const Assessment& reviewAt(NodeId node) const { return *model().record().tree[node].review; }

    std::optional<ui::MoveMarker::Mark> mark() const {
        for (QGraphicsItem* item : board().items()) {
            if (const auto* marker = dynamic_cast<ui::MoveMarker*>(item))
                return marker->mark();
        }
        return std::nullopt;
    }

    QStringList texts(const char* name) const {
        QStringList found;
        for (const QWidget* widget : find("summary").findChildren<QWidget*>(name))
            found += widget->isVisible() ? widget->property("text").toString() : QString();
        return found;
    }

    /// The pieces after these moves from the model's position.
    std::vector<Piece> cellsAfter(const std::vector<std::string>& moves) const {
        const auto state = model().state().clone();
        for (const std::string& text : moves)
            state->play(*state->parseMove(text));
        return state->diagram().cells;
    }

    void stepToEndOfLine() const {
        while (find<QAction>("lineForward").isEnabled())
            trigger("lineForward");
    }
};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aProvedResultIsNamedBesideTheReason() {
        const Game& game = allGames().game("dobutsu");
        Record record = reviewedGame(game);
        Assessment review = *record.tree[firstSidesBlunder].review;
        review.isExact = true;
        review.finding = Finding{game.findings().front()};
        record.tree.setReview(firstSidesBlunder, review);
        const Reviewing fixture(record);
        fixture.press("keyMoments");
        QCOMPARE(fixture.text("verdict").count("It turned a sure win into a loss."), 1);
    }

    void opensWithASummaryAndWalksThroughTheMoments_data() { addRowForEachGame(); }
    void opensWithASummaryAndWalksThroughTheMoments() {
        const Reviewing fixture(reviewedGame(fetchGame()));
        QVERIFY(fixture.text("greeting").startsWith("Good try!"));
        QCOMPARE(fixture.texts("playerName").front(), "You");
        QCOMPARE(fixture.texts("accuracy"), (QStringList{"68%", "68%"}));
        QCOMPARE(fixture.texts("count").join(""), "110001"
                                                  "010010");
        QCOMPARE(fixture.texts("loss").join(""), "");

        fixture.press("keyMoments");
        QCOMPARE(fixture.text("moment"), "1 / 3");
        QCOMPARE(fixture.text("grade"), "Blunder: the turning point");
        QVERIFY(fixture.text("verdict").contains("Your chances fell from 60% to 10%."));
        QCOMPARE(fixture.model().record().current, firstSidesBlunder - 1);
        QVERIFY(fixture.board().overlay().hint == fixture.moveOf(fixture.reviewAt(firstSidesBlunder).best));
        QVERIFY(fixture.mark()->isUnplayed);
        QCOMPARE(fixture.mark()->style->kind(), Kind::Blunder);
        QVERIFY(fixture.view().announcement().contains("Better was"));

        fixture.press("nextMoment");
        QCOMPARE(fixture.text("grade"), "Mistake");
        QVERIFY(fixture.text("verdict").contains("'s chances fell from 90% to 75%."));
        // The coach has no reason for this one, so it gives the line.
        QVERIFY(fixture.text("verdict").contains("It could go on: "));

        fixture.press("nextMoment");
        QCOMPARE(fixture.model().record().current, firstSidesFind);
        QVERIFY(fixture.text("verdict").startsWith("Well done! You found"));
        QCOMPARE(fixture.mark()->style->kind(), Kind::GoodFind);
        QVERIFY(!fixture.board().overlay().hint);

        fixture.press("previousMoment");
        QCOMPARE(fixture.text("moment"), "2 / 3");
        fixture.press("nextMoment");
        fixture.press("nextMoment");
        QVERIFY(fixture.find("summary").isVisible());
        QVERIFY(!fixture.mark());
    }

    void playsOutThePunishmentAndTheBetterLine_data() { addRowForEachGame(); }
    void playsOutThePunishmentAndTheBetterLine() {
        const Reviewing fixture(reviewedGame(fetchGame()));
        const int nodes = fixture.model().record().tree.size();
        const Assessment& review = fixture.reviewAt(firstSidesBlunder);
        const std::size_t marked = review.finding ? review.finding->cells.size() : 0;
        fixture.model().goTo(firstSidesBlunder);
        QVERIFY(!fixture.mark()->isUnplayed);
        QVERIFY(!fixture.board().overlay().hint);
        const std::vector<Piece> punished = fixture.cellsAfter(review.reply);

        fixture.press("playSequel");
        fixture.stepToEndOfLine();
        QVERIFY(fixture.board().snapshot().diagram.cells == punished);
        QCOMPARE(fixture.board().overlay().markup.size(), marked);

        fixture.press("betterLine");
        fixture.stepToEndOfLine();
        QVERIFY(fixture.board().snapshot().diagram.cells == fixture.cellsAfter(review.line));

        // A click on the board ends the line, and is no move.
        fixture.clickCell(fixture.moveOf(review.best).to);
        QVERIFY(!fixture.find("lineBar").isVisible());
        QVERIFY(fixture.board().snapshot().diagram.cells == fixture.cellsAfter({}));
        QVERIFY(fixture.board().overlay().hint == fixture.moveOf(review.best));
        QCOMPARE(fixture.board().overlay().markup.size(), marked);
        QCOMPARE(fixture.model().record().tree.size(), nodes);

        fixture.press("betterLine");
        QTest::keyClick(&fixture.find("betterLine"), Qt::Key_Escape);
        QVERIFY(!fixture.find("lineBar").isVisible());

        fixture.press("betterLine");
        fixture.trigger("reviewing");
        QVERIFY(fixture.board().snapshot().diagram.cells == fixture.cellsAfter({}));
        QVERIFY(!fixture.mark());
        QVERIFY(!fixture.board().overlay().hint);
        QVERIFY(fixture.board().overlay().markup.empty());
    }

    void theCardsCountTheDiscsOfALine() {
        const Reviewing fixture(reviewedGame(allGames().game("othello")));
        const auto discs = [&] {
            const auto scoreOf = [&](const char* card) {
                return static_cast<ui::PlayerCard&>(fixture.find(card)).content().score.value_or(0);
            };
            return scoreOf("nearCard") + scoreOf("farCard");
        };
        fixture.press("keyMoments");
        QCOMPARE(discs(), 6);
        fixture.press("betterLine");
        fixture.stepToEndOfLine();
        QCOMPARE(discs(), 9);
        fixture.press("closeLine");
        QCOMPARE(discs(), 6);
    }

    void anUnfinishedGameIsNotSpokenOfAsDecided() {
        Record record = reviewedGame(allGames().game("othello"));
        record.tree.remove(std::exchange(record.current, firstSidesFind));
        QCOMPARE(Reviewing(record).text("greeting"), "Let's look at the key moments so far.");
    }

    void theBetterMoveIsNamedEvenIfTheOpponentWouldPlayThere() {
        Record record = reviewedGame(allGames().game("othello"));
        Assessment review = *record.tree[firstSidesBlunder].review;
        review.finding = {othello::finding::losesKeySquare, review.best, {}};
        record.tree.setReview(firstSidesBlunder, review);
        const Reviewing fixture(record);
        fixture.press("keyMoments");
        QVERIFY(fixture.text("verdict").endsWith(QString("Better was %1.").arg(review.best.c_str())));
    }

    void aRetryIsPlayedOut_data() { addRowForEachGame(); }
    void aRetryIsPlayedOut() {
        const Reviewing fixture(reviewedGame(fetchGame()));
        const int nodes = fixture.model().record().tree.size();
        const Assessment& review = fixture.reviewAt(firstSidesBlunder);
        fixture.press("retryMistakes");
        QVERIFY(fixture.text("verdict").startsWith("Find a better move"));
        QVERIFY(!fixture.board().overlay().hint);
        QVERIFY(fixture.board().overlay().markup.empty());

        const std::string mistake = fixture.model().record().tree[firstSidesBlunder].step.text;
        fixture.click(mistake);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find("lineBar").isVisible(), patience);
        QCOMPARE(fixture.text("grade"), "Not that one");
        QVERIFY(fixture.board().snapshot().diagram.cells == fixture.cellsAfter({mistake}));
        QVERIFY2(!fixture.mark()->style, "A wrong answer is marked with a cross");
        QVERIFY(fixture.find("showAnswer").isVisible());
        fixture.press("closeLine");

        fixture.click(review.best);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("grade"), "That's right!", patience);
        QVERIFY(!fixture.find("showAnswer").isVisible());
        QCOMPARE(fixture.mark()->style->symbol(), "○");
        fixture.stepToEndOfLine();
        QVERIFY(fixture.board().snapshot().diagram.cells == fixture.cellsAfter(review.line));
        QCOMPARE(fixture.model().record().tree.size(), nodes);

        // The other mistake is the computer's, so the retry is over.
        fixture.press("nextMistake");
        QVERIFY(fixture.find("summary").isVisible());
    }

    void aWrongAnswersReasonDoesNotNameTheRightOne() {
        for (const bool namesAnswer : {false, true}) {
            Record record = reviewedGame(allGames().game("othello"));
            Assessment review = *record.tree[firstSidesBlunder].review;
            review.finding->subject = namesAnswer ? review.best : "a1";
            record.tree.setReview(firstSidesBlunder, review);
            const Reviewing fixture(record);
            fixture.press("retryMistakes");
            fixture.click(record.tree[firstSidesBlunder].step.text);
            QTRY_VERIFY_WITH_TIMEOUT(fixture.find("lineBar").isVisible(), patience);
            QCOMPARE(fixture.text("verdict").contains(review.finding->subject.c_str()), !namesAnswer);
            QCOMPARE(fixture.board().overlay().markup.empty(), namesAnswer);
        }
    }

    void anyOtherAttemptIsSearchedAndPlayedOut() {
        Record record = reviewedGame(allGames().game("gomoku"));
        const Reviewing fixture(record);
        fixture.press("retryMistakes");
        fixture.click("o15");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find("lineBar").isVisible(), patience);
        QVERIFY(fixture.text("lineMoves").contains("1.o15"));
        QVERIFY(fixture.text("lineMoves").contains("3."));
    }

    void aWrongAnswerIsTakenBackByItself() {
        const Reviewing fixture(reviewedGame(allGames().game("othello")), "en", Pace::instant());
        fixture.press("retryMistakes");
        fixture.click(fixture.model().record().tree[firstSidesBlunder].step.text);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("grade"), "Not that one", patience);
        QTRY_VERIFY(!fixture.find("lineBar").isVisible());
        QVERIFY(!fixture.board().snapshot().choices.empty());
    }

    void theGraphRisesForThePersonAndLeadsToTheirMoves() {
        Record record = reviewedGame(allGames().game("gomoku"));
        for (const bool isFirst : {true, false}) {
            if (!isFirst)
                std::swap(record.seats[0], record.seats[1]);
            const Reviewing fixture(record);
            auto& graph = fixture.find<ui::ReviewGraph>("graph");
            const QPointF blunder = *graph.placeOf(firstSidesBlunder);
            QCOMPARE(blunder.y() > graph.placeOf(firstSidesBlunder - 1)->y(), isFirst);
            QTest::mouseClick(&graph, Qt::LeftButton, {}, blunder.toPoint());
            QVERIFY(fixture.text("grade").startsWith("Blunder"));
            QVERIFY(fixture.board().overlay().hint);
            QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.placeOf(1)->toPoint());
            QCOMPARE(fixture.model().record().current, 1);
        }
    }

    void theGraphOffersAReview() {
        const WindowFixture fixture;
        fixture.navigator().showGame(recordOf("tictactoe", "4 1 0 2 8"), {});
        fixture.settle();
        fixture.press("reviewGame");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("keyMoments").isVisible(), patience);
        QVERIFY(!fixture.find("reviewGame").isVisible());
        fixture.press("deepen");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("keyMoments").isVisible(), patience);
        QCOMPARE(fixture.model().record().tree[2].review->effort, 4);
    }

    void othelloCountsInDiscs() {
        Record record = reviewedGame(allGames().game("othello"));
        for (NodeId node = 1; node <= firstSidesFind; ++node) {
            Assessment review = *record.tree[node].review;
            review.loss = node == firstSidesBlunder ? 22 : node == firstSidesFind ? 0 : 2;
            review.lead = 0;
            review.isExact = node >= firstSidesBlunder;
            review.phase = review.isExact ? Phase::Endgame : Phase::Opening;
            record.tree.setReview(node, review);
        }
        const Reviewing fixture(record);
        QCOMPARE(fixture.texts("loss"), (QStringList{"24", "4"}));
        QCOMPARE(fixture.texts("endgameLoss"), (QStringList{"22", "2"}));
        fixture.press("turningPoint");
        QCOMPARE(fixture.text("moveLoss"), "−22");
        QVERIFY(fixture.text("verdict").contains("It cost you 22 discs."));
        QVERIFY(!fixture.text("verdict").contains('%'));
        const QAbstractItemModel& rows = *fixture.find<QListView>("moves").model();
        QVERIFY(
            rows.index(firstSidesBlunder, 0).data(Qt::AccessibleTextRole).toString().endsWith("Blunder −22"));
        fixture.model().goTo(1);
        QVERIFY(fixture.text("verdict").contains("about 2 discs"));
    }

    void aCountLeadsToItsMoves() {
        const Reviewing fixture(reviewedGame(allGames().game("dobutsu")));
        const auto counts = fixture.find("summary").findChildren<QToolButton*>("count");
        QVERIFY(!counts[static_cast<int>(Kind::Mistake)]->isEnabled());
        counts[counts.size() / 2 + static_cast<int>(Kind::Mistake)]->click();
        QVERIFY(fixture.text("gradedMove").startsWith("Move 4: "));
    }

    void aReviewFromAFileMaySayAnything() {
        Record record = reviewedGame(allGames().game("othello"));
        Assessment review = *record.tree[firstSidesBlunder].review;
        review.best = "z9";
        review.line = {"z9", "a1"};
        review.reply = {"a1"};
        review.finding->cells = {-5, 4000};
        record.tree.setReview(firstSidesBlunder, review);
        const Reviewing fixture(record);
        fixture.press("turningPoint");
        fixture.view().grab();
        QVERIFY(!fixture.board().overlay().hint);
        QVERIFY(!fixture.text("verdict").contains("Better"));
        QVERIFY(!fixture.find<QPushButton>("playSequel").isVisible());
        QVERIFY(!fixture.find<QPushButton>("betterLine").isVisible());
    }

    void aChildMeetsNoKanjiOrEnglish_data() { addRowForEachGame(); }
    void aChildMeetsNoKanjiOrEnglish() {
        const Reviewing fixture(reviewedGame(fetchGame()), "ja-Hira");
        const QRegularExpression hard("\\p{sc=Han}|\\p{sc=Katakana}|[A-Za-z]{3}");
        const QWidget& panel = *fixture.find("summary").parentWidget()->parentWidget();
        for (const char* button : {"keyMoments", "playSequel", "retry", "showAnswer", "showSummary"}) {
            fixture.press(button);
            for (const QWidget* widget : panel.findChildren<QWidget*>()) {
                QString text = withoutJoiners(widget->property("text").toString());
                text.remove(QRegularExpression("<[^>]*>|&nbsp;|ライオン|オセロ"));
                QVERIFY2(!widget->isVisible() || !text.contains(hard), qPrintable(text));
            }
        }
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
