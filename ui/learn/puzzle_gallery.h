#pragma once

#include "core/puzzle/rules.h"
#include "core/storage/puzzle_schedule.h"
#include "ui/board/presentation.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>

namespace sanban::ui {

/// The puzzles of one set as pictures with captions. A picture is drawn only when a view asks for it.
class PuzzleGallery : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int pictureSide = 120;

    /// The schedule must outlive it. The view becomes its parent, and gives it colours and a resolution.
    PuzzleGallery(const PuzzleSchedule& schedule, const Presentation& presentation, QWidget& view);

    void showSet(const PuzzleSet& set);
    /// The place in the schedule of a row's puzzle.
    int entryAt(int row) const { return m_members[row]; }
    /// -1 if the set does not have that entry.
    int rowOf(int entry) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QPixmap pictureOf(const PuzzleSchedule::Entry& entry) const;

    const PuzzleSchedule& m_schedule;
    const Presentation& m_presentation;
    const QWidget& m_view;
    std::shared_ptr<const PuzzleRules> m_rules;
    std::vector<int> m_members;
    mutable QCache<QString, QIcon> m_pictures{200}; ///< By the puzzle's key.
};

} // namespace sanban::ui
