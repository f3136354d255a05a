#include "ui/shell/launcher.h"

#include "ui/board/board_picture.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/play/setup.h"

#include <QBoxLayout>

namespace sanban::ui {

Launcher::Launcher(const Presentations& presentations, Settings& settings, const QList<QAction*>& languages,
                   const QList<QAction*>& records)
    : m_presentations(presentations), m_settings(settings) {
    QLabel* name = headingLabel(2.3);
    name->setWordWrap(false);
    QLabel* invitation = quietLabel();
    invitation->setWordWrap(false);
    auto* top = new QHBoxLayout;
    top->addWidget(name);
    top->addSpacing(10);
    top->addWidget(invitation, 1);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    auto* bottom = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 8, 18, 12);
    column->setSpacing(10);
    column->addStretch();
    column->addLayout(top);
    column->addLayout(cards, 100);
    column->addLayout(bottom);
    column->addStretch();

    for (const auto& presentation : presentations)
        cards->addWidget(createCard(*presentation), 1);
    for (QAction* language : languages) {
        QToolButton* button = actionButton(language, Qt::ToolButtonTextOnly);
        button->setFixedSize(std::max(84, fontMetrics().horizontalAdvance(language->text()) + 30), 34);
        top->addWidget(button);
    }
    bottom->addStretch();
    for (QAction* action : records)
        bottom->addWidget(flatButton(action));
    bottom->addStretch();
    keepTranslated(this, [=, this] {
        name->setText(tr("Sanban"));
        invitation->setText(tr("Which game shall we play?"));
        refresh();
    });
}

void Launcher::showProgress(const Progress& progress) {
    m_unfinished = progress.unfinished;
    for (const auto& presentation : m_presentations)
        m_autoLevels[presentation->game().id()] = progress.autoLevel(presentation->game().id());
    const bool hadFocus = hasFocus();
    refresh();
    if (hadFocus)
        setFocus();
}

void Launcher::refresh() {
    for (const auto& refreshCard : m_cardRefreshers)
        refreshCard();
}

QWidget* Launcher::createCard(const Presentation& presentation) {
    auto* card = new QFrame;
    card->setObjectName(presentation.id());
    card->setProperty("role", "card");
    card->setMaximumHeight(760);
    const auto choosing = [this, &presentation](Choice choice) {
        return [=, this, &presentation] { emit chosen(choice, &presentation); };
    };
    auto* picture = new BoardPicture(presentation, presentation.cover());
    picture->setMinimumSize(140, 120);
    QLabel* title = headingLabel(1.6);
    QLabel* tagline = plainLabel();
    QLabel* summary = quietLabel("summary");
    summary->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    QPushButton* resume = pushButton("continue", this, choosing(Choice::Continue));
    QPushButton* play = pushButton("play", this, choosing(Choice::Play));
    QAction* setUp = makeAction(card, "setUp", choosing(Choice::SetUp));
    QAction* learn = makeAction(card, "learn", choosing(Choice::Learn));
    QAction* edit = makeAction(card, "edit", choosing(Choice::Edit));
    QAction* puzzle = makeAction(card, "puzzle", choosing(Choice::Puzzle));

    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 12, 12, 8);
    column->setSpacing(5);
    column->addWidget(picture, 1);
    for (QLabel* label : {title, tagline, summary}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    auto* starts = new QHBoxLayout;
    column->addLayout(starts);
    for (QPushButton* button : {resume, play}) {
        button->setMinimumHeight(42);
        starts->addWidget(button);
    }
    auto* more = new QGridLayout;
    more->setSpacing(0);
    column->addLayout(more);
    const auto wide = [](QAction* action) {
        QToolButton* button = flatButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        return button;
    };
    more->addWidget(wide(setUp), 0, 0);
    more->addWidget(wide(learn), 0, 1);
    more->addWidget(wide(puzzle), 1, 0);
    more->addWidget(wide(edit), 1, 1);
    const bool isFirstCard = m_cardRefreshers.empty();

    m_cardRefreshers.emplace_back([=, this, &presentation] {
        const Setup setup = Setup::recall(m_settings, presentation)
                                .withAutoLevel(std::max(1, m_autoLevels[presentation.game().id()]));
        const QString rules = presentation.optionSummary(setup.options);
        const QString players =
            tr("%1 vs %2").arg(presentation.seatName(setup.seats[0]), presentation.seatName(setup.seats[1]));
        const bool isUnfinished = m_unfinished.contains(presentation.game().id());
        title->setText(presentation.title());
        card->setAccessibleName(presentation.title());
        tagline->setText(presentation.tagline());
        summary->setText(rules.isEmpty() ? players : rules + '\n' + players);
        resume->setText(tr("Continue"));
        resume->setVisible(isUnfinished);
        play->setText(tr("Play"));
        if (isFirstCard)
            setFocusProxy(isUnfinished ? resume : play);
        for (QPushButton* button : {resume, play})
            setPrimary(button, isUnfinished == (button == resume));
        setUp->setText(tr("Options…"));
        learn->setText(tr("How to play"));
        puzzle->setText(presentation.puzzlesName());
        edit->setText(presentation.editorName());
        // A screen reader reaches a button without seeing the card around it.
        for (QAbstractButton* button : card->findChildren<QAbstractButton*>())
            button->setAccessibleName(tr("%1: %2").arg(button->text(), presentation.title()));
    });
    return card;
}

} // namespace sanban::ui
