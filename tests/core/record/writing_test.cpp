#include "core/game/replay.h"
#include "core/record/losses.h"
#include "core/search/random.h"
#include "tests/core/record/record_tools.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sanban;
using namespace sanban::test;

namespace {

/// What a format is documented to hold, stated here apart from its code.
enum Feature : std::uint16_t {
    Start = 1,
    Variations = 2,
    Comments = 4,
    Names = 8,
    Ending = 16,
    SetUps = 32,
    Rules = 64,
    OpeningRules = 128,
    Marks = 256,
    BoardText = 512 ///< One label on a point, and a triangle on the last move.
};
constexpr int everything = 1023;

class RandomRecords {
public:
    RandomRecords(const Game& game, int features, std::uint64_t seed)
        : m_game(game), m_features(features), m_random(seed) {}

    Record make() {
        for (const OptionSpec& spec : m_game.optionSpecs()) {
            if (has(spec.name == openingOption ? OpeningRules : Rules) && spec.name != "fouls")
                m_record.options[spec.name] = m_random.pick(spec.values);
        }
        if (m_record.options.contains("rule") && m_record.options["rule"] == "renju")
            m_record.options.erase("size");
        m_record.game = m_game.id();
        m_record.options = m_game.completeOptions(m_record.options);
        m_record.start = has(Start) && oneIn(2) ? somePosition() : "";
        for (Seat& seat : m_record.seats)
            seat.name = has(Names)
                            ? m_random.pick(std::vector<std::string>{"", "表 評", "<b>A&B</b>", "x;y (1500)"})
                            : "";
        grow(GameTree::root, true);
        for (int count = 0; has(Variations) && count < 6; ++count)
            grow(m_random.pick(m_record.tree.preorder()), false);
        const std::vector<std::string> comments{"表\\評]", "a\n\n*b", "<i>%1</i> (;B[aa]) \"c\",",
                                                "変化：1手"};
        for (int count = 0; has(Comments) && count < 4; ++count)
            m_record.tree.setComment(m_random.pick(m_record.tree.preorder()), m_random.pick(comments));
        for (int count = 0; has(BoardText) && count < 8; ++count)
            mark(m_random.pick(m_record.tree.preorder()));
        m_record.current = m_random.pick(m_record.tree.preorder());
        return m_record;
    }

private:
    bool has(Feature feature) const { return (m_features & feature) != 0; }
    bool oneIn(int count) { return m_random.below(count) == 0; }

    std::string somePosition() {
        const auto state = m_game.start(m_record.options);
        for (int count = 1 + m_random.below(9); count > 0 && !state->outcome().isOver(); --count)
            state->play(m_random.pick(state->legalMoves()));
        // KIF has no number for its first move.
        return m_game
            .compose(m_record.options,
                     state->outcome().isOver() ? m_game.start(m_record.options)->diagram() : state->diagram())
            ->text();
    }

    void mark(NodeId node) {
        const auto state = stateAt(m_game, m_record, node);
        const auto someCell = [&] { return m_random.below(state->diagram().cellCount()); };
        const std::vector<std::string> labels{"A", "表", "a:b]", "\\", "(;1"};
        std::vector markup{Markup::label(someCell(), m_random.pick(labels))};
        const Step& step = m_record.tree[node].step;
        if (const auto move = state->parseMove(step.text); step.isPlayed() && move && move->hasCell())
            markup.push_back({Markup::Kind::Triangle, move->to});
        if (has(Marks)) {
            markup.push_back(Markup::arrow(someCell(), someCell()));
            for (const auto kind : {Markup::Kind::Square, Markup::Kind::Circle, Markup::Kind::Cross})
                markup.push_back({kind, someCell()});
        }
        m_record.tree.setMarkup(node, markup);
    }

