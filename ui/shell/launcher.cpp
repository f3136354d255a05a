#include "ui/shell/launcher.h"

#include "ui/characters/faces.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace sanban::ui {

Launcher::Launcher(const Presentations& presentations, const Profiles& profiles,
                   const QList<QAction*>& languages, const QList<QAction*>& places,
                   const QList<QAction*>& adultPlaces)
    : m_profiles(profiles), m_name(headingLabel(1.9)), m_invitation(quietLabel()),
      m_profile(pushButton("profile", this, [this] { emit profilesWanted(); })) {
    m_name->setWordWrap(false);
    m_invitation->setWordWrap(false);
    m_profile->setIconSize({22, 22});
    auto* top = new QHBoxLayout;
    top->addWidget(m_name);
    top->addSpacing(10);
    top->addWidget(m_invitation);
    top->addStretch();
    top->addWidget(m_profile);
    top->addSpacing(10);
    for (QAction* language : languages) {
        QToolButton* button = actionButton(language, Qt::ToolButtonTextOnly);
        button->setProperty("role", "tile");
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        top->addWidget(button);
    }

    auto* cards = new QHBoxLayout;
    cards->setSpacing(10);
    for (const auto& presentation : presentations) {
        GameCard* card = m_cards.emplace_back(new GameCard(*presentation, profiles));
        connect(card, &GameCard::chosen, this, &Launcher::chosen);
        cards->addWidget(card, 1);
    }
    setFocusProxy(m_cards.front());

    auto* bottom = new QHBoxLayout;
    bottom->addStretch();
    for (QAction* place : places)
        bottom->addWidget(pushButton(place));
    for (QAction* place : adultPlaces)
        bottom->addWidget(m_adultPlaces.emplace_back(pushButton(place)));
    bottom->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 4, 12, 6);
    column->setSpacing(6);
    column->addStretch();
    column->addLayout(top);
    column->addLayout(cards, 100);
    column->addLayout(bottom);
    column->addStretch();
    connect(&profiles, &Profiles::changed, this, &Launcher::refreshProfile);
    keepTranslated(this, [this] {
        m_name->setText(tr("Sanban"));
        m_invitation->setText(tr("Which game shall we play?"));
        refreshProfile();
        refreshPlaces();
    });
}

void Launcher::showProgress(const Progress& progress) {
    for (GameCard* card : m_cards)
        card->showProgress(progress);
}

void Launcher::resizeEvent(QResizeEvent* /*event*/) {
    scaleTextToWindow(*this);
    m_invitation->setVisible(width() >= 900);
    refreshPlaces();
    for (GameCard* card : m_cards)
        card->setCompact(height() < 500);
}

/// Whatever is left out here is still in the File menu.
void Launcher::refreshPlaces() {
    for (QPushButton* place : std::as_const(m_adultPlaces))
        place->setVisible(!languageOnScreen().isForChildren &&
                          (width() >= 800 || place != m_adultPlaces.back()));
}

void Launcher::refreshProfile() {
    const Profile profile = m_profiles.current();
    const bool isAlone = m_profiles.all().size() == 1 && profile.name.isEmpty();
    m_profile->setText(isAlone ? tr("Players") : withoutMnemonics(shortName(profile)));
    m_profile->setIcon(faceIcon(profile.picture));
    m_profile->setAccessibleDescription(tr("Switch or add players"));
}

} // namespace sanban::ui
