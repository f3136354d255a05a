#include "ui/library/filter_bar.h"

#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"

#include <QAction>
#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>

namespace sanban::ui {
namespace {

/// The first rows of the list of sources. The collections follow them.
enum SourceRow : std::uint8_t { AllCollectionsRow, OwnGamesRow };

} // namespace

FilterBar::FilterBar(const Presentation& presentation, LibraryService& service)
    : m_presentation(presentation), m_service(service), m_grid(new QGridLayout(this)) {
    const auto addList = [this](const char* name) {
        auto* list = new QComboBox(this);
        list->setObjectName(name);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(list, &QComboBox::activated, this, &FilterBar::apply);
        return list;
    };
    const auto addField = [this](const char* name) {
        auto* field = new QLineEdit(this);
        field->setObjectName(name);
        field->setClearButtonEnabled(true);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(field, &QLineEdit::textChanged, this, &FilterBar::apply);
        return field;
    };
    m_source = addList("source");
    m_player = addField("player");
    m_side = addList("colour");
    m_ending = addList("result");
    m_event = addField("event");
    m_years = addField("years");
    m_opening = addField("opening");
    m_player->addAction(iconOf(Icon::Search), QLineEdit::LeadingPosition);
    m_badYears = m_years->addAction(iconOf(Icon::Help), QLineEdit::LeadingPosition);
    m_badYears->setVisible(false);
    m_opening->setVisible(!service.openingNames(presentation.game()).all().empty());
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(4);
    setFocusProxy(m_player);
    arrange();

    connect(&service, &LibraryService::searchChanged, this, &FilterBar::showSearch);
    connect(&service, &LibraryService::gamesChanged, this, &FilterBar::listCollections);
    keepTranslated(this, [this] { retranslate(); });
}

void FilterBar::retranslate() {
    const auto label = [](QLineEdit* field, const QString& name) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
    };
    label(m_player, tr("Player"));
    label(m_event, tr("Event"));
    label(m_years, tr("Years, as 2015-2020"));
    label(m_opening, tr("Opening"));
    m_badYears->setText(tr("Write a year or a range, such as 1995, 1990-2000 or 2015-."));
    m_source->setAccessibleName(tr("Collection"));
    m_side->setAccessibleName(tr("The player's colour"));
    m_ending->setAccessibleName(tr("Result"));
    QStringList names;
    for (const NamedOpening& opening : m_service.openingNames(m_presentation.game()).all())
        names += wordsOf(opening.name).remove(QChar(0x2060));
    m_opening->setCompleter(new QCompleter(names, m_opening));
    m_opening->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    showSearch();
}

/// A bar that is never shown leaves the library closed.
void FilterBar::showEvent(QShowEvent* /*event*/) {
    listCollections();
}

void FilterBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void FilterBar::listCollections() {
    if (!isVisible())
        return;
    m_service.ask(m_job, false, [this, game = m_presentation.id()](Library& library) {
        std::vector<CollectionInfo> collections = library.collections();
        std::erase_if(collections, [&](const CollectionInfo& collection) { return collection.game != game; });
        return [this, collections] {
            m_collections = collections;
            showSearch();
            // The chosen collection may have been removed.
            if (m_service.search(m_presentation).filter.collection &&
                m_source->currentIndex() == AllCollectionsRow)
                apply();
            emit collectionsChanged();
        };
    });
}

void FilterBar::showSearch() {
    const Search search = m_service.search(m_presentation);
    const GameFilter& filter = search.filter;
    const bool hasPlayer = !filter.player.isEmpty();
    const QString first = m_presentation.sideName(Side::First);
    const QString second = m_presentation.sideName(Side::Second);
    const auto fill = [](QComboBox& list, const QStringList& items, int chosen) {
        list.clear();
        list.addItems(items);
        list.setCurrentIndex(chosen);
    };
    QStringList endings{tr("Any result"), tr("%1 won").arg(first), tr("%1 won").arg(second), tr("Drawn")};
    if (hasPlayer)
        endings << tr("The player won") << tr("The player lost");
    fill(*m_ending, endings, static_cast<int>(filter.ending));
    fill(*m_side, {tr("Either colour"), tr("As %1").arg(first), tr("As %1").arg(second)},
         filter.side ? indexOf(*filter.side) + 1 : 0);
    m_side->setEnabled(hasPlayer);
    fill(*m_source, {tr("All collections"), tr("My own games")},
         search.isOwn ? OwnGamesRow : AllCollectionsRow);
    for (const CollectionInfo& collection : m_collections.value_or(std::vector<CollectionInfo>())) {
        m_source->addItem(QString("%1 (%2)").arg(collection.name, QLocale().toString(collection.size)),
                          collection.name);
        if (collection.name == filter.collection)
            m_source->setCurrentIndex(m_source->count() - 1);
    }
    // What is being typed stays as it is.
    if (std::exchange(m_isApplying, true))
        return;
    m_player->setText(filter.player);
    m_event->setText(filter.event);
    m_years->setText(filter.years());
    m_opening->setText(search.opening);
    m_isApplying = false;
}

void FilterBar::apply() {
    if (std::exchange(m_isApplying, true))
        return;
    Search search = m_service.search(m_presentation);
    GameFilter& filter = search.filter;
    search.isOwn = m_source->currentIndex() == OwnGamesRow;
    filter.collection = m_source->currentIndex() > OwnGamesRow
                            ? std::optional(m_source->currentData().toString())
                            : std::nullopt;
    filter.player = m_player->text().trimmed();
    filter.event = m_event->text().trimmed();
    filter.side = m_side->currentIndex() > 0 && !filter.player.isEmpty()
                      ? std::optional(bothSides[m_side->currentIndex() - 1])
                      : std::nullopt;
    filter.ending = static_cast<GameFilter::Ending>(m_ending->currentIndex());
    if (filter.player.isEmpty() && filter.ending >= GameFilter::Ending::PlayerWins)
        filter.ending = GameFilter::Ending::Any;
    const bool areYearsRead = filter.setYears(m_years->text());
    if (!areYearsRead)
        filter.setYears({});
    m_badYears->setVisible(!areYearsRead);
    search.opening = m_opening->text().trimmed();
    filter.openings =
        search.opening.isEmpty()
            ? std::nullopt
            : std::optional(m_service.openingNames(m_presentation.game()).idsMatching(search.opening));
    m_service.setSearch(search);
    m_isApplying = false;
}

/// In one row if there is room, and otherwise in several.
void FilterBar::arrange() {
    const int letters = width() / fontMetrics().horizontalAdvance('n');
    QWidgetList fields{m_source, m_player, m_side, m_ending, m_event, m_years, m_opening};
    fields.removeIf([](const QWidget* field) {
        return field->isHidden() && field->testAttribute(Qt::WA_WState_ExplicitShowHide);
    });
    const auto count = static_cast<int>(fields.size());
    const int columns = letters >= 16 * count ? count : letters >= 50 ? (count + 1) / 2 : 3;
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; index < count; ++index) {
        m_grid->addWidget(fields[index], index / columns, index % columns);
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
    }
}

} // namespace sanban::ui
