#pragma once

#include "ui/library/library_service.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace sanban::ui {

class GameTable;
class RecordPreview;

/// A game's named openings, each of which can be played from or explored.
class OpeningsTab : public QWidget {
    Q_OBJECT

public:
    OpeningsTab(const Presentation& presentation, const OpeningNames& names, Options options);

signals:
    /// The moves are separated by spaces.
    void playWanted(const std::string& moves);
    void explorerWanted(const std::string& moves);

private:
    const NamedOpening* chosen() const;
    void refresh();
    void preview();

    const Presentation& m_presentation;
    const OpeningNames& m_names;
    Options m_options;
    std::vector<const NamedOpening*> m_shown;
    QLineEdit* m_search;
    GameTable* m_table;
    RecordPreview* m_preview;
    QPushButton *m_explore, *m_play;
};

} // namespace sanban::ui
