#include "ui/shell/game_picker.h"

#include "ui/common/game_table.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace sanban::ui {

namespace {

constexpr int pageRows = 100;

} // namespace

std::vector<Summary> GamePicker::rowsFrom(const Collection& games, int first) {
    std::vector<Summary> rows;
    for (int index = first; index < std::min(first + pageRows, games.size()); ++index)
        rows.push_back(games.summary(index));
    return rows;
}

GamePicker::GamePicker(std::shared_ptr<const Collection> games, std::vector<Summary> firstRows,
                       const Presentations& presentations, QWidget* parent)
    : QDialog(parent), m_games(std::move(games)), m_presentations(presentations), m_table(new GameTable) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose one of %1 games").arg(m_games->size()));
    m_pages[0] = std::move(firstRows);
    m_table->setRows(
        {tr("No."), tr("First player"), tr("Second player"), tr("Result"), tr("Date"), tr("Event")},
        m_games->size(), [this](int row) { return rowAt(row); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTableView::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] { emit picked(m_table->chosenRow().value_or(0)); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_table);
    column->addWidget(buttons);
    resizeToFitScreen(*this, {770, 480});
}

QStringList GamePicker::rowAt(int index) {
    const int first = index - index % pageRows;
    if (const auto page = m_pages.find(first); page != m_pages.end())
        return rowOf(index, page->second[index - first]);
    // A page that is missing meanwhile is asked for again when the rows are refreshed.
    if (!m_job.isRunning()) {
        m_job.start(*QThreadPool::globalInstance(), [this, games = m_games, first](const JobControl&) {
            return [this, first, rows = rowsFrom(*games, first)] {
                m_pages[first] = rows;
                m_table->refreshRows();
            };
        });
    }
    return {QString::number(index + 1), "…"};
}

QStringList GamePicker::rowOf(int index, const Summary& summary) const {
    const QString number = QString::number(index + 1);
    if (!summary.error.isEmpty())
        return {number,       summary.names[0], summary.names[1], tr("Cannot be read"),
                summary.date, summary.cause};
    QString result = summary.outcome.isOver()
                         ? presentationOf(m_presentations, summary.game).resultText(summary.outcome)
                         : tr("Unfinished");
    if (summary.score && summary.outcome.isOver())
        result += QString(" %1–%2").arg((*summary.score)[0]).arg((*summary.score)[1]);
    return {number, summary.names[0], summary.names[1], result, summary.date, summary.event};
}

} // namespace sanban::ui
