#include "core/record/losses.h"

#include "core/game/replay.h"
#include "core/record/text.h"

#include <algorithm>
#include <tuple>

namespace sanban {
namespace {

/// Copies what lies below `top`, as far as `keeps` lets it.
Record copyBelow(const Record& record, NodeId top, const std::function<bool(NodeId)>& keeps) {
    Record copy{record.game, record.options, record.start, record.seats, record.info};
    copy.clock = record.clock;
    std::vector<std::optional<NodeId>> copies(record.tree.size());
    for (const NodeId id : record.tree.preorder()) {
        const auto& node = record.tree[id];
        if (id == top)
            copies[id] = GameTree::root;
        else if (id != GameTree::root && copies[node.parent] && keeps(id))
            copies[id] = copy.tree.add(*copies[node.parent], node.step);
        if (copies[id])
            copy.tree.copyNotes(*copies[id], node);
    }
    return copy;
}

bool goesOnBeyondHead(const Record& record) {
    return !record.tree[record.tree.head()].children.empty();
}

/// Other formats end the main line at a leaf, so moves beyond the head would pass for part of the game. They
/// go under a repeat of the last move instead. With no move to repeat, they do become the main line.
Record withHeadAsLeaf(Record record) {
    GameTree& tree = record.tree;
    const NodeId head = tree.head();
    const std::vector<NodeId> tried = tree[head].children;
    if (head == GameTree::root) {
        tree.promote(tried.front());
        return record;
    }
    std::map<NodeId, NodeId> copies{{head, tree.add(tree[head].parent, tree[head].step)}};
    for (const NodeId id : tree.preorder()) {
        if (const auto parent = copies.find(tree[id].parent); parent != copies.end()) {
            const GameTree::Node node = tree[id];
            tree.copyNotes(copies[id] = tree.add(parent->second, node.step), node);
        }
    }
    for (const NodeId id : tried)
        tree.remove(id);
    return record;
}

/// The stones alone, with each player under the side that they ended with.
Record withoutOpeningRule(const Record& record, const Game& game) {
    Record plain{record.game, record.options, record.start, seatsBySide(game, record), record.info};
    plain.options.erase(openingOption);
    std::vector<std::optional<NodeId>> copies(record.tree.size());
    const NodeId mainEnd = record.tree.mainLine().back();
    for (const NodeId id : record.tree.preorder()) {
        const auto& node = record.tree[id];
        const std::optional<NodeId> parent = id == GameTree::root ? GameTree::root : copies[node.parent];
        const bool isKept = id != GameTree::root && node.step.kind != Step::Kind::Choice;
        // If the game stops among the choices, a variation from there would pass for the rest of it.
        if (!parent || (isKept && parent == copies[mainEnd]))
            continue;
        const NodeId copy = isKept ? plain.tree.add(*parent, node.step) : *parent;
        copies[id] = copy;
        if (const std::string& before = plain.tree[copy].comment; !node.comment.empty())
            plain.tree.setComment(copy, before + (before.empty() ? "" : "\n") + node.comment);
        if (!node.markup.empty()) {
            std::vector<Markup> markup = plain.tree[copy].markup;
            markup.insert(markup.end(), node.markup.begin(), node.markup.end());
            plain.tree.setMarkup(copy, std::move(markup));
        }
    }
    return plain;
}

/// An encoding that lacks ☗ and ☖ has ▲ and △, which say the same.
QString withTriangles(QString text) {
    return text.replace(u'☗', u'▲').replace(u'☖', u'△');
}

/// What is compared between a record and its copy, in forms that no format's layout changes.
struct Contents {
    std::vector<std::string> lastMoves; ///< Of the main line, after its last set-up. Formats may omit passes.
    int mainMoves = 0;
    int otherSteps = 0;
    std::vector<std::string> decisions;
    QString comments;
    std::vector<Markup> marks; ///< Of all the nodes, sorted.
    bool hasChoices = false;
    bool hasReview = false;

    explicit Contents(const Record& record) {
        // The main line comes first in preorder.
        std::size_t mainLeft = record.tree.mainLine().size();
        for (const NodeId id : record.tree.preorder()) {
            const auto& node = record.tree[id];
            comments += u' ' + QString::fromStdString(node.comment);
            marks.insert(marks.end(), node.markup.begin(), node.markup.end());
            hasReview = hasReview || node.review;
            const bool isMain = mainLeft > 0;
            mainLeft -= isMain ? 1 : 0;
            if (id != GameTree::root)
                count(node.step, isMain);
        }
        comments = withTriangles(comments.simplified());
        std::ranges::sort(marks, {}, [](const Markup& mark) {
            return std::tie(mark.kind, mark.cell, mark.from, mark.text);
        });
    }

