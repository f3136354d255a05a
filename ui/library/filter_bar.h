#pragma once

#include "ui/library/library_service.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace sanban::ui {

/// The fields of one game's Search. Each change takes effect at once.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(const Presentation& presentation, LibraryService& service);

    /// None until the library has answered.
    const std::optional<std::vector<CollectionInfo>>& collections() const { return m_collections; }

signals:
    void collectionsChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void retranslate();
    void listCollections();
    void showSearch();
    void apply();
    void arrange();

    const Presentation& m_presentation;
    LibraryService& m_service;
    BackgroundJob m_job;
    std::optional<std::vector<CollectionInfo>> m_collections;
    QGridLayout* m_grid;
    QComboBox *m_source, *m_side, *m_ending;
    QLineEdit *m_player, *m_event, *m_years, *m_opening;
    QAction* m_badYears;
    int m_columns = 0;
    bool m_isApplying = false;
};

} // namespace sanban::ui
