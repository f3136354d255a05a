#include "core/coach/puzzle.h"

#include "core/game/replay.h"
#include "core/rules/text.h"

#include <algorithm>

namespace sanban {
namespace {

/// Removes the text up to the next separator, and returns it.
std::string_view takeUpTo(char separator, std::string_view& text) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

std::vector<std::string> takeWords(std::string_view& text) {
    const auto words = splitWords(takeUpTo(';', text));
    return {words.begin(), words.end()};
}

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words)
        text += (text.empty() ? "" : " ") + word;
    return text;
}

} // namespace

bool Puzzle::hasTheme(std::string_view theme) const {
    return std::ranges::count(themes, theme) > 0;
}

std::vector<Puzzle> Puzzle::parseList(const Game& game, std::string_view text) {
    std::vector<Puzzle> puzzles;
    while (!text.empty()) {
        const std::string_view line = takeUpTo('\n', text);
        if (splitWords(line).empty())
            continue;
        std::string_view rest = line;
        Puzzle puzzle{game.completeOptions({})};
        puzzle.rating = parseNumber(takeUpTo(';', rest)).value_or(0);
        puzzle.themes = takeWords(rest);
        puzzle.line = takeWords(rest);
        puzzle.tempting = takeUpTo(';', rest);
        if (puzzle.rating <= 0 || puzzle.themes.empty() || puzzle.line.empty() || rest.empty())
            throw Error(reason::badPuzzle, std::string(line));
        puzzle.board = game.start({}, rest)->text();
        puzzles.push_back(std::move(puzzle));
    }
    return puzzles;
}

std::string Puzzle::text() const {
    return std::to_string(rating) + ';' + joined(themes) + ';' + joined(line) + ';' + tempting + ';' + board +
           '\n';
}

Record blunderOf(const Game& game, const Record& record, NodeId node) {
    Record blunder{record.game, record.options, stateAt(game, record, record.tree[node].parent)->text()};
    blunder.options.erase(openingOption);
    blunder.tree.setReview(blunder.tree.add(GameTree::root, record.tree[node].step),
                           *record.tree[node].review);
    return blunder;
}

} // namespace sanban
