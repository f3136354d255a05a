#include "core/model/engine_player.h"
#include "core/model/game_session.h"
#include "core/storage/game_store.h"
#include "core/support/folders.h"
#include "tests/support/await.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

using Steps = std::vector<std::string>;

constexpr TimeControl control{200s, 2s};

/// The game as a score sheet holds it, with no tree and no view. It shares no code with GameModel.
struct ScoreSheet {
    /// A move with the forced pass that follows it, or the end of the game off the board.
    struct Turn {
        Steps steps;
        Banks banks;
        Result result;
        Side next;
    };

    Side toMove() const { return played.empty() ? Side::First : played.back().next; }
    Result result() const { return played.empty() ? Result::Ongoing : played.back().result; }
    Banks banks() const { return played.empty() ? Banks{control.main, control.main} : played.back().banks; }
    Milliseconds left(Side side) const {
        return banks()[indexOf(side)] - (side == toMove() && result() == Result::Ongoing ? spent : 0ms);
    }
    Steps line() const {
        Steps steps;
        for (const Turn& turn : played)
            steps.insert(steps.end(), turn.steps.begin(), turn.steps.end());
        return steps;
    }

    void add(Steps steps, Milliseconds increment, Result result, Side next) {
        Banks after = banks();
        after[indexOf(toMove())] = std::max(left(toMove()), 0ms) + increment;
        played.push_back({std::move(steps), after, result, next});
        undone.clear();
        spent = saved = 0ms;
    }
    void lose(std::string_view how) {
        const Milliseconds thought = how == decision::resign ? spent : 0ms;
        add({std::string(how)}, 0ms, toMove() == Side::First ? Result::SecondWins : Result::FirstWins,
            toMove());
        spent = saved = thought;
    }
    void undo() {
        spentBeforeUndo = undone.empty() ? spent : spentBeforeUndo;
        undone.push_back(played.back());
        played.pop_back();
        spent = saved = undone.back().steps[0] == decision::resign ? spent : 0ms;
    }
    void redo() {
        played.push_back(undone.back());
        undone.pop_back();
        spent = saved = undone.empty() ? spentBeforeUndo : 0ms;
    }

    std::vector<Turn> played;
    std::vector<Turn> undone;
    Milliseconds spent{0};
    Milliseconds saved{0}; ///< As much of `spent` as a kill would leave.
    Milliseconds spentBeforeUndo{0};
    std::map<Steps, std::string> comments;
};

Steps stepsTo(const GameTree& tree, NodeId node) {
    Steps steps;
    for (const NodeId id : tree.pathTo(node)) {
        if (id != GameTree::root)
            steps.push_back(tree[id].step.text);
    }
    return steps;
}

/// Two people at a real session with a real store, and their score sheet.
class Trial {
public:
    Trial(const Game& game, std::uint64_t seed) : m_game(game), m_random(seed) {
        open({.clock = control});
        m_session->model().setComment(m_sheet.comments[{}] = "start");
    }

