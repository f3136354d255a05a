#include "core/learn/marks.h"

#include "core/rules/text.h"

#include <algorithm>

namespace sanban {
namespace {

Markup arrowOf(const State& state, const std::vector<std::string_view>& words) {
    if (words.size() == 3)
        return Markup::arrow(parseCell(state, words[1]), parseCell(state, words[2]));
    const auto move = words.size() == 2 ? state.parseMove(words[1]) : std::nullopt;
    if (!move || move->from < 0 || !move->hasCell())
        throw Error(reason::badMark, std::string(words.back()));
    return Markup::arrow(move->from, move->to);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::vector<std::string_view> splitAtCommas(std::string_view text) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(','));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
        if (!trimmed(part).empty())
            parts.push_back(trimmed(part));
    }
    return parts;
}

int parseCell(const State& state, std::string_view name) {
    const std::string once(name);
    // Where pieces are carried, a cell alone is no move, but a move from the cell to itself can be read.
    for (const std::string& text : {once, once + once}) {
        const auto move = state.parseMove(text);
        if (move && move->hasCell() && move->to < state.diagram().boardCells() &&
            (move->from == noCell || move->from == move->to))
            return move->to;
    }
    throw Error(reason::badCell, once);
}

std::vector<Markup> parseMarks(const State& state, std::string_view text) {
    static const std::map<std::string_view, Markup::Kind> shapes{{"circle", Markup::Kind::Circle},
                                                                 {"cross", Markup::Kind::Cross},
                                                                 {"square", Markup::Kind::Square},
                                                                 {"triangle", Markup::Kind::Triangle}};
    std::vector<Markup> marks;
    for (const std::string_view part : splitAtCommas(text)) {
        const auto words = splitWords(part);
        if (words.size() < 2)
            throw Error(reason::badMark, std::string(part));
        if (words[0] == "arrow") {
            marks.push_back(arrowOf(state, words));
        } else if (words[0] == "label" && words.size() == 3) {
            marks.push_back(Markup::label(parseCell(state, words[1]), std::string(words[2])));
        } else if (const auto shape = shapes.find(words[0]); shape != shapes.end()) {
            for (std::size_t index = 1; index < words.size(); ++index)
                marks.push_back({shape->second, parseCell(state, words[index])});
        } else {
            throw Error(reason::badMark, std::string(part));
        }
    }
    return marks;
}

} // namespace sanban
