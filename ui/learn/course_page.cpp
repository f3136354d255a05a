#include "ui/learn/course_page.h"

#include "core/storage/lesson_book.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QTimer>

namespace sanban::ui {

CoursePage::CoursePage(const Presentation& presentation, const Course& course, const Progress& progress)
    : m_map(new CourseMap(presentation, course, progress)) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QAction* help = makeAction(
        this, "howToPlay", [this] { emit helpWanted(); }, {}, iconOf(Icon::Help));
    QLabel* title = headingLabel(1.2);
    title->setWordWrap(false);
    QLabel* total = headingLabel(1.2, "starCount");
    total->setWordWrap(false);
    int stars = 0;
    for (const auto& lesson : course.lessons)
        stars += starsOf(progress, presentation.game().id(), *lesson);
    const auto most = static_cast<int>(course.lessons.size()) * mostStars;
    total->setText(QString("★ %1 / %2").arg(stars).arg(most));

    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title);
    bar->addStretch();
    bar->addWidget(total);
    bar->addSpacing(10);
    bar->addWidget(flatButton(help));
    auto* centred = new QWidget;
    auto* inside = new QVBoxLayout(centred);
    inside->setContentsMargins(0, 0, 0, 0);
    inside->addStretch();
    inside->addWidget(m_map);
    inside->addStretch();
    QScrollArea* scroll = scrollingArea(centred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 4);
    column->addLayout(bar);
    column->addWidget(scroll, 1);
    setFocusProxy(m_map->nextStop());
    // The stops have no places until the page has been laid out.
    QTimer::singleShot(0, this, [=, this] { scroll->ensureWidgetVisible(m_map->nextStop()); });
    keepTranslated(this, [=, &presentation] {
        leave->setText(tr("Games"));
        help->setText(tr("How to play"));
        title->setText(tr("Learn %1").arg(presentation.title()));
        total->setAccessibleName(tr("Stars: %1 of %2").arg(stars).arg(most));
    });
}

void CoursePage::resizeEvent(QResizeEvent* /*event*/) {
    scaleTextToWindow(*this);
}

} // namespace sanban::ui