    void count(const Step& step, bool isMain) {
        if (step.kind == Step::Kind::Decision) {
            decisions.push_back(step.text);
        } else if (step.kind == Step::Kind::Choice) {
            hasChoices = true;
        } else if (!isMain) {
            ++otherSteps;
        } else if (step.kind == Step::Kind::Setup) {
            lastMoves.clear();
        } else if (step.text != "pass") {
            lastMoves.push_back(step.text);
            ++mainMoves;
        }
    }
};

bool keepsInfo(const Record& original, const Record& copy) {
    return std::ranges::all_of(original.info, [&](const auto& entry) {
        return entry.first == "date"
                   ? dayOf(original) == dayOf(copy)
                   : withTriangles(infoOf(original, entry.first)) == withTriangles(infoOf(copy, entry.first));
    });
}

bool keepsNames(const Seats& original, const Seats& copy) {
    return std::ranges::equal(original, copy, [](const Seat& seat, const Seat& copied) {
        return nameOf(seat).isEmpty() || withTriangles(nameOf(seat)) == withTriangles(nameOf(copied));
    });
}

bool keepsComputers(const Seats& original, const Seats& copy) {
    return std::ranges::equal(original, copy, [](const Seat& seat, const Seat& copied) {
        return seat.name.empty() || seat.player == copied.player;
    });
}

} // namespace

Record lineOf(const Record& record, NodeId node) {
    std::vector<bool> onLine(record.tree.size());
    for (const NodeId id : record.tree.lineThrough(node))
        onLine[id] = true;
    return copyBelow(record, GameTree::root, [&](NodeId id) { return onLine[id]; });
}

Record cutToFit(const Record& record, const Holds& holds, const Game& game) {
    if (!holds.everything && goesOnBeyondHead(record))
        return cutToFit(withHeadAsLeaf(record), holds, game);
    if (!holds.openingRules && record.options.contains(openingOption))
        return cutToFit(withoutOpeningRule(record, game), holds, game);
    if (holds.variations && holds.setUps)
        return record;
    const auto isSetUp = [&](NodeId id) { return record.tree[id].step.kind == Step::Kind::Setup; };
    NodeId top = GameTree::root;
    for (const NodeId id : record.tree.mainLine())
        top = isSetUp(id) ? id : top;
    Record cut = copyBelow(record, top, [&](NodeId id) {
        return !isSetUp(id) &&
               (holds.variations || record.tree[record.tree[id].parent].children.front() == id);
    });
    if (top != GameTree::root)
        cut.start = record.tree[top].step.text;
    if (cut.start == game.start(cut.options)->text())
        cut.start.clear();
    return cut;
}

QStringList lossesOf(const Record& original, const Record& copy, const Game& game) {
    if (goesOnBeyondHead(original))
        return lossesOf(withHeadAsLeaf(original), copy, game);
    if (goesOnBeyondHead(copy))
        return lossesOf(original, withHeadAsLeaf(copy), game);
    const Contents had(original);
    const Contents has(copy);
    if (copy.game != original.game || has.lastMoves != had.lastMoves)
        throw RecordError(RecordText::tr("This format cannot hold the moves of this game."));
    const auto resultOf = [&](const Record& record) {
        return stateAt(game, record, record.tree.mainLine().back())->outcome().result;
    };
    QStringList losses;
    if (has.mainMoves < had.mainMoves)
        losses << RecordText::tr("the moves before the last set-up");
    if (has.otherSteps < had.otherSteps)
        losses << (has.otherSteps == 0 ? RecordText::tr("variations") : RecordText::tr("some variations"));
    if (has.comments != had.comments)
        losses << (has.comments.isEmpty() ? RecordText::tr("comments") : RecordText::tr("parts of comments"));
    if (has.marks != had.marks)
        losses << (has.marks.empty() ? RecordText::tr("marks on the board")
                                     : RecordText::tr("some marks on the board"));
    if (had.hasChoices && !has.hasChoices)
        losses << RecordText::tr("swaps and offers");
    if (had.hasReview && !has.hasReview)
        losses << RecordText::tr("the review");
    if (copy.clock != original.clock)
        losses << RecordText::tr("the clocks");
    const Seats players = seatsBySide(game, original);
    const Seats copiedPlayers = seatsBySide(game, copy);
    if (!keepsNames(players, copiedPlayers)) {
        const bool hasNone = nameOf(copy.seats[0]).isEmpty() && nameOf(copy.seats[1]).isEmpty();
        losses << (hasNone ? RecordText::tr("player names") : RecordText::tr("parts of player names"));
    }
    if (!keepsComputers(players, copiedPlayers))
        losses << RecordText::tr("the computer's level");
    if (!keepsInfo(original, copy))
        losses << RecordText::tr("details such as the date or event");
    if (copy.options != game.completeOptions(original.options))
        losses << RecordText::tr("the rule settings");
    if (has.decisions != had.decisions || resultOf(copy) != resultOf(original))
        losses << RecordText::tr("how the game ended");
    return losses;
}

} // namespace sanban
