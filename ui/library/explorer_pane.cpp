#include "ui/library/explorer_pane.h"

#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/library/filter_bar.h"
#include "ui/library/found_table.h"
#include "ui/library/move_table.h"
#include "ui/study/move_entry.h"
#include "ui/study/tool_row.h"

#include <QMenu>

namespace sanban::ui {
namespace {

/// At most four letters, to fit on a cell.
QString briefCount(int count) {
    if (count < 10'000)
        return QString::number(count);
    return count < 1'000'000 ? QString::number(count / 1000) + 'k'
                             : QString::number(count / 1e6, 'f', 1) + 'M';
}

} // namespace

ExplorerPane::ExplorerPane(const StudyContext& context, LibraryService& service)
    : m_context(context), m_service(service) {
    m_action = makeAction(
        this, "explorer", [] {}, {Qt::Key_E}, iconOf(Icon::Book));
    m_action->setCheckable(true);
    m_action->setIconVisibleInMenu(false);
    m_filtering = makeAction(
        this, "filters", [this] { arrange(); }, {}, iconOf(Icon::Sliders));
    m_filtering->setCheckable(true);
    m_list = makeAction(
        this, "listGames", [this] { emit listWanted(positionKey()); }, {}, iconOf(Icon::List));
    m_keep = makeAction(this, "keepRepertoire", [this] { emit keepWanted(); });
    m_compare = makeAction(this, "compareRepertoire", [this] { emit compareWanted(); });
    auto* menu = new QMenu(this);
    menu->addActions({m_keep, m_compare});
    m_repertoire = menu->menuAction();
    m_repertoire->setIcon(iconOf(Icon::Star));
    connect(&service, &LibraryService::searchChanged, this, &ExplorerPane::refresh);
    connect(&service, &LibraryService::gamesChanged, this, &ExplorerPane::refresh);
}

/// Every game's page has this pane, and most never open it, so its widgets wait until one does.
void ExplorerPane::createWidgets() {
    const Presentation& presentation = m_context.presentation;
    m_summary = plainLabel("explorerSummary");
    m_filters = new FilterBar(presentation, m_service);
    m_tables = new QBoxLayout(QBoxLayout::TopToBottom);
    m_moves = new MoveTable(presentation);
    m_games = new FoundTable(
        presentation, m_service.openingNames(presentation.game()),
        {GameColumn::First, GameColumn::Second, GameColumn::Result, GameColumn::Date, GameColumn::Event});
    m_games->setObjectName("explorerGames");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_filters->hide();

    QHBoxLayout* heading = toolRow({m_filtering, m_list, m_repertoire});
    heading->insertWidget(0, m_summary, 1);
    m_tables->addWidget(m_moves, 1);
    m_tables->addWidget(m_games, 1);
    QVBoxLayout* column = paneColumn(this);
    column->addLayout(heading);
    column->addWidget(m_filters);
    column->addLayout(m_tables, 1);
    for (QWidget* table : QWidgetList{m_moves, m_games})
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    shareTextScale(*this);

    connect(m_moves, &QTableView::clicked, this, &ExplorerPane::follow);
    // Not `activated`, which comes after `clicked` for a double click, and would make a second move.
    makeAction(m_moves, "followMove", [this] { follow(m_moves->currentIndex()); },
               {Qt::Key_Return, Qt::Key_Enter})
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_games, &QTableView::activated, this, [this] {
        if (const auto game = m_games->chosenGame())
            emit gameWanted(*game, positionKey());
    });
}

void ExplorerPane::refresh() {
    m_action->setText(tr("Explorer"));
    m_action->setVisible(m_context.isStudying());
    m_filtering->setText(tr("Filters"));
    m_list->setText(tr("List all of these games in the library"));
    m_repertoire->setText(tr("Repertoire"));
    m_keep->setText(tr("Keep as a repertoire…"));
    m_compare->setText(tr("Show where this game left my repertoire"));
    m_tallies.clear();
    if (!isInUse()) {
        m_job.cancel();
        return;
    }
    if (m_moves == nullptr) {
        createWidgets();
        arrange();
    }
    const Search search = m_service.search(m_context.presentation);
    const std::shared_ptr<const State> state = m_context.model.state().clone();
    m_service.ask(m_job, search.isOwn,
                  [=, this, options = m_context.model.record().options](Library& library) {
                      return [=, this, found = library.explore(search.filter, options, *state)] {
                          showAnswer(*state, found);
                      };
                  });
}

void ExplorerPane::showOnBoard() {
    m_context.view.showTallies(m_tallies);
}

void ExplorerPane::showEvent(QShowEvent* /*event*/) {
    if (m_service.search(m_context.presentation).isOwn)
        m_service.updateOwnGames();
}

void ExplorerPane::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// In a low pane the moves have the room to themselves. The list button still leads to the games.
void ExplorerPane::arrange() {
    if (m_moves == nullptr)
        return;
    m_filters->setVisible(m_filtering->isChecked());
    const int widthForTwoTables = fontMetrics().horizontalAdvance('n') * 88;
    const bool isWide = width() >= widthForTwoTables;
    const int room = height() - (m_filtering->isChecked() ? m_filters->sizeHint().height() : 0);
    m_tables->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_games->setVisible(isWide || room >= 15 * fontMetrics().height());
}

bool ExplorerPane::isInUse() const {
    return m_action->isChecked() && m_context.isStudying();
}

std::uint64_t ExplorerPane::positionKey() const {
    const GameModel& model = m_context.model;
    return PositionHasher(model.game(), model.record().options).keyOf(model.state()).hash;
}

void ExplorerPane::showAnswer(const State& state, const Exploration& found) {
    const Record& record = m_context.model.record();
    const Search search = m_service.search(m_context.presentation);
    const int games = found.results.games();
    QStringList parts;
    if (const auto name = m_service.openingNames(m_context.model.game(), record.options)
                              .nameOnTheWay(record, record.current))
        parts += wordsOf(*name);
    parts += games > 0                                        ? tr("Games: %1").arg(QLocale().toString(games))
             : !found.latest.isLibraryEmpty() || search.isOwn ? tr("No game reached this position.")
                                                              : tr("The library has no games yet.");
    // Filters that were set in the library must not narrow the answer unseen.
    if (search.isOwn || !search.filter.allowsAll())
        parts +=
            search.filter.player.isEmpty() ? tr("Filtered") : tr("Filtered: %1").arg(search.filter.player);
    m_summary->setText(parts.join(" · "));
    m_moves->setLines(state, found.lines);
    m_games->setGames(found.latest);
    m_games->clearSelection();
    for (const auto& [move, results] : found.lines)
        m_tallies.push_back(
            {move, briefCount(results.games()), MoveTable::scoreText(results, state.sideToMove())});
    emit answered();
}

void ExplorerPane::follow(const QModelIndex& index) {
    // While an answer is awaited, the table still shows the moves of the last position.
    if (index.isValid() && !m_tallies.empty())
        enterMoves(m_context, {m_moves->lines()[index.row()].move});
}

} // namespace sanban::ui
