#include "ui/play/setup_dialog.h"

#include "core/search/level.h"
#include "ui/characters/characters.h"
#include "ui/characters/faces.h"
#include "ui/common/icons.h"
#include "ui/common/tile_row.h"
#include "ui/common/widgets.h"
#include "ui/play/club_options.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScrollArea>

namespace sanban::ui {
namespace {

Side sideNamed(const QString& id) {
    return id.toStdString() == idOf(Side::Second) ? Side::Second : Side::First;
}

} // namespace

SetupDialog::SetupDialog(const Presentation& presentation, const Profiles& profiles, const Setup& setup,
                         const Progress& progress, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_presentation(presentation), m_profiles(profiles), m_purpose(purpose), m_setup(setup),
      m_autoLevel(progress.autoLevel(presentation.game().id())),
      m_ownSide(People(presentation, profiles, setup.seats, true).ownSide().value_or(Side::First)),
      m_club(
          new ClubOptions(presentation, profiles.shared(), setup, m_autoLevel, purpose != Purpose::PlayOn)) {
    setAttribute(Qt::WA_DeleteOnClose);
    const std::array titles{tr("New game"), tr("Play on from here"), tr("Play with a friend")};
    setWindowTitle(presentation.title() + " – " + titles[static_cast<int>(purpose)]);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(8);
    if (purpose == Purpose::Host) {
        addHostModes(*column);
    } else {
        addModes(*column);
        for (const Side side : bothSides)
            addOpponents(*column, side, progress.victories(presentation.game().id()));
    }
    if (purpose == Purpose::NewGame)
        addPartners(*column);
    addSides(*column);
    if (purpose != Purpose::PlayOn)
        addHandicap(*column);
    column->addWidget(m_club);
    column->addStretch();
    // A host has fewer tiles, and so room for the rules and the clock.
    m_club->setVisible(purpose == Purpose::Host);
    QScrollArea* scroll = scrollingArea(content);

    QPushButton* more = pushButton("clubOptions", this, [this, scroll] {
        m_club->setVisible(m_club->isHidden());
        // Once the layout has made room for it.
        QTimer::singleShot(0, this, [this, scroll] { scroll->ensureWidgetVisible(m_club); });
    });
    more->setText(tr("Rules and clock"));
    more->setIcon(iconOf(Icon::Sliders));
    more->setCheckable(true);
    more->setChecked(purpose == Purpose::Host);
    more->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start->setDefault(true);
    start->setMinimumWidth(140);
    setPrimary(start);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(more);
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroll, 1);
    layout->addLayout(bottom);

    connect(m_club, &ClubOptions::playersChanged, this, &SetupDialog::refresh);
    refresh();
    start->setFocus();
    resizeToFitScreen(*this, {760, 520});
}

Setup SetupDialog::setup() const {
    Setup setup = m_setup;
    for (const Side side : bothSides) {
        Seat& seat = setup.seats[indexOf(side)];
        // A name belongs to whoever had the seat.
        if (const std::string player = m_club->player(side); player != playerOf(seat))
            seat = seatFor(player, m_autoLevel);
    }
    if (m_partners.tiles != nullptr)
        setup.seatPeople(m_profiles,
                         {m_ownSide, m_partners.tiles->chosen(), m_guestName->text().simplified()});
    if (m_purpose == Purpose::Host) {
        setup.seats.fill({{}, std::string(remotePlayer)});
        if (m_modes->chosen() == "play")
            setup.seats[indexOf(m_ownSide)] = Seat();
    }
    m_club->applyRules(setup);
    return setup;
}

SetupDialog::Section SetupDialog::addSection(QBoxLayout& layout, const QString& heading, TileRow* tiles) {
    const Section section{new QWidget, headingLabel(1), tiles};
    section.heading->setText(heading);
    auto* column = new QVBoxLayout(section.widget);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(section.heading);
    column->addWidget(tiles);
    layout.addWidget(section.widget);
    return section;
}

void SetupDialog::addModes(QBoxLayout& layout) {
    m_modes = new TileRow("mode", 40, Qt::ToolButtonTextUnderIcon);
    m_modes->add("computer", tr("Against the computer"), faceIcon(characterOf(m_autoLevel).face));
    m_modes->add("people", tr("Two people"), iconOf(Icon::People));
    m_modes->add("watch", tr("Watch"), iconOf(Icon::Eye));
    connect(m_modes, &TileRow::picked, this, &SetupDialog::chooseMode);
    layout.addWidget(m_modes);
}

void SetupDialog::addHostModes(QBoxLayout& layout) {
    m_modes = new TileRow("mode", 40, Qt::ToolButtonTextUnderIcon);
    m_modes->add("play", tr("I play a friend"), iconOf(Icon::People));
    m_modes->add("guests", tr("Two friends play, and I watch"), iconOf(Icon::Eye));
    m_modes->choose("play");
    connect(m_modes, &TileRow::picked, this, &SetupDialog::refresh);
    layout.addWidget(m_modes);
    m_club->hidePlayers();
}

void SetupDialog::addOpponents(QBoxLayout& layout, Side side, const std::map<int, Victory>& victories) {
    auto* tiles = new TileRow(side == Side::First ? "firstOpponent" : "secondOpponent", 38,
                              Qt::ToolButtonTextUnderIcon);
    tiles->add(QString::fromUtf8(autoPlayer), tr("Auto"), faceIcon(characterOf(m_autoLevel).face))
        ->setAccessibleName(describe(std::string(autoPlayer)));
    for (int level = 1; level <= topLevel; ++level) {
        const QString text = QString::number(level) +
                             (victories.contains(level) ? victorySign(victories.at(level)) : QString());
        tiles->add(QString::fromStdString(levelId(level)), text, faceIcon(characterOf(level).face))
            ->setAccessibleName(describe(levelId(level)));
    }
    connect(tiles, &TileRow::picked, this,
            [this, side](const QString& id) { m_club->setPlayer(side, id.toStdString()); });
    m_opponents[indexOf(side)] = addSection(layout, {}, tiles);
}

void SetupDialog::addPartners(QBoxLayout& layout) {
    auto* tiles = new TileRow("partner", 38, Qt::ToolButtonTextUnderIcon, 6);
    for (const Profile& profile : m_profiles.all()) {
        if (profile.id != m_profiles.current().id)
            tiles->add(profile.id, shortName(profile), faceIcon(profile.picture));
    }
    tiles->add(guestProfile, tr("Guest"), faceIcon({}));
    const Company company = Company::recall(m_profiles, m_presentation);
    tiles->choose(company.partner);
    connect(tiles, &TileRow::picked, this, &SetupDialog::refresh);
    m_partners = addSection(layout, tr("Who is playing with you?"), tiles);

    m_guestName = new QLineEdit(company.guestName);
    m_guestName->setObjectName("guestName");
    m_guestName->setPlaceholderText(tr("The guest's name"));
    m_guestName->setAccessibleName(m_guestName->placeholderText());
    connect(m_guestName, &QLineEdit::textChanged, this, &SetupDialog::refresh);
    auto* faceToFace = new QCheckBox(tr("Face to face"));
    faceToFace->setChecked(m_profiles.settings().get(setting::faceToFace));
    connect(this, &QDialog::accepted, this,
            [=, this] { m_profiles.settings().set(setting::faceToFace, faceToFace->isChecked()); });
    auto* row = new QHBoxLayout;
    row->addWidget(faceToFace, 1);
    row->addWidget(m_guestName, 1);
    static_cast<QBoxLayout*>(m_partners.widget->layout())->addLayout(row);
}

void SetupDialog::addSides(QBoxLayout& layout) {
    auto* tiles = new TileRow("side", 32, Qt::ToolButtonTextBesideIcon);
    const auto scene = m_presentation.createScene(m_presentation.game().start({})->diagram());
    for (const Side side : bothSides) {
        const QString text = side == Side::First ? tr("%1 (first)") : tr("%1 (second)");
        tiles->add(QString::fromUtf8(idOf(side)), text.arg(m_presentation.sideName(side)),
                   scene->iconOf(m_presentation.emblem(side), 96));
    }
    connect(tiles, &TileRow::picked, this, [this](const QString& id) { chooseSide(sideNamed(id)); });
    m_sides = addSection(layout, tr("Your side"), tiles);
}

void SetupDialog::addHandicap(QBoxLayout& layout) {
    const auto count = static_cast<int>(m_presentation.game().handicaps(m_setup.options, Side::First).size());
    if (count == 0)
        return;
    auto* steps = new TileRow("handicap", 0, Qt::ToolButtonTextOnly);
    for (int step = 0; step <= count; ++step)
        steps->add(QString::number(step), step == 0 ? tr("None") : m_presentation.handicapName(step - 1));
    connect(steps, &TileRow::picked, this, [this](const QString& id) {
        // Against a computer a person usually wants a handicap for themselves, and a host for their guest.
        const Side usual = m_purpose == Purpose::Host ? opponent(m_ownSide) : m_ownSide;
        m_setup.handicap = {id.toInt(), m_setup.handicap.step == 0 ? usual : m_setup.handicap.weaker};
        refresh();
    });
    m_handicap = addSection(layout, tr("Handicap"), steps);

    auto* sides = new TileRow("weaker", 0, Qt::ToolButtonTextOnly);
    for (const Side side : bothSides)
        sides->add(QString::fromUtf8(idOf(side)), m_presentation.sideName(side));
    connect(sides, &TileRow::picked, this,
            [this](const QString& id) { m_setup.handicap.weaker = sideNamed(id); });
    m_weaker = addSection(layout, tr("Who gets it?"), sides);
}

void SetupDialog::chooseMode(const QString& mode) {
    const Side own = m_ownSide;
    const auto seatComputer = [this](Side side) {
        if (isHuman(side))
            m_club->setPlayer(side, std::string(autoPlayer));
    };
    mode == "watch" ? seatComputer(own) : m_club->setPlayer(own, std::string(humanPlayer));
    mode == "people" ? m_club->setPlayer(opponent(own), std::string(humanPlayer))
                     : seatComputer(opponent(own));
    m_ownSide = own;
    refresh();
}

void SetupDialog::chooseSide(Side side) {
    if (side == m_ownSide)
        return;
    const std::string first = m_club->player(Side::First);
    m_club->setPlayer(Side::First, m_club->player(Side::Second));
    m_club->setPlayer(Side::Second, first);
    m_setup.changeSides();
    m_ownSide = side;
    refresh();
}

bool SetupDialog::isHuman(Side side) const {
    return m_club->player(side) == humanPlayer;
}

QString SetupDialog::describe(const std::string& player) const {
    const Seat seat = seatFor(player, m_autoLevel);
    const QString name = People(m_presentation, m_profiles, {seat, seat}, false).nameWithLevel(Side::First);
    const auto level = seat.playerId().level;
    return level ? tr("%1: %2").arg(name, characterOf(*level).style) : name;
}

/// The club options hold the players, and the tiles follow them.
void SetupDialog::refreshPlayers() {
    const int people =
        static_cast<int>(std::ranges::count_if(bothSides, [this](Side side) { return isHuman(side); }));
    if (people == 1)
        m_ownSide = isHuman(Side::First) ? Side::First : Side::Second;
    m_modes->choose(std::array{"watch", "computer", "people"}[people]);
    for (const Side side : bothSides) {
        const Section& section = m_opponents[indexOf(side)];
        const QString opponentText = describe(m_club->player(side));
        section.widget->setVisible(!isHuman(side));
        section.tiles->choose(QString::fromStdString(m_club->player(side)));
        section.heading->setText(people == 0 ? m_presentation.sideName(side) + " – " + opponentText
                                             : opponentText);
    }
    m_sides.widget->setVisible(people > 0);
    if (m_partners.widget != nullptr) {
        m_partners.widget->setVisible(people == 2);
        m_guestName->setVisible(m_partners.tiles->chosen() == guestProfile);
    }
}

QString SetupDialog::sideWithPlayer(Side side) const {
    const QString name = m_presentation.sideName(side);
    if (m_purpose != Purpose::Host)
        return People::tr("%1 (%2)").arg(
            name, People(m_presentation, m_profiles, setup().seats, true).briefName(side));
    const QString whose = side == m_ownSide ? tr("%1 (me)") : tr("%1 (my friend)");
    return m_modes->chosen() == "play" ? whose.arg(name) : name;
}

void SetupDialog::refresh() {
    if (m_purpose == Purpose::Host)
        m_sides.widget->setVisible(m_modes->chosen() == "play");
    else
        refreshPlayers();
    m_sides.tiles->choose(QString::fromUtf8(idOf(m_ownSide)));
    if (m_handicap.widget != nullptr) {
        m_handicap.tiles->choose(QString::number(m_setup.handicap.step));
        m_weaker.widget->setVisible(m_setup.handicap.step > 0);
        m_weaker.tiles->choose(QString::fromUtf8(idOf(m_setup.handicap.weaker)));
        for (const Side side : bothSides)
            m_weaker.tiles->findChild<QToolButton*>(QString::fromUtf8(idOf(side)))
                ->setText(withoutMnemonics(sideWithPlayer(side)));
        m_club->setHandicapped(m_setup.handicap.step > 0);
    }
}

} // namespace sanban::ui
