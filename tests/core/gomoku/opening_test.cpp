#include "core/game/match.h"
#include "core/model/game_model.h"
#include "core/record/sanban_format.h"
#include "tests/support/games.h"

#include <set>

using namespace sanban;

namespace {

const Game& game() {
    return allGames().game("gomoku");
}

std::unique_ptr<State> after(const std::string& rule, const std::string& moves) {
    return parsePositionLine(game(), {{"opening", rule}}, "startpos moves " + moves);
}

std::string refusalOf(const std::string& rule, const std::string& moves, const char* move) {
    const auto state = after(rule, moves);
    return state->refusal(state->parseMove(move).value()).value_or(Refusal()).reason.id();
}

char seatToAct(const State& state) {
    return state.turn().seat() == Side::First ? 'A' : 'B';
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyFollowsTheOpeningRule() {
        const auto key = [](const char* rule, const std::string& moves) {
            return game().positionKey(*after(rule, moves)).hash;
        };
        const std::string four = "h8 h9 h10 stay h7 ";
        QVERIFY(key("soosorv8", "h8 h9 h10") != key("soosorv8", "h8 h9 h10 stay"));
        QVERIFY(key("soosorv8", four + "offers2") != key("soosorv8", four + "offers3"));
        QVERIFY(key("soosorv8", four + "offers2 stay g7") != key("soosorv8", four + "offers2 stay g6"));
        QCOMPARE(key("soosorv8", four + "offers2 stay g7"), key("soosorv8", four + "offers2 stay i7"));
        QCOMPARE(key("soosorv8", four + "offers2 stay g7 g6 g6"), key("none", "h8 h9 h10 h7 g6"));
    }

    void anEvenBoardIsLopsidedWhileTheRuleCountsFromItsCentre() {
        const auto count = [](const char* rule, const std::string& line) {
            return std::ssize(
                game().symmetries(*parsePositionLine(game(), {{"opening", rule}, {"size", "10"}}, line)));
        };
        QCOMPARE(count("pro", "startpos"), 2);
        QCOMPARE(count("pro", "startpos moves f5 a1 a2"), 8);
        QCOMPARE(count("swap2", "startpos"), 8);
    }

    void everyBranchSurvivesUndoAndSaving_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("steps");
        // Who makes each step, and last who makes the first free move.
        QTest::addColumn<QString>("seats");
        const auto row = [](const char* rule, const QString& steps, const QString& seats) {
            QTest::addRow("%s %s", rule, qPrintable(steps)) << rule << steps << seats;
        };
        row("pro", "h8 a1 k8", "ABAB");
        row("long-pro", "h8 h9 l8", "ABAB");
        row("swap2", "a1 b2 c4 stay", "AAABB");
        row("swap2", "a1 b2 c4 swap", "AAABA");
        row("swap2", "a1 b2 c4 add d1 e3 stay", "AAABBBAB");
        row("swap2", "a1 b2 c4 add d1 e3 swap", "AAABBBAA");
        row("soosorv8", "h8 h9 j10 stay a1 offers2 stay g7 g6 g6", "AAABBBAAABB");
        row("soosorv8", "h8 h9 j10 stay a1 offers2 swap g7 g6 g7", "AAABBBABBAA");
        row("soosorv8", "h8 h9 j10 swap a1 offers1 stay g7 g7", "AAABAABBAA");
        row("soosorv8", "h8 h9 j10 swap a1 offers8 swap b1 b2 b3 b4 b5 b6 b7 b8 b8", "AAABAABAAAAAAAABB");
        for (int swaps = 0; swaps < 32; ++swaps) {
            QString steps;
            QString seats;
            QChar seat = 'A';
            const auto handOver = [&seat] { seat = seat == 'A' ? 'B' : 'A'; };
            const QStringList stones{"h8", "i9", "j8", "e5", "d12"};
            for (int stone = 0; stone < 5; ++stone) {
                steps += stones[stone] + ' ';
                seats += seat;
                handOver();
                if (stone == 3 && swaps < 8)
                    row("taraguchi10", steps + "offers10 a1 a2 a3 a4 a5 a6 a7 a8 a9 o15 a4",
                        seats + QString(11, seat) + QString(2, seat == 'A' ? 'B' : 'A'));
                const bool swapsNow = (swaps >> stone & 1) != 0;
                steps += swapsNow ? "swap " : "stay ";
                seats += seat;
                if (swapsNow)
                    handOver();
            }
            row("taraguchi10", steps.trimmed(), seats + seat);
        }
    }

