#include "core/dobutsu/formats/written_move.h"
#include "core/search/random.h"
#include "tests/core/record/record_tools.h"

#include <QTest>

using namespace sanban;
using namespace sanban::test;

namespace {

using Speller = QString (*)(const State& before, Move move);

/// How one kind of text writes a game. In `between`, `#` stands for the next move's number.
struct Layout {
    const char* name;
    const char* game;
    Speller spell;
    QString head; ///< `#` stands for the number of moves.
    QString between;
    QString tail;
};

struct Spelt {
    QString text;
    Move move;
};

QString plain(const State& state, Move move) {
    return QString::fromStdString(state.moveText(move));
}

QString colourOf(const State& state) {
    return state.sideToMove() == Side::First ? "B" : "W";
}

QString sgfMove(const State& state, Move move) {
    const int size = state.diagram().columns;
    return u';' + colourOf(state) + u'[' + QChar(u'a' + move.to % size) + QChar(u'a' + move.to / size) + u']';
}

QString ggfMove(const State& state, Move move) {
    return colourOf(state) + u'[' + plain(state, move) + u']';
}

QString piskvorkMove(const State& /*state*/, Move move) {
    return QString("%1,%2,0").arg(move.to % 15 + 1).arg(move.to / 15 + 1);
}

QString yixinMove(const State& /*state*/, Move move) {
    return QString("%1 %2").arg(move.to / 15).arg(move.to % 15);
}

template <dobutsu::Notation notation>
QString dobutsuMove(const State& state, Move move) {
    return dobutsu::writtenText(dobutsu::parseSfen(state.text()).first, move, noCell, notation);
}

QString tanakaMove(const State& state, Move move) {
    const Diagram diagram = state.diagram();
    const auto square = [](int cell) { return QChar(u'A' + cell % 3) + QString::number(cell / 3 + 1); };
    return (state.sideToMove() == Side::First ? u'+' : u'-') +
           (diagram.isHand(move.from) ? "00" : square(move.from)) + square(move.to) +
           QStringList{"HI", "ZO", "KI", "LI", "NI"}[diagram.cells[move.from].kind];
}

const std::vector<Layout>& layouts() {
    using dobutsu::Notation;
    const QString othelloStart = QString::fromStdString(io().catalog().game("othello").start({})->text());
    static const std::vector<Layout> all{
        {"gomoku list", "gomoku", plain, "Gomoku\n", " ", ""},
        {"gomoku list by lines", "gomoku", plain, "Gomoku\n", "\n#. ", "\n"},
        {"gomoku SGF", "gomoku", sgfMove, "(;GM[4]SZ[15]", "", ")"},
        {"Piskvork", "gomoku", piskvorkMove, "Piskvorky 15x15, 0:0, 0", "\n", "\nA\nB\n-1\n"},
        {"Yixin", "gomoku", yixinMove, "15\n15\n#", "\n", "\n"},
        {"PlayOK", "gomoku", plain, "[GameType \"61,15\"]\n\n", " ", " *"},
        {"RenjuNet", "gomoku", plain, "<database><game><move>", " ", "</move></game></database>"},
        {"transcript", "othello", plain, "", "", "\n"},
        {"transcript by lines", "othello", plain, "", "\n", "\n"},
        {"Edax", "othello", plain, othelloStart + ';', "", "\n"},
        {"GGF", "othello", ggfMove, "(;GM[Othello]", "", ";)"},
        {"Othello SGF", "othello", sgfMove, "(;GM[2]", "", ")"},
        {"Othello PGN", "othello", plain, "[Event \"?\"]\n\n", " #. ", " *"},
        {"USI", "dobutsu", plain, "position startpos moves", " ", "\n"},
        {"USI by lines", "dobutsu", plain, "", "\n", "\n"},
        {"KIF", "dobutsu", dobutsuMove<Notation::Kif>, "手合割：どうぶつしょうぎ\n手数----指手--", "\n# ",
         "\n"},
        {"KI2", "dobutsu", dobutsuMove<Notation::Ki2>, "手合割：どうぶつしょうぎ\n", " ", "\n"},
        {"own notation", "dobutsu", dobutsuMove<Notation::Own>, "", "", "\n"},
        {"Tanaka's", "dobutsu", tanakaMove, "", "\n", "\n"}};
    return all;
}

/// Forced passes are left out. Every other game is played to its end.
std::vector<Spelt> randomGame(const Layout& layout, Random& random) {
    const auto state = io().catalog().game(layout.game).start({});
    std::vector<Spelt> moves;
    const std::size_t length = random.below(2) == 0 ? 3 + random.below(20) : 1000;
    while (moves.size() < length && !state->outcome().isOver()) {
        const Move move = random.pick(state->legalMoves());
        if (!move.isPass())
            moves.push_back({layout.spell(*state, move), move});
        state->play(move);
    }
    return moves;
}

QString bodyOf(const Layout& layout, const std::vector<Spelt>& moves) {
    QString text;
    for (std::size_t index = 0; index < moves.size(); ++index)
        text += QString(layout.between).replace(u'#', QString::number(index + 1)) + moves[index].text;
    return text;
}

/// All that a person would learn from reading the text: its games, and any warnings and errors.
QStringList readingOf(const QString& text) {
    try {
        const auto games = io().readText(text);
        QStringList told;
        for (int index = 0; index < games->size(); ++index) {
            const LoadedGame game = games->read(index);
            told << outline(game.record.tree) << game.warnings
                 << (game.fault ? QStringList{game.fault->cause} : QStringList());
        }
        return told;
    } catch (const RecordError& error) {
        return {error.message()};
    }
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void noChangeOfAMoveGoesUnnoticed_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < layouts().size(); ++index)
            QTest::newRow(layouts()[index].name) << index;
    }

    void noChangeOfAMoveGoesUnnoticed() {
        QFETCH(int, index);
        const Layout& layout = layouts()[index];
        for (int seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            const std::vector<Spelt> moves = randomGame(layout, random);
            const std::vector<Spelt> others = randomGame(layout, random);
            const QString head = QString(layout.head).replace(u'#', QString::number(moves.size()));
            const auto textOf = [&](const std::vector<Spelt>& list) {
                return head + bodyOf(layout, list) + layout.tail;
            };
            const QString original = textOf(moves);
            const QStringList expected = readingOf(original);
            QVERIFY2(expected.size() == 1, qPrintable(original + u'\n' + expected.join(u'\n')));
            QCOMPARE(QString(expected.front()).remove("pass ").count(u' ') + 1, moves.size());

            // A move may also be added outside the list, before or after whatever closes the game.
            const QString extra = bodyOf(layout, {random.pick(others)});
            QStringList mutants{original + extra, original + u'\n' + extra, extra + u'\n' + original};
            const int last = static_cast<int>(moves.size()) - 1;
            for (const int place : {0, last, random.below(last), random.below(last)}) {
                const Spelt other = random.pick(others);
                std::array<std::vector<Spelt>, 4> lists{moves, moves, moves, moves};
                lists[0].erase(lists[0].begin() + place);
                lists[1].insert(lists[1].begin() + place, other);
                lists[2].insert(lists[2].begin() + place + 1, moves[place]);
                lists[3][place] = other;
                // Another spelling with the same destination may be the same move.
                for (int kind = 0; kind < (other.move.to == moves[place].move.to ? 3 : 4); ++kind)
                    mutants << textOf(lists[kind]);
            }
            for (const QString& mutant : mutants)
                QVERIFY2(readingOf(mutant) != expected, qPrintable(mutant));
        }
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
