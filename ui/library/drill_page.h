#pragma once

#include "core/library/drill_schedule.h"
#include "core/library/repertoire_folder.h"
#include "ui/learn/exercise_page.h"

namespace sanban::ui {

/// One line of a repertoire. The computer plays the other side, and a wrong move is corrected at once.
class DrillPage : public ExercisePage {
    Q_OBJECT

public:
    /// Drills the schedule's next line, which must exist.
    DrillPage(const StoredRepertoire& stored, const DrillSchedule& schedule, const Presentation& presentation,
              Services& services);

signals:
    void nextWanted();
    void listWanted();

protected:
    QString taskText() const override;
    QString replyText(const Feedback& feedback) const override;
    QString successText() const override;
    QString nextText() const override { return tr("Next line"); }
    void goOn() override { emit nextWanted(); }

private:
    void noteAttempt(bool isClean);

    std::shared_ptr<const Repertoire> m_repertoire;
    Repertoire::Line m_line;
    bool m_isNoted = false;
};

} // namespace sanban::ui
