#include "ui/library/games_tab.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/library/filter_bar.h"
#include "ui/library/found_table.h"
#include "ui/library/record_preview.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>

namespace sanban::ui {

GamesTab::GamesTab(const Presentation& presentation, LibraryService& service, int firstRow)
    : m_presentation(presentation), m_service(service), m_firstRow(firstRow),
      m_filters(new FilterBar(presentation, service)),
      m_table(new FoundTable(presentation, service.openingNames(presentation.game()),
                             {GameColumn::First, GameColumn::Second, GameColumn::Result, GameColumn::Date,
                              GameColumn::Opening, GameColumn::Event, GameColumn::Moves})),
      m_preview(new RecordPreview(presentation, *m_table)), m_count(quietLabel("count")),
      m_empty(plainLabel("empty")) {
    m_table->setObjectName("games");
    m_table->horizontalHeader()->setSortIndicatorShown(true);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMargin(16);
    m_empty->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_table, 7);
    middle->addWidget(m_preview, 3);
    middle->addWidget(m_empty, 10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_filters);
    column->addLayout(middle, 1);
    column->addLayout(createButtons());
    setFocusProxy(firstRow > 0 ? static_cast<QWidget*>(m_table) : m_filters);

    connect(&service, &LibraryService::searchChanged, this, &GamesTab::find);
    connect(&service, &LibraryService::gamesChanged, this, &GamesTab::find);
    connect(m_filters, &FilterBar::collectionsChanged, this, &GamesTab::refresh);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this, &GamesTab::sortBy);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &GamesTab::preview);
    connect(m_table, &QTableView::activated, this, &GamesTab::open);
    for (QLineEdit* field : m_filters->findChildren<QLineEdit*>())
        makeAction(field, "toList", [this] { m_table->setFocus(); }, {Qt::Key_Down})
            ->setShortcutContext(Qt::WidgetShortcut);
    keepTranslated(this, [this] { refresh(); });
    if (service.search(presentation).isOwn)
        service.updateOwnGames();
    find();
}

QLayout* GamesTab::createButtons() {
    const auto collection = [this] {
        return m_service.search(m_presentation).filter.collection.value_or("");
    };
    m_export = makeAction(this, "exportGames", [this] { emit exportWanted(m_table->games()); });
    m_rename = makeAction(this, "renameCollection", [=, this] { emit renameWanted(collection()); });
    m_remove = makeAction(this, "removeCollection", [=, this] { emit removeWanted(collection()); });
    m_more = new QPushButton;
    m_more->setMenu(new QMenu(m_more));
    m_more->menu()->addActions({m_export, m_rename, m_remove});
    m_anyPosition = pushButton("anyPosition", this, [this] {
        Search search = m_service.search(m_presentation);
        search.position.reset();
        m_service.setSearch(search);
    });
    m_anyPosition->setIcon(iconOf(Icon::Cross));
    m_practise = pushButton("practise", this, [this] { emit practiceWanted(); });
    m_explore = pushButton("explore", this, [this] { emit explorerWanted(); });
    m_open = pushButton("openGame", this, [this] { open(); });
    setPrimary(m_open);
    m_ownGames = pushButton("ownGames", this, [this] {
        Search search = m_service.search(m_presentation);
        search.isOwn = true;
        m_service.setSearch(search);
    });
    setPrimary(m_ownGames);
    m_count->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_count);
    row->addWidget(m_anyPosition);
    row->addWidget(m_ownGames);
    row->addStretch();
    for (QPushButton* button : {m_more, m_practise, m_explore, m_open})
        row->addWidget(button);
    return row;
}

void GamesTab::find() {
    const Search search = m_service.search(m_presentation);
    m_service.ask(m_findJob, search.isOwn, [this, search](Library& library) {
        return [this, games = library.find(search.filter, search.order, search.position)] {
            m_table->setGames(games);
            m_table->selectRow(std::min(std::exchange(m_firstRow, 0), games.size() - 1));
            preview();
            refresh();
        };
    });
}

void GamesTab::sortBy(int section) {
    Search search = m_service.search(m_presentation);
    const GameColumn column = m_table->columns()[section];
    search.order = {column, column == search.order.column && !search.order.isDescending};
    m_service.setSearch(search);
}

void GamesTab::preview() {
    const auto row = m_table->chosenGame();
    if (!row) {
        m_loadJob.cancel();
        m_preview->clear();
        return;
    }
    m_service.load(m_loadJob, *row, [this, row = *row](const Record& record) {
        m_preview->setRecord(
            record,
            QString("%1 – %2\n%3\n%4").arg(row.names[0], row.names[1], FoundTable::resultOf(row), row.event));
    });
}

void GamesTab::open() {
    if (const auto row = m_table->chosenRow())
        emit gameWanted(m_table->games(), *row);
}

void GamesTab::refresh() {
    const Search search = m_service.search(m_presentation);
    const int count = m_table->games().size();
    const auto& collections = m_filters->collections();
    const bool isEmpty = !search.isOwn && collections && collections->empty();
    m_table->setVisible(!isEmpty);
    m_preview->setVisible(!isEmpty);
    m_empty->setVisible(isEmpty);
    m_ownGames->setVisible(isEmpty);
    m_ownGames->setText(tr("My own games"));
    m_empty->setText(QStringList{
        tr("The library has no games of %1 yet, because Sanban ships nobody's games.")
            .arg(m_presentation.title()),
        m_presentation.whereToGetGames(),
        tr("Choose Import to add any record files, or a folder of them. Your own games are already "
           "here, under “My own games”.")}
                         .join("\n\n"));
    const auto sorted =
        std::ranges::find(m_table->columns(), search.order.column) - m_table->columns().begin();
    m_table->horizontalHeader()->setSortIndicator(
        static_cast<int>(sorted), search.order.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_count->setText(tr("Games: %1").arg(QLocale().toString(count)));
    m_anyPosition->setText(tr("From one position"));
    m_anyPosition->setToolTip(tr("Only the games that reached the explorer's position are listed."));
    m_anyPosition->setVisible(search.position.has_value());
    m_more->setText(tr("More"));
    m_export->setText(tr("Export these games…"));
    m_export->setEnabled(count > 0 && !search.isOwn);
    m_rename->setText(tr("Rename the collection…"));
    m_remove->setText(tr("Remove the collection…"));
    for (QAction* action : {m_rename, m_remove})
        action->setEnabled(search.filter.collection.has_value());
    m_practise->setText(tr("Play against these"));
    m_practise->setToolTip(tr("The computer plays as these games did, for as long as it can."));
    m_explore->setText(tr("Explore"));
    m_open->setText(tr("Open"));
    for (QPushButton* button : {m_practise, m_explore, m_open})
        button->setEnabled(count > 0);
}

} // namespace sanban::ui
