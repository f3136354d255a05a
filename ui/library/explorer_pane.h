#pragma once

#include "ui/library/library_service.h"
#include "ui/study/reference_pane.h"
#include "ui/study/study_context.h"

class QBoxLayout;
class QLabel;

namespace sanban::ui {

class FilterBar;
class FoundTable;
class MoveTable;

/// The opening explorer: what the library's games played from the position on show, and which games they
/// were.
class ExplorerPane : public ReferencePane {
    Q_OBJECT

public:
    ExplorerPane(const StudyContext& context, LibraryService& service);

    QAction* action() const override { return m_action; }
    void refresh() override;
    void showOnBoard() override;

signals:
    /// `position` is the PositionHasher key of the position on show.
    void gameWanted(const sanban::GameRow& game, std::uint64_t position);
    void listWanted(std::uint64_t position);
    void keepWanted();
    void compareWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void createWidgets();
    void arrange();
    bool isInUse() const;
    std::uint64_t positionKey() const;
    void showAnswer(const State& state, const Exploration& found);
    void follow(const QModelIndex& index);

    const StudyContext& m_context;
    LibraryService& m_service;
    BackgroundJob m_job;
    std::vector<MoveTally> m_tallies; ///< Of the position on show. Empty while the answer is awaited.
    QAction *m_action, *m_filtering, *m_list, *m_keep, *m_compare, *m_repertoire;
    QLabel* m_summary = nullptr;
    FilterBar* m_filters = nullptr;
    QBoxLayout* m_tables = nullptr;
    MoveTable* m_moves = nullptr;
    FoundTable* m_games = nullptr;
};

} // namespace sanban::ui
