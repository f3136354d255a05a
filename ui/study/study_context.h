#pragma once

#include "core/model/game_model.h"
#include "ui/board/board_view.h"
#include "ui/common/settings.h"

#include <functional>

namespace sanban::ui {

/// What a page lends to the parts of the study board. All of it outlives them.
struct StudyContext {
    GameModel& model;
    const Presentation& presentation;
    BoardView& view;
    Settings& settings;
    /// Tells the person some news, on the screen and by a screen reader.
    std::function<void(const QString&)> say;
    /// Tells them why something cannot be done.
    std::function<void(const QString&)> refuse;
    /// By seat, for Presentation::stepName.
    std::function<std::array<QString, 2>()> playerNames;

    bool isStudying() const { return model.mode() == GameModel::Mode::Study; }
    const GameTree& tree() const { return model.record().tree; }
    NodeId current() const { return model.record().current; }
};

} // namespace sanban::ui
