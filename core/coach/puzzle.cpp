#include "core/coach/puzzle.h"

#include "core/game/replay.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr std::uint64_t nodesForAProof = 50'000;

/// The last positions of a game, as boards with no history.
std::vector<std::string> endOfAGame(const Game& game, Engine& engine, Random& random) {
    const std::size_t kept = 2 * game.coaching().longestPuzzle + 1;
    constexpr int randomMoves = 2;
    std::vector<std::string> boards;
    for (const auto state = game.start({}); !state->outcome().isOver();) {
        boards.push_back(state->text());
        const bool isRandom = boards.size() > 1 && boards.size() <= 1 + randomMoves;
        const std::string player = isRandom ? levelId(1) : levelId(3 + random.below(3));
        state->play(engine.choose(*state, player, {.seed = random.next()}));
    }
    boards.erase(boards.begin(), boards.end() - static_cast<std::ptrdiff_t>(std::min(kept, boards.size())));
    random.shuffle(boards);
    return boards;
}

/// Returns the number of the winner's moves in a proved win, or 0 if no win is proved.
int lengthOfWin(const Game& game, Engine& engine, const State& state) {
    const Request request{.goal = game.coaching().puzzleGoal, .limits = {.nodes = nodesForAProof}};
    const RankedMove best = engine.search(state, request).moves.front();
    if (best.score.verdict != Verdict::Win)
        return 0;
    int length = 0;
    const auto walk = state.clone();
    for (const Move move : best.line) {
        length += walk->sideToMove() == state.sideToMove() && !move.isPass() ? 1 : 0;
        walk->play(move);
    }
    return walk->outcome().isOver() ? length : 0;
}

/// Whether only a few of the moves win, and the engine can quickly tell of each move whether it does.
bool isHardToGuess(const Game& game, Engine& engine, const State& state) {
    constexpr int mostWinningMoves = 2;
    const auto moves = state.legalMoves();
    int wins = 0;
    for (const Move move : moves) {
        const Report report =
            engine.search(state, {game.coaching().puzzleGoal, {.nodes = nodesForAProof}, 1, {move}});
        wins += report.moves.front().score.verdict == Verdict::Win ? 1 : 0;
        if (report.nodes >= nodesForAProof || wins > mostWinningMoves)
            return false;
    }
    return wins > 0 && 2 * wins <= std::ssize(moves);
}

} // namespace

std::vector<Puzzle> Puzzle::parseList(const Game& game, std::string_view text) {
    std::vector<Puzzle> puzzles;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const auto words = splitWords(line);
        if (words.empty())
            continue;
        const auto length = parseNumber(words.front());
        if (!length || words.size() < 2)
            throw Error(reason::badPuzzle, std::string(line));
        puzzles.push_back({game.completeOptions({}),
                           game.start({}, line.substr(words[1].data() - line.data()))->text(), *length});
    }
    return puzzles;
}

Record blunderOf(const Game& game, const Record& record, NodeId node) {
    Record blunder{record.game, record.options, stateAt(game, record, record.tree[node].parent)->text()};
    blunder.options.erase(openingOption);
    blunder.tree.setReview(blunder.tree.add(GameTree::root, record.tree[node].step),
                           *record.tree[node].review);
    return blunder;
}

std::vector<Puzzle> findPuzzles(const Game& game, int count, std::uint64_t seed,
                                const ProgressCallback& progress) {
    const int longest = game.coaching().longestPuzzle;
    // A little over an even share, as some lengths are rare.
    const int ofEachLength = count / longest + 2;
    const auto engine = game.createEngine();
    Random random(seed);
    std::vector<Puzzle> puzzles;
    while (std::ssize(puzzles) < count) {
        for (const std::string& board : endOfAGame(game, *engine, random)) {
            const auto state = game.start({}, board);
            const int length = lengthOfWin(game, *engine, *state);
            if (length == 0 || length > longest ||
                std::ranges::count(puzzles, length, &Puzzle::length) == ofEachLength ||
                std::ranges::count(puzzles, board, &Puzzle::board) > 0 ||
                !isHardToGuess(game, *engine, *state))
                continue;
            puzzles.push_back({game.completeOptions({}), board, length});
            progress(static_cast<double>(puzzles.size()) / count);
            // Take one puzzle from each game, because a second would repeat the same idea.
            break;
        }
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::length);
    return puzzles;
}

} // namespace sanban
