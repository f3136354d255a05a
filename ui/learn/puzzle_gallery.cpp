#include "ui/learn/puzzle_gallery.h"

#include "ui/board/board_picture.h"
#include "ui/board/painting.h"
#include "ui/learn/puzzle_words.h"
#include "ui/learn/rewards.h"

#include <QPainter>

namespace sanban::ui {
namespace {

/// On a board of many small cells, the square that holds the pieces. Otherwise the whole scene.
QRectF subjectOf(const BoardScene& scene) {
    const QRectF whole = scene.sceneRect();
    const Diagram& diagram = scene.snapshot().diagram;
    QRectF pieces;
    for (int cell = 0; cell < diagram.boardCells(); ++cell)
        pieces |= diagram.cells[cell] ? scene.cellRect(cell) : QRectF();
    if (scene.gesture() != BoardScene::Gesture::AimAndPlace || pieces.isEmpty())
        return whole;
    const qreal side =
        std::min({std::max({pieces.width(), pieces.height(), 6 * BoardScene::unit}) + BoardScene::unit,
                  whole.width(), whole.height()});
    return {std::clamp(pieces.center().x() - side / 2, whole.left(), whole.right() - side),
            std::clamp(pieces.center().y() - side / 2, whole.top(), whole.bottom() - side), side, side};
}

} // namespace

PuzzleGallery::PuzzleGallery(const PuzzleSchedule& schedule, const Presentation& presentation, QWidget& view)
    : QAbstractListModel(&view), m_schedule(schedule), m_presentation(presentation), m_view(view),
      m_rules(puzzleRulesOf(presentation)) {}

void PuzzleGallery::showSet(const PuzzleSet& set) {
    beginResetModel();
    m_members = m_schedule.membersOf(set);
    endResetModel();
}

int PuzzleGallery::rowOf(int entry) const {
    const auto found = std::ranges::find(m_members, entry);
    return found == m_members.end() ? -1 : static_cast<int>(found - m_members.begin());
}

int PuzzleGallery::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_members.size());
}

QVariant PuzzleGallery::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const PuzzleSchedule::Entry& entry = m_schedule.entries()[entryAt(index.row())];
    const auto caption = [&] {
        return entry.comesBack()      ? PuzzleWords::returnOf(entry, QDateTime::currentDateTimeUtc())
               : entry.puzzle.isOwn() ? tr("Solved")
                                      : PuzzleWords::difficultyOf(entry.puzzle);
    };
    switch (role) {
    case Qt::DisplayRole:
        return caption();
    case Qt::ToolTipRole:
        return PuzzleWords::titleOf(*m_rules, entry.puzzle);
    case Qt::AccessibleTextRole:
        return QString("%1, %2").arg(PuzzleWords::titleOf(*m_rules, entry.puzzle), caption());
    case Qt::AccessibleDescriptionRole:
        return entry.isSolved ? tr("Solved") : QString();
    case Qt::DecorationRole:
        if (!m_pictures.contains(entry.key)) {
            const QPixmap picture = pictureOf(entry);
            auto* icon = new QIcon(picture);
            // The style would otherwise tint the chosen one, and with it the colours of its pieces.
            icon->addPixmap(picture, QIcon::Selected);
            m_pictures.insert(entry.key, icon);
        }
        return *m_pictures[entry.key];
    default:
        return {};
    }
}

QPixmap PuzzleGallery::pictureOf(const PuzzleSchedule::Entry& entry) const {
    const auto state = m_presentation.game().start(entry.puzzle.options, entry.puzzle.board);
    const auto scene = stillScene(m_presentation, *state);
    scene->setNearSide(state->sideToMove());
    // Warnings and marks of legal moves would only be clutter at this size.
    scene->setSwitches({});
    const QRectF whole(0, 0, pictureSide, pictureSide);
    QPixmap picture(whole.size().toSize() * m_view.devicePixelRatioF());
    picture.setDevicePixelRatio(m_view.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF subject = subjectOf(*scene);
    QRectF place({}, subject.size().scaled(whole.size(), Qt::KeepAspectRatio));
    place.moveCenter(whole.center());
    scene->render(&painter, place, subject);
    if (entry.isSolved) {
        const QRectF stamp(0.64 * pictureSide, 2, 0.34 * pictureSide, 0.34 * pictureSide);
        paintDot(painter, stamp.center(), 0.54 * stamp.width(), Qt::white);
        paintHanamaru(painter, stamp);
    }
    return picture;
}

} // namespace sanban::ui
