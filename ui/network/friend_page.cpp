#include "ui/network/friend_page.h"

#include "core/game/replay.h"
#include "core/network/limits.h"
#include "core/support/words.h"
#include "ui/board/board_picture.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/screen_reader.h"
#include "ui/common/widgets.h"
#include "ui/play/setup.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace sanban::ui {
namespace {

const Setting<QString> nameSetting{"network/name"};
const Setting<QString> reachSetting{"network/reach"};
/// In the order of FriendPage::Reach.
constexpr std::array reachIds{"listed", "invited", "this-computer"};

QFrame* cardOf(QBoxLayout* layout) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(layout);
    return card;
}

/// The game's picture beside its name.
QPushButton* gameButton(const Presentation& game, QObject* receiver, const std::function<void()>& run) {
    QPushButton* button = pushButton(qPrintable("host-" + game.id()), receiver, run);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    QLabel* title = headingLabel(1.2);
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(6, 6, 6, 6);
    row->addWidget(new BoardPicture(game, game.cover()), 2);
    row->addWidget(title, 3);
    button->setMinimumHeight(44);
    keepTranslated(button, [=, &game] {
        title->setText(game.title());
        button->setAccessibleName(game.title());
    });
    return button;
}

void addRow(QBoxLayout& rows, const QString& text, const QList<std::pair<QPushButton*, QString>>& buttons) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 4, 4);
    QLabel* label = plainLabel();
    label->setText(text);
    row->addWidget(label, 1);
    for (const auto& [button, words] : buttons) {
        button->setText(words);
        button->setAccessibleDescription(text);
        row->addWidget(button);
    }
    rows.addWidget(cardOf(row));
    shareTextScale(*rows.parentWidget());
}

/// The rows have a widget to themselves, from which each new one takes the size of its text.
QWidget* holderOf(QBoxLayout* rows) {
    auto* holder = new QWidget;
    rows->setContentsMargins(0, 0, 0, 0);
    holder->setLayout(rows);
    return holder;
}

} // namespace

Seat ownSeat(const Profiles& profiles) {
    const Profile profile = profiles.current();
    const QString name =
        profile.name.isEmpty() ? profiles.settings().get(nameSetting).simplified() : profile.name;
    return {.name = name.toStdString(), .profile = profile.id.toStdString()};
}

FriendPage::FriendPage(const Presentations& presentations, const Profiles& profiles, bool isLocalOnly)
    : m_presentations(presentations), m_profiles(profiles), m_isLocalOnly(isLocalOnly),
      m_name(new QLineEdit(profiles.settings().get(nameSetting))), m_reach(new QComboBox),
      m_link(new QLineEdit), m_progress(headingLabel(1, "joining")),
      m_look(pushButton("lookNearby", this, [this] { lookNearby(); })), m_nearbyRows(new QVBoxLayout),
      m_unfinishedRows(new QVBoxLayout) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QLabel* title = headingLabel(1.2);
    title->setWordWrap(false);
    m_name->setObjectName("ownName");
    m_name->setMaxLength(network::longestName);
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { m_profiles.settings().set(nameSetting, name); });
    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title, 2);
    bar->addWidget(m_name, 1);

    auto* cards = new QHBoxLayout;
    cards->addWidget(hostingCard(), 1);
    cards->addWidget(joiningCard(), 1);
    QLabel* warning = quietLabel();
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins(0, 0, 0, 0);
    inner->addWidget(holderOf(m_unfinishedRows));
    inner->addLayout(cards, 1);
    inner->addWidget(warning);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(bar);
    column->addWidget(scrollingArea(content), 1);
    m_name->setVisible(profiles.current().name.isEmpty());
    m_look->setVisible(!isLocalOnly);
    setFocusProxy(m_link);

    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        title->setText(tr("Play with a friend"));
        m_name->setPlaceholderText(tr("Your name"));
        m_name->setAccessibleName(m_name->placeholderText());
        warning->setText(
            tr("Games are not encrypted. Across the internet, they need a VPN or a forwarded port."));
        showProgress(m_progressText);
        refreshNearby();
        refreshUnfinished();
    });
}

FriendPage::Reach FriendPage::reach() const {
    return static_cast<Reach>(m_reach->currentIndex());
}

void FriendPage::showUnfinished(std::vector<network::SavedTable> tables) {
    m_unfinished = std::move(tables);
    refreshUnfinished();
}

void FriendPage::showProgress(std::function<QString()> text) {
    m_progressText = std::move(text);
    m_progress->setText(m_progressText ? m_progressText() : QString());
    m_progress->setVisible(static_cast<bool>(m_progressText));
    if (m_progressText)
        tellScreenReader(*this, m_progress->text());
}

void FriendPage::resizeEvent(QResizeEvent* /*event*/) {
    scaleTextToWindow(*this);
}