    void everyBranchSurvivesUndoAndSaving() {
        QFETCH(QString, rule);
        QFETCH(QString, steps);
        QFETCH(QString, seats);
        Record record{.options = {{"opening", rule.toStdString()}}};
        QString actors;
        for (const QString& step : steps.split(' ')) {
            GameModel model(game(), record, GameModel::Mode::Play);
            QVERIFY(model.state().notes().prompt);
            actors += seatToAct(model.state());
            const Move move = model.state().parseMove(step.toStdString()).value();
            QCOMPARE(std::ranges::count(model.state().legalMoves(), move), 1);
            model.submit(move);
            model.undo();
            QCOMPARE(model.record().current, record.current);
            QCOMPARE(QChar(seatToAct(model.state())), actors.back());
            model.submit(move);
            record = readSanban(writeSanban(model.record()), allGames());
        }
        const GameModel model(game(), record, GameModel::Mode::Play);
        QCOMPARE(actors + seatToAct(model.state()), seats);
        QVERIFY(!model.state().notes().prompt && model.state().sideToMove() == Side::Second);
        const Diagram diagram = model.state().diagram();
        QCOMPARE(diagram.piecesOf(Side::First), diagram.piecesOf(Side::Second) + 1);
        QCOMPARE(model.currentEntry().number, 2 * diagram.piecesOf(Side::First) - 1);
    }

    void refusesWithTheReason() {
        QCOMPARE(refusalOf("pro", "", "h9"), "not-in-centre");
        QCOMPARE(refusalOf("pro", "h8 a1", "j10"), "outside-area");
        QCOMPARE(refusalOf("long-pro", "h8 a1", "k8"), "outside-area");
        QCOMPARE(refusalOf("soosorv8", "h8", "h10"), "outside-area");
        QCOMPARE(refusalOf("taraguchi10", "h8 stay i9 stay j8 stay", "d8"), "outside-area");
        QCOMPARE(refusalOf("taraguchi10", "h8 stay i9 stay j8 stay e5 stay", "c8"), "outside-area");
        QCOMPARE(refusalOf("swap2", "a1 b2 c4", "h8"), "answer-first");
        QCOMPARE(refusalOf("swap2", "a1 b2 c4", "pass"), "not-asked");
        QCOMPARE(refusalOf("swap2", "a1 b2 c4 stay", "swap"), "not-asked");
        QCOMPARE(refusalOf("soosorv8", "h8 h9 j10 stay a1", "offers9"), "not-asked");
        const std::string onALine = "h8 h9 h10 stay h7 offers3 stay g8";
        QCOMPARE(refusalOf("soosorv8", onALine, "i8"), "symmetric-offer");
        QCOMPARE(refusalOf("soosorv8", onALine, "g8"), "offered-already");
        QCOMPARE(refusalOf("soosorv8", onALine, "g9"), "");
        QCOMPARE(refusalOf("soosorv8", onALine + " g9 g10", "i8"), "not-offered");
        // These stones are symmetric about a line that misses the centre of the board.
        QCOMPARE(refusalOf("soosorv8", "h8 h9 i8 stay i9 offers2 stay g7", "j7"), "symmetric-offer");
    }

    void allOpeningsHaveTheirName() {
        std::set<std::string> names;
        const auto centre = after("soosorv8", "h8");
        for (const Move second : centre->legalMoves()) {
            const auto state = centre->clone();
            state->play(second);
            for (const Move third : state->legalMoves()) {
                const auto opening = state->clone();
                opening->play(third);
                names.insert(opening->notes().openingName.value().words());
            }
        }
        QCOMPARE(names.size(), 26);
        QCOMPARE(after("none", "h8 g8 g7 a1")->notes().openingName->words(), "Kagetsu (D4)");
        QCOMPARE(after("none", "h8 i9 i7")->notes().openingName->words(), "Hogetsu (I7)");
        QVERIFY(!after("none", "h9 h8 h7")->notes().openingName);
    }

    void theComputerTakesTheBetterColour() {
        const auto engine = game().createEngine();
        const auto answerAfter = [&](const char* rule, const char* moves) {
            const auto state = after(rule, moves);
            return state->moveText(engine->choose(*state, "level6", {}));
        };
        QCOMPARE(answerAfter("swap2", "h8 a1 i8"), "swap");
        QCOMPARE(answerAfter("swap2", "a1 h8 o15"), "stay");
        QCOMPARE(answerAfter("swap2", "a1 h8 o15 add i8 a15"), "swap");
        QCOMPARE(answerAfter("soosorv8", "h8 h9 i8 stay a1 offers2 stay g8 o15"), "o15");
    }

