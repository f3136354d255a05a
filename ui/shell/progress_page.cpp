#include "ui/shell/progress_page.h"

#include "core/support/words.h"
#include "ui/characters/face_widget.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/tile_row.h"
#include "ui/common/widgets.h"
#include "ui/play/lesson_button.h"
#include "ui/shell/progress_charts.h"

#include <QGridLayout>

namespace sanban::ui {
namespace {

constexpr int widestContent = 1300;

QFrame* cardWith(QLayout* layout) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(layout);
    layout->setContentsMargins(14, 8, 14, 10);
    return card;
}

} // namespace

ProgressPage::ProgressPage(const Presentations& presentations, Services& services, const Presentation* game)
    : m_presentations(presentations), m_services(services),
      m_games(new TileRow("games", 0, Qt::ToolButtonTextOnly)), m_figures(new QWidget),
      m_unreviewed(quietLabel("unreviewed")), m_reviewNext(pushButton("reviewNext", this, [this] {
          emit reviewWanted(chosenTrend().newestUnreviewed, GameTree::root);
      })) {
    QAction* leave = makeAction(
        this, "leave", [this] { emit leaveWanted(); }, {}, iconOf(Icon::Back));
    QLabel* title = headingLabel(1.2);
    title->setWordWrap(false);
    for (const auto& presentation : presentations)
        m_games->add(presentation->id(), {});
    m_games->choose((game != nullptr ? *game : *presentations.front()).id());
    m_games->setEnabled(false);
    connect(m_games, &TileRow::picked, this, &ProgressPage::readChosenTrend);
    services.store().whenDone(services.store().progress(), this, [this, game](Progress progress) {
        m_history = std::move(progress.history);
        const QString last = m_history.empty() ? QString() : QString::fromStdString(m_history.front().game);
        if (game == nullptr && std::ranges::count(m_presentations, last, &Presentation::id) > 0)
            m_games->choose(last);
        m_games->setEnabled(true);
        readChosenTrend();
    });
    auto* bar = new QHBoxLayout;
    bar->addWidget(flatButton(leave));
    bar->addWidget(title);
    bar->addSpacing(10);
    bar->addWidget(m_games, 1);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_unreviewed, 1);
    footer->addWidget(m_reviewNext);
    auto* grid = new QGridLayout(m_figures);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(createAccuracyCard(), 0, 0);
    grid->addWidget(createPhaseCard(), 0, 1);
    grid->addWidget(createFaultCard(), 1, 0, 1, 2);
    grid->addLayout(footer, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 2);
    m_figures->setMaximumWidth(widestContent);
    auto* content = new QWidget;
    auto* centred = new QHBoxLayout(content);
    centred->setContentsMargins(0, 0, 0, 0);
    centred->addWidget(m_figures);
    m_empty = createEmptyState();
    centred->addWidget(m_empty);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(bar);
    column->addWidget(scrollingArea(content), 1);
    keepTranslated(this, [=, this] {
        leave->setText(tr("Games"));
        title->setText(tr("Progress"));
        for (const auto& presentation : m_presentations)
            m_games->findChild<QToolButton*>(presentation->id())->setText(presentation->title());
        refresh();
    });
}

