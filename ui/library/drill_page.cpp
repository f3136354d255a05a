#include "ui/library/drill_page.h"

#include "ui/board/move_words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace sanban::ui {
namespace {

const Repertoire::Line& nextLineOf(const StoredRepertoire& stored, const DrillSchedule& schedule) {
    return stored.repertoire->lines().at(schedule.next.value_or(0));
}

} // namespace

DrillPage::DrillPage(const StoredRepertoire& stored, const DrillSchedule& schedule,
                     const Presentation& presentation, Services& services)
    : ExercisePage(presentation, drillOf(stored.repertoire, nextLineOf(stored, schedule)), services),
      m_repertoire(stored.repertoire), m_line(nextLineOf(stored, schedule)) {
    QLabel* name = headingLabel(1.1, "repertoireName");
    name->setText(stored.name);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading().addWidget(name, 1);
    QLabel* waiting = quietLabel("waiting");
    extras().addWidget(waiting, 0, Qt::AlignTop);
    QAction* list = makeAction(
        this, "repertoires", [this] { emit listWanted(); }, {}, iconOf(Icon::Shelf));
    addToBar(list);
    keepTranslated(this, [=] {
        list->setText(tr("Repertoires"));
        waiting->setText(schedule.due + schedule.fresh > 0
                             ? tr("Lines due: %1. Not tried yet: %2.").arg(schedule.due).arg(schedule.fresh)
                             : tr("No line is due just now, so this is extra practice."));
    });
    connect(this, &ExercisePage::slipped, this, [this] { noteAttempt(false); });
    connect(&exercise(), &Exercise::solved, this, [=, this] {
        noteAttempt(true);
        waiting->hide();
    });
    begin();
}

QString DrillPage::taskText() const {
    return tr("Play the moves that you prepared for %1.").arg(presentation().sideName(m_repertoire->side()));
}

QString DrillPage::replyText(const Feedback& feedback) const {
    if (feedback.isExcused)
        return tr("That is in your repertoire too, but this line has another move.");
    const auto answer = knownAnswer();
    if (feedback.remark < 0 || !answer)
        return {};
    return tr("You prepared %1 here. Play it to go on.")
        .arg(notationOf(presentation(), model().state(), *answer));
}

QString DrillPage::successText() const {
    const QString verdict = slips() == 0 ? tr("You knew the whole line.")
                                         : tr("That is the end of the line. It will come back soon.");
    const auto comment = QString::fromStdString(m_repertoire->record().tree[m_line.end].comment);
    constexpr int longestComment = 300;
    return (verdict + '\n' + comment.left(longestComment)).trimmed();
}

/// Only the first slip or success counts, however often the line is started again.
void DrillPage::noteAttempt(bool isClean) {
    if (!std::exchange(m_isNoted, true))
        services().store().addAttempt(
            {std::string(model().game().id()), m_line.key, QDateTime::currentDateTimeUtc(), 0, isClean});
}

} // namespace sanban::ui
