#pragma once

#include "core/dobutsu/formats/kif.h"
#include "core/record/text.h"

namespace sanban::dobutsu::kif {

/// A word in a move's place that ends a line of play.
struct Ending {
    QStringView word;
    std::string_view decision; ///< Empty if it decides nothing.
    bool moverLoses = true;
};

/// The one that a text starts with, after any ▲ or △, or null.
const Ending* endingOf(QStringView text);

struct Node {
    enum class Kind : std::uint8_t { Root, Move, Ending, Summary };

    Kind kind = Kind::Root;
    qsizetype line = 0;
    QString text; ///< A move's text may be no move at all, which shows when it is played.
    QString comment;
};

/// The lines of one game as a tree, before any move is played. Throws RecordError.
class Outline {
public:
    Outline(QStringView text, qsizetype firstLine, Reading& reading);

    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<int>& parents() const { return m_parents; }
    /// The node that continues the line of another, or null.
    const Node* next(int index) const;
    bool namesGame() const { return m_header.namesGame(); }
    /// The number that the file gives its first move.
    int firstNumber() const { return m_firstNumber; }

private:
    void readLine(const Lines& lines);
    bool holdsMoves(QStringView text) const;
    void readMoves(const QString& text, QStringView original, qsizetype line);
    qsizetype asideLength(QStringView rest);
    qsizetype readOther(QStringView rest, bool followsNumber, qsizetype line);
    void add(Node::Kind kind, QStringView text, qsizetype line);
    void addComment(QStringView text);

    Reading& m_reading;
    Header m_header;
    std::vector<Node> m_nodes{1};
    std::vector<int> m_parents{0};
    std::vector<int> m_path{0}; ///< The line being read, by move number.
    int m_last = 0;
    int m_firstNumber = 1;
    bool m_isInMoves = false;
    bool m_bracketsHoldMoves = false; ///< The first move stands in brackets, so they mark no aside.
};

/// Where each game of a text lies.
std::vector<Span> split(QStringView text, const Monitor& monitor);

} // namespace sanban::dobutsu::kif
