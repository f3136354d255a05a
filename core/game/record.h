#pragma once

#include "core/game/assessment.h"
#include "core/game/markup.h"
#include "core/game/player_id.h"
#include "core/game/snapshot_vector.h"
#include "core/game/time_control.h"
#include "core/rules/position.h"

#include <memory>
#include <utility>

namespace sanban {

/// The ways in which a game ends off the board. `Step::side` is the loser.
namespace decision {
inline constexpr std::string_view resign = "resign";
inline constexpr std::string_view timeUp = "time";
inline constexpr std::string_view loss = "loss"; ///< A file states the result but not its cause.
inline constexpr std::string_view draw = "draw";
} // namespace decision

/// What leads from one node of a record to the next.
struct Step {
    /// A choice is an opening rule's answer or offer: played like a move, but not counted as one.
    enum class Kind : std::uint8_t { Move, Setup, Decision, Choice };

    Kind kind = Kind::Move;
    std::string text;        ///< A move or a whole position as the game writes them, or a decision.
    Side side = Side::First; ///< Only for a decision.

    static Step move(std::string text) { return {Kind::Move, std::move(text)}; }
    static Step setup(std::string board) { return {Kind::Setup, std::move(board)}; }
    static Step decide(std::string_view what, Side side) { return {Kind::Decision, std::string(what), side}; }

    bool isPlayed() const { return kind == Kind::Move || kind == Kind::Choice; }
    bool operator==(const Step&) const = default;
};

using NodeId = int;
/// The main time that each seat has.
using Banks = std::array<Milliseconds, 2>;

/// A game's steps and their variations. Nodes lie in one array, so that no depth can overflow the stack.
/// An id stays valid for as long as the tree lives, even after its node is removed.
///
/// The main line runs from the root by first children to the head, the node where play stands. The head may
/// have children too: moves that were taken back or only tried, which are variations.
class GameTree {
public:
    static constexpr NodeId root = 0;

    struct Node {
        Step step;           ///< Unused at the root.
        std::string comment; ///< UTF-8, plain text.
        NodeId parent = root;
        std::vector<NodeId> children; ///< The first continues the main line.
        std::shared_ptr<const Assessment> review;
        std::optional<Banks> banks; ///< After the step, if it was made on the clock.
        std::vector<Markup> markup; ///< On the position after the step.
    };

    GameTree() { m_nodes.append({}); }

    const Node& operator[](NodeId id) const { return m_nodes[id]; }
    /// Removed nodes count too.
    int size() const { return static_cast<int>(m_nodes.size()); }

    /// Adds a last child. An only child of the head lengthens the main line.
    NodeId add(NodeId parent, Step step);
    /// Adds a last child, and leaves the head where it is.
    NodeId addVariation(NodeId parent, Step step);
    std::optional<NodeId> findChild(NodeId parent, const Step& step) const;
    void setComment(NodeId id, std::string comment) { m_nodes.edit(id).comment = std::move(comment); }
    void setReview(NodeId id, Assessment review) {
        m_nodes.edit(id).review = std::make_shared<Assessment>(std::move(review));
    }
    void setBanks(NodeId id, Banks banks) { m_nodes.edit(id).banks = banks; }
    void setMarkup(NodeId id, std::vector<Markup> markup) { m_nodes.edit(id).markup = std::move(markup); }
    /// Replaces a node, and returns what it was. It is for taking edits back, so the caller must keep the
    /// tree whole, and set the head again if any children changed.
    Node exchange(NodeId id, Node node) { return std::exchange(m_nodes.edit(id), std::move(node)); }
    /// The same, for a node's children alone.
    std::vector<NodeId> exchangeChildren(NodeId id, std::vector<NodeId> children) {
        return std::exchange(m_nodes.edit(id).children, std::move(children));
    }
    /// Gives a node the comment, markup, review and clocks of another.
    void copyNotes(NodeId id, const Node& other);
    /// Cuts off a node other than the root, and all below it.
    void remove(NodeId id);
    /// Makes the line through a node the main line.
    void promote(NodeId id);

    NodeId head() const;
    /// Makes the path to a node the whole main line.
    void setHead(NodeId id);
    /// Whether `ancestor` lies on the path to `id`, which counts as its own ancestor.
    bool isAncestor(NodeId ancestor, NodeId id) const;

    /// From the root to `id`, both included.
    std::vector<NodeId> pathTo(NodeId id) const;
    /// The path to `id`, and on from there by first children, as far as the head or a leaf.
    std::vector<NodeId> lineThrough(NodeId id) const;
    std::vector<NodeId> mainLine() const { return lineThrough(root); }
    /// Every node that the root reaches: parents before children, the main line first.
    std::vector<NodeId> preorder() const;

    /// A copy that takes almost no time, however large the tree. The next change to either tree invalidates
    /// references to its nodes.
    GameTree snapshot() const;

private:
    SnapshotVector<Node> m_nodes;
    std::optional<NodeId> m_headWithChildren; ///< Empty if the head is the leaf that first children lead to.
};

struct Seat {
    std::string name;             ///< UTF-8, plain text. It may be empty.
    std::string player = "human"; ///< Or any other text that PlayerId reads.
    bool isAuto = false;          ///< The level was chosen from the person's results.
    std::string profile;          ///< The id of the person's profile, if they played under one.

    PlayerId playerId() const { return PlayerId::parse(player); }
    bool isHuman() const { return player == "human"; }
    bool operator==(const Seat&) const = default;
};

using Seats = std::array<Seat, 2>;

/// Where play stood before moves were taken back, so that redo can return there.
struct TakenBack {
    NodeId head = GameTree::root;
    Milliseconds spent{0};

    bool operator==(const TakenBack&) const = default;
};

/// Everything that a game has.
struct Record {
    std::string game;
    Options options;
    std::string start; ///< Empty for the usual start.
    Seats seats;       ///< By the side that each began with. See Turn.
    std::map<std::string, std::string>
        info; ///< `date` (ISO 8601 where known), `event`, `place` and the like.
    GameTree tree;
    NodeId current = GameTree::root; ///< The node on show. Play stands at the tree's head.
    TimeControl clock;
    Milliseconds spent{0};   ///< On the turn at the head.
    bool wasHelped = false;  ///< By undo, hints or analysis, before the game ended.
    bool wasCounted = false; ///< Toward the Auto level that version 2 kept in the settings.
    bool wasPlayed = false;  ///< The main line was played in Sanban, so study may not change it.
    std::optional<TakenBack> takenBack;
    /// It was played elsewhere, and a person added it to their history. Only their seat names a profile.
    bool wasImported = false;

    /// As the last step on the clock left them, on the way to a node.
    Banks banksAt(NodeId node) const;
    /// Whether `takenBack` names a node beyond the head, as it does unless a caller changed the tree by hand.
    bool hasTakenBackMoves() const;
    /// Adds a step that is only tried. It lengthens the main line unless that was played.
    NodeId addStudied(NodeId parent, Step step);
    /// A copy for another thread to read. See GameTree::snapshot.
    std::shared_ptr<const Record> snapshot();
};

} // namespace sanban
