#include "core/puzzle/finder.h"

#include "core/puzzle/check.h"
#include "core/puzzle/difficulty.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace sanban {
namespace {

/// Two puzzles from one game that are nearer than this would repeat one idea.
constexpr int pliesApart = 8;

class Finder {
public:
    Finder(const PuzzleRules& rules, const PuzzleOrder& order)
        : m_rules(rules), m_game(rules.game()), m_engine(m_game.createEngine()), m_random(order.seed),
          m_batches(rules.batches()) {
        int shares = 0;
        for (const PuzzleBatch& batch : m_batches)
            shares += batch.share;
        for (const PuzzleBatch& batch : m_batches)
            m_missing.push_back((order.count * batch.share + shares - 1) / shares);
    }

    bool isDone() const { return std::ranges::max(m_missing) == 0; }

    /// A board that would not be chosen today is retired.
    Puzzle keep(const std::string& board) {
        const auto state = m_game.start({}, board);
        if (auto puzzle = puzzleAt(*state))
            return std::move(*puzzle);
        const auto solution = m_rules.solve(*m_engine, *state);
        if (!solution)
            throw Error(reason::badPuzzle, board);
        return add(*state, *solution, {measureDifficulty(m_rules, *m_engine, *state, *solution).rating});
    }

    std::vector<Puzzle> searchAGame() {
        const std::vector<std::string> boards = playAGame();
        std::vector<int> plies(boards.size());
        std::iota(plies.begin(), plies.end(), 0);
        m_random.shuffle(plies);
        std::vector<Puzzle> puzzles;
        m_firstMovesOfGame.clear();
        while (!plies.empty()) {
            const int ply = plies.back();
            plies.pop_back();
            if (auto puzzle = puzzleNear(*m_game.start({}, boards[ply]))) {
                m_firstMovesOfGame.insert(puzzle->line.front());
                puzzles.push_back(std::move(*puzzle));
                std::erase_if(plies, [ply](int other) { return std::abs(other - ply) < pliesApart; });
            }
        }
        return puzzles;
    }

private:
    /// The players are uneven and now and then careless, as people are, so that they leave things to find.
    std::vector<std::string> playAGame() {
        constexpr int longestGame = 64;
        constexpr int variedPlies = 3;
        constexpr int strongestLevel = 5;
        constexpr int pliesPerSlip = 12;
        const std::array levels{2 + m_random.below(strongestLevel - 1), 1 + m_random.below(strongestLevel)};
        const int first = m_random.below(2);
        std::vector<std::string> boards;
        for (const auto state = m_game.start({});
             !state->outcome().isOver() && boards.size() < longestGame;) {
            boards.push_back(state->text());
            const bool isCareless = boards.size() <= variedPlies || m_random.below(pliesPerSlip) == 0;
            const int level = isCareless ? 1 : levels[indexOf(state->sideToMove()) ^ first];
            state->play(m_engine->choose(*state, levelId(level), {.seed = m_random.next()}));
        }
        return boards;
    }

    /// The count of the first batch that still needs such a puzzle, or null.
    int* missingOf(std::string_view theme, int length) {
        for (std::size_t index = 0; index < m_batches.size(); ++index) {
            if (m_missing[index] > 0 && m_batches[index].holds(theme, length))
                return &m_missing[index];
        }
        return nullptr;
    }

    /// The levels never overlook the plainest moves, so the easiest puzzles come from a beginner's move in
    /// place of theirs.
    std::optional<Puzzle> puzzleNear(const State& state) {
        if (auto puzzle = puzzleAt(state))
            return puzzle;
        const auto oversight = oversightIn(*m_engine, state);
        const auto next = oversight ? stateAfter(state, {*oversight}) : nullptr;
        return next && !next->outcome().isOver() ? puzzleAt(*next) : std::nullopt;
    }

    std::optional<Puzzle> puzzleAt(const State& state) {
        const auto solution = m_rules.propose(*m_engine, state, [this](std::string_view theme, int length) {
            return missingOf(theme, length) != nullptr;
        });
        if (!solution)
            return std::nullopt;
        const std::string& theme = solution->themes.front();
        int* missing = missingOf(theme, lengthOf(state, solution->line));
        const auto isUsed = [this](std::uint64_t identity) { return m_used.contains(identity); };
        if (missing == nullptr || m_firstMovesOfGame.contains(state.moveText(solution->line.front())) ||
            std::ranges::any_of(identitiesOf(state, solution->line), isUsed) ||
            !isOnlyMove(m_rules, *m_engine, state, theme, solution->line.front()) ||
            !isProved(m_rules, *m_engine, state, theme, solution->line))
            return std::nullopt;
        const Difficulty difficulty = measureDifficulty(m_rules, *m_engine, state, *solution);
        if (!difficulty.tempting || difficulty.tempting == solution->line.front() ||
            m_rules.winsOtherwise(*m_engine, state, theme, {*difficulty.tempting}))
            return std::nullopt;
        --*missing;
        return add(state, *solution, difficulty);
    }

    /// Of every position of a line, so that no puzzle is the end of another.
    std::vector<std::uint64_t> identitiesOf(const State& state, const std::vector<Move>& line) const {
        std::vector<std::uint64_t> identities;
        const auto walk = state.clone();
        for (const Move move : line) {
            identities.push_back(m_rules.identityOf(*walk));
            walk->play(move);
        }
        return identities;
    }

    Puzzle add(const State& state, const Solution& solution, const Difficulty& difficulty) {
        std::ranges::copy(identitiesOf(state, solution.line), std::inserter(m_used, m_used.end()));
        Puzzle puzzle{.options = m_game.completeOptions({}),
                      .board = state.text(),
                      .themes = solution.themes,
                      .tempting = difficulty.tempting ? state.moveText(*difficulty.tempting) : std::string(),
                      .rating = difficulty.rating};
        const auto walk = state.clone();
        for (const Move move : solution.line) {
            puzzle.line.push_back(walk->moveText(move));
            walk->play(move);
        }
        return puzzle;
    }

    const PuzzleRules& m_rules;
    const Game& m_game;
    std::unique_ptr<Engine> m_engine;
    Random m_random;
    std::vector<PuzzleBatch> m_batches;
    std::vector<int> m_missing; ///< By batch.
    std::set<std::uint64_t> m_used;
    std::set<std::string> m_firstMovesOfGame; ///< The levels may overlook one idea for many moves.
};

void sortByDifficulty(const Game& game, std::vector<Puzzle>& puzzles) {
    std::ranges::stable_sort(puzzles, {}, [&game](const Puzzle& puzzle) {
        const Diagram diagram = game.start(puzzle.options, puzzle.board)->diagram();
        return std::pair(puzzle.rating, diagram.piecesOf(Side::First) + diagram.piecesOf(Side::Second));
    });
}

} // namespace

std::vector<Puzzle> findPuzzles(const PuzzleRules& rules, const PuzzleOrder& order,
                                const std::function<void(const Puzzle&, int games)>& found) {
    Finder finder(rules, order);
    std::vector<Puzzle> puzzles;
    const auto take = [&](const Puzzle& puzzle, int games) {
        puzzles.push_back(puzzle);
        if (found)
            found(puzzle, games);
    };
    for (const std::string& board : order.keptBoards)
        take(finder.keep(board), 0);
    for (int games = 1; games <= order.mostGames && !finder.isDone(); ++games) {
        for (const Puzzle& puzzle : finder.searchAGame())
            take(puzzle, games);
    }
    sortByDifficulty(rules.game(), puzzles);
    return puzzles;
}

} // namespace sanban
