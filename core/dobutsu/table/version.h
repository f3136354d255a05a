#pragma once

#include <cstdint>

namespace sanban::dobutsu {

/// A table's file is used only if its header holds this number. Add one whenever an existing file would be
/// misread or wrong: after a change to the file's layout, the numbering, the policy's features, the ribbons
/// or the short search, or after a fix to the solver. Every user's table is then made again.
inline constexpr std::uint64_t tableVersion = 0x0202'3db2'790f'159a;

} // namespace sanban::dobutsu
