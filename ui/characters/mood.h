#pragma once

namespace sanban::ui {

enum class Mood { Calm, Thinking, Winning, Losing };

} // namespace sanban::ui