    void grow(NodeId node, bool isMain) {
        auto state = stateAt(m_game, m_record, node);
        const auto take = [&](const Step& step) {
            applyStep(state, step, m_game, m_record.options);
            node = m_record.tree.add(node, step);
        };
        for (int left = 1 + m_random.below(isMain ? 90 : 8);
             (left > 0 || state->mustPass()) && !state->outcome().isOver(); --left) {
            take(has(SetUps) && oneIn(30) ? Step::setup(somePosition())
                                          : stepOf(*state, m_random.pick(state->legalMoves())));
        }
        // A transcript leaves out a last pass, so one more move follows it.
        if (!state->outcome().isOver() && m_record.tree[node].step.text == "pass")
            take(Step::move(state->moveText(state->legalMoves().front())));
        if (isMain && has(Ending) && !state->outcome().isOver() && oneIn(2)) {
            const std::vector causes{decision::resign, decision::timeUp, decision::loss, decision::draw};
            take(Step::decide(m_random.pick(causes), bothSides[m_random.below(2)]));
        }
    }

    const Game& m_game;
    int m_features;
    Random m_random;
    Record m_record;
};

std::string finalText(const Record& record) {
    return stateAt(io().catalog().game(record.game), record, record.tree.mainLine().back())->text();
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void randomTreesSurvive_data() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("gameId");
        QTest::addColumn<int>("features");
        const auto row = [](const char* game, const char* extension, int features) {
            QTest::addRow("%s %s", game, extension) << extension << game << features;
        };
        for (const char* game : {"gomoku", "othello", "dobutsu"})
            row(game, "sanban", everything);
        row("gomoku", "sgf", everything - OpeningRules);
        row("gomoku", "lib", Variations | Comments | BoardText);
        row("othello", "sgf", everything - OpeningRules);
        row("gomoku", "psq", Names | Rules);
        row("gomoku", "txt", 0);
        row("othello", "ggf", Start | Names | Ending);
        row("othello", "txt", 0);
        for (const char* extension : {"kif", "kifu", "ki2", "dobutsu"})
            row("dobutsu", extension, Start | Variations | Comments | Names | Ending);
        for (const char* extension : {"usi", "sfen"})
            row("dobutsu", extension, Start);
    }

    void randomTreesSurvive() {
        QFETCH(QString, extension);
        QFETCH(QString, gameId);
        QFETCH(int, features);
        const Game& game = io().catalog().game(gameId.toStdString());
        for (int seed = 1; seed <= 100; ++seed) {
            const Record record = RandomRecords(game, features, seed).make();
            const Record copy = io().readBytes(io().bytesOf(record, extension))->load(0);
            QCOMPARE(outline(copy.tree), outline(record.tree));
            QCOMPARE(finalText(copy), finalText(record));
            QCOMPARE(copy.options, record.options);
            QCOMPARE(copy.seats, record.seats);
            QCOMPARE(io().losses(record, extension), QStringList());
            if (extension == "sanban")
                QCOMPARE(outline(copy.tree, copy.current), outline(record.tree, record.current));
        }
    }

    void richerTreesAreCutWithAWarning_data() { randomTreesSurvive_data(); }

    void richerTreesAreCutWithAWarning() {
        QFETCH(QString, extension);
        QFETCH(QString, gameId);
        QFETCH(int, features);
        const Game& game = io().catalog().game(gameId.toStdString());
        for (int seed = 1; seed <= 40; ++seed) {
            const int more = (features & Start) != 0
                                 ? everything
                                 : Variations | Comments | Names | Ending | OpeningRules | Marks | BoardText;
            const Record record = RandomRecords(game, features | more, seed).make();
            const Record copy = io().readBytes(io().bytesOf(record, extension))->load(0);
            QCOMPARE(finalText(copy), finalText(record));
            if ((features & Comments) == 0)
                QVERIFY(io().losses(record, extension).contains("comments"));
            if ((features & Marks) == 0)
                QVERIFY(io().losses(record, extension).join(' ').contains("marks on the board"));
            const Record line = lineOf(record, record.current);
            QCOMPARE(finalText(recordOf(io().lineText(record, record.current))), finalText(line));
        }
    }

