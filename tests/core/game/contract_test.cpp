#include "core/coach/judge.h"
#include "core/model/engine_player.h"
#include "core/model/game_session.h"
#include "core/record/record_io.h"
#include "tests/support/games.h"

#include <QSignalSpy>

#include <set>

using namespace sanban;

/// What every game owes to the shared code.
class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("id");
        for (const auto& game : allGames().games)
            QTest::newRow(game->id().data()) << QByteArray(game->id().data());
    }

    void init() {
        QFETCH_GLOBAL(QByteArray, id);
        m_game = &allGames().game(id.constData());
    }

    void legalMovesAgreeWithRefusalsAndTexts() {
        Random random(1);
        for (const auto state = m_game->start({}); !state->outcome().isOver();) {
            const auto moves = state->legalMoves();
            for (const Move move : moves) {
                QVERIFY(!state->refusal(move));
                QVERIFY(state->parseMove(state->moveText(move)) == move);
            }
            const int cells = state->diagram().cellCount();
            for (int attempt = 0; attempt < 40; ++attempt) {
                const Move move{random.below(2) == 0 ? noCell : random.below(cells + 3) - 2,
                                random.below(cells + 2)};
                QCOMPARE(state->refusal(move).has_value(), std::ranges::count(moves, move) == 0);
            }
            QCOMPARE(m_game->start({}, state->text())->text(), state->text());
            QVERIFY(m_game->compose({}, state->diagram())->diagram() == state->diagram());
            state->play(random.pick(moves));
        }
    }

    void aTransformedGameIsPlayedAlikeAndHasTheSameKeys() {
        for (const Options& options : optionsToTry()) {
            const auto symmetries = m_game->symmetries(*m_game->start(options));
            QCOMPARE(symmetries.at(0), Symmetry::Identity);
            for (const Symmetry symmetry : symmetries) {
                const auto state = m_game->start(options);
                const auto image = m_game->compose(options, transformed(state->diagram(), symmetry));
                Random random(static_cast<int>(symmetry));
                for (int ply = 0; ply < 30 && !state->outcome().isOver(); ++ply) {
                    const Move move = random.pick(state->legalMoves());
                    const Move imageMove = transformed(move, symmetry, state->diagram());
                    QVERIFY(transformed(imageMove, inverse(symmetry), state->diagram()) == move);
                    QCOMPARE(image->legalMoves().size(), state->legalMoves().size());
                    QVERIFY(!image->refusal(imageMove));
                    state->play(move);
                    image->play(imageMove);
                    QVERIFY(image->diagram() == transformed(state->diagram(), symmetry));
                    QVERIFY(image->outcome() == state->outcome());
                    QCOMPARE(m_game->positionKey(*image).hash, m_game->positionKey(*state).hash);
                    QVERIFY(canonicalDiagram(*image) == canonicalDiagram(*state));
                }
            }
        }
    }

    void onlySymmetricPositionsShareAKey() {
        std::map<std::uint64_t, Diagram> seen;
        Random random(4);
        for (int round = 0; round < 30; ++round) {
            for (const auto state = m_game->start({}); !state->outcome().isOver();) {
                state->play(random.pick(state->legalMoves()));
                const Diagram diagram = canonicalDiagram(*state);
                QVERIFY(seen.emplace(m_game->positionKey(*state).hash, diagram).first->second == diagram);
            }
        }
    }

    void equivalentFirstMovesShareAKey() {
        const std::map<std::string_view, int> distinctMoves{
            {"gomoku", 36}, {"othello", 1}, {"dobutsu", 4}, {"tictactoe", 3}};
        const auto start = m_game->start({});
        std::set<std::uint64_t> keys;
        for (const Move move : start->legalMoves()) {
            const auto next = start->clone();
            next->play(move);
            keys.insert(m_game->positionKey(*next).hash);
        }
        QCOMPARE(std::ssize(keys), distinctMoves.at(m_game->id()));
    }

    void passesAreAllowedWhereTheGameSaysSo() {
        for (const Options& options : optionsToTry()) {
            bool couldPassByChoice = false;
            Random random(5);
            for (const auto state = m_game->start(options); !state->outcome().isOver();) {
                if (!state->refusal(Move::pass())) {
                    QCOMPARE(state->moveText(Move::pass()), std::string(passText));
                    couldPassByChoice = couldPassByChoice || !state->mustPass();
                }
                state->play(random.pick(state->legalMoves()));
            }
            QCOMPARE(m_game->allowsPass(options), couldPassByChoice);
        }
    }

    void onlyRenjuHasDrawOffers() {
        for (const Options& options : optionsToTry())
            QCOMPARE(m_game->allowsDrawOffers(options), m_game->completeOptions(options)["rule"] == "renju");
    }

    void undoAndRedoVisitEveryPosition() {
        GameModel model(*m_game, {}, GameModel::Mode::Play);
        const auto positions = playAtRandom(model);
        for (auto position = positions.rbegin() + 1; position != positions.rend(); ++position) {
            model.undo();
            QCOMPARE(model.state().text(), *position);
        }
        QVERIFY(!model.canUndo());
        for (auto position = positions.begin() + 1; position != positions.end(); ++position) {
            model.redo();
            QCOMPARE(model.state().text(), *position);
        }
        QVERIFY(!model.canRedo());
    }

    void aSavedGameLoadsTheSame() {
        GameModel model(*m_game, {}, GameModel::Mode::Play);
        playAtRandom(model);
        model.undo();
        const RecordIo io(allGames());
        GameModel loaded(*m_game, io.readBytes(io.bytesOf(model.record(), "sanban"))->load(0),
                         GameModel::Mode::Play);
        QCOMPARE(loaded.state().text(), model.state().text());
        QCOMPARE(loaded.line().lastIndex(), model.line().lastIndex());
    }

    void everyPlayerMovesLegallyAndRepeatably() {
        const auto state = m_game->start({});
        Random random(2);
        state->play(random.pick(state->legalMoves()));
        const auto engine = m_game->createEngine();
        for (const std::string& player : m_game->computerPlayers()) {
            const int level = levelOf(player).value_or(0);
            // The slow levels are cut short, and a time limit forfeits repeatability.
            const Request request{.limits = {.time = std::chrono::milliseconds(level > 5 ? 30 : 0)},
                                  .seed = 7};
            const Move move = engine->choose(*state, player, request);
            QVERIFY2(!state->refusal(move), player.c_str());
            if (level <= 5)
                QVERIFY2(m_game->createEngine()->choose(*state, player, request) == move, player.c_str());
        }
    }

    void aStoppedSearchStillNamesALegalMove() {
        const StopFlag stop = true;
        const auto state = m_game->start({});
        QVERIFY(!state->refusal(m_game->createEngine()->search(*state, {.stop = &stop}).moves.at(0).move));
    }

    void levelFourBeatsRandom() {
        const auto engine = m_game->createEngine();
        int lead = 0;
        for (int round = 0; round < 6; ++round) {
            const Side strong = bothSides[round % 2];
            const auto state = m_game->start({});
            for (Random random(round); !state->outcome().isOver();)
                state->play(engine->choose(*state, state->sideToMove() == strong ? "level4" : "random",
                                           {.seed = random.next()}));
            if (const auto winner = state->outcome().winner())
                lead += winner == strong ? 1 : -1;
        }
        QVERIFY2(lead >= 3, qPrintable(QString::number(lead)));
    }

    void onlyTheLastQuestionIsAnswered() {
        Thinker thinker(*m_game);
        BackgroundJob job;
        std::vector<Move> moves;
        const auto state = m_game->start({});
        const auto ask = [&](const char* player, const Request& request) {
            thinker.start(
                job, request,
                [&moves, player, copy = std::shared_ptr(state->clone())](Thinker::Context& context) {
                    return [&moves, move = context.engine.choose(*copy, player, context.request)] {
                        moves.push_back(move);
                    };
                });
        };
        for (int question = 0; question < 20; ++question) {
            ask("level10", {.limits = {.threads = 2}});
            QTest::qWait(question % 3);
            job.cancel();
            moves.clear();
        }
        state->play(state->legalMoves().front());
        ask("random", {.seed = 5});
        QTRY_VERIFY_WITH_TIMEOUT(!moves.empty(), 60'000);
        QTest::qWait(30);
        QVERIFY(moves == std::vector{Random(5).pick(state->legalMoves())});
    }

    void aGamesLastMoveCanBeGraded() {
        GameModel model(*m_game, {}, GameModel::Mode::Play);
        playAtRandom(model);
        model.step(-1);
        const Move last = model.line().entries.back().move;
        const Assessment assessment = assess(*m_game, *m_game->createEngine(), model.state(), last, {});
        QVERIFY(!model.state().refusal(model.state().parseMove(assessment.best).value()));
        QVERIFY(assessment.mover == model.state().sideToMove() && assessment.chance <= assessment.bestChance);
    }

    void eachHandicapGivesTheWeakerSideMore() {
        for (const Side weaker : bothSides) {
            for (const std::string& board : m_game->handicaps({}, weaker)) {
                const auto state = m_game->compose({}, m_game->start({}, board)->diagram());
                QVERIFY(!state->outcome().isOver());
                QVERIFY(state->diagram().piecesOf(weaker) > state->diagram().piecesOf(opponent(weaker)));
            }
        }
    }

    void computersPlayAWholeGame() {
        GameSession session(*m_game, {.seats = {Seat{{}, "level1"}, Seat{{}, "level2"}}},
                            {localPlayers(*m_game, std::make_shared<Thinker>(*m_game), Pace::instant())});
        const GameModel& model = session.model();
        QSignalSpy finished(&model, &GameModel::finished);
        QSignalSpy illegal(&model, &GameModel::illegalMove);
        QVERIFY(finished.wait(120'000));
        QVERIFY(illegal.isEmpty());
        QVERIFY(!session.isThinking());
    }

private:
    /// The defaults, and each value of each option.
    std::vector<Options> optionsToTry() const {
        std::vector<Options> all(1);
        for (const OptionSpec& spec : m_game->optionSpecs()) {
            for (const std::string& value : spec.values)
                all.push_back({{spec.name, value}});
        }
        return all;
    }

    Diagram canonicalDiagram(const State& state) const {
        return transformed(state.diagram(), m_game->positionKey(state).symmetry);
    }

    /// Returns each position at which a player had a choice, and the last.
    static std::vector<std::string> playAtRandom(GameModel& model) {
        std::vector<std::string> positions{model.state().text()};
        for (Random random(3); !model.state().outcome().isOver(); positions.push_back(model.state().text()))
            model.submit(random.pick(model.state().legalMoves()));
        return positions;
    }

    const Game* m_game = nullptr;
};

QTEST_GUILESS_MAIN(ContractTest)
#include "contract_test.moc"
