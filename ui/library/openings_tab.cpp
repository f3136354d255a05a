#include "ui/library/openings_tab.h"

#include "core/game/replay.h"
#include "core/library/search_text.h"
#include "core/support/words.h"
#include "ui/common/game_table.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/library/record_preview.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace sanban::ui {

OpeningsTab::OpeningsTab(const Presentation& presentation, const OpeningNames& names, Options options)
    : m_presentation(presentation), m_names(names), m_options(std::move(options)), m_search(new QLineEdit),
      m_table(new GameTable), m_preview(new RecordPreview(presentation, *m_table)),
      m_explore(pushButton("exploreOpening", this, [this] { emit explorerWanted(chosen()->moves); })),
      m_play(pushButton("playOpening", this, [this] { emit playWanted(chosen()->moves); })) {
    m_search->setObjectName("openingName");
    m_search->setClearButtonEnabled(true);
    m_search->addAction(iconOf(Icon::Search), QLineEdit::LeadingPosition);
    m_table->setObjectName("openings");
    setPrimary(m_play);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_table, 3);
    middle->addWidget(m_preview, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_explore);
    buttons->addWidget(m_play);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_search);
    column->addLayout(middle, 1);
    column->addLayout(buttons);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &OpeningsTab::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &OpeningsTab::preview);
    connect(m_table, &QTableView::activated, m_play, &QPushButton::click);
    keepTranslated(this, [this] {
        m_search->setPlaceholderText(tr("Opening"));
        m_search->setAccessibleName(tr("Opening"));
        m_table->setAccessibleName(tr("Openings"));
        m_explore->setText(tr("Explore"));
        m_play->setText(tr("Play from here"));
        const int row = m_table->chosenRow().value_or(0);
        refresh();
        m_table->selectRow(row);
    });
}

const NamedOpening* OpeningsTab::chosen() const {
    const auto row = m_table->chosenRow();
    return row ? m_shown[*row] : nullptr;
}

void OpeningsTab::refresh() {
    const SearchText search(m_search->text());
    m_shown.clear();
    for (const NamedOpening& opening : m_names.all()) {
        if (search.matches(folded(wordsOf(opening.name) + ' ' + opening.name.words())))
            m_shown.push_back(&opening);
    }
    m_table->setRows({tr("Opening"), tr("Moves")}, static_cast<int>(m_shown.size()), [this](int row) {
        return QStringList{wordsOf(m_shown[row]->name), QString::fromStdString(m_shown[row]->moves)};
    });
    preview();
}

void OpeningsTab::preview() {
    const NamedOpening* opening = chosen();
    for (QPushButton* button : {m_explore, m_play})
        button->setEnabled(opening != nullptr);
    if (opening == nullptr)
        m_preview->clear();
    else
        m_preview->setRecord(
            recordOfPositionLine(m_presentation.game(), m_options, "startpos moves " + opening->moves),
            wordsOf(opening->name));
}

} // namespace sanban::ui
