#pragma once

#include "core/record/record_io.h"
#include "core/support/background_job.h"
#include "ui/board/presentation.h"

#include <QDialog>

namespace sanban::ui {

class GameTable;

/// Lists the games of a file that holds many. A row needs its game replayed, so rows are made in the
/// background, a page at a time, as they come into sight.
class GamePicker : public QDialog {
    Q_OBJECT

public:
    /// One page of rows.
    static std::vector<Summary> rowsFrom(const Collection& games, int first);

    /// Deletes itself when closed.
    GamePicker(std::shared_ptr<const Collection> games, std::vector<Summary> firstRows,
               const Presentations& presentations, QWidget* parent);

signals:
    void picked(int index);

private:
    QStringList rowAt(int index);
    QStringList rowOf(int index, const Summary& summary) const;

    std::shared_ptr<const Collection> m_games;
    const Presentations& m_presentations;
    GameTable* m_table;
    std::map<int, std::vector<Summary>> m_pages; ///< By their first rows.
    BackgroundJob m_job;
};

} // namespace sanban::ui
