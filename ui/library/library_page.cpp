#include "ui/library/library_page.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QStackedWidget>

namespace sanban::ui {

LibraryPage::LibraryPage(const Presentations& presentations, LibraryService& service, const Place& place,
                         const Options& options)
    : m_games(new GamesTab(*place.game, service, place.row)),
      m_openings(new OpeningsTab(*place.game, service.openingNames(place.game->game(), options), options)),
      m_repertoires(new RepertoiresTab(*place.game)), m_tabs(new QStackedWidget) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    auto* games = new QComboBox;
    games->setObjectName("libraryGame");
    games->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const auto& presentation : presentations)
        games->addItem(QString(), presentation->id());
    games->setCurrentIndex(games->findData(place.game->id()));
    connect(games, &QComboBox::activated, this,
            [this, &presentations](int index) { emit gameChosen(presentations[index].get()); });
    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(games);
    bar->addStretch();

    auto* tabs = new QActionGroup(this);
    const std::array<std::pair<const char*, QWidget*>, 3> pages{
        {{"gamesTab", m_games}, {"openingsTab", m_openings}, {"repertoiresTab", m_repertoires}}};
    for (const auto& [name, page] : pages) {
        const int index = m_tabs->addWidget(page);
        QAction* tab = tabs->addAction(makeAction(this, name, [this, index] {
            m_tabs->setCurrentIndex(index);
            setFocusProxy(m_tabs->currentWidget());
            emit tabChanged(static_cast<Tab>(index));
        }));
        tab->setCheckable(true);
        QToolButton* button = flatButton(tab);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        bar->addWidget(button);
        if (page == m_openings && service.openingNames(place.game->game(), options).all().empty())
            button->hide();
    }
    const bool hasTab =
        place.tab != Tab::Openings || !service.openingNames(place.game->game(), options).all().empty();
    tabs->actions()[hasTab ? static_cast<int>(place.tab) : 0]->trigger();

    QAction* files = makeAction(this, "importFiles", [this] { emit importWanted(false); });
    QAction* folder = makeAction(this, "importFolder", [this] { emit importWanted(true); });
    auto* importButton = new QPushButton(iconOf(Icon::Folder), {});
    importButton->setMenu(new QMenu(importButton));
    importButton->menu()->addActions({files, folder});
    bar->addStretch();
    bar->addWidget(importButton);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(bar);
    column->addWidget(m_tabs, 1);
    keepTranslated(this, [=, &presentations] {
        leave->setText(tr("Games"));
        games->setAccessibleName(tr("Game"));
        for (int index = 0; index < games->count(); ++index)
            games->setItemText(index, presentations[index]->title());
        const std::array names{tr("Library"), tr("Openings"), tr("Repertoires")};
        for (int index = 0; index < std::ssize(names); ++index)
            tabs->actions()[index]->setText(names[index]);
        importButton->setText(tr("Import"));
        files->setText(tr("Files…"));
        folder->setText(tr("A folder…"));
    });
}

} // namespace sanban::ui
