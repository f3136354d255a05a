#pragma once

#include "core/record/sgf.h"

/// SGF's labels, shapes and arrows, and the points that they and the stones lie on.
namespace sanban::sgf {

/// As `fe`: the column and then the row, from `a` at the top left.
QString pointName(int cell, int size);
/// Reads that, or the game's own `f5` as Edax writes it. `word` is in lower case.
std::optional<Move> pointOf(const QString& word, const State& state, int size);
/// The cells of one point, or of a rectangle such as `aa:cc`. Throws Error if a corner is off the board.
std::vector<int> cellsOf(const QString& word, const State& state, int size);

bool isMarkup(const Property& property);

/// Reads the marks of one game, a node at a time.
class MarkupReader {
public:
    MarkupReader(int size, Reading& reading) : m_size(size), m_reading(reading) {}

    /// A mark that is off the board is left out with a warning. Throws RecordError if there are too many.
    std::vector<Markup> read(std::span<const Property> node, const State& state);

private:
    void readValue(const Property& property, const State& state, std::vector<Markup>& marks);

    int m_size;
    Reading& m_reading;
    std::size_t m_count = 0;
    int m_nextLetter = 0;
};

/// A node's properties for its marks.
QString markupText(const std::vector<Markup>& markup, int size);

} // namespace sanban::sgf
