#include "core/gomoku/opening_names.h"

#include "core/gomoku/position.h"
#include "core/gomoku/symmetry.h"

namespace sanban::gomoku {
namespace {

/// Places are right and up from the centre.
struct Named {
    Place second;
    Place third;
    Reason name;
};

constexpr Place direct{0, 1};
constexpr Place indirect{1, 1};

constexpr std::array openings{
    Named{direct, {0, 2}, Reason("d1", "Kansei (D1)")},
    Named{direct, {1, 2}, Reason("d2", "Keigetsu (D2)")},
    Named{direct, {2, 2}, Reason("d3", "Sosei (D3)")},
    Named{direct, {1, 1}, Reason("d4", "Kagetsu (D4)")},
    Named{direct, {2, 1}, Reason("d5", "Zangetsu (D5)")},
    Named{direct, {1, 0}, Reason("d6", "Ugetsu (D6)")},
    Named{direct, {2, 0}, Reason("d7", "Kinsei (D7)")},
    Named{direct, {0, -1}, Reason("d8", "Shogetsu (D8)")},
    Named{direct, {1, -1}, Reason("d9", "Kyugetsu (D9)")},
    Named{direct, {2, -1}, Reason("d10", "Shingetsu (D10)")},
    Named{direct, {0, -2}, Reason("d11", "Zuisei (D11)")},
    Named{direct, {1, -2}, Reason("d12", "Sangetsu (D12)")},
    Named{direct, {2, -2}, Reason("d13", "Yusei (D13)")},
    Named{indirect, {2, 2}, Reason("i1", "Chosei (I1)")},
    Named{indirect, {2, 1}, Reason("i2", "Kyogetsu (I2)")},
    Named{indirect, {2, 0}, Reason("i3", "Kosei (I3)")},
    Named{indirect, {2, -1}, Reason("i4", "Suigetsu (I4)")},
    Named{indirect, {2, -2}, Reason("i5", "Ryusei (I5)")},
    Named{indirect, {1, 0}, Reason("i6", "Ungetsu (I6)")},
    Named{indirect, {1, -1}, Reason("i7", "Hogetsu (I7)")},
    Named{indirect, {1, -2}, Reason("i8", "Rangetsu (I8)")},
    Named{indirect, {0, -1}, Reason("i9", "Gingetsu (I9)")},
    Named{indirect, {0, -2}, Reason("i10", "Myojo (I10)")},
    Named{indirect, {-1, -1}, Reason("i11", "Shagetsu (I11)")},
    Named{indirect, {-1, -2}, Reason("i12", "Meigetsu (I12)")},
    Named{indirect, {-2, -2}, Reason("i13", "Suisei (I13)")},
};

} // namespace

std::optional<Reason> openingNameOf(const Grid& grid, const std::array<int, 3>& cells) {
    const auto seen = [&grid](int cell, int symmetry) {
        return transformed({cell % grid.size() - grid.size() / 2, grid.size() / 2 - cell / grid.size()},
                           symmetry);
    };
    if (cells[2] == noCell || seen(cells[0], 0) != Place{})
        return std::nullopt;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        for (const Named& opening : openings) {
            if (opening.second == seen(cells[1], symmetry) && opening.third == seen(cells[2], symmetry))
                return opening.name;
        }
    }
    return std::nullopt;
}

std::vector<NamedOpening> namedOpeningsOf(const Definition& /*game*/, const Options& options) {
    const Rules rules = Rules::from(options);
    const auto textOf = [position = Position(rules), size = rules.size](Place place) {
        return position.moveText(Move::at((size / 2 - place[1]) * size + size / 2 + place[0]));
    };
    std::vector<NamedOpening> named;
    named.reserve(openings.size());
    for (const Named& opening : openings)
        named.push_back(
            {opening.name, textOf({}) + ' ' + textOf(opening.second) + ' ' + textOf(opening.third)});
    return named;
}

} // namespace sanban::gomoku
