#include "ui/library/repertoire_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sanban::ui {

RepertoireDialog::RepertoireDialog(const Presentation& presentation, Side side, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit), m_side(new QComboBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New repertoire"));
    m_name->setObjectName("name");
    m_name->setMaxLength(80);
    m_name->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 30);
    m_side->setObjectName("side");
    for (const Side each : bothSides)
        m_side->addItem(presentation.sideName(each));
    m_side->setCurrentIndex(indexOf(side));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    connect(m_name, &QLineEdit::textChanged, this, [this, ok] { ok->setEnabled(!name().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("The side that you play"), m_side);
    form->addRow(buttons);
}

QString RepertoireDialog::name() const {
    return m_name->text().simplified();
}

Side RepertoireDialog::side() const {
    return bothSides[m_side->currentIndex()];
}

} // namespace sanban::ui
