#include "core/dobutsu/notation.h"

#include "core/rules/text.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

std::optional<Animal> animalOf(char letter) {
    for (const std::string_view letters : {"CEGLcegl", "PBRKpbrk"}) {
        if (const auto place = letters.find(letter); place != std::string_view::npos)
            return Animal{static_cast<Kind>(place % 4), bothSides[place / 4]};
    }
    return std::nullopt;
}

std::string lettersOf(Animal animal) {
    const bool promoted = animal.kind == Hen;
    const std::string_view letters = animal.owner == Side::First ? "CEGL" : "cegl";
    return std::string(promoted ? "+" : "") + letters[promoted ? Chick : animal.kind];
}

void parseSquares(std::string_view text, Board& board) {
    const auto require = [text](bool condition) {
        if (!condition)
            throw Error(sanban::reason::badBoard, std::string(text));
    };
    int row = 0;
    int column = 0;
    bool promoted = false;
    for (const char letter : text) {
        auto animal = animalOf(letter);
        require(!promoted || (animal && animal->kind == Chick));
        if (animal) {
            require(column < columns);
            board.squares[row * columns + column++] = promoted ? Animal{Hen, animal->owner} : animal;
        } else if (letter == '/') {
            require(column == columns && ++row < rows);
            column = 0;
        } else if (letter != '+') {
            require(letter >= '1' && letter <= '3');
            column += letter - '0';
        }
        promoted = letter == '+';
    }
    require(row == rows - 1 && column == columns && !promoted);
}

void parseHands(std::string_view text, Board& board) {
    if (text == "-")
        return;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const bool counted = (text[place] == '1' || text[place] == '2') && place + 1 < text.size();
        const int count = counted ? text[place++] - '0' : 1;
        const auto animal = animalOf(text[place]);
        if (!animal || animal->kind == Lion ||
            (board.hands[indexOf(animal->owner)][animal->kind] += count) > 2)
            throw Error(sanban::reason::badBoard, std::string(text));
    }
}

std::optional<int> parseSquare(std::string_view text) {
    const std::string lower = lowerCase(text);
    if (lower[0] < '1' || lower[0] > '3' || lower[1] < 'a' || lower[1] > 'd')
        return std::nullopt;
    return (lower[1] - 'a') * columns + '3' - lower[0];
}

std::string squareText(int square) {
    return {static_cast<char>('3' - square % columns), static_cast<char>('a' + square / columns)};
}

} // namespace

std::pair<Board, int> parseSfen(std::string_view text) {
    const auto words = splitWords(text);
    Board board;
    parseSquares(words.empty() ? text : words[0], board);
    if (words.size() < 2 || (words[1] != "b" && words[1] != "w"))
        throw Error(sanban::reason::badSide);
    board.toMove = words[1] == "b" ? Side::First : Side::Second;
    if (words.size() > 2)
        parseHands(words[2], board);
    constexpr int highestNumber = 1'000'000'000;
    const auto number = words.size() > 3 ? parseNumber(words[3]) : 1;
    if (words.size() > 4 || !number || *number < 0 || *number > highestNumber)
        throw Error(sanban::reason::badBoard, std::string(words.back()));
    return {board, std::max(*number, 1)};
}

std::string sfenOf(const Board& board, int moveNumber) {
    std::string text;
    for (int square = 0; square < squareCount; ++square) {
        if (square > 0 && square % columns == 0)
            text += '/';
        if (const auto animal = board.squares[square])
            text += lettersOf(*animal);
        else if (square % columns > 0 && !board.squares[square - 1])
            ++text.back();
        else
            text += '1';
    }
    text += board.toMove == Side::First ? " b " : " w ";
    for (const Side side : bothSides) {
        for (const Kind kind : {Giraffe, Elephant, Chick}) {
            const int count = board.hands[indexOf(side)][kind];
            text += count > 1 ? std::to_string(count) : "";
            text += count > 0 ? lettersOf({kind, side}) : "";
        }
    }
    return text + (text.back() == ' ' ? "- " : " ") + std::to_string(moveNumber);
}

std::optional<Move> parseUsi(const Board& board, std::string_view text) {
    const bool promotion = text.size() == 5 && text[4] == '+';
    const auto to = text.size() == 4 || promotion ? parseSquare(text.substr(2)) : std::nullopt;
    if (!to)
        return std::nullopt;
    std::optional<int> from = parseSquare(text);
    if (const auto dropped = animalOf(text[0]); dropped && dropped->kind != Lion && text[1] == '*')
        from = handCell(board.toMove, dropped->kind);
    if (!from || (promotion && !board.promotes({*from, *to})))
        return std::nullopt;
    return Move{*from, *to};
}

std::string usiOf(const Board& board, Move move) {
    if (move.from >= squareCount)
        return lettersOf({static_cast<Kind>((move.from - squareCount) % handKinds), Side::First}) + '*' +
               squareText(move.to);
    return squareText(move.from) + squareText(move.to) + (board.promotes(move) ? "+" : "");
}

std::vector<Move> movesTo(const Board& board, Kind kind, int square) {
    std::vector<Move> moves;
    for (int from = 0; from < squareCount; ++from) {
        if (board.squares[from] == Animal{kind, board.toMove} &&
            (reach(kind, board.toMove, from) >> square & 1) != 0)
            moves.push_back({from, square});
    }
    return moves;
}

bool describes(Qualifier qualifier, const Board& board, Move move, const std::vector<Move>& rivals) {
    const int facing = board.toMove == Side::First ? 1 : -1;
    const int ahead = facing * (move.from / columns - move.to / columns);
    if (qualifier == Qualifier::Right || qualifier == Qualifier::Left) {
        const int direction = qualifier == Qualifier::Right ? facing : -facing;
        return std::ranges::none_of(
            rivals, [&](Move rival) { return direction * (rival.from % columns - move.from % columns) > 0; });
    }
    if (qualifier == Qualifier::Straight)
        return ahead > 0 && move.from % columns == move.to % columns;
    return qualifier == (ahead > 0 ? Qualifier::Forward : ahead < 0 ? Qualifier::Back : Qualifier::Sideways);
}

std::optional<Qualifier> qualifierOf(const Board& board, Move move) {
    if (move.from < 0 || move.from >= squareCount)
        return std::nullopt;
    const std::vector<Move> rivals =
        movesTo(board, board.squares[move.from].value_or(Animal{}).kind, move.to);
    if (rivals.size() < 2)
        return std::nullopt;
    for (const Qualifier qualifier :
         {Qualifier::Forward, Qualifier::Back, Qualifier::Sideways, Qualifier::Right, Qualifier::Left}) {
        const auto fits = [&](Move rival) { return describes(qualifier, board, rival, rivals); };
        if (fits(move) && std::ranges::count_if(rivals, fits) == 1)
            return qualifier;
    }
    return std::nullopt;
}

std::string pictureOf(const Board& board) {
    std::string picture = "   3  2  1";
    for (int square = 0; square < squareCount; ++square) {
        if (square % columns == 0)
            picture += {'\n', squareText(square)[1]};
        const std::string letters = board.squares[square] ? lettersOf(*board.squares[square]) : ".";
        picture += std::string(3 - letters.size(), ' ') + letters;
    }
    const std::string sfen = sfenOf(board, 1);
    return picture + "\nIn hand: " + std::string(splitWords(sfen)[2]) + '\n';
}

} // namespace sanban::dobutsu