QWidget* ProgressPage::createAccuracyCard() {
    m_accuracy = headingLabel(1.4, "accuracy");
    m_accuracy->setWordWrap(false);
    m_change = plainLabel("change");
    m_graph = new AccuracyGraph;
    connect(m_graph, &AccuracyGraph::gamePicked, this,
            [this](const QString& key) { emit reviewWanted(key, GameTree::root); });
    QLabel* legend = quietLabel();
    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(m_accuracy);
    top->addWidget(m_change, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(m_graph, 1);
    column->addWidget(legend);
    keepTranslated(legend, [legend] {
        legend->setText(
            tr("○ Won. × Lost. △ Drawn. The line is the mean of %1 games. Choose a mark to see that game.")
                .arg(AccuracyGraph::meanSpan));
    });
    return cardWith(column);
}

QWidget* ProgressPage::createPhaseCard() {
    QLabel* heading = headingLabel(1.1);
    m_weakness = quietLabel("weakness");
    auto* grid = new QGridLayout;
    grid->addWidget(heading, 0, 0, 1, 3);
    for (int phase = 0; phase < m_phases.size(); ++phase) {
        const PhaseRow& row =
            m_phases[phase] = {plainLabel(), headingLabel(1, phaseIds[phase].data()), new AccuracyBar};
        row.name->setWordWrap(false);
        grid->addWidget(row.name, phase + 1, 0);
        grid->addWidget(row.bar, phase + 1, 1);
        grid->addWidget(row.figure, phase + 1, 2, Qt::AlignRight);
    }
    grid->addWidget(m_weakness, grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(8);
    keepTranslated(heading, [heading] { heading->setText(tr("By phase")); });
    return cardWith(grid);
}

QWidget* ProgressPage::createFaultCard() {
    QLabel* heading = headingLabel(1.1);
    m_noFaults = quietLabel("noFaults");
    m_faults = new QWidget;
    auto* grid = new QGridLayout(m_faults);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 3);
    auto* column = new QVBoxLayout;
    for (QWidget* widget : QWidgetList{heading, m_noFaults, m_faults})
        column->addWidget(widget);
    column->addStretch();
    keepTranslated(heading, [heading] { heading->setText(tr("Your commonest mistakes")); });
    return cardWith(column);
}

QWidget* ProgressPage::createEmptyState() {
    auto* face = new FaceWidget(72);
    face->setFace(m_services.profiles.current().picture);
    QLabel* heading = headingLabel(1.4, "emptyHeading");
    QLabel* text = plainLabel();
    QLabel* elsewhere = quietLabel();
    m_begin = pushButton("begin", this, [this] {
        if (chosenTrend().unreviewedCount > 0)
            emit reviewWanted(chosenTrend().newestUnreviewed, GameTree::root);
        else
            emit leaveWanted();
    });
    setPrimary(m_begin);
    auto* empty = new QWidget;
    empty->setMaximumWidth(620);
    auto* column = new QVBoxLayout(empty);
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(face, 0, Qt::AlignHCenter);
    column->addWidget(heading);
    column->addWidget(text);
    column->addWidget(m_begin, 0, Qt::AlignHCenter);
    column->addWidget(elsewhere);
    column->addStretch(3);
    for (QLabel* label : {heading, text, elsewhere})
        label->setAlignment(Qt::AlignCenter);
    keepTranslated(empty, [=] {
        heading->setText(tr("Your progress will appear here"));
        text->setText(tr("Finish a game and choose Review. This page then shows how well you play, and what "
                         "to practise."));
        elsewhere->setText(tr("A game that you played elsewhere counts too. Open or paste it, review it, and "
                              "choose “This is my game”."));
    });
    return empty;
}

void ProgressPage::resizeEvent(QResizeEvent* /*event*/) {
    const QFont before = m_faults->font();
    scaleTextToWindow(*this);
    if (m_faults->font() != before)
        refreshFaults(chosenTrend());
}

const Presentation& ProgressPage::chosenGame() const {
    return presentationOf(m_presentations, m_games->chosen().toStdString());
}

const ReviewTrend& ProgressPage::chosenTrend() const {
    static const ReviewTrend unread;
    const auto found = m_trends.find(m_games->chosen());
    return found == m_trends.end() ? unread : found->second;
}

void ProgressPage::readChosenTrend() {
    refresh();
    if (m_trends.contains(m_games->chosen()))
        return;
    GameStore& store = m_services.store();
    const std::string profile = m_services.profiles.current().id.toStdString();
    store.whenDone(ReviewTrend::read(store, chosenGame().game(), m_history, profile), this,
                   [this, id = m_games->chosen()](const ReviewTrend& trend) {
                       m_trends.try_emplace(id, trend);
                       refresh();
                   });
}

void ProgressPage::refresh() {
    const ReviewTrend& trend = chosenTrend();
    m_figures->setVisible(!trend.games.empty());
    m_empty->setVisible(trend.games.empty() && m_trends.contains(m_games->chosen()));
    m_begin->setText(trend.unreviewedCount > 0 ? tr("Review your last game") : tr("Play a game"));
    m_unreviewed->setText(tr("Games that have no review yet: %1").arg(trend.unreviewedCount));
    m_reviewNext->setText(tr("Review the newest"));
    for (QWidget* widget : QWidgetList{m_unreviewed, m_reviewNext})
        widget->setVisible(trend.unreviewedCount > 0);
    refreshAccuracy(trend);
    refreshPhases(trend);
    refreshFaults(trend);
}

/// The newest games are compared with as many before them.
void ProgressPage::refreshAccuracy(const ReviewTrend& trend) {
    m_graph->setTrend(trend);
    if (trend.games.empty())
        return;
    constexpr int leastSpan = 2;
    constexpr int longestSpan = 10;
    const int count = static_cast<int>(trend.games.size());
    const bool canCompare = count >= 2 * leastSpan;
    const int span = canCompare ? std::min(longestSpan, count / 2) : count;
    const int now = *trend.meanAccuracy(span);
    const int before = trend.meanAccuracy(span, span).value_or(now);
    m_accuracy->setText(tr("Accuracy: %1%").arg(now));
    const QString change = !canCompare    ? tr("Review a few more games to see how it changes.")
                           : now > before ? tr("▲ In your last %1 games. That is up from %2%!")
                           : now < before ? tr("▼ In your last %1 games. Before that it was %2%.")
                                          : tr("In your last %1 games. Before that it was %2% too.");
    m_change->setText(canCompare ? change.arg(span).arg(before) : change);
    m_graph->setAccessibleName(m_accuracy->text());
}

void ProgressPage::refreshPhases(const ReviewTrend& trend) {
    const std::array names{tr("Opening"), tr("Middlegame"), tr("Endgame")};
    std::multimap<int, QString> namesByAccuracy;
    for (int phase = 0; phase < m_phases.size(); ++phase) {
        const auto accuracy = trend.accuracyIn(static_cast<Phase>(phase));
        m_phases[phase].name->setText(names[phase]);
        m_phases[phase].bar->setValue(accuracy.value_or(0));
        m_phases[phase].figure->setText(accuracy ? QString::number(*accuracy) + '%' : "–");
        if (accuracy)
            namesByAccuracy.emplace(*accuracy, names[phase]);
    }
    // A smaller gap between the phases would be chance.
    constexpr int leastGap = 5;
    const bool hasWeakness = !namesByAccuracy.empty() &&
                             namesByAccuracy.rbegin()->first - namesByAccuracy.begin()->first >= leastGap;
    m_weakness->setText(hasWeakness ? tr("Most room to grow: %1").arg(namesByAccuracy.begin()->second)
                                    : QString());
}

void ProgressPage::refreshFaults(const ReviewTrend& trend) {
    constexpr int mostShown = 4;
    qDeleteAll(m_faults->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_noFaults->setText(tr("The coach has found no mistake of yours that it can name."));
    m_noFaults->setVisible(trend.faults.empty());
    auto& grid = static_cast<QGridLayout&>(*m_faults->layout());
    for (int row = 0; row < std::min<int>(mostShown, static_cast<int>(trend.faults.size())); ++row) {
        const ReviewTrend::Fault& fault = trend.faults[row];
        QLabel* count = plainLabel("faultCount");
        count->setText(fault.count == 1 ? tr("Once") : tr("%1 times").arg(fault.count));
        count->setWordWrap(false);
        QLabel* sentence = plainLabel("fault");
        sentence->setText(wordsOf(fault.example));
        QPushButton* show =
            pushButton("showFault", this, [this, &fault] { emit reviewWanted(fault.key, fault.node); });
        show->setText(tr("Show me"));
        show->setIcon(iconOf(Icon::Eye));
        show->setAccessibleDescription(sentence->text());
        auto* lesson = new LessonButton(chosenGame(), m_services, m_faults);
        lesson->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        int column = 0;
        for (QWidget* widget : QWidgetList{count, sentence, lesson, show}) {
            widget->setFont(m_faults->font());
            grid.addWidget(widget, row, column++);
        }
        lesson->showFor(fault.example.reason);
    }
}

} // namespace sanban::ui