    void act() {
        GameModel& model = m_session->model();
        const bool isOn = model.isLive() && m_sheet.result() == Result::Ongoing;
        const int roll = m_random.below(100);
        if (roll < 30 && isOn) {
            play();
        } else if (roll < 30) {
            tryAMove();
        } else if (roll < 42) {
            wait(Milliseconds(m_random.below(m_random.below(20) == 0 ? 300'000 : 8000)), isOn);
        } else if (roll < 50) {
            if (model.isLive() && !m_sheet.played.empty())
                m_sheet.undo();
            m_session->undo();
        } else if (roll < 56) {
            if (model.isLive() && !m_sheet.undone.empty())
                m_sheet.redo();
            m_session->redo();
        } else if (roll < 62) {
            model.goTo(m_random.pick(model.record().tree.preorder()));
        } else if (roll < 67) {
            model.study();
        } else if (roll < 79) {
            model.endStudy();
        } else if (roll < 84) {
            model.promoteVariation();
        } else if (roll < 91) {
            model.setComment(m_sheet.comments[stepsTo(model.record().tree, model.record().current)] =
                                 "note " + std::to_string(m_random.next()));
        } else if (roll < 93) {
            if (isOn)
                m_sheet.lose(decision::resign);
            m_session->resign();
        } else {
            restart(roll < 97);
        }
        // A clock that stops is saved.
        if (!m_session->model().isLive())
            m_sheet.saved = m_sheet.spent;
    }

    void check() const {
        const GameModel& model = m_session->model();
        const Record& record = model.record();
        QCOMPARE(stepsTo(record.tree, record.tree.mainLine().back()), m_sheet.line());
        QCOMPARE(model.headState().outcome().result, m_sheet.result());
        for (const Side side : bothSides) {
            const Milliseconds left = model.isFinished() ? record.banksAt(model.head())[indexOf(side)]
                                                         : m_session->clock().shown(side);
            QCOMPARE(left.count(), m_sheet.left(side).count());
        }
        std::map<Steps, std::string> comments;
        for (const NodeId node : record.tree.preorder()) {
            if (!record.tree[node].comment.empty())
                comments[stepsTo(record.tree, node)] = record.tree[node].comment;
        }
        QVERIFY(comments == m_sheet.comments);
    }

    void checkTheStore() const {
        const Progress progress = await(m_store->progress());
        const bool isOver = m_sheet.result() != Result::Ongoing;
        QCOMPARE(progress.unfinished.size(), isOver ? 0 : 1);
        QCOMPARE(progress.history.size(), isOver ? 1 : 0);
        if (isOver)
            QCOMPARE(progress.history[0].result, m_sheet.result());
    }

private:
    void open(Record record) {
        m_session = std::make_unique<GameSession>(
            m_game, std::move(record),
            GameSession::Config{.players = localPlayers(m_game, {}, {}),
                                .place = {SavePlace::Origin::Played, m_store.get(), "key"},
                                .now = [this] { return m_now; }});
    }

    void play() {
        const auto state = m_game.start({});
        for (const std::string& step : m_sheet.line())
            state->play(*state->parseMove(step));
        const Move move = m_random.pick(state->legalMoves());
        Steps steps{state->moveText(move)};
        for (state->play(move); state->mustPass(); state->play(Move::pass()))
            steps.emplace_back(passText);
        m_sheet.add(steps, control.increment, state->outcome().result, state->sideToMove());
        m_session->submit(move);
    }

    /// In study this makes a variation, and while looking back it is refused.
    void tryAMove() {
        if (const auto moves = m_session->model().state().legalMoves(); !moves.empty())
            m_session->submit(m_random.pick(moves));
    }

    void wait(Milliseconds time, bool isOn) {
        m_now += time;
        m_session->clock().tick();
        if (!isOn)
            return;
        m_sheet.spent += time;
        if (m_sheet.left(m_sheet.toMove()) <= 0ms)
            m_sheet.lose(decision::timeUp);
        else if (m_sheet.spent - m_sheet.saved >= GameSession::checkpointInterval)
            m_sheet.saved = m_sheet.spent;
    }

    /// A kill leaves what the store had been given, and nothing that closing would have added.
    void restart(bool isKill) {
        const QString before = folder();
        QVERIFY(m_store->flush());
        if (isKill) {
            ++m_kills;
            std::filesystem::copy(pathOf(before), pathOf(folder()), std::filesystem::copy_options::recursive);
            m_sheet.spent = m_sheet.saved;
        }
        m_sheet.saved = m_sheet.spent;
        m_session.reset();
        m_store.reset();
        m_store = std::make_unique<GameStore>(folder(), allGames());
        auto kept = await(m_store->resume(m_game.id()));
        open(kept ? std::move(kept->record) : await(m_store->load("key")));
    }

    QString folder() const { return m_home.filePath(QString::number(m_kills)); }

    const Game& m_game;
    Random m_random;
    QTemporaryDir m_home;
    int m_kills = 0;
    Milliseconds m_now{0};
    ScoreSheet m_sheet;
    std::unique_ptr<GameStore> m_store = std::make_unique<GameStore>(folder(), allGames());
    std::unique_ptr<GameSession> m_session;
};

} // namespace

/// After any mix of play, undo, looking back, study, promotion, kills and reloads, the played line, the
/// result, the clocks and every comment must equal those of a plain score sheet.
class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void theGameEqualsItsScoreSheet_data() { addRowForEachGame(); }
    void theGameEqualsItsScoreSheet() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Trial trial(fetchGame(), seed);
            for (int step = 0; step < 400; ++step) {
                trial.act();
                trial.check();
                if (step % 10 == 0)
                    trial.checkTheStore();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "reference_test.moc"
