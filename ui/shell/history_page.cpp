#include "ui/shell/history_page.h"

#include "core/storage/imported_game.h"
#include "core/support/words.h"
#include "ui/board/painting.h"
#include "ui/characters/faces.h"
#include "ui/common/game_table.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QIconEngine>
#include <QPainter>

namespace sanban::ui {

namespace {

enum Column : std::uint8_t { GameColumn, ResultColumn, OpponentColumn };

constexpr int iconSide = 48;

bool isDrawable(const Game& game, const Diagram& diagram) {
    const Diagram usual = game.start({})->diagram();
    const int hands = usual.cellCount() - usual.boardCells();
    const auto isKnown = [&](Piece piece) { return piece.kind < game.editRules().pieceKinds; };
    const bool mayDiffer = !game.optionSpecs().empty() && diagram.columns == diagram.rows && diagram.rows > 0;
    return (mayDiffer || (diagram.columns == usual.columns && diagram.rows == usual.rows)) &&
           diagram.cellCount() == diagram.boardCells() + hands && std::ranges::all_of(diagram.cells, isKnown);
}

/// An icon that is drawn only when it is first painted, and that a table does not tint when its row is
/// chosen. To fit its columns, a table asks for the icons of many more rows than it shows.
class LazyIconEngine : public QIconEngine {
public:
    explicit LazyIconEngine(std::function<QPixmap()> draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new LazyIconEngine(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (m_icon.isNull())
            m_icon = m_draw();
        m_icon.paint(painter, rect);
    }

private:
    std::function<QPixmap()> m_draw;
    QIcon m_icon;
};

/// As on a Japanese score sheet: ○ for a win, × for a loss and △ for a draw.
QPixmap resultPicture(std::optional<bool> hasWon) {
    QPixmap pixmap(4 * iconSide, 4 * iconSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(-24, -24, 48, 48);
    paintDot(painter, {}, 22, QColor(0xfffdf8));
    const QColor colour = hasWon == true ? QColor(0xe8590c) : hasWon ? QColor(0x3f72b5) : QColor(0x8a8d93);
    painter.setPen(QPen(colour, 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (hasWon == true)
        painter.drawEllipse(QPoint(), 14, 14);
    else if (hasWon)
        painter.drawLines(QList{QLine(-10, -10, 10, 10), QLine(10, -10, -10, 10)});
    else
        painter.drawPolygon(QPolygon({{0, -12}, {13, 10}, {-13, 10}}));
    return pixmap;
}

} // namespace

HistoryPage::HistoryPage(const Presentations& presentations, Profiles& profiles)
    : m_presentations(presentations), m_profiles(profiles), m_store(profiles.store()),
      m_filter(new QComboBox), m_table(new GameTable), m_tallies(plainLabel("tallies")),
      m_replay(pushButton("replay", this, [this] { replay(); })),
      m_delete(pushButton("delete", this, [this] { remove(); })) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, ui::iconOf(Icon::Back));
    QAction* progress = makeAction(
        this, "myProgress",
        [this] {
            const int filter = m_filter->currentIndex();
            emit progressWanted(filter > 0 ? m_presentations[filter - 1].get() : nullptr);
        },
        {}, ui::iconOf(Icon::Chart));
    QLabel* title = headingLabel(1.2);
    setPrimary(m_replay);
    m_table->setIconSize({iconSide, iconSide});
    m_table->verticalHeader()->setDefaultSectionSize(iconSide + 8);
    m_table->setIcons([this](int row, int column) { return iconOf(*m_shown[row], column); });
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filter->addItem(QString());
    for (const auto& presentation : presentations)
        m_filter->addItem(QString(), presentation->id());
    connect(m_filter, &QComboBox::currentIndexChanged, this, &HistoryPage::refresh);
    connect(m_table, &QTableView::activated, this, &HistoryPage::replay);

    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title, 1);
    bar->addWidget(flatButton(progress));
    bar->addWidget(m_filter);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_tallies, 1);
    buttons->addWidget(m_delete);
    buttons->addWidget(m_replay);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(bar);
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    setFocusProxy(m_table);

    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        progress->setText(tr("Progress"));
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
        m_isListed = true;
        refresh();
        m_table->selectRow(std::min(chosenRow, static_cast<int>(m_shown.size()) - 1));
    });
}

void HistoryPage::refresh() {
    const std::string game = m_filter->currentData().toString().toStdString();
    m_shown.clear();
    for (const HistoryEntry& entry : m_history) {
        if (game.empty() || entry.game == game)
            m_shown.push_back(&entry);
    }
    m_table->setRows({tr("Game"), tr("Result"), tr("Opponent"), tr("Date")}, static_cast<int>(m_shown.size()),
                     [this](int row) { return rowOf(*m_shown[row]); });
    m_replay->setEnabled(!m_shown.empty());
    m_delete->setEnabled(!m_shown.empty());
    QStringList lines;
    for (const auto& presentation : m_presentations) {
        if (game.empty() || presentation->game().id() == game)
            lines += talliesText(*presentation);
    }
    lines.removeAll(QString());
    if (!lines.isEmpty())
        lines.prepend(tr("Your wins–losses–draws against the computer"));
    m_tallies->setText(m_isListed && m_shown.empty() ? tr("Games appear here when they are finished.")
                                                     : lines.join('\n'));
}

