#include "ui/play/board_page.h"

#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/panes.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace sanban::ui {

BoardPage::BoardPage(const Presentation& presentation, const Options& options, const Diagram& diagram,
                     Services& services, QWidget* parent)
    : QWidget(parent), m_presentation(presentation), m_services(services),
      m_view(new BoardView(presentation, diagram)), m_notice(new Notice),
      m_question(new QuestionBar(*m_view)), m_barActions(new QHBoxLayout), m_boardRow(new QHBoxLayout),
      m_boardColumn(new QVBoxLayout), m_panel(new QVBoxLayout),
      m_columns(new Panes("columns", Qt::Horizontal, services.settings)),
      m_rows(new Panes("rows", Qt::Vertical, services.settings)),
      m_foulSection(presentation.foulSection(options)) {
    addSwitches();
    m_view->setAnimated(services.settings.get(setting::animation));
    connect(&services.settings, &Settings::changed, this,
            [this] { m_view->setAnimated(m_services.settings.get(setting::animation)); });
    connect(m_view, &BoardView::blockedPiecePicked, this, [this] { m_services.play(Sound::Refusal); });
    connect(m_view, &BoardView::refusalLinkActivated, this,
            [this] { emit helpWanted(m_foulSection.value_or(0)); });
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QAction* help = makeAction(
        this, "howToPlay", [this] { emit helpWanted(0); }, {}, iconOf(Icon::Help));
    QLabel* title = headingLabel(1.2);
    title->setWordWrap(false);
    QLabel* rules = quietLabel("rules");
    rules->setWordWrap(false);
    rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* bar = new QHBoxLayout;
    m_barHeadings = {flatButton(leave), title, rules};
    bar->addWidget(m_barHeadings.front());
    bar->addWidget(title);
    bar->addSpacing(10);
    bar->addWidget(rules, 1);
    bar->addLayout(m_barActions);
    bar->addWidget(m_barButtons.emplace_back(flatButton(help)));
    m_barActions->setSpacing(2);

    const int line = fontMetrics().height();
    auto* side = new QWidget;
    side->setLayout(m_panel);
    m_side = scrollingArea(side);
    m_panel->setSpacing(5);
    m_panel->setContentsMargins(0, 0, 0, 0);
    // The two share one row of fixed height, so neither shifts the board.
    auto* messages = new QWidget;
    messages->setFixedHeight(std::max(42, 2 * line + 4));
    auto* stack = new QGridLayout(messages);
    stack->setContentsMargins(0, 0, 0, 0);
    stack->addWidget(m_notice, 0, 0);
    stack->addWidget(m_question, 0, 0);

    auto* board = new QWidget;
    board->setLayout(m_boardColumn);
    m_boardColumn->addLayout(m_boardRow, 1);
    m_boardRow->addWidget(m_view, 1);
    m_rows->addWidget(board);
    auto* left = new QWidget;
    auto* leftColumn = new QVBoxLayout(left);
    leftColumn->addWidget(m_rows, 1);
    leftColumn->addWidget(messages);
    m_columns->addWidget(left);
    m_columns->addWidget(m_side);

    auto* page = new QVBoxLayout(this);
    page->addLayout(bar);
    page->addWidget(m_columns, 1);
    for (QVBoxLayout* column : {m_boardColumn, leftColumn, page}) {
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(4);
    }
    page->setContentsMargins(8, 2, 8, 4);
    setFocusProxy(m_view);

    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        help->setText(tr("How to play"));
        title->setText(m_presentation.title());
        rules->setText(m_presentation.optionSummary(options));
        m_view->setAccessibleName(tr("%1 board").arg(m_presentation.title()));
        m_view->setAccessibleDescription(tr("Arrow keys choose a cell, and Enter plays there."));
        const auto switches = m_presentation.switches();
        for (int index = 0; index < switches.size(); ++index)
            m_switchActions[index]->setText(switches[index].label);
    });
}

