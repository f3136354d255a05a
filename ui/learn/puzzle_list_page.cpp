#include "ui/learn/puzzle_list_page.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/learn/puzzle_gallery.h"
#include "ui/learn/puzzle_words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListView>
#include <QTimer>
#include <QTreeWidget>

namespace sanban::ui {
namespace {

/// Shares its width evenly among as many columns of pictures as fit.
class GalleryView : public QListView {
protected:
    void resizeEvent(QResizeEvent* event) override {
        constexpr int gap = 10;
        const int room = viewport()->width() - 1;
        const int columns = std::max(1, room / (iconSize().width() + gap));
        setGridSize({room / columns, iconSize().height() + fontMetrics().height() + gap});
        QListView::resizeEvent(event);
    }
};

} // namespace

PuzzleListPage::PuzzleListPage(PuzzleSchedule schedule, const PuzzleSet& chosen,
                               const Presentation& presentation)
    : m_schedule(std::move(schedule)), m_rules(puzzleRulesOf(presentation)), m_setList(new QTreeWidget),
      m_view(new GalleryView), m_about(plainLabel("about")), m_start(pushButton("startPuzzles", this, [this] {
          if (m_suggested)
              emit puzzleWanted(*m_suggested);
      })) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QLabel* title = headingLabel(1.2);
    QLabel* rating = headingLabel(1, "puzzleRating");
    for (QLabel* label : {title, rating})
        label->setWordWrap(false);
    createSets(chosen);
    createGallery(presentation);
    setPrimary(m_start);
    m_start->setMinimumHeight(38);

    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title);
    bar->addStretch();
    bar->addWidget(rating);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 8, 8);
    grid->addLayout(bar, 0, 0, 1, 3);
    grid->addWidget(m_setList, 1, 0, 2, 1);
    grid->addWidget(m_about, 1, 1);
    grid->addWidget(m_start, 1, 2);
    grid->addWidget(m_view, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    setFocusProxy(m_setList);
    connect(m_setList, &QTreeWidget::currentItemChanged, this, &PuzzleListPage::showChosen);
    keepTranslated(this, [=, this, &presentation] {
        leave->setText(tr("Games"));
        title->setText(presentation.puzzlesName());
        rating->setText(PuzzleWords::ratingOf(m_schedule));
        m_start->setText(tr("Next puzzle"));
        m_setList->setAccessibleName(tr("Themes"));
        nameSets();
        showChosen();
    });
}

PuzzleListPage::~PuzzleListPage() {
    // Its model reads the schedule, which would otherwise go first.
    delete m_view;
    m_setList->disconnect(this);
}

const PuzzleSet& PuzzleListPage::chosen() const {
    return m_sets[std::max(0, m_setList->currentIndex().row())];
}

void PuzzleListPage::resizeEvent(QResizeEvent* /*event*/) {
    scaleTextToWindow(*this);
    m_setList->setFixedWidth(std::clamp(width() * 3 / 10, 236, 380));
}

void PuzzleListPage::createSets(const PuzzleSet& chosen) {
    using Kind = PuzzleSet::Kind;
    m_sets = {{Kind::All}, {Kind::Again}, {Kind::Own}};
    for (const PuzzleTheme& theme : m_rules->themes()) {
        if (const PuzzleSet set{Kind::Theme, std::string(theme.id)}; !m_schedule.membersOf(set).empty())
            m_sets.push_back(set);
    }
    m_setList->setObjectName("puzzleSets");
    m_setList->setProperty("role", "card");
    m_setList->setColumnCount(2);
    m_setList->setRootIsDecorated(false);
    m_setList->setHeaderHidden(true);
    m_setList->setAllColumnsShowFocus(true);
    m_setList->header()->setStretchLastSection(false);
    m_setList->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_setList->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    constexpr std::array iconsByKind{Icon::Star, Icon::Redo, Icon::People, Icon::Hint};
    for (const PuzzleSet& set : m_sets) {
        auto* item = new QTreeWidgetItem(m_setList);
        item->setIcon(0, iconOf(iconsByKind[static_cast<int>(set.kind)]));
        item->setSizeHint(0, {0, 36});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (set == chosen || set.kind == Kind::All)
            m_setList->setCurrentItem(item);
    }
}

void PuzzleListPage::createGallery(const Presentation& presentation) {
    m_gallery = new PuzzleGallery(m_schedule, presentation, *m_view);
    m_view->setObjectName("puzzles");
    m_view->setProperty("role", "card");
    m_view->setViewMode(QListView::IconMode);
    m_view->setMovement(QListView::Static);
    m_view->setResizeMode(QListView::Adjust);
    // The view then asks only for the pictures that are in sight.
    m_view->setUniformItemSizes(true);
    m_view->setIconSize({PuzzleGallery::pictureSide, PuzzleGallery::pictureSide});
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_view->viewport()->setCursor(Qt::PointingHandCursor);
    m_view->setModel(m_gallery);
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(m_view, signal, this, [this](const QModelIndex& index) {
            // Where one click activates, both signals come, and the first has already replaced this page.
            if (isVisible())
                emit puzzleWanted(m_gallery->entryAt(index.row()));
        });
    }
}

void PuzzleListPage::nameSets() {
    for (int row = 0; row < std::ssize(m_sets); ++row) {
        const PuzzleSet& set = m_sets[row];
        const auto count = m_schedule.membersOf(set).size();
        QTreeWidgetItem* item = m_setList->topLevelItem(row);
        item->setText(0, PuzzleWords::nameOf(*m_rules, set));
        item->setText(1, set.kind == PuzzleSet::Kind::Again || count == 0
                             ? QString::number(count)
                             : QString("%1/%2").arg(m_schedule.solvedIn(set)).arg(count));
    }
}

void PuzzleListPage::showChosen() {
    const PuzzleSet& set = chosen();
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_suggested = m_schedule.next(set, now);
    m_gallery->showSet(set);
    m_view->setAccessibleName(PuzzleWords::nameOf(*m_rules, set));
    m_start->setEnabled(m_suggested.has_value());
    if (set.kind == PuzzleSet::Kind::Again)
        m_about->setText(m_suggested ? tr("Due now: %1").arg(m_schedule.dueAt(now))
                                     : tr("A puzzle that you miss comes back here."));
    else
        m_about->setText(m_suggested ? PuzzleWords::countOf(m_schedule, set)
                                     : tr("Review a game, and your blunders become puzzles."));
    if (!m_suggested)
        return;
    m_view->setCurrentIndex(m_gallery->index(m_gallery->rowOf(*m_suggested)));
    // The view has no size yet when the page is made.
    QTimer::singleShot(0, m_view,
                       [this] { m_view->scrollTo(m_view->currentIndex(), QListView::PositionAtCenter); });
}

} // namespace sanban::ui
