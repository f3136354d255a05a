#include "ui/library/repertoires_tab.h"

#include "core/game/replay.h"
#include "ui/common/game_table.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/library/record_preview.h"

#include <QBoxLayout>

namespace sanban::ui {

RepertoiresTab::RepertoiresTab(const Presentation& presentation)
    : m_presentation(presentation), m_table(new GameTable),
      m_preview(new RecordPreview(presentation, *m_table)), m_help(quietLabel("repertoireHelp")),
      m_new(pushButton("newRepertoire", this, [this] { emit newWanted(); })) {
    m_table->setObjectName("repertoires");
    m_new->setIcon(iconOf(Icon::Plus));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_new);
    buttons->addStretch();
    for (const auto& [use, name] : {std::pair{Use::Remove, "removeRepertoire"},
                                    {Use::Edit, "editRepertoire"},
                                    {Use::Play, "playRepertoire"},
                                    {Use::Drill, "drill"}}) {
        m_buttons[use] = pushButton(name, this, [this, use = use] {
            if (const auto row = m_table->chosenRow())
                emit chosen(use, m_repertoires[*row]);
        });
        buttons->addWidget(m_buttons[use]);
    }
    setPrimary(m_buttons[Use::Drill]);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_table, 3);
    middle->addWidget(m_preview, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_help);
    column->addLayout(middle, 1);
    column->addLayout(buttons);
    setFocusProxy(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RepertoiresTab::preview);
    connect(m_table, &QTableView::activated, m_buttons[Use::Drill], &QPushButton::click);
    keepTranslated(this, [this] {
        m_help->setText(
            tr("A repertoire is a tree of the moves that you have prepared for one side. Build one on "
               "the study board, or open any record there, and choose “Keep as a repertoire” in the "
               "explorer."));
        m_table->setAccessibleName(tr("Repertoires"));
        m_new->setText(tr("New"));
        m_buttons[Use::Remove]->setText(tr("Remove"));
        m_buttons[Use::Edit]->setText(tr("Edit"));
        m_buttons[Use::Play]->setText(tr("Play a game"));
        m_buttons[Use::Play]->setToolTip(tr("The computer follows the repertoire for as long as it can."));
        m_buttons[Use::Drill]->setText(tr("Drill"));
        refresh();
    });
}

void RepertoiresTab::setRepertoires(std::vector<StoredRepertoire> repertoires,
                                    const std::vector<Attempt>& attempts) {
    m_repertoires = std::move(repertoires);
    m_schedules.clear();
    for (const StoredRepertoire& stored : m_repertoires)
        m_schedules.emplace_back(*stored.repertoire, attempts, QDateTime::currentDateTimeUtc());
    refresh();
}

void RepertoiresTab::refresh() {
    const auto count = static_cast<int>(m_repertoires.size());
    const int chosen = std::min(m_table->chosenRow().value_or(0), count - 1);
    m_table->setRows(
        {tr("Name"), tr("Side"), tr("Lines"), tr("Due"), tr("Not tried")}, count, [this](int row) {
            const Repertoire& repertoire = *m_repertoires[row].repertoire;
            return QStringList{m_repertoires[row].name, m_presentation.sideName(repertoire.side()),
                               QString::number(repertoire.lines().size()),
                               QString::number(m_schedules[row].due),
                               QString::number(m_schedules[row].fresh)};
        });
    m_table->selectRow(chosen);
    preview();
}

void RepertoiresTab::preview() {
    const auto row = m_table->chosenRow();
    for (const auto& [use, button] : m_buttons)
        button->setEnabled(row && (use != Use::Drill || m_schedules[*row].next));
    if (!row) {
        m_preview->clear();
        return;
    }
    const Record& record = m_repertoires[*row].repertoire->record();
    m_preview->setRecord(recordUpTo(record, record.tree.head()), m_repertoires[*row].name);
}

} // namespace sanban::ui
