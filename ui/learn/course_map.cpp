#include "ui/learn/course_map.h"

#include "core/game/replay.h"
#include "core/storage/lesson_book.h"
#include "ui/board/board_picture.h"
#include "ui/characters/characters.h"
#include "ui/characters/faces.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/learn/map_stop.h"
#include "ui/play/lesson_library.h"

#include <QPainter>

namespace sanban::ui {
namespace {

constexpr int pictureSide = 256;
constexpr int margin = 6;

/// A close-up of the first task, so that a child who cannot read still knows the lesson again.
QPixmap pictureOf(const Presentation& presentation, const Lesson& lesson) {
    const LessonTask& task = lesson.tasks.front();
    const auto state = stateAt(presentation.game(), task.position, task.position.current);
    const Move answer = task.lines.front().front();
    const bool showsResult = lesson.icon != noCell && !state->refusal(answer);
    if (showsResult)
        state->play(answer);
    const auto scene = stillScene(presentation, *state);
    const bool isCarried = scene->gesture() == BoardScene::Gesture::Carry;
    if (!showsResult)
        scene->setOverlay({.markup = task.steps.front().marks});
    const Diagram diagram = state->diagram();
    const auto rectOf = [&](int cell) {
        return scene->cellRect(cell >= 0 && cell < diagram.boardCells() ? cell : diagram.boardCells() / 2);
    };
    QRectF subject = rectOf(lesson.icon != noCell ? lesson.icon : answer.to);
    // One animal and the dots in its corners can fill the picture, but stones mean something only together.
    const qreal cells = !isCarried ? 5.4 : lesson.icon != noCell ? 1.1 : 2.5;
    const QRectF whole = scene->sceneRect();
    const qreal side = std::min({subject.width() * cells, whole.width(), whole.height()});
    if (isCarried && lesson.icon == noCell && !diagram.isHand(answer.from))
        subject |= rectOf(answer.from);
    const QPointF corner = subject.center() - QPointF(side, side) / 2;
    const QRectF closeUp(std::clamp(corner.x(), whole.left(), whole.right() - side),
                         std::clamp(corner.y(), whole.top(), whole.bottom() - side), side, side);
    QPixmap picture(pictureSide, pictureSide);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    scene->render(&painter, picture.rect(), closeUp);
    return picture;
}

} // namespace

CourseMap::CourseMap(const Presentation& presentation, const Course& course, const Progress& progress) {
    const std::string_view game = presentation.game().id();
    std::optional<Stage> stage;
    for (const auto& lesson : course.lessons) {
        if (std::exchange(stage, lesson->stage) != lesson->stage)
            addSignpost(lesson->stage);
        addLesson(presentation, lesson, starsOf(progress, game, *lesson));
        if (course.leadsToGame(*lesson))
            addGame(!progress.victories(game).empty());
    }
    if (m_next != nullptr)
        m_next->setNext(true);
}

QWidget* CourseMap::nextStop() const {
    return m_next != nullptr ? m_next : m_places.value(m_places.size() - 1);
}

int CourseMap::heightForWidth(int width) const {
    return gridFor(width).rectOf(static_cast<int>(m_places.size()) - 1).bottom() + margin;
}

void CourseMap::resizeEvent(QResizeEvent* /*event*/) {
    const Grid grid = gridFor(width());
    for (int index = 0; index < m_places.size(); ++index) {
        QRect place = grid.rectOf(index);
        if (qobject_cast<QLabel*>(m_places[index]) != nullptr) {
            const int height = m_places[index]->heightForWidth(place.width() - 2 * margin);
            place = {place.left() + margin, place.top() + MapStop::centreFor(place.width()) - height / 2,
                     place.width() - 2 * margin, height};
        }
        m_places[index]->setGeometry(place);
    }
}

void CourseMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal roadWidth = gridFor(width()).cell.width() / 5.5;
    const QPainterPath road = roadTo(static_cast<int>(m_places.size()) - 1);
    painter.strokePath(road, QPen(palette().mid(), roadWidth + 4, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(road, QPen(palette().midlight(), roadWidth, Qt::SolidLine, Qt::RoundCap));
    QPen dashes(palette().base(), roadWidth / 7, Qt::CustomDashLine, Qt::RoundCap);
    dashes.setDashPattern({2, 3});
    painter.strokePath(road, dashes);
    painter.strokePath(roadTo(static_cast<int>(m_places.indexOf(nextStop()))),
                       QPen(palette().highlight(), roadWidth / 2.6, Qt::SolidLine, Qt::RoundCap));
}

QRect CourseMap::Grid::rectOf(int index) const {
    const int row = index / columns;
    const int column = row % 2 == 0 ? index % columns : columns - 1 - index % columns;
    return {QPoint(left + column * cell.width(), margin + row * cell.height()), cell};
}

void CourseMap::addSignpost(Stage stage) {
    QLabel* sign = headingLabel(1, "signpost");
    sign->setParent(this);
    sign->setAlignment(Qt::AlignCenter);
    m_places += sign;
    keepTranslated(sign, [=] {
        const std::array names{tr("First steps"), tr("Good moves"), tr("Toward the club"),
                               tr("More lessons")};
        sign->setText(names.at(static_cast<int>(stage)));
    });
}

void CourseMap::addLesson(const Presentation& presentation, const std::shared_ptr<const Lesson>& lesson,
                          int stars) {
    auto* stop = new MapStop(pictureOf(presentation, *lesson), stars, stars > 0, this);
    stop->setObjectName(QString::fromStdString("lesson-" + lesson->id));
    connect(stop, &MapStop::clicked, this, [=, this] { emit lessonWanted(lesson->id); });
    keepTranslated(stop, [=] {
        stop->setText(withoutMnemonics(textOf(lesson->title)));
        stop->setAccessibleDescription(tr("Stars: %1 of %2").arg(stars).arg(mostStars));
    });
    addStop(stop);
}

void CourseMap::addGame(bool isWon) {
    QPixmap face(pictureSide, pictureSide);
    face.fill(Qt::transparent);
    QPainter painter(&face);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFace(painter, face.rect(), characterOf(1).face);
    painter.end();
    auto* stop = new MapStop(face, std::nullopt, isWon, this);
    stop->setObjectName("firstGame");
    connect(stop, &MapStop::clicked, this, &CourseMap::gameWanted);
    keepTranslated(stop, [=] { stop->setText(tr("A game with %1").arg(characterOf(1).name)); });
    addStop(stop);
}

void CourseMap::addStop(MapStop* stop) {
    m_places += stop;
    if (m_next == nullptr && !stop->isDone())
        m_next = stop;
}

CourseMap::Grid CourseMap::gridFor(int width) const {
    constexpr int narrowestStop = 112;
    constexpr int widestStop = 220;
    const int columns = std::clamp(width / narrowestStop - 1, 3, 7);
    // The bends of the road need a quarter of a stop on each side.
    const int cell = std::min(2 * width / (2 * columns + 1), widestStop);
    return {columns, (width - columns * cell) / 2, {cell, MapStop::heightFor(cell, fontMetrics())}};
}

QPainterPath CourseMap::roadTo(int last) const {
    const Grid grid = gridFor(width());
    const auto centreOf = [&](int index) {
        const QRectF place = grid.rectOf(index);
        return QPointF(place.center().x(), place.top() + MapStop::centreFor(grid.cell.width()));
    };
    QPainterPath road(centreOf(0));
    for (int index = 1; index <= last; ++index) {
        // At the end of a row the road swings out, round the title of the row's last stop.
        const bool turns = index % grid.columns == 0;
        const bool turnsOnTheRight = index / grid.columns % 2 == 1;
        const QPointF swing(!turns ? 0 : (turnsOnTheRight ? 0.82 : -0.82) * grid.cell.width(), 0);
        road.cubicTo(centreOf(index - 1) + swing, centreOf(index) + swing, centreOf(index));
    }
    return road;
}

} // namespace sanban::ui
