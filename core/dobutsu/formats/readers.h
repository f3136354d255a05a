#pragma once

#include "core/record/format.h"

namespace sanban::dobutsu {

inline constexpr std::string_view gameId = "dobutsu";

Format sfenFormat();
Format tanakaFormat();
Format usiFormat();

} // namespace sanban::dobutsu
