#pragma once

#include "core/game/game_adapter.h"
#include "core/rules/text.h"
#include "core/search/plain_search.h"

/// A fourth game, which shared code has never heard of.
namespace sanban::tictactoe {

inline constexpr auto threeInARow = Reason("three-in-a-row", "Three in a row");
inline constexpr auto noRoom = Reason("no-room", "No room");

class Position {
public:
    explicit Position(std::string_view text = "......... X") : m_stones(StoneText::parse(text, 9, '.')) {}

    Side sideToMove() const { return m_stones.toMove; }

    Outcome outcome() const {
        const auto& cells = m_stones.cells;
        for (const auto& [first, step] :
             {std::pair{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}}) {
            if (cells[first] && cells[first] == cells[first + step] &&
                cells[first] == cells[first + 2 * step])
                return Outcome::win(*cells[first], threeInARow);
        }
        return std::ranges::count(cells, std::optional<Side>()) == 0 ? Outcome::draw(noRoom) : Outcome();
    }

    std::vector<Move> legalMoves() const {
        std::vector<Move> moves;
        for (int cell = 0; cell < 9 && !outcome().isOver(); ++cell) {
            if (!m_stones.cells[cell])
                moves.push_back(Move::at(cell));
        }
        return moves;
    }

    std::optional<Refusal> refusal(Move move) const {
        return std::ranges::count(legalMoves(), move) > 0 ? std::nullopt : std::optional(Refusal{noRoom});
    }

    void play(Move move) {
        m_stones.cells[move.to] = std::exchange(m_stones.toMove, opponent(m_stones.toMove));
    }
    std::string text() const { return m_stones.write('.'); }
    std::string picture() const { return pictureOfStones(text(), 3, true); }
    static std::string moveText(Move move) { return std::to_string(move.to); }
    static Notes notes() { return {}; }
    static Facts facts() { return {}; }

    static std::optional<Move> parseMove(std::string_view text) {
        const auto cell = parseNumber(text);
        return cell ? std::optional(Move::at(*cell)) : std::nullopt;
    }

    Diagram diagram() const {
        Diagram diagram{3, 3, {}, m_stones.toMove};
        for (const auto& side : m_stones.cells)
            diagram.cells.push_back(side ? Piece::one(*side) : Piece());
        return diagram;
    }

private:
    StoneText m_stones;
};

struct Node {
    static constexpr bool isComplete = true;

    Verdict verdict() const {
        const Outcome outcome = line.back().outcome();
        return !outcome.isOver() ? Verdict::Unknown : outcome.winner() ? Verdict::Loss : Verdict::Draw;
    }
    static int evaluate() { return 0; }
    std::vector<Move> candidates() const { return line.back().legalMoves(); }
    void play(Move move) { line.emplace_back(Position(line.back())).play(move); }
    void undo() { line.pop_back(); }

    std::vector<Position> line;
};

struct Engine {
    static Report search(const Position& position, const Request& request) {
        return PlainSearch(Node{{position}}, request).run();
    }
};

struct Definition : DefinitionBase<Position, Engine> {
    static constexpr std::string_view id = "tictactoe";
    static constexpr EditRules editRules{};
    static constexpr Levels levels{{{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}}};

    static Features features() {
        return {.symmetries = [](const Position&) {
            return std::vector(squareSymmetries.begin(), squareSymmetries.end());
        }};
    }

    static Position start(const Options& /*options*/, std::string_view board) {
        return board.empty() ? Position() : Position(board);
    }

    static Position compose(const Options& /*options*/, const Diagram& diagram) {
        StoneText stones{{}, diagram.toMove};
        for (const Piece piece : diagram.cells)
            stones.cells.push_back(piece ? std::optional(piece.owner) : std::nullopt);
        return Position(stones.write('.'));
    }
};

} // namespace sanban::tictactoe
