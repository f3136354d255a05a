#pragma once

#include "core/library/drill_schedule.h"
#include "core/library/repertoire_folder.h"
#include "ui/board/presentation.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sanban::ui {

class GameTable;
class RecordPreview;

/// The profile's repertoires for one game, with what waits to be drilled in each.
class RepertoiresTab : public QWidget {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Remove, Edit, Play, Drill };

    explicit RepertoiresTab(const Presentation& presentation);

    void setRepertoires(std::vector<StoredRepertoire> repertoires, const std::vector<Attempt>& attempts);

signals:
    /// The list is in sight, and should be given its repertoires.
    void shown();
    void newWanted();
    void chosen(sanban::ui::RepertoiresTab::Use use, const sanban::StoredRepertoire& repertoire);

protected:
    void showEvent(QShowEvent* /*event*/) override { emit shown(); }

private:
    void refresh();
    void preview();

    const Presentation& m_presentation;
    std::vector<StoredRepertoire> m_repertoires;
    std::vector<DrillSchedule> m_schedules;
    GameTable* m_table;
    RecordPreview* m_preview;
    QLabel* m_help;
    QPushButton* m_new;
    std::map<Use, QPushButton*> m_buttons;
};

} // namespace sanban::ui
