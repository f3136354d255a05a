#pragma once

#include "core/model/game_model.h"
#include "ui/board/presentation.h"

#include <QListView>
#include <QStringListModel>

namespace sanban::ui {

/// The current line, one row a node, with any grades as badges. Choosing a row goes there.
class MoveList : public QListView {
    Q_DECLARE_TR_FUNCTIONS(MoveList)

public:
    /// The names by seat, for saying who swapped under an opening rule.
    using PlayerNames = std::function<std::array<QString, 2>()>;

    MoveList(GameModel& model, const Presentation& presentation, PlayerNames playerNames);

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
    class Delegate;

    /// The rows' texts, and the grades that are drawn beside them.
    class Rows : public QStringListModel {
    public:
        QVariant data(const QModelIndex& index, int role) const override;
        /// Null if the row shows no grade.
        const Assessment* reviewAt(int row) const {
            return row < m_reviews.size() ? m_reviews[row].get() : nullptr;
        }
        void setReviews(std::vector<std::shared_ptr<const Assessment>> reviews);

    private:
        std::vector<std::shared_ptr<const Assessment>> m_reviews;
    };

    GameModel& m_model;
    const Presentation& m_presentation;
    PlayerNames m_playerNames;
    Rows m_rows;
    bool m_isRefreshing = false;
    bool m_showsGrades = false;
};

} // namespace sanban::ui
