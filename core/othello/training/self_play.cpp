#include "core/othello/training/self_play.h"

#include "core/othello/engine/hash_table.h"
#include "core/othello/engine/kernel.h"
#include "core/othello/engine/probcut.h"
#include "core/othello/engine/shared_search.h"
#include "core/othello/position.h"

namespace sanban::othello {
namespace {

constexpr float lambda = 0.7F;
constexpr int longestGame = squareCount - 4;
constexpr int longestRandomOpening = 12;
/// Most boards that a search evaluates follow a bad move, so the games need some too.
constexpr int movesPerRandomMove = 16;
/// In a close game, no random move may leave either side further ahead than this.
constexpr int closeLead = 10 * discValue;
/// Some games stay free among the close ones, or the network would forget one-sided boards.
constexpr int gamesPerFreeGame = 6;

struct Step {
    Board board;
    float value = 0;
    bool followsValue = false; ///< The move played was the one that the value stands for.
    bool keepsTurn = false;    ///< The other side then had to pass.
};

struct Playout {
    Board board = Position().board();
    int randomMoves = 0;
    std::vector<Step> steps;
    std::vector<Sample> refused; ///< The boards after random moves that were tried but not played.

    /// The first boards of a game come too often to be worth learning from each time.
    bool isSampled() const { return randomMoves <= 2; }
};

Choice perfectMove(Kernel& kernel, const Board& board) {
    Choice best{noSquare, -squareCount - 1};
    for (const int square : SquaresOf(kernel.moves(board))) {
        const Board next = played(board, square, kernel.flips(board, square));
        if (-kernel.solve(next, -best.value - 1, -best.value) > best.value)
            best = {square, -kernel.solve(next, -squareCount - 1, -best.value)};
    }
    return {best.square, best.value * discValue};
}

int randomSquare(Bits squares, Random& random) {
    for (int skipped = random.below(std::popcount(squares)); skipped > 0; --skipped)
        squares &= squares - 1;
    return std::countr_zero(squares);
}

float discsOf(int value) {
    return static_cast<float>(value) / discValue;
}

/// Moves in training games. `search` gives the Choice on a board that is too empty to solve.
template <class Search>
struct Mover {
    Kernel& kernel;
    Search search;
    SelfPlay plan;
    Random& random;

    /// Plays the best move, or now and then a random one, however bad.
    void moveFreely(Playout& game) const {
        const Bits moves = kernel.moves(game.board);
        if (moves == 0)
            return;
        const Choice best = game.isSampled() ? judge(game.board) : Choice();
        const bool isRandom = game.randomMoves > 0 || random.below(movesPerRandomMove) == 0;
        play(game, isRandom ? randomSquare(moves, random) : best.square, best);
    }

    /// Tries a random move at every second turn, and plays it only if the game stays close. That gives the
    /// boards that decide a real search: unusual, but with values near its window.
    void moveClosely(Playout& game) const {
        const Bits moves = kernel.moves(game.board);
        if (moves == 0)
            return;
        const Choice best = judge(game.board);
        const bool isRandom = game.randomMoves > 0 || random.below(2) == 0;
        const int square = isRandom ? randomSquare(moves, random) : best.square;
        const Board next = played(game.board, square, kernel.flips(game.board, square));
        if (square == best.square || kernel.moves(next) == 0)
            return play(game, best.square, best);
        const int value = judge(next).value;
        const bool staysClose = std::abs(value) <= std::max(closeLead, std::abs(best.value));
        // Learning only from the moves that pass would draw all values towards a draw.
        if (!staysClose && game.isSampled())
            game.refused.push_back({next, discsOf(value)});
        play(game, staysClose ? square : best.square, best);
    }

    bool isSolved(const Board& board) const { return std::popcount(board.empties()) <= plan.solvedEmpties; }
    Choice judge(const Board& board) const {
        return isSolved(board) ? perfectMove(kernel, board) : search(board);
    }

    void play(Playout& game, int square, Choice best) const {
        const Board board = game.board;
        game.board = played(board, square, kernel.flips(board, square));
        const bool keepsTurn = kernel.moves(game.board) == 0;
        if (keepsTurn)
            game.board = game.board.passed();
        if (game.isSampled())
            game.steps.push_back(
                {board, discsOf(best.value), square == best.square && !isSolved(board), keepsTurn});
        --game.randomMoves;
    }
};

void addSamples(const Playout& game, std::vector<Sample>& samples) {
    samples.insert(samples.end(), game.refused.begin(), game.refused.end());
    auto target = static_cast<float>(game.board.finalLead());
    for (std::size_t left = game.steps.size(); left > 0; --left) {
        const Step& step = game.steps[left - 1];
        const float later = step.keepsTurn ? target : -target;
        target = step.followsValue ? step.value + lambda * (later - step.value) : step.value;
        samples.push_back({step.board, target});
    }
}

std::vector<Playout> newGames(int count, Random& random) {
    std::vector<Playout> games(count);
    for (Playout& game : games)
        game.randomMoves = 1 + random.below(longestRandomOpening);
    return games;
}

std::vector<Sample> samplesOf(const std::vector<Playout>& games, Random& random) {
    std::vector<Sample> samples;
    for (const Playout& game : games)
        addSamples(game, samples);
    random.shuffle(samples);
    return samples;
}

} // namespace

std::vector<Sample> playSamples(const Weights& weights, const SelfPlay& plan, Random& random) {
    const auto kernel = Kernel::create(bestInstructions(), Evaluation(weights));
    const auto search = [&](const Board& board) { return kernel->lookAhead(board, plan.depth); };
    const Mover<decltype(search)> mover{*kernel, search, plan, random};
    std::vector<Playout> games = newGames(plan.games, random);
    // All games move in step, which keeps the weights of one phase in the processor's cache.
    for (int move = 0; move < longestGame; ++move) {
        for (Playout& game : games)
            mover.moveFreely(game);
    }
    return samplesOf(games, random);
}

std::vector<Sample> playSamples(const Network& network, const SelfPlay& plan, Random& random) {
    const auto kernel = Kernel::create(bestInstructions(), Evaluation(network));
    HashTable table(std::size_t{1} << 18);
    SharedSearch shared({});
    // The network's own margins are measured only once it is trained.
    const auto worker = kernel->createWorker(linearProbCut, table, shared);
    const auto search = [&](const Board& board) {
        if (plan.depth <= 2)
            return kernel->lookAhead(board, plan.depth);
        const int value = worker->search(board, -infinity, infinity, {plan.depth, 0});
        return Choice{HashTable::find(table.keyOf(board)).square, value};
    };
    const Mover<decltype(search)> mover{*kernel, search, plan, random};
    std::vector<Playout> games = newGames(plan.games, random);
    // One game at a time, because its boards share most of their rows and the hash table's entries.
    for (Playout& game : games) {
        table.age();
        const bool isClose = plan.keepsGamesClose && random.below(gamesPerFreeGame) != 0;
        for (int move = 0; move < longestGame; ++move)
            isClose ? mover.moveClosely(game) : mover.moveFreely(game);
    }
    return samplesOf(games, random);
}

} // namespace sanban::othello