    void namesEachLoss() {
        Record record = recordOf("(;GM[4]SZ[15]RU[house]PB[A]EV[Cup]RE[B+R];B[hh]C[c](;W[ii])(;W[aa]))");
        record.seats[0].player = "level2";
        QCOMPARE(
            io().losses(record, "a.TXT"),
            (QStringList{"variations", "comments", "player names", "the computer's level",
                         "details such as the date or event", "the rule settings", "how the game ended"}));
        Record kif = recordOf("startpos moves 2c2b");
        kif.seats[0].name = "ねこ🐈";
        QCOMPARE(io().losses(kif, "kif"), QStringList{"parts of player names"});
        QCOMPARE(io().losses(kif, "kifu"), QStringList());
    }

    void writesWhatOtherProgramsExpect() {
        QCOMPARE(io().bytesOf(recordOf("h8 i9"), "sgf"),
                 "(;GM[4]SZ[15]RU[renju]FF[4]CA[UTF-8]\n;B[hh];W[ig])\n");
        QCOMPARE(io().bytesOf(recordOf("h8 i9"), "psq"),
                 "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n?\n?\n-1\n0,Renju\n");
        QCOMPARE(io().bytesOf(recordOf("f5"), "ggf"),
                 "(;GM[Othello]RE[?]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- "
                 "-------- *]B[F5];)\n");
        const Record dobutsu = recordOf("2c2b 1a2b C*1b");
        QVERIFY(io().bytesOf(dobutsu, "kifu")
                    .endsWith("   1   ２二ひよこ(23)\n   2   同　ぞう(11)\n   3   １二ひよこ打\n"));
        QVERIFY(io().bytesOf(dobutsu, "kif").startsWith("\x8e\xe8\x8d\x87\x8a\x84\x81\x46"));
    }

    void copiesALineInTheSimplestText() {
        const Record gomoku = recordOf("(;GM[4];B[hh](;W[ig])(;W[aa];B[bb]))");
        QCOMPARE(io().lineText(gomoku, 3), "h8a15b14");
        QCOMPARE(io().lineText(recordOf("Gomoku\nf5 d6"), 0), "Gomoku\nf5d6");
        QCOMPARE(io().lineText(recordOf("F5 D6"), 0), "f5d6");
        QVERIFY(io().lineText(io().readFile(fixture("othello-txt/position.txt"))->load(0), 0)
                    .startsWith("(;GM[Othello]"));
        QVERIFY(io().lineText(recordOf("(;GM[4]SZ[9];B[ee])"), 0).startsWith("(;GM[4]SZ[9]"));
    }

    void leavesTheOldFileWhenItRefuses() {
        const QTemporaryDir folder;
        const Record setUp = io().readFile(fixture("othello-txt/position.txt"))->load(0);
        const QByteArray newer = R"({"format": "sanban", "version": 99, "clocks": []})";
        for (const auto& [name, cause] : {std::pair("a.sanban", "newer version"),
                                          {"a.txt", "set-up position"},
                                          {"a.kif", ".sanban, .txt, .ggf"}}) {
            const QString path = folder.filePath(name);
            writeBytes(path, newer);
            const QString message = failureOf([&] { io().writeFile(setUp, path); });
            QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(message));
            QCOMPARE(readBytes(path), newer);
        }
        QVERIFY(outlines(newer).contains("newer version of Sanban (format version 99"));
    }

    void writesManyGamesToOneFile() {
        const QTemporaryDir folder;
        const auto games = io().readFile(fixture("othello-wtb/two-games.wtb"));
        const QString path = folder.filePath("碁.ggf");
        io().writeFile(games->size(), [&](int index) { return games->load(index); }, path, {});
        QCOMPARE(outlines(readBytes(path)), outlines(readBytes(fixture("othello-wtb/two-games.wtb"))));
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
