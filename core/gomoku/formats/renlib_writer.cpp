#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/rules.h"
#include "core/record/losses.h"

#include <algorithm>

namespace sanban::gomoku::renlib {
namespace {

/// The first version that has board text.
constexpr char minorVersion = 4;

/// A node of the file.
struct Entry {
    std::optional<NodeId> id; ///< None if it only carries board text.
    int cell = noCell;
    std::string boardText;
    bool hasSibling = false;
};

/// RenLib has no results. The comment on one goes to the move before it.
Record withoutDecisions(Record record, const Game& game) {
    GameTree& tree = record.tree;
    const bool endsInDecision = tree[tree.head()].step.kind == Step::Kind::Decision;
    const NodeId lastMove = endsInDecision ? tree[tree.head()].parent : tree.head();
    for (const NodeId id : tree.preorder()) {
        const GameTree::Node& node = tree[id];
        if (node.step.kind != Step::Kind::Decision)
            continue;
        if (const std::string& before = tree[node.parent].comment; !node.comment.empty())
            tree.setComment(node.parent, before + (before.empty() ? "" : "\n") + node.comment);
        tree.remove(id);
    }
    // What was tried instead of resigning must not pass for the rest of the game.
    while (lastMove == GameTree::root && !tree[lastMove].children.empty())
        tree.remove(tree[lastMove].children.back());
    tree.setHead(lastMove);
    return cutToFit(record, {.variations = true}, game);
}

/// A short first line becomes the title, which RenLib shows above the board.
QByteArray commentBytes(const std::string& comment) {
    constexpr qsizetype longestTitle = 80;
    const QString text = QString::fromStdString(comment).remove(QChar(endOfTitle));
    const QString firstLine = text.section(u'\n', 0, 0);
    if (firstLine.size() > longestTitle)
        return endOfTitle + encodeText(text, encoding::cp932);
    const QByteArray rest = encodeText(text.section(u'\n', 1), encoding::cp932);
    return encodeText(firstLine, encoding::cp932) + (rest.isEmpty() ? rest : endOfTitle + rest);
}

class Writer {
public:
    Writer(const GameTree& tree, const State& start) : m_tree(tree), m_start(start) {}

    QByteArray write(const Monitor& monitor) {
        m_bytes = (signature.toByteArray() + majorVersion + minorVersion).leftJustified(headerSize, '\xff');
        std::vector<Entry> pending{{GameTree::root}};
        for (int written = 0; !pending.empty();) {
            const Entry entry = std::move(pending.back());
            pending.pop_back();
            std::vector<Entry> children;
            if (entry.id) {
                monitor.step(written++, m_tree.size());
                children = childrenOf(m_tree[*entry.id]);
            }
            writeEntry(entry, children.empty());
            pending.insert(pending.end(), children.rbegin(), children.rend());
        }
        return m_bytes;
    }

private:
    std::vector<Entry> childrenOf(const GameTree::Node& node) const {
        std::vector<Entry> entries;
        entries.reserve(node.children.size());
        for (const NodeId child : node.children)
            entries.push_back({child, m_start.parseMove(m_tree[child].step.text).value_or(Move::pass()).to});
        for (const Markup& mark : node.markup) {
            if (mark.kind != Markup::Kind::Label)
                continue;
            const auto bearer = std::ranges::find(entries, mark.cell, &Entry::cell);
            if (bearer == entries.end())
                entries.push_back({std::nullopt, mark.cell, mark.text});
            else if (bearer->boardText.empty())
                bearer->boardText = mark.text;
        }
        for (Entry& entry : entries)
            entry.hasSibling = &entry != &entries.back();
        return entries;
    }

    void writeEntry(const Entry& entry, bool isLeaf) {
        const GameTree::Node blank;
        const GameTree::Node& node = entry.id ? m_tree[*entry.id] : blank;
        // RenLib has one kind of mark, and only on the move itself.
        const bool isMarked = std::ranges::any_of(node.markup, [&](const Markup& mark) {
            return mark.cell == entry.cell && mark.kind != Markup::Kind::Label &&
                   mark.kind != Markup::Kind::Arrow;
        });
        const int flags = (entry.id ? 0 : NoMove) | (entry.boardText.empty() ? 0 : Extended) |
                          (node.comment.empty() ? 0 : HasComment) | (isMarked ? IsMarked : 0) |
                          (isLeaf ? IsLeaf : 0) | (entry.hasSibling ? HasSibling : 0);
        const int point = entry.cell == noCell ? 0 : entry.cell / renjuSize * 16 + entry.cell % renjuSize + 1;
        m_bytes.append(static_cast<char>(point)).append(static_cast<char>(flags));
        if (!entry.boardText.empty())
            m_bytes.append('\0').append(hasBoardText);
        if (!node.comment.empty())
            writeString(commentBytes(node.comment));
        if (!entry.boardText.empty())
            writeString(encodeText(QString::fromStdString(entry.boardText), encoding::cp932));
    }

    /// It ends with a zero, and is padded to an even length.
    void writeString(QByteArray text) {
        m_bytes.append(text.replace('\0', ' ')).append(2 - text.size() % 2, '\0');
    }

    const GameTree& m_tree;
    const State& m_start;
    QByteArray m_bytes;
};

} // namespace

QByteArray write(const Record& record, const Game& game, const Monitor& monitor) {
    const auto start = game.start(record.options);
    if (start->diagram().columns != renjuSize)
        throw RecordError(RecordText::tr("RenLib has only the 15×15 board. Save this game as .sgf."));
    const Record moves = withoutDecisions(record, game);
    return Writer(moves.tree, *start).write(monitor);
}

} // namespace sanban::gomoku::renlib
