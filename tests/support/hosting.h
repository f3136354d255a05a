#pragma once

#include "tests/support/tables.h"
#include "tests/support/window_fixture.h"

namespace sanban {

/// Hosts a game as a person would, and returns the invitation on show. `setUp` runs while its dialog is open.
inline network::Invitation hostInWindow(const WindowFixture& fixture, std::string_view game,
                                        const std::function<void()>& setUp = {}) {
    fixture.trigger("friends");
    fixture.press(("host-" + std::string(game)).c_str());
    if (setUp)
        setUp();
    fixture.acceptDialog();
    fixture.focus();
    return network::Invitation::parse(fixture.find<QLineEdit>("link").text());
}

} // namespace sanban
