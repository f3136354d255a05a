#pragma once

namespace sanban::gomoku {

/// How boldly the search leaves moves out, or searches them less deeply. The better a network's values and
/// policy scores are, the bolder it can be. Reductions are in quarters of a ply.
struct Pruning {
    /// Futility: a position is not searched if its evaluation beats beta by this much for each ply left.
    int futilityPerPly = 70;
    /// Razoring: only fours are tried if its evaluation is below alpha by this much for each ply left.
    int razorPerPly = 130;
    /// Late move pruning: how many moves are tried, in 32nds of the small network's number.
    int shareOfMoves = 32;
    /// How fast the reduction grows with the depth and the number of moves tried, in 16ths.
    int lateReduction = 12;
    /// The reduction for a policy score that is eight logits below the best one, before it is limited.
    int policyReduction = 12;
    int mostPolicyReduction = 8;
    /// Whether a move is left out when its policy score is far below the best one.
    bool prunesByPolicy = false;
};

/// Changing this would change the levels, the puzzles and the proofs.
inline constexpr Pruning smallNetworkPruning;

/// For the large network's training games, in which the search must still find the moves that the policy
/// overlooks. Changing this would change the weights that training makes.
inline constexpr Pruning trainingPruning{.shareOfMoves = 20};

/// Tuned by renju matches at equal time.
inline constexpr Pruning largeNetworkPruning{.futilityPerPly = 33,
                                             .razorPerPly = 170,
                                             .shareOfMoves = 21,
                                             .lateReduction = 15,
                                             .policyReduction = 19,
                                             .mostPolicyReduction = 11,
                                             .prunesByPolicy = true};

} // namespace sanban::gomoku
