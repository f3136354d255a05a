#pragma once

#include "core/model/game_model.h"
#include "ui/board/presentation.h"

#include <QListView>
#include <QStringListModel>

namespace sanban::ui {

/// The current line, one row a node. Choosing a row goes there.
class MoveList : public QListView {
    Q_DECLARE_TR_FUNCTIONS(MoveList)

public:
    MoveList(GameModel& model, const Presentation& presentation);

    void refresh();
    void setShowsGrades(bool shows) {
        if (std::exchange(m_showsGrades, shows) != shows)
            refresh();
    }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    GameModel& m_model;
    const Presentation& m_presentation;
    QStringListModel m_rows;
    bool m_isRefreshing = false;
    bool m_showsGrades = false;
};

} // namespace sanban::ui