People BoardPage::people() const {
    return {m_presentation, m_services.profiles, {}, false};
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    fitPanel();
    scaleTextToWindow(*this);
    fitBar();
    emit resized();
}

/// The board is about square, so the panel may have the width that it cannot use.
void BoardPage::fitPanel() {
    constexpr int heightOfBars = 110;
    const int narrowest = std::max(284, fontMetrics().horizontalAdvance('n') * 33);
    const int underBoard = std::clamp(height() / 8, 34, 140);
    const int spare = width() - height();
    const int panel =
        m_isSpread ? std::clamp(spare + heightOfBars + underBoard / 2, narrowest,
                                std::max(narrowest, width() * 55 / 100))
                   : std::clamp(std::min(width() * 45 / 100, spare), narrowest, std::max(narrowest, 400));
    m_side->setMinimumWidth(m_isSpread ? narrowest : panel);
    m_side->setMaximumWidth(m_isSpread ? QWIDGETSIZE_MAX : panel);
    m_columns->setUsualShares({std::max(1, width() - panel), panel});
    m_columns->setLocked(!m_isSpread);
    m_rows->setUsualShares({std::max(1, height() - heightOfBars - underBoard), underBoard});
}

/// A layout request follows every change of the bar's texts or buttons.
bool BoardPage::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        fitBar();
    return QWidget::event(event);
}

/// The bar's buttons keep only their icons if their words would not fit.
void BoardPage::fitBar() {
    constexpr int iconAndMargins = 52;
    int needed = iconAndMargins;
    for (const QWidget* heading : m_barHeadings)
        needed += heading->sizeHint().width();
    for (const QToolButton* button : m_barButtons)
        needed +=
            button->isHidden() ? 0 : button->fontMetrics().horizontalAdvance(button->text()) + iconAndMargins;
    for (QToolButton* button : m_barButtons)
        button->setToolButtonStyle(needed > width() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void BoardPage::addToBar(QAction* action, int index) {
    m_barActions->insertWidget(index, m_barButtons.emplace_back(flatButton(action)));
}

void BoardPage::addBesideBoard(QWidget* widget) {
    m_boardRow->insertWidget(0, widget);
}

void BoardPage::addUnderBoard(QWidget* widget) {
    m_boardColumn->addWidget(widget);
}

void BoardPage::addPaneUnderBoard(QWidget* widget) {
    m_rows->addWidget(widget);
    fitPanel();
}

void BoardPage::setSpread(bool spread) {
    if (std::exchange(m_isSpread, spread) != spread)
        fitPanel();
}

void BoardPage::setAllowsHelp(bool allows) {
    if (std::exchange(m_allowsHelp, allows) != allows)
        applySwitches();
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

void BoardPage::refuse(const QString& why, std::vector<int> blamed, bool isFoul) {
    m_view->showRefusal(why, std::move(blamed), isFoul && m_foulSection ? tr("See the rule") : QString());
    m_services.play(Sound::Refusal);
}

QAction* BoardPage::addSwitch(const char* name, const Setting<bool>& isOn) {
    Settings& settings = m_services.profiles.settings();
    QAction* action = makeAction(this, name, [this] { applySwitches(); });
    action->setCheckable(true);
    action->setChecked(settings.get(isOn));
    connect(action, &QAction::toggled, this, [&settings, isOn](bool on) { settings.set(isOn, on); });
    addSwitch(action);
    return action;
}

void BoardPage::addSwitches() {
    for (const Switch& option : m_presentation.switches())
        addSwitch(option.name, {m_presentation.id() + "/show/" + option.name, option.isOnAtFirst});
    applySwitches();
}

void BoardPage::applySwitches() {
    QStringList switchedOn;
    for (const QAction* action : m_switchActions) {
        if (action->isChecked())
            switchedOn += action->objectName();
    }
    if (!m_allowsHelp)
        switchedOn.removeIf(
            [](const QString& name) { return name == switches::scores || name == switches::danger; });
    m_view->board().setSwitches(switchedOn);
    emit switched();
}

} // namespace sanban::ui
