#pragma once

#include "ui/library/library_service.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sanban::ui {

class FilterBar;
class FoundTable;
class RecordPreview;

/// The library's games of one kind: the search, the list, and a preview of the chosen game.
class GamesTab : public QWidget {
    Q_OBJECT

public:
    /// The list begins at `firstRow`.
    GamesTab(const Presentation& presentation, LibraryService& service, int firstRow);

signals:
    void gameWanted(const sanban::FoundGames& games, int row);
    void explorerWanted();
    /// The computer is to follow the games of the search.
    void practiceWanted();
    void exportWanted(const sanban::FoundGames& games);
    void renameWanted(const QString& collection);
    void removeWanted(const QString& collection);

private:
    QLayout* createButtons();
    void find();
    void sortBy(int section);
    void preview();
    void open();
    void refresh();

    const Presentation& m_presentation;
    LibraryService& m_service;
    BackgroundJob m_findJob;
    BackgroundJob m_loadJob;
    int m_firstRow;
    FilterBar* m_filters;
    FoundTable* m_table;
    RecordPreview* m_preview;
    QLabel *m_count, *m_empty;
    QPushButton *m_anyPosition = nullptr, *m_more = nullptr, *m_practise = nullptr, *m_explore = nullptr,
                *m_open = nullptr, *m_ownGames = nullptr;
    QAction *m_export = nullptr, *m_rename = nullptr, *m_remove = nullptr;
};

} // namespace sanban::ui
