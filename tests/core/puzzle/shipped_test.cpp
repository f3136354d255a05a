#include "core/puzzle/check.h"
#include "core/puzzle/task.h"
#include "core/record/files.h"
#include "core/storage/puzzle_book.h"
#include "tests/support/games.h"

#include <set>
#include <span>

using namespace sanban;

namespace {

QString listFile(const Game& game, const char* folder = "") {
    return QString(SANBAN_SOURCE_DIR "/resources/puzzles/%1%2.txt").arg(folder, game.id().data());
}

std::vector<Puzzle> offeredPuzzles(const Game& game) {
    std::vector<Puzzle> puzzles = PuzzleBook::readList(game, listFile(game));
    std::erase_if(puzzles, std::mem_fn(&Puzzle::isRetired));
    return puzzles;
}

int piecesOn(const Game& game, const Puzzle& puzzle) {
    const Diagram diagram = game.start(puzzle.options, puzzle.board)->diagram();
    return diagram.piecesOf(Side::First) + diagram.piecesOf(Side::Second);
}

void addRowForEachList() {
    QTest::addColumn<QByteArray>("game");
    for (const char* game : {"gomoku", "othello", "dobutsu"})
        QTest::newRow(game) << QByteArray(game);
}

} // namespace

/// Checks the lists in resources/puzzles.
class ShippedPuzzlesTest : public QObject {
    Q_OBJECT

public:
    ShippedPuzzlesTest() { allGames(); }

private slots:
    void thereAreEnoughInEnoughThemes_data() { addRowForEachList(); }
    void thereAreEnoughInEnoughThemes() {
        const Game& game = fetchGame();
        const auto rules = makePuzzleRules(game);
        const std::vector<Puzzle> puzzles = offeredPuzzles(game);
        QCOMPARE_GE(std::ssize(puzzles), 500);
        std::map<std::string, int> byTask;
        for (const Puzzle& puzzle : puzzles) {
            ++byTask[puzzle.themes.front()];
            for (const std::string& theme : puzzle.themes)
                QCOMPARE(rules->theme(theme).id, theme);
        }
        QCOMPARE_GE(std::ssize(byTask), 6);
        for (const PuzzleBatch& batch : rules->batches())
            QVERIFY2(byTask[std::string(batch.theme)] >= 20, batch.theme.data());
        QVERIFY(std::ranges::is_sorted(puzzles, {}, &Puzzle::rating));
        QCOMPARE_LE(puzzles.front().rating, 300);
        QCOMPARE_GE(puzzles.back().rating, 1600);
    }

    void noneIsTheImageOrTheEndOfAnother_data() { addRowForEachList(); }
    void noneIsTheImageOrTheEndOfAnother() {
        const Game& game = fetchGame();
        const auto rules = makePuzzleRules(game);
        std::set<std::uint64_t> seen;
        for (const Puzzle& puzzle : offeredPuzzles(game)) {
            const auto state = game.start(puzzle.options, puzzle.board);
            for (const Symmetry symmetry : game.symmetries(*state)) {
                const auto image = game.compose(puzzle.options, transformed(state->diagram(), symmetry));
                QCOMPARE(rules->identityOf(*image), rules->identityOf(*state));
            }
            for (const Move move : solutionOf(*state, puzzle)) {
                QVERIFY2(seen.insert(rules->identityOf(*state)).second, puzzle.board.c_str());
                state->play(move);
            }
        }
    }

    /// Whatever the solvers say, the rules alone show that these lines end in the solver's win.
    void aWinIsPlayedOutToTheEndOfTheGame_data() { addRowForEachList(); }
    void aWinIsPlayedOutToTheEndOfTheGame() {
        const Game& game = fetchGame();
        const std::set<std::string> wins{"five",   "open-four",   "four-three", "fours", "foul-trap",
                                         "threes", "best-ending", "win",        "mate",  "try"};
        int longest = 0;
        for (const Puzzle& puzzle : PuzzleBook::readList(game, listFile(game))) {
            const auto start = game.start(puzzle.options, puzzle.board);
            const std::vector<Move> line = solutionOf(*start, puzzle);
            QVERIFY2(puzzle.isRetired() || std::ssize(start->legalMoves()) >= fewestChoices,
                     puzzle.board.c_str());
            if (!wins.contains(puzzle.themes.front()))
                continue;
            QVERIFY2(stateAfter(*start, line)->outcome().winner() == start->sideToMove(),
                     puzzle.board.c_str());
            longest = std::max(longest, lengthOf(*start, line));
        }
        QCOMPARE_GE(longest, 6);
    }

