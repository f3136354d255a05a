#include "core/othello/opening_names.h"

#include "core/othello/symmetry.h"
#include "core/rules/text.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace sanban::othello {
namespace {

struct Named {
    Reason name;
    std::string_view moves;
};

/// A translation is what that language's players call the position, which may be another name altogether:
/// the Italian is the Sheep in Japanese. docs/othello-openings.md credits the sources.
constexpr std::array openings{
    Named{Reason("perpendicular-opening", "Perpendicular Opening"), "f5 d6"},
    Named{Reason("tiger", "Tiger"), "f5 d6 c3 d3 c4"},
    Named{Reason("aubrey", "Aubrey"), "f5 d6 c3 d3 c4 b3"},
    Named{Reason("berg-tiger", "Berg Tiger"), "f5 d6 c3 d3 c4 b5"},
    Named{Reason("brightwell", "Brightwell"), "f5 d6 c3 d3 c4 f4 e3"},
    Named{Reason("leaders-tiger", "Leader's Tiger"), "f5 d6 c3 d3 c4 f4 e6"},
    Named{Reason("stephenson", "Stephenson"), "f5 d6 c3 d3 c4 f4 f6"},
    Named{Reason("kung", "Kung"), "f5 d6 c3 d3 c4 f4 f6 b4"},
    Named{Reason("no-kung", "No-Kung"), "f5 d6 c3 d3 c4 f4 f6 g5"},
    Named{Reason("compoth", "Comp'Oth"), "f5 d6 c3 d3 c4 f4 f6 f3"},
    Named{Reason("lightning-bolt", "Lightning Bolt"), "f5 d6 c3 d3 c4 f4 f6 f3 e3"},
    Named{Reason("logistello", "Logistello"), "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 c6"},
    Named{Reason("tama-plaza", "Tama Plaza"), "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 f7"},
    Named{Reason("sharp-compoth", "Sharp Comp'Oth"), "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 g5 c5 b6"},
    Named{Reason("flat-compoth", "Flat Comp'Oth"), "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 g5 c5 c6"},
    Named{Reason("fat-draw", "F.A.T. Draw"),
          "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6 h4 g4 h3 h5 h7"},
    Named{Reason("rose-bill", "Rose-Bill"), "f5 d6 c3 d3 c4 f4 c5 b3 c2"},
    Named{Reason("tamenori", "Tamenori"), "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"},
    Named{Reason("rooster-hook", "Rooster Hook"), "f5 d6 c3 d3 c4 f4 c5 b3 c2 e3 d2 c6 b4 a3"},
    Named{Reason("rooster-straight", "Rooster Straight"), "f5 d6 c3 d3 c4 f4 c5 b3 c2 e3 d2 c6 b4 a4"},
    Named{Reason("rooster-uppercut", "Rooster Uppercut"), "f5 d6 c3 d3 c4 f4 c5 b3 c2 e3 d2 c6 b4 b5"},
    Named{Reason("ishii", "Ishii"), "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3"},
    Named{Reason("mainline-tiger", "Mainline Tiger"),
          "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3 g6 f6 g5 d7 g3"},
    Named{Reason("crayfish", "Crayfish"), "f5 d6 c3 d3 c5"},
    Named{Reason("shrimp", "Shrimp"), "f5 d6 c3 d3 c6"},
    Named{Reason("cat", "Cat"), "f5 d6 c4 d3 c5"},
    Named{Reason("sakaguchi", "Sakaguchi"), "f5 d6 c4 d3 c5 f4 e3 f3 c2 c6"},
    Named{Reason("berner", "Berner"), "f5 d6 c4 d3 c5 f4 e3 f3 c2 b4 b3"},
    Named{Reason("italian", "Italian"), "f5 d6 c4 d3 e6"},
    Named{Reason("no-cat", "No-Cat"), "f5 d6 c4 g5"},
    Named{Reason("swallow", "Swallow"), "f5 d6 c4 g5 c6"},
    Named{Reason("sea-otter", "Sea Otter"), "f5 d6 c4 g5 f6"},
    Named{Reason("horse", "Horse"), "f5 d6 c5 f4 d3"},
    Named{Reason("crane", "Crane"), "f5 d6 c5 f4 d7"},
    Named{Reason("rabbit", "Rabbit"), "f5 d6 c5 f4 e3"},
    Named{Reason("bhagat", "Bhagat"), "f5 d6 c5 f4 e3 c6 d7"},
    Named{Reason("shaman", "Shaman"), "f5 d6 c5 f4 e3 c6 f3"},
    Named{Reason("inoue", "Inoue"), "f5 d6 c5 f4 e3 c6 e6"},
    Named{Reason("iago", "Iago"), "f5 d6 c5 f4 e3 c6 e6 f6"},
    Named{Reason("ralle", "Ralle"), "f5 d6 c5 f4 e3 c6 d3 f3"},
    Named{Reason("side-rabbit", "Side Rabbit"), "f5 d6 c5 f4 e3 c6 d3 g5"},
    Named{Reason("rose", "Rose"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7"},
    Named{Reason("greenberg", "Greenberg"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 e7"},
    Named{Reason("rose-birth", "Rose-Birth"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4"},
    Named{Reason("rose-birdie", "Rose-Birdie"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4"},
    Named{Reason("brightstein", "Brightstein"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 g5 c3 b4 e2"},
    Named{Reason("flat", "Flat"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4"},
    Named{Reason("rotating-flat", "Rotating Flat"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4"},
    Named{Reason("murakami-variation", "Murakami Variation"), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4 g6"},
    Named{Reason("diagonal-opening", "Diagonal Opening"), "f5 f6"},
    Named{Reason("wing-variation", "Wing Variation"), "f5 f6 d3 f4"},
    Named{Reason("semi-wing-variation", "Semi-Wing Variation"), "f5 f6 c4 f4"},
    Named{Reason("cow", "Cow"), "f5 f6 e6 f4 e3"},
    Named{Reason("chimney", "Chimney"), "f5 f6 e6 f4 e3 d6"},
    Named{Reason("cow-bat", "Cow Bat"), "f5 f6 e6 f4 e3 c5 g5"},
    Named{Reason("rose-v-toth", "Rose-v-Toth"), "f5 f6 e6 f4 e3 c5 c4"},
    Named{Reason("landau", "Landau"), "f5 f6 e6 f4 e3 c5 c4 d3 c3"},
    Named{Reason("maruoka", "Maruoka"), "f5 f6 e6 f4 e3 c5 c4 d3 f3 e2"},
    Named{Reason("tanida", "Tanida"), "f5 f6 e6 f4 e3 c5 c4 e7"},
    Named{Reason("aircraft", "Aircraft"), "f5 f6 e6 f4 e3 c5 c4 e7 g4"},
    Named{Reason("sailboat", "Sailboat"), "f5 f6 e6 f4 e3 c5 c4 e7 b5 e2"},
    Named{Reason("heath", "Heath"), "f5 f6 e6 f4 g5"},
    Named{Reason("heath-chimney", "Heath-Chimney"), "f5 f6 e6 f4 g5 d6"},
    Named{Reason("heath-bat", "Heath-Bat"), "f5 f6 e6 f4 g5 e7 e3"},
    Named{Reason("iwasaki-variation", "Iwasaki Variation"), "f5 f6 e6 f4 g5 e7 d7"},
    Named{Reason("wild-strawberry", "Wild Strawberry"), "f5 f6 e6 f4 g5 e7 f7 d6"},
    Named{Reason("snake", "Snake"), "f5 f6 e6 f4 g6"},
    Named{Reason("lysons", "Lysons"), "f5 f6 e6 f4 g6 c6"},
    Named{Reason("tsuchinoko", "Tsuchinoko"), "f5 f6 e6 f4 g6 d6"},
    Named{Reason("sand-snake", "Sand Snake"), "f5 f6 e6 f4 g6 c5 f3"},
    Named{Reason("viper", "Viper"), "f5 f6 e6 f4 g6 c5 g4 g5 h4"},
    Named{Reason("pyramid", "Pyramid"), "f5 f6 e6 f4 g6 c5 g4 g5 f3 e3 c4"},
    Named{Reason("buffalo", "Buffalo"), "f5 f6 e6 f4 c3"},
    Named{Reason("hokuriku-buffalo", "Hokuriku Buffalo"), "f5 f6 e6 f4 c3 c4"},
    Named{Reason("maruoka-buffalo", "Maruoka Buffalo"), "f5 f6 e6 f4 c3 d7 f3"},
    Named{Reason("tanida-buffalo", "Tanida Buffalo"), "f5 f6 e6 f4 c3 d6 f3 c4 c5 b4"},
    Named{Reason("raccoon-dog", "Raccoon Dog"), "f5 f6 e6 f4 g4"},
    Named{Reason("rocket", "Rocket"), "f5 f6 e6 f4 g3"},
    Named{Reason("lollipop", "Lollipop"), "f5 f6 e6 f4 g3 d6"},
    Named{Reason("hamilton", "Hamilton"), "f5 f6 e6 f4 g3 f3 g4"},
    Named{Reason("x-square-opening", "X-square Opening"), "f5 f6 e6 f4 g7"},
    Named{Reason("parallel-opening", "Parallel Opening"), "f5 f4"},
    Named{Reason("mouse", "Mouse"), "f5 f4 e3 f6 d3"},
};

constexpr int mostDiscs = [] {
    std::size_t longest = 0;
    for (const Named& opening : openings)
        longest = std::max(longest, opening.moves.size());
    // Four discs at the start, then three letters a move, counting its space.
    return 4 + static_cast<int>(longest + 1) / 3;
}();

using Key = std::tuple<Bits, Bits, Side>;

std::map<Key, Reason> namesInEveryOrientation() {
    std::map<Key, Reason> names;
    for (const Named& opening : openings) {
        Position position;
        for (const std::string_view move : splitWords(opening.moves))
            position.play(Position::parseMove(move).value());
        for (const Symmetry symmetry : squareSymmetries) {
            const auto [own, other] = transformed(position.board(), symmetry);
            names[{own, other, position.sideToMove()}] = opening.name;
        }
    }
    return names;
}

} // namespace

std::vector<NamedOpening> namedOpenings() {
    std::vector<NamedOpening> named;
    named.reserve(openings.size());
    for (const Named& opening : openings)
        named.push_back({opening.name, std::string(opening.moves)});
    return named;
}

std::optional<Reason> openingNameOf(const Position& position) {
    const auto [own, other] = position.board();
    if (std::popcount(own | other) > mostDiscs)
        return std::nullopt;
    static const std::map<Key, Reason> names = namesInEveryOrientation();
    const auto found = names.find({own, other, position.sideToMove()});
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

} // namespace sanban::othello