const Presentation* HistoryPage::presentationFor(const HistoryEntry& entry) const {
    const auto known =
        std::ranges::find(m_presentations, entry.game, [](const auto& game) { return game->game().id(); });
    return known == m_presentations.end() ? nullptr : known->get();
}

QStringList HistoryPage::rowOf(const HistoryEntry& entry) const {
    const QString date = entry.time.toLocalTime().toString("yyyy-MM-dd\nHH:mm");
    const Presentation* game = presentationFor(entry);
    if (game == nullptr)
        return {QString::fromStdString(entry.game), {}, {}, date};
    const People people(*game, m_profiles, entry.seats, true);
    const auto own = people.ownSide();
    const auto winner = Outcome{entry.result}.winner();
    const Side first = own.value_or(Side::First);
    const QString result = !own || !winner ? game->resultText({entry.result})
                           : winner == own ? tr("Won")
                                           : tr("Lost");
    const QString lossText = own && winner == opponent(*own) ? game->ownLossText(entry.reason()) : QString();
    const QString how = entry.score && endsOnTheBoard(entry.reason())
                            ? QString("%1 – %2")
                                  .arg((*entry.score)[indexOf(first)])
                                  .arg((*entry.score)[indexOf(opponent(first))])
                        : lossText.isEmpty() ? wordsOf(entry.reason())
                                             : lossText;
    const QString opponentText =
        own ? people.name(opponent(*own)) + '\n' +
                  (isImported(entry) ? tr("Played elsewhere") : people.level(opponent(*own)))
            : people.nameWithLevel(Side::First) + '\n' + people.nameWithLevel(Side::Second);
    return {game->title() + '\n' + tr("Moves: %1").arg(entry.moveCount), result + '\n' + how,
            opponentText.trimmed(), date};
}

QIcon HistoryPage::iconOf(const HistoryEntry& entry, int column) {
    const Presentation* game = presentationFor(entry);
    if (game == nullptr)
        return {};
    if (column == GameColumn)
        return boardIcon(entry, *game);
    const People people(*game, m_profiles, entry.seats, true);
    const auto own = people.ownSide();
    const auto winner = Outcome{entry.result}.winner();
    if (own && column == ResultColumn) {
        const auto hasWon = winner ? std::optional(winner == own) : std::nullopt;
        QIcon& icon = m_resultIcons[hasWon];
        if (icon.isNull())
            icon = QIcon(new LazyIconEngine([hasWon] { return resultPicture(hasWon); }));
        return icon;
    }
    if (own && column == OpponentColumn)
        return faceIcon(people.face(opponent(*own)), !winner         ? Mood::Calm
                                                     : winner == own ? Mood::Losing
                                                                     : Mood::Winning);
    return {};
}

QIcon HistoryPage::boardIcon(const HistoryEntry& entry, const Presentation& presentation) {
    QIcon& icon = m_boardIcons[entry.key];
    // The diagram comes from the index, which is only a cache and may be damaged.
    if (const Diagram diagram = entry.diagram(); icon.isNull() && isDrawable(presentation.game(), diagram)) {
        icon = QIcon(new LazyIconEngine([&presentation, diagram] {
            const auto scene = presentation.createScene(diagram);
            scene->show({diagram});
            return QPixmap::fromImage(scene->toImage(3 * iconSide));
        }));
    }
    return icon;
}

QString HistoryPage::talliesText(const Presentation& presentation) const {
    const auto tallies = talliesOf(m_history, presentation.game().id());
    QStringList parts;
    std::vector<std::string> players = presentation.game().computerPlayers();
    for (const auto& [player, tally] : tallies) {
        if (PlayerId::parse(player).kind == PlayerId::Kind::Outside)
            players.push_back(player);
    }
    for (const std::string& player : players) {
        if (const auto found = tallies.find(player); found != tallies.end()) {
            const Tally& tally = found->second;
            parts += tr("%1: %2–%3–%4")
                         .arg(presentation.playerName(player), QString::number(tally.wins),
                              QString::number(tally.losses), QString::number(tally.draws));
        }
    }
    return parts.isEmpty() ? QString() : presentation.title() + "   " + parts.join("  ·  ");
}

void HistoryPage::replay() {
    if (const auto row = m_table->chosenRow())
        emit replayWanted(m_shown[*row]->key);
}

void HistoryPage::remove() {
    const auto row = m_table->chosenRow();
    if (!row)
        return;
    confirm(this, tr("Delete this game from the history?"), tr("Delete"),
            [this, row, key = m_shown[*row]->key] {
                m_store.remove(key);
                reload(*row);
            });
}

} // namespace sanban::ui
