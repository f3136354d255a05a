#include "ui/play/board_page.h"

#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace sanban::ui {

BoardPage::BoardPage(const Presentation& presentation, const Options& options, const Diagram& diagram,
                     Services& services)
    : m_presentation(presentation), m_services(services), m_view(new BoardView(presentation, diagram)),
      m_notice(new Notice), m_question(new QuestionBar(*m_view)), m_barActions(new QHBoxLayout),
      m_boardRow(new QHBoxLayout), m_boardColumn(new QVBoxLayout), m_panel(new QVBoxLayout) {
    addSwitches();
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QAction* help = makeAction(
        this, "howToPlay", [this] { emit helpWanted(); }, {}, iconOf(Icon::Help));
    QLabel* title = headingLabel(1.2);
    title->setWordWrap(false);
    QLabel* rules = quietLabel("rules");
    rules->setWordWrap(false);
    rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title);
    bar->addSpacing(10);
    bar->addWidget(rules, 1);
    bar->addLayout(m_barActions);
    bar->addWidget(flatButton(help));
    m_barActions->setSpacing(2);

    const int line = fontMetrics().height();
    auto* side = new QWidget;
    side->setLayout(m_panel);
    side->setFixedWidth(std::max(270, fontMetrics().horizontalAdvance('n') * 33));
    m_panel->setContentsMargins(0, 0, 0, 0);
    // The two share one row of fixed height, so neither shifts the board.
    for (QWidget* row : QWidgetList{m_notice, m_question})
        row->setFixedHeight(std::max(40, line + 22));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 10, 8);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addLayout(bar, 0, 0, 1, 2);
    grid->addLayout(m_boardColumn, 1, 0);
    m_boardColumn->addLayout(m_boardRow, 1);
    m_boardRow->addWidget(m_view, 1);
    grid->addWidget(m_notice, 2, 0);
    grid->addWidget(m_question, 2, 0);
    grid->addWidget(side, 1, 1, 2, 1);
    grid->setRowStretch(1, 1);
    setFocusProxy(m_view);

    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        help->setText(tr("How to play"));
        title->setText(m_presentation.title());
        rules->setText(m_presentation.optionSummary(options));
        m_view->setAccessibleName(tr("%1 board").arg(m_presentation.title()));
        m_view->setAccessibleDescription(tr("Arrow keys choose a cell, and Enter plays there."));
        const auto switches = m_presentation.switches();
        for (int index = 0; index < m_switchActions.size(); ++index)
            m_switchActions[index]->setText(switches[index].label);
    });
}

void BoardPage::addToBar(QAction* action) {
    m_barActions->addWidget(flatButton(action));
}

void BoardPage::addBesideBoard(QWidget* widget) {
    m_boardRow->insertWidget(0, widget);
}

void BoardPage::addUnderBoard(QWidget* widget) {
    m_boardColumn->addWidget(widget);
}

void BoardPage::copyPosition() {
    try {
        QGuiApplication::clipboard()->setText(QString::fromStdString(position()));
    } catch (const Error& error) {
        refuse(wordsOf(error));
    }
}

void BoardPage::say(const QString& text, Notice::Tone tone) {
    m_notice->say(text, tone);
    m_view->announce(text);
}

void BoardPage::refuse(const QString& why, std::vector<int> blamed) {
    m_view->showRefusal(why, std::move(blamed));
    m_services.play(Sound::Refusal);
}

void BoardPage::addSwitches() {
    for (const Switch& option : m_presentation.switches()) {
        const Setting<bool> isOn{m_presentation.id() + "/show/" + option.name, option.isOnAtFirst};
        QAction* action = makeAction(this, option.name, [this] { applySwitches(); });
        action->setCheckable(true);
        action->setChecked(m_services.settings.get(isOn));
        connect(action, &QAction::toggled, this,
                [this, isOn](bool on) { m_services.settings.set(isOn, on); });
        m_switchActions += action;
    }
    applySwitches();
}

void BoardPage::applySwitches() {
    QStringList switchedOn;
    for (const QAction* action : m_switchActions) {
        if (action->isChecked())
            switchedOn += action->objectName();
    }
    m_view->board().setSwitches(switchedOn);
    emit switched();
}

} // namespace sanban::ui
