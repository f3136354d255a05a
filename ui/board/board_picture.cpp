#include "ui/board/board_picture.h"

#include "core/game/replay.h"
#include "core/learn/marks.h"

#include <QPainter>

namespace sanban::ui {

std::unique_ptr<BoardScene> stillScene(const Presentation& presentation, const State& state) {
    auto scene = presentation.createScene(state.diagram());
    QStringList switchedOn;
    for (const Switch& option : presentation.switches()) {
        if (option.isOnAtFirst)
            switchedOn += option.name;
    }
    scene->setSwitches(switchedOn);
    scene->show(Snapshot::of(state));
    // The items' caches serve a view, and are a waste for one painting.
    for (QGraphicsItem* item : scene->items())
        item->setCacheMode(QGraphicsItem::NoCache);
    return scene;
}

BoardPicture::BoardPicture(const Presentation& presentation, const Picture& picture) {
    const auto state = parsePositionLine(presentation.game(), picture.options, picture.positionLine);
    m_scene = stillScene(presentation, *state);
    m_scene->setOverlay({.selected = picture.selected, .markup = parseMarks(*state, picture.marks)});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    QRectF place({}, m_scene->sceneRect().size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene->render(&painter, place);
}

} // namespace sanban::ui
