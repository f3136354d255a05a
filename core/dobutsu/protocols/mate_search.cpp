#include "core/dobutsu/protocols/mate_search.h"

#include <unordered_map>

namespace sanban::dobutsu {
namespace {

bool isInCheck(const Board& board, Side side) {
    const auto lion = board.lionOf(side);
    return lion && board.isAttacked(*lion, opponent(side));
}

/// Checks can go round in circles, so the search lists every position that they reach, and then works
/// backward from the mates.
class MateSearch {
public:
    explicit MateSearch(const Board& root) : m_attacker(root.toMove) { nodeFor(root); }

    std::optional<std::vector<Move>> run(const std::function<bool()>& mustStop) {
        std::vector<int> solved;
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            if (mustStop())
                return std::nullopt;
            expand(index);
            if (m_nodes[index].needed == 0)
                solved.push_back(index);
        }
        // Nodes are solved in the order of their distance, so the last child that a node needs is its best.
        for (std::size_t next = 0; next < solved.size(); ++next) {
            for (const auto& [parent, move] : m_nodes[solved[next]].parents) {
                if (Node& node = m_nodes[parent]; --node.needed == 0) {
                    node.best = Edge{solved[next], move};
                    solved.push_back(parent);
                }
            }
        }
        std::vector<Move> line;
        for (auto edge = m_nodes.front().best; edge; edge = m_nodes[edge->node].best)
            line.push_back(edge->move);
        return line;
    }

private:
    struct Edge {
        int node = 0;
        Move move;
    };

    struct Node {
        Board board;
        int needed = 0; ///< How many more of its children must prove to be mates.
        std::vector<Edge> parents;
        std::optional<Edge> best;
    };

    int nodeFor(const Board& board) {
        const auto [entry, isNew] = m_indices.try_emplace(board.key(), static_cast<int>(m_nodes.size()));
        if (isNew)
            m_nodes.push_back({board});
        return entry->second;
    }

    void expand(int index) {
        const Board board = m_nodes[index].board;
        const bool attacks = board.toMove == m_attacker;
        int defences = 0;
        for (const Move move : board.moves()) {
            Board next = board;
            next.play(move);
            const Outcome outcome = next.lionOutcome();
            const bool checksDefender = isInCheck(next, opponent(m_attacker));
            if (attacks ? outcome.isOver() || !checksDefender
                        : checksDefender && outcome.winner() != board.toMove)
                continue;
            ++defences;
            // A defence that ends the game is never solved, so its node is no mate.
            if (outcome.isOver())
                continue;
            const int child = nodeFor(next);
            m_nodes[child].parents.push_back({index, move});
        }
        m_nodes[index].needed = attacks ? 1 : defences;
    }

    Side m_attacker;
    std::vector<Node> m_nodes;
    std::unordered_map<std::uint64_t, int> m_indices;
};

} // namespace

std::optional<std::vector<Move>> findMate(const Board& board, const std::function<bool()>& mustStop) {
    // A lion that is already in check can simply be caught.
    for (const Move move : board.moves()) {
        if (move.to == board.lionOf(opponent(board.toMove)))
            return std::vector{move};
    }
    return MateSearch(board).run(mustStop);
}

} // namespace sanban::dobutsu
