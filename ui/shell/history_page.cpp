#include "ui/shell/history_page.h"

#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/shell/game_table.h"

#include <QBoxLayout>
#include <QComboBox>

namespace sanban::ui {

HistoryPage::HistoryPage(const Presentations& presentations, GameStore& store)
    : m_presentations(presentations), m_store(store), m_filter(new QComboBox), m_table(new GameTable),
      m_tallies(plainLabel("tallies")), m_replay(pushButton("replay", this, [this] { replay(); })),
      m_delete(pushButton("delete", this, [this] { remove(); })) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QLabel* title = headingLabel(1.2);
    setPrimary(m_replay);
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filter->addItem(QString());
    for (const auto& presentation : presentations)
        m_filter->addItem(QString(), presentation->id());
    connect(m_filter, &QComboBox::currentIndexChanged, this, &HistoryPage::refresh);
    connect(m_table, &QTableView::activated, this, &HistoryPage::replay);

    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title, 1);
    bar->addWidget(m_filter);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_delete);
    buttons->addWidget(m_replay);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(bar);
    column->addWidget(m_table, 1);
    column->addWidget(m_tallies);
    column->addLayout(buttons);
    setFocusProxy(m_table);

    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        title->setText(tr("History"));
        m_table->setAccessibleName(tr("History"));
        m_replay->setText(tr("Replay"));
        m_delete->setText(tr("Delete"));
        m_filter->setItemText(0, tr("All games"));
        for (int index = 0; index < m_presentations.size(); ++index)
            m_filter->setItemText(index + 1, m_presentations[index]->title());
        const int chosenRow = m_table->chosenRow().value_or(0);
        refresh();
        m_table->selectRow(chosenRow);
    });
    reload(0);
}

void HistoryPage::reload(int chosenRow) {
    m_store.whenDone(m_store.progress(), this, [this, chosenRow](Progress progress) {
        m_history = std::move(progress.history);
        refresh();
        m_table->selectRow(std::min(chosenRow, static_cast<int>(m_shown.size()) - 1));
    });
}

void HistoryPage::refresh() {
    const std::string game = m_filter->currentData().toString().toStdString();
    m_shown = m_history.value_or(std::vector<HistoryEntry>());
    std::erase_if(m_shown, [&](const HistoryEntry& entry) { return !game.empty() && entry.game != game; });
    m_table->setRows(
        {tr("Date"), tr("Game"), tr("First player"), tr("Second player"), tr("Moves"), tr("Result")},
        static_cast<int>(m_shown.size()), [this](int row) { return rowOf(m_shown[row]); });
    m_replay->setEnabled(!m_shown.empty());
    m_delete->setEnabled(!m_shown.empty());
    QStringList lines;
    for (const auto& presentation : m_presentations)
        lines += talliesText(*presentation);
    lines.removeAll(QString());
    if (!lines.isEmpty())
        lines.prepend(tr("Your wins–losses–draws against the computer"));
    m_tallies->setText(m_history && m_shown.empty() ? tr("Games appear here when they are finished.")
                                                    : lines.join('\n'));
}

QStringList HistoryPage::rowOf(const HistoryEntry& entry) const {
    const auto known =
        std::ranges::find(m_presentations, entry.game, [](const auto& game) { return game->game().id(); });
    const QString date = entry.time.toLocalTime().toString("yyyy-MM-dd HH:mm");
    if (known == m_presentations.end())
        return {date, QString::fromStdString(entry.game)};
    const Presentation& game = **known;
    return {date,
            game.title(),
            game.seatName(entry.seats[0]),
            game.seatName(entry.seats[1]),
            QString::number(entry.moveCount),
            game.resultText({entry.result}) + ' ' + wordsOf(entry.reason())};
}

QString HistoryPage::talliesText(const Presentation& presentation) const {
    const auto tallies = talliesOf(m_shown, presentation.game().id());
    QStringList parts;
    std::vector<std::string> players = presentation.game().computerPlayers();
    for (const auto& [player, tally] : tallies) {
        if (PlayerId::parse(player).kind == PlayerId::Kind::Outside)
            players.push_back(player);
    }
    for (const std::string& player : players) {
        if (const auto found = tallies.find(player); found != tallies.end()) {
            const Tally& tally = found->second;
            parts += QString("%1: %2–%3–%4")
                         .arg(presentation.playerName(player), QString::number(tally.wins),
                              QString::number(tally.losses), QString::number(tally.draws));
        }
    }
    return parts.isEmpty() ? QString() : presentation.title() + "   " + parts.join("  ·  ");
}

void HistoryPage::replay() {
    if (const auto row = m_table->chosenRow())
        emit replayWanted(m_shown[*row].key);
}

void HistoryPage::remove() {
    const auto row = m_table->chosenRow();
    if (!row)
        return;
    confirm(this, tr("Delete this game from the history?"), tr("Delete"),
            [this, row, key = m_shown[*row].key] {
                m_store.remove(key);
                reload(*row);
            });
}

} // namespace sanban::ui
