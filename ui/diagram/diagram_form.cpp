#include "ui/diagram/diagram_form.h"

#include "ui/diagram/output.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace sanban::ui {

DiagramForm::DiagramForm(Settings& settings, bool isWholeGame, int shownMove, int moveCount)
    : m_settings(settings), m_wholeGame(new QRadioButton(tr("The whole game, with comments"))),
      m_caption(new QLineEdit), m_paper(new QComboBox) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    auto* oneDiagram = new QRadioButton(tr("One diagram"));
    oneDiagram->setObjectName("oneDiagram");
    m_wholeGame->setObjectName("wholeGame");
    column->addWidget(oneDiagram);
    column->addWidget(m_wholeGame);
    (isWholeGame ? m_wholeGame : oneDiagram)->setChecked(true);
    column->addSpacing(6);

    m_caption->setObjectName("caption");
    m_caption->setPlaceholderText(tr("Caption"));
    m_caption->setAccessibleName(tr("Caption"));
    column->addWidget(m_caption);
    m_range = makeRange(shownMove, moveCount);
    column->addWidget(m_range);

    const Setting<QString> paper{"diagram/paper", usualPaper().key()};
    m_paper->setObjectName("paper");
    m_paper->setAccessibleName(tr("Paper"));
    for (const auto id : {QPageSize::A4, QPageSize::JisB5, QPageSize::Letter}) {
        m_paper->addItem(tr("Paper: %1").arg(id == QPageSize::Letter ? tr("Letter") : QPageSize::key(id)),
                         id);
        if (QPageSize::key(id) == settings.get(paper))
            m_paper->setCurrentIndex(m_paper->count() - 1);
    }
    column->addWidget(m_paper);
    column->addSpacing(6);

    m_numbers = addSwitch(*column, "numbers", tr("Number the moves"));
    m_variations = addSwitch(*column, "variations", tr("Variations"));
    m_marks = addSwitch(*column, "marks", tr("Marks on the board"));
    m_names = addSwitch(*column, "names", tr("Names and result"));
    m_colour = addSwitch(*column, "colour", tr("In colour"));
    column->addStretch();

    connect(m_wholeGame, &QRadioButton::toggled, this, &DiagramForm::changed);
    connect(m_caption, &QLineEdit::textChanged, this, &DiagramForm::changed);
    connect(m_paper, &QComboBox::currentIndexChanged, this, [this, paper] {
        m_settings.set(paper, options().paper.key());
        emit changed();
    });
    connect(this, &DiagramForm::changed, this, &DiagramForm::showFieldsThatApply);
    showFieldsThatApply();
}

DiagramOptions DiagramForm::options() const {
    return {.isWholeGame = m_wholeGame->isChecked(),
            .firstMove = m_firstMove->value(),
            .lastMove = m_lastMove->value(),
            .showsNumbers = m_numbers->isChecked(),
            .showsNames = m_names->isChecked(),
            .showsMarks = m_marks->isChecked(),
            .showsVariations = m_variations->isChecked(),
            .isInColour = m_colour->isChecked(),
            .caption = m_caption->text(),
            .paper = QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()))};
}

QCheckBox* DiagramForm::addSwitch(QBoxLayout& column, const char* name, const QString& text) {
    const Setting<bool> setting{QString("diagram/") + name, true};
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(m_settings.get(setting));
    connect(box, &QCheckBox::toggled, this, [this, setting](bool isOn) {
        m_settings.set(setting, isOn);
        emit changed();
    });
    column.addWidget(box);
    return box;
}

QWidget* DiagramForm::makeRange(int shownMove, int moveCount) {
    auto* range = new QWidget;
    auto* form = new QFormLayout(range);
    form->setContentsMargins(0, 0, 0, 0);
    const auto addField = [&](const char* name, const QString& label, int least, int value) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(least, std::max(least, moveCount));
        field->setValue(value);
        connect(field, &QSpinBox::valueChanged, this, &DiagramForm::changed);
        form->addRow(label, field);
        return field;
    };
    m_firstMove = addField("firstMove", tr("From move"), 1, 1);
    m_lastMove = addField("lastMove", tr("To move"), 0, shownMove);
    return range;
}

void DiagramForm::showFieldsThatApply() {
    const bool isWholeGame = m_wholeGame->isChecked();
    m_range->setVisible(!isWholeGame);
    m_numbers->setVisible(!isWholeGame);
    m_paper->setVisible(isWholeGame);
    m_variations->setVisible(isWholeGame);
    m_firstMove->setEnabled(m_numbers->isChecked());
}

} // namespace sanban::ui