    void everyOneIsProvedAgain_data() { addRowForEachList(); }
    void everyOneIsProvedAgain() {
        const Game& game = fetchGame();
        const auto rules = makePuzzleRules(game);
        const auto engine = game.createEngine();
        const std::vector<Puzzle> puzzles = PuzzleBook::readList(game, listFile(game));
        QVERIFY(!puzzles.empty());
        for (const Puzzle& puzzle : puzzles) {
            const std::string fault = faultOf(*rules, *engine, puzzle);
            QVERIFY2(fault.empty(), (fault + ' ' + puzzle.text()).c_str());
        }
    }

    /// Every tenth, because the words need the coach's searches.
    void theTemptingMoveIsRefutedOnTheBoard_data() { addRowForEachList(); }
    void theTemptingMoveIsRefutedOnTheBoard() {
        const Game& game = fetchGame();
        const auto rules = makePuzzleRules(game);
        const auto engine = game.createEngine();
        const std::vector<Puzzle> puzzles = offeredPuzzles(game);
        for (std::size_t index = 0; index < puzzles.size(); index += 10) {
            const Puzzle& puzzle = puzzles[index];
            const auto start = game.start(puzzle.options, puzzle.board);
            const Move wrong = start->parseMove(puzzle.tempting).value();
            const std::vector<Move> line =
                taskOf(rules, puzzle).critic(*engine, *start, wrong, 0, {}).refutation;
            QVERIFY2(!line.empty() && line.front() == wrong, puzzle.text().c_str());
            QVERIFY2(puzzle.hasTheme("best-ending") ||
                         stateAfter(*start, line)->outcome().winner() != start->sideToMove(),
                     puzzle.text().c_str());
        }
    }

    void aFalsePuzzleIsFoundOut_data() { addRowForEachList(); }
    void aFalsePuzzleIsFoundOut() {
        const Game& game = fetchGame();
        Puzzle puzzle = offeredPuzzles(game).front();
        puzzle.line = {puzzle.tempting};
        QCOMPARE(faultOf(*makePuzzleRules(game), *game.createEngine(), puzzle), "The line is no solution.");
    }

    void everyReleasedPuzzleKeepsItsKey_data() { addRowForEachList(); }
    void everyReleasedPuzzleKeepsItsKey() {
        const Game& game = fetchGame();
        std::set<QString> keys;
        for (const Puzzle& puzzle : PuzzleBook::readList(game, listFile(game)))
            keys.insert(PuzzleBook::keyOf(puzzle));
        const QByteArrayList boards = readBytes(listFile(game, "kept/")).trimmed().split('\n');
        QCOMPARE(boards.size(), 120);
        for (const QByteArray& board : boards)
            QVERIFY2(keys.contains(PuzzleBook::keyOf({.board = board.trimmed().toStdString()})), board);
    }

    void theFirstRenjuBoardsAreSparse() {
        const Game& game = allGames().game("gomoku");
        const std::vector<Puzzle> puzzles = offeredPuzzles(game);
        for (const Puzzle& puzzle : std::span(puzzles).first(20))
            QCOMPARE_LE(piecesOn(game, puzzle), 16);
    }

    void othelloEndingsGoUpToSixteenEmptySquares() {
        const Game& game = allGames().game("othello");
        int most = 0;
        for (const Puzzle& puzzle : offeredPuzzles(game))
            most = std::max(most, puzzle.hasTheme("best-ending") ? 64 - piecesOn(game, puzzle) : 0);
        QCOMPARE(most, 16);
    }
};

QTEST_GUILESS_MAIN(ShippedPuzzlesTest)
#include "shipped_test.moc"
