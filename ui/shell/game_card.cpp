#include "ui/shell/game_card.h"

#include "core/coach/auto_level.h"
#include "ui/board/board_picture.h"
#include "ui/characters/faces.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace sanban::ui {

GameCard::GameCard(const Presentation& presentation, const Profiles& profiles)
    : m_presentation(presentation), m_profiles(profiles), m_autoLevel(firstAutoLevel),
      m_title(headingLabel(1.5)), m_tagline(plainLabel()), m_summary(quietLabel("summary")),
      m_more(new QGridLayout) {
    setObjectName(presentation.id());
    setProperty("role", "card");
    setMaximumHeight(820);
    const auto choosing = [this](Choice choice) {
        return [this, choice] { emit chosen(choice, &m_presentation); };
    };
    m_picture = pushButton("picture", this,
                           [=, this] { choosing(m_isUnfinished ? Choice::Continue : Choice::Play)(); });
    m_opponent = pushButton("opponent", this, choosing(Choice::SetUp));
    m_opponent->setIconSize({40, 40});
    m_opponent->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (QPushButton* picture : {m_picture, m_opponent}) {
        picture->setProperty("role", "picture");
        picture->setCursor(Qt::PointingHandCursor);
        // The keyboard has the buttons below.
        picture->setFocusPolicy(Qt::NoFocus);
    }
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setMinimumHeight(48);
    auto* inside = new QVBoxLayout(m_picture);
    inside->setContentsMargins(3, 3, 3, 3);
    inside->addWidget(new BoardPicture(presentation, presentation.cover()));

    m_resume = pushButton("continue", this, choosing(Choice::Continue));
    m_play = pushButton("play", this, choosing(Choice::Play));
    m_lessons = pushButton("lessons", this, choosing(Choice::Lessons));
    m_lessons->setIcon(iconOf(Icon::Book));
    m_buttons = {actionButton(makeAction(this, "setUp", choosing(Choice::SetUp), {}, iconOf(Icon::Sliders))),
                 actionButton(makeAction(this, "learn", choosing(Choice::Learn), {}, iconOf(Icon::Help))),
                 actionButton(makeAction(this, "puzzle", choosing(Choice::Puzzle), {}, iconOf(Icon::Hint))),
                 actionButton(makeAction(this, "edit", choosing(Choice::Edit), {}, iconOf(Icon::Pencil)))};

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(4);
    column->addWidget(m_picture, 1);
    for (QLabel* label : {m_title, m_tagline}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    m_summary->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);
    auto* next = new QHBoxLayout;
    next->setSpacing(8);
    next->addWidget(m_opponent);
    next->addWidget(m_summary, 1);
    column->addLayout(next);
    auto* starts = new QHBoxLayout;
    starts->addWidget(m_resume);
    starts->addWidget(m_play);
    column->addLayout(starts);
    column->addLayout(m_more);
    setCompact(false);
    keepTranslated(this, [this] { refresh(); });
}

void GameCard::showProgress(const Progress& progress) {
    const bool hadFocus = hasFocus();
    m_isUnfinished = progress.unfinished.contains(m_presentation.game().id());
    m_autoLevel = progress.autoLevel(m_presentation.game().id());
    refresh();
    if (hadFocus)
        setFocus();
}

void GameCard::setCompact(bool compact) {
    m_tagline->setVisible(!compact);
    m_opponent->setVisible(!compact);
    for (QPushButton* button : {m_resume, m_play})
        button->setMinimumHeight(compact ? 32 : 44);
    // A low window has one row for all of these. Learn keeps its word, and its map leads on to How to play.
    QToolButton* help = m_buttons[1];
    m_more->addWidget(m_lessons, 0, 0, 1, compact ? 1 : 2);
    for (int index = 0, column = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
        if (!compact)
            m_more->addWidget(m_buttons[index], 1 + index / 2, index % 2);
        else if (m_buttons[index] != help)
            m_more->addWidget(m_buttons[index], 0, ++column);
    }
    help->setVisible(!compact);
}

void GameCard::refresh() {
    const Setup setup = Setup::recall(m_profiles, m_presentation).withAutoLevel(m_autoLevel);
    const People people(m_presentation, m_profiles, setup.seats, true);
    setAccessibleName(m_presentation.title());
    m_title->setText(m_presentation.title());
    m_tagline->setText(m_presentation.tagline());
    m_opponent->setIcon(faceIcon(people.face(opponent(people.ownSide().value_or(Side::First)))));
    QStringList lines = setup.summary(m_presentation, people);
    if (std::ranges::all_of(setup.seats, &Seat::isHuman) && m_profiles.settings().get(setting::faceToFace))
        lines += tr("Face to face");
    m_summary->setText(lines.join('\n'));
    m_resume->setText(tr("Continue"));
    m_resume->setVisible(m_isUnfinished);
    m_play->setText(tr("Play"));
    m_lessons->setText(tr("Learn"));
    m_play->setIcon(m_isUnfinished ? iconOf(Icon::Plus) : QIcon());
    setPrimary(m_resume);
    setPrimary(m_play, !m_isUnfinished);
    QPushButton* primary = m_isUnfinished ? m_resume : m_play;
    setFocusProxy(primary);
    const std::array texts{tr("Set up"), tr("How to play"), m_presentation.puzzlesName(),
                           m_presentation.editorName()};
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->defaultAction()->setText(texts[index]);
    // A screen reader reaches a button without seeing the card around it.
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        button->setAccessibleName(
            tr("%1: %2").arg((button == m_picture ? primary : button)->text(), m_presentation.title()));
    m_opponent->setAccessibleName(m_buttons.front()->accessibleName());
}

} // namespace sanban::ui
