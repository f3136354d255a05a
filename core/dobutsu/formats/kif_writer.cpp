#include "core/dobutsu/formats/kif.h"
#include "core/dobutsu/position.h"
#include "core/record/text.h"

#include <QDate>

#include <utility>

namespace sanban::dobutsu::kif {
namespace {

QString handText(const Board& board, Side side) {
    QStringList animals;
    for (const Kind kind : {Giraffe, Elephant, Chick}) {
        if (const int count = board.hands[indexOf(side)][kind]; count > 0)
            animals << animalNames[kind].first(1).toString() + (count > 1 ? "二" : "");
    }
    return sideNames[indexOf(side)].toString() + "の持駒：" +
           (animals.isEmpty() ? "なし" : animals.join(u'　')) + u'\n';
}

QString diagramText(const Board& board) {
    QString text = handText(board, Side::Second) + "  ３ ２ １\n+---------+\n";
    for (int row = 0; row < rows; ++row) {
        text += u'|';
        for (int column = 0; column < columns; ++column) {
            const auto animal = board.squares[row * columns + column];
            text += animal && animal->owner == Side::Second ? u'v' : u' ';
            text += animal ? animalNames[animal->kind].front() : u'・';
        }
        text += QString("|%1\n").arg(numerals[row]);
    }
    return text + "+---------+\n" + handText(board, Side::First) +
           (board.toMove == Side::Second ? "後手番\n" : "");
}

QString headerText(const Record& record, const Board& start) {
    QString text;
    for (const auto& [name, key] : infoKeys) {
        const QDate day =
            key == std::string_view("date") ? QDate::fromString(dayOf(record), Qt::ISODate) : QDate();
        if (const QString value = day.isValid() ? day.toString("yyyy/MM/dd") : infoOf(record, key);
            !value.isEmpty())
            text += name.toString() + u'：' + value + u'\n';
    }
    text += "手合割：どうぶつしょうぎ\n" + (start == Board::start() ? QString() : diagramText(start));
    for (const Side side : bothSides)
        text += sideNames[indexOf(side)].toString() + u'：' + nameOf(record.seats[indexOf(side)]) + u'\n';
    return text;
}

QString commentText(const std::string& comment) {
    return comment.empty()
               ? QString()
               : u'*' + QString::fromStdString(comment).replace(u'\r', u' ').split(u'\n').join("\n*") + u'\n';
}

/// KIF's words speak of the side to move. Any other decision is a break, and the summary tells the result.
QString decisionText(const Step& step, Side toMove) {
    if (step.text == decision::draw)
        return "持将棋";
    if (step.side != toMove || step.text == decision::loss)
        return "中断";
    return step.text == decision::resign ? "投了" : "切れ負け";
}

QString summaryText(int moves, std::optional<Side> winner, const QString& cause) {
    return QString("まで%1手で").arg(moves) + cause +
           (winner ? sideNames[indexOf(*winner)].toString() + "の勝ち" : "") + u'\n';
}

/// A line of play that is still to be written, from the position before its first node.
struct Branch {
    NodeId parent;
    std::size_t child;
    Position position;
    int number = 1;
    int previous = noCell;
};

class TreeWriter {
public:
    TreeWriter(const GameTree& tree, Notation notation, const Monitor& monitor)
        : m_tree(tree), m_notation(notation), m_monitor(monitor) {}

    QString write(const Position& start) {
        addLines(commentText(m_tree[GameTree::root].comment));
        writeLine({GameTree::root, 0, start});
        // The latest branch comes first, since a variation leaves the last line that has a move of its
        // number.
        while (!m_branches.empty()) {
            Branch branch = std::move(m_branches.back());
            m_branches.pop_back();
            addLines(QString("\n変化：%1手\n").arg(branch.number));
            writeLine(std::move(branch));
        }
        endRow();
        return m_text;
    }

private:
    void endRow() { m_text += std::exchange(m_movesInRow, 0) > 0 ? "\n" : ""; }

    void addLines(const QString& lines) {
        if (!lines.isEmpty())
            endRow();
        m_text += lines;
    }

    /// lishogi accepts the `+` that marks a variation only after a clock field.
    void addNumbered(int number, const QString& text, bool hasVariation) {
        m_text += QString::number(number).rightJustified(4) + "   " + text +
                  (hasVariation ? "   ( 0:00/00:00:00)+\n" : "\n");
    }

    void addMove(int number, const QString& text, bool hasVariation) {
        constexpr int movesInARow = 6;
        if (m_notation == Notation::Kif)
            return addNumbered(number, text, hasVariation);
        m_text += (m_movesInRow > 0 && m_notation == Notation::Ki2 ? " " : "") + text;
        if (++m_movesInRow == movesInARow)
            endRow();
    }

    /// Only KIF has a word for the ending. Elsewhere the summary must say all.
    void addDecision(const GameTree::Node& node, const Branch& at, bool hasVariation) {
        const Step& step = node.step;
        const QString word = decisionText(step, at.position.sideToMove());
        const bool wordDecides = m_notation == Notation::Kif && word != u"中断";
        const QString cause = step.text == decision::timeUp                   ? "時間切れにより"
                              : step.text == decision::resign && !wordDecides ? "投了により"
                                                                              : "";
        const QString summary = step.text == decision::draw
                                    ? summaryText(at.number - 1, {}, word)
                                    : summaryText(at.number - 1, opponent(step.side), cause);
        if (m_notation == Notation::Kif)
            addNumbered(at.number, word, hasVariation);
        const QString comment = commentText(node.comment);
        addLines(wordDecides ? comment + summary : summary + comment);
    }

    void writeLine(Branch at) {
        while (at.child < m_tree[at.parent].children.size()) {
            m_monitor.step(m_written++, m_tree.size());
            const bool hasVariation = at.child + 1 < m_tree[at.parent].children.size();
            if (hasVariation)
                ++m_branches.emplace_back(at).child;
            const NodeId id = m_tree[at.parent].children[at.child];
            const auto& node = m_tree[id];
            if (node.step.kind == Step::Kind::Decision)
                return addDecision(node, at, hasVariation);
            const Move move = at.position.parseMove(node.step.text).value_or(Move::pass());
            addMove(at.number++, writtenText(at.position.board(), move, at.previous, m_notation),
                    hasVariation);
            addLines(commentText(node.comment));
            at.position.play(move);
            at.previous = move.to;
            at.parent = id;
            at.child = 0;
        }
        const Outcome outcome = at.position.outcome();
        if (outcome.result == Result::Draw && m_notation == Notation::Kif)
            addNumbered(at.number, "千日手", false);
        if (outcome.isOver())
            addLines(summaryText(at.number - 1, outcome.winner(), outcome.winner() ? "" : "千日手"));
    }

    const GameTree& m_tree;
    Notation m_notation;
    const Monitor& m_monitor;
    QString m_text;
    std::vector<Branch> m_branches;
    int m_movesInRow = 0;
    int m_written = 0;
};

} // namespace

QString write(const Record& record, Notation notation, const Monitor& monitor) {
    const Position start = record.start.empty() ? Position() : Position::parse(record.start);
    const QString header = headerText(record, start.board());
    const QString moves = TreeWriter(record.tree, notation, monitor).write(start);
    if (notation == Notation::Kif)
        return header + "手数----指手---------消費時間--\n" + moves;
    // The game's own notation needs a header only if that has something to say, or no move comes first.
    const bool isBare =
        notation == Notation::Own && moves.startsWith(u'▲') && header == headerText({}, Board::start());
    return isBare ? moves : header + u'\n' + moves;
}

} // namespace sanban::dobutsu::kif
