#include "core/rules/text.h"

#include "core/rules/reason.h"

#include <algorithm>
#include <charconv>

namespace sanban {
namespace {

std::optional<Side> sideOfLetter(char letter) {
    if (letter == 'X' || letter == 'x' || letter == '*')
        return Side::First;
    if (letter == 'O' || letter == 'o')
        return Side::Second;
    return std::nullopt;
}

char letterOf(Side side) {
    return side == Side::First ? 'X' : 'O';
}

} // namespace

std::vector<std::string_view> splitWords(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    std::vector<std::string_view> words;
    for (auto begin = text.find_first_not_of(spaces); begin != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(spaces, begin), text.size());
        words.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(spaces, end);
    }
    return words;
}

std::optional<int> parseNumber(std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

StoneText StoneText::parse(std::string_view text, int cellCount, char empty) {
    auto words = splitWords(text);
    // Some programs put no space before the side to move.
    if (words.size() == 1 && words[0].size() == cellCount + 1)
        words = {words[0].substr(0, cellCount), words[0].substr(cellCount)};
    const std::size_t found = words.empty() ? 0 : words[0].size();
    if (found != cellCount)
        throw Error(reason::badBoard, std::to_string(found) + " / " + std::to_string(cellCount));
    StoneText stones;
    for (const char letter : words[0]) {
        stones.cells.push_back(sideOfLetter(letter));
        if (!stones.cells.back() && letter != empty)
            throw Error(reason::badBoard, std::string(1, letter));
    }
    const auto side = words.size() == 2 && words[1].size() == 1 ? sideOfLetter(words[1][0]) : std::nullopt;
    if (!side)
        throw Error(reason::badSide);
    stones.toMove = *side;
    return stones;
}

std::string StoneText::write(char empty) const {
    std::string text;
    for (const auto& cell : cells)
        text += cell ? letterOf(*cell) : empty;
    return text + ' ' + letterOf(toMove);
}

std::string pictureOfStones(std::string_view text, int size, bool firstRowIsOne) {
    std::string picture = "  ";
    for (int column = 0; column < size; ++column)
        picture += {' ', static_cast<char>('a' + column)};
    for (int row = 0; row < size; ++row) {
        const int number = firstRowIsOne ? row + 1 : size - row;
        picture += (number < 10 ? "\n " : "\n") + std::to_string(number);
        for (const char letter : text.substr(row * size, size))
            picture += {' ', letter};
    }
    return picture + '\n';
}

} // namespace sanban
