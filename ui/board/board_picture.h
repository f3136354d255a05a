#pragma once

#include "ui/board/presentation.h"

#include <QWidget>

namespace sanban::ui {

/// A game's scene for painting a position once, with its switches as they first come.
std::unique_ptr<BoardScene> stillScene(const Presentation& presentation, const State& state);

/// A still picture of a position, drawn by the game's own scene.
class BoardPicture : public QWidget {
public:
    BoardPicture(const Presentation& presentation, const Picture& picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::unique_ptr<BoardScene> m_scene;
};

} // namespace sanban::ui