QWidget* FriendPage::hostingCard() {
    QLabel* heading = headingLabel(1.2);
    QLabel* explanation = quietLabel();
    auto* column = new QVBoxLayout;
    column->addWidget(heading);
    column->addWidget(explanation);
    for (const auto& presentation : m_presentations) {
        const Presentation* game = presentation.get();
        column->addWidget(gameButton(*game, this, [this, game] { emit hostWanted(game); }), 1);
    }
    m_reach->setObjectName("reach");
    m_reach->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const char* id : reachIds)
        m_reach->addItem(QString(), id);
    m_reach->setCurrentIndex(m_isLocalOnly
                                 ? static_cast<int>(Reach::ThisComputer)
                                 : std::max(0, m_reach->findData(m_profiles.settings().get(reachSetting))));
    m_reach->setEnabled(!m_isLocalOnly);
    connect(m_reach, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_profiles.settings().set(reachSetting, reachIds[index]); });
    column->addWidget(m_reach);
    keepTranslated(this, [=, this] {
        heading->setText(tr("Invite a friend"));
        explanation->setText(tr("Your friend needs only a phone, a tablet or a computer with a browser."));
        m_reach->setAccessibleName(tr("Who can come"));
        const std::array texts{tr("Show the game on this network"), tr("Only with the invitation"),
                               tr("Only on this computer")};
        for (int index = 0; index < m_reach->count(); ++index)
            m_reach->setItemText(index, texts[index]);
    });
    return cardOf(column);
}

QWidget* FriendPage::joiningCard() {
    QLabel* heading = headingLabel(1.2);
    m_link->setObjectName("invitation");
    connect(m_link, &QLineEdit::returnPressed, this, [this] { join(true); });
    QPushButton* play = pushButton("join", this, [this] { join(true); });
    QPushButton* watch = pushButton("watch", this, [this] { join(false); });
    setPrimary(play);
    m_look->setIcon(iconOf(Icon::Search));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play);
    buttons->addWidget(watch);
    auto* column = new QVBoxLayout;
    column->addWidget(heading);
    column->addWidget(m_link);
    column->addLayout(buttons);
    column->addWidget(m_progress);
    column->addWidget(m_look);
    column->addWidget(holderOf(m_nearbyRows));
    column->addStretch();
    keepTranslated(this, [=, this] {
        heading->setText(tr("Join a friend's game"));
        m_link->setPlaceholderText(tr("Paste the invitation here"));
        m_link->setAccessibleName(m_link->placeholderText());
        play->setText(tr("Join"));
        watch->setText(tr("Watch"));
    });
    return cardOf(column);
}

void FriendPage::join(bool plays) {
    try {
        emit joinWanted(network::Invitation::parse(m_link->text()), plays);
    } catch (const Error& error) {
        showProgress([error] { return wordsOf(error); });
    }
}

void FriendPage::lookNearby() {
    m_finder = std::make_unique<network::Finder>();
    connect(m_finder.get(), &network::Finder::changed, this, &FriendPage::refreshNearby);
    refreshNearby();
}

void FriendPage::refreshNearby() {
    m_look->setText(m_finder ? tr("Looking for games…") : tr("Look for games nearby"));
    m_look->setEnabled(!m_finder);
    clearLayout(*m_nearbyRows);
    for (const network::NearbyGame& found : m_finder ? m_finder->games() : QList<network::NearbyGame>()) {
        QList<std::pair<QPushButton*, QString>> buttons;
        if (found.hasOpenSeat)
            buttons.emplace_back(
                pushButton("joinNearby", this, [=, this] { emit joinWanted(found.place, true); }),
                tr("Join"));
        buttons.emplace_back(
            pushButton("watchNearby", this, [=, this] { emit joinWanted(found.place, false); }), tr("Watch"));
        addRow(*m_nearbyRows, describe(found), buttons);
    }
}

void FriendPage::refreshUnfinished() {
    clearLayout(*m_unfinishedRows);
    for (const network::SavedTable& table : m_unfinished) {
        QPushButton* resume = pushButton("continue", this, [=, this] { emit continueWanted(table); });
        setPrimary(resume);
        addRow(*m_unfinishedRows, describe(table),
               {{resume, tr("Continue")},
                {pushButton("discard", this, [=, this] { emit discardWanted(table); }), tr("Throw away")}});
    }
}

QString FriendPage::describe(const network::NearbyGame& found) const {
    const QString host = found.hostName.isEmpty() ? found.place.host : found.hostName;
    try {
        const Presentation& game = presentationOf(m_presentations, found.game.toStdString());
        const Setup setup{.options = game.game().completeOptions(found.options), .clock = found.clock};
        // The summary's first line names the players, who are not known yet.
        const QStringList rules = setup.summary(game, People(game, m_profiles, {}, false)).mid(1);
        return (QStringList{host + " · " + game.title()} + rules).join('\n');
    } catch (const Error&) {
        return host + " · " + tr("A game that this Sanban lacks");
    }
}

QString FriendPage::describe(const network::SavedTable& table) const {
    const Record& record = *table.record;
    const Presentation& game = presentationOf(m_presentations, record.game);
    const People people(game, m_profiles, record.seats, true);
    const bool isOver = stateAt(game.game(), record, record.tree.head())->outcome().isOver();
    return tr("%1: %2 vs %3 · %4")
        .arg(game.title(), people.name(Side::First), people.name(Side::Second),
             isOver ? tr("Over, but your friend may not have the result")
                    : tr("Moves: %1").arg(moveCountOf(game.game(), record)));
}

} // namespace sanban::ui
