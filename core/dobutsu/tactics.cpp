#include "core/dobutsu/tactics.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

constexpr int worthOfGame = 100;
/// A move is safe if it survives the reply, an answer to that, and the captures that follow.
constexpr int pliesOfSafety = 2;

int leadOf(const Board& board) {
    return materialOf(board, board.toMove) - materialOf(board, opponent(board.toMove));
}

/// The lead that the side to move can reach, by alpha-beta. Beyond `plies` it tries only captures, unless it
/// is in check.
int bestLead(const Board& board, int plies, int alpha, int beta) {
    if (const auto winner = board.lionOutcome().winner())
        return winner == board.toMove ? worthOfGame : -worthOfGame;
    if (isInCheck(board, opponent(board.toMove)))
        return worthOfGame;
    // Checks can go on for ever, so they are followed for only a few plies.
    constexpr int pliesOfChecks = 2;
    const bool triesAll = plies > 0 || (plies >= -pliesOfChecks && isInCheck(board, board.toMove));
    int best = triesAll ? -worthOfGame : leadOf(board);
    for (const Move move : board.moves()) {
        if (best >= beta)
            break;
        if (!triesAll && !board.squares[move.to])
            continue;
        Board next = board;
        next.play(move);
        best = std::max(best, -bestLead(next, plies - 1, -beta, -std::max(alpha, best)));
    }
    return best;
}

/// Whether the side that is not to move keeps at least this lead.
bool holds(const Board& board, int lead) {
    return bestLead(board, pliesOfSafety, -lead, 1 - lead) <= -lead;
}

} // namespace

int materialOf(const Board& board, Side side) {
    int sum = 0;
    for (const auto& animal : board.squares)
        sum += animal && animal->owner == side ? worthOf(animal->kind) : 0;
    for (int kind = 0; kind < handKinds; ++kind)
        sum += worthOf(static_cast<Kind>(kind)) * board.hands[indexOf(side)][kind];
    return sum;
}

std::vector<int> animalsOf(const Board& board, Side side) {
    std::vector<int> squares;
    for (int square = 0; square < squareCount; ++square) {
        if (board.squares[square] && board.squares[square]->owner == side)
            squares.push_back(square);
    }
    return squares;
}

std::vector<int> targetsOf(const Board& board, int square) {
    const Animal attacker = board.squares[square].value();
    std::vector<int> targets;
    for (int target = 0; target < squareCount; ++target) {
        const auto& animal = board.squares[target];
        if (animal && animal->owner != attacker.owner &&
            (reach(attacker.kind, attacker.owner, square) >> target & 1) != 0)
            targets.push_back(target);
    }
    return targets;
}

bool isLoose(const Board& board, int square) {
    const auto& animal = board.squares[square];
    return animal && board.isAttacked(square, opponent(animal->owner)) &&
           !board.isAttacked(square, animal->owner);
}

bool isInCheck(const Board& board, Side side) {
    const auto lion = board.lionOf(side);
    return lion && board.isAttacked(*lion, opponent(side));
}

std::vector<Move> safeMoves(const Board& board) {
    std::vector<Move> moves = board.moves();
    std::erase_if(moves, [&, lead = leadOf(board)](Move move) {
        Board next = board;
        next.play(move);
        return !holds(next, lead);
    });
    return moves;
}

bool isZugzwang(const Board& board) {
    Board passed = board;
    passed.toMove = opponent(board.toMove);
    return !board.lionOutcome().isOver() && holds(passed, leadOf(board)) && safeMoves(board).empty();
}

std::vector<int> lionRoom(const Board& board, Side side) {
    std::vector<int> room;
    const auto lion = board.lionOf(side);
    for (int square = 0; lion && square < squareCount; ++square) {
        const auto& animal = board.squares[square];
        if ((reach(Lion, side, *lion) >> square & 1) != 0 && (!animal || animal->owner != side) &&
            !board.isAttacked(square, opponent(side)))
            room.push_back(square);
    }
    return room;
}

int lionAdvance(const Board& board, Side side) {
    const auto lion = board.lionOf(side);
    return !lion ? 0 : side == Side::First ? rows - 1 - *lion / columns : *lion / columns;
}

} // namespace sanban::dobutsu