    void analysisValuesEveryStepForThePlayerWhoTakesIt() {
        const auto engine = game().createEngine();
        const auto valuesAfter = [&](const char* rule, const std::string& moves) {
            const auto state = after(rule, moves);
            std::map<std::string, int> values;
            for (const RankedMove& step :
                 engine->search(*state, {.limits = {.nodes = 20'000}, .lines = allMoves}).moves)
                values[state->moveText(step.move)] = step.score.value;
            return values;
        };
        auto values = valuesAfter("swap2", "h8 a1 i8");
        QVERIFY(values.size() == 3 && values["swap"] > 200 && values["stay"] == -values["swap"]);
        // After the two added stones it is Black who chooses, although White is to move.
        values = valuesAfter("swap2", "a1 h8 o15 add i8 a15");
        QVERIFY(values.size() == 2 && values["swap"] > 200 && values["stay"] < -200);

        const std::string fourStones = "h8 h9 j10 stay g7";
        QCOMPARE(valuesAfter("soosorv8", fourStones).size(), 8);
        QVERIFY(valuesAfter("soosorv8", fourStones + " offers1")["stay"] >
                valuesAfter("soosorv8", fourStones + " offers8")["stay"]);
        values = valuesAfter("soosorv8", fourStones + " offers2 stay");
        QVERIFY(values.at("i9") > values.at("d4"));
        values = valuesAfter("soosorv8", fourStones + " offers2 stay i9 d4");
        QVERIFY(values.size() == 2 && values["d4"] > values["i9"]);
        QVERIFY(valuesAfter("taraguchi10", "h8 stay h9 stay j10 stay g7").contains("offers10"));
    }

    void everyLineOfAnOpeningsAnalysisIsLegal() {
        const auto engine = game().createEngine();
        Random random(3);
        for (const char* rule : {"pro", "long-pro", "swap2", "soosorv8", "taraguchi10"}) {
            for (const auto state = game().start({{"opening", rule}}); state->turn().isOpening;) {
                const Report report = engine->search(*state, {.limits = {.nodes = 2000}, .lines = 4});
                QVERIFY(!report.moves.empty() && report.moves.size() <= 4 && report.nodes > 0);
                for (const RankedMove& step : report.moves) {
                    QVERIFY(step.line.front() == step.move);
                    const auto walk = state->clone();
                    for (const Move move : step.line) {
                        QVERIFY2(!walk->refusal(move), rule);
                        walk->play(move);
                    }
                }
                state->play(random.pick(report.moves).move);
            }
        }
    }

    void theComputerPlaysEveryOpeningFromTheEmptyBoard() {
        const auto engine = game().createEngine();
        Random seeds(1);
        for (const char* rule : {"pro", "long-pro", "swap2", "soosorv8", "taraguchi10"}) {
            for (const char* size : {"9", "15", "20"}) {
                for (const char* player : {"level1", "level5", "level10"}) {
                    const auto state = game().start({{"opening", rule}, {"size", size}});
                    while (state->turn().isOpening) {
                        const Move move = engine->choose(
                            *state, player,
                            {.limits = {.time = std::chrono::milliseconds(5)}, .seed = seeds.next()});
                        QVERIFY2(!state->refusal(move), rule);
                        state->play(move);
                    }
                }
            }
        }
    }

    void theComputerOpensInManyWaysUnderSoosorv() {
        const auto engine = game().createEngine();
        Random seeds(1);
        std::set<std::string> names;
        for (int trial = 0; trial < 100; ++trial) {
            const auto state = game().start({{"rule", "renju"}, {"opening", "soosorv8"}});
            for (int stone = 0; stone < 3; ++stone)
                state->play(engine->choose(*state, "level9", {.seed = seeds.next()}));
            names.insert(state->notes().openingName.value().id());
        }
        QVERIFY(names.size() >= 15);
    }

    void aMatchCreditsTheSeatAndNotTheColour() {
        const auto engine = game().createEngine();
        Random seeds(1);
        const auto playing = [&](const char* player) {
            return [&, player](const MatchGame& current) {
                return engine->choose(*current.state, player, {.seed = seeds.next()});
            };
        };
        for (const char* rule : {"pro", "long-pro", "swap2", "soosorv8", "taraguchi10"})
            QCOMPARE(
                (Match{{{"opening", rule}}, {}, 4, playing("level5"), playing("random")}.play(game()).wins),
                4);
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "opening_test.moc"
