#include "ui/shell/engines_dialog.h"

#include "ui/common/widgets.h"
#include "ui/play/setup.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace sanban::ui {

EnginesDialog::EnginesDialog(const Presentations& presentations, Settings& settings, QWidget* parent)
    : QDialog(parent), m_settings(settings),
      m_profiles(EngineProfile::listOf(settings.get(setting::engines))), m_list(new QListWidget),
      m_fault(headingLabel(1, "fault")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Other engines"));
    m_form = createForm(presentations);
    QLabel* explanation = quietLabel();
    explanation->setText(
        tr("An engine that you add can be chosen as a player. With NBoard or USI it can also analyse."));
    m_list->setAccessibleName(windowTitle());
    m_list->setMaximumWidth(180);
    for (const EngineProfile& profile : m_profiles)
        m_list->addItem(profile.name);
    connect(m_list, &QListWidget::currentRowChanged, this, &EnginesDialog::showChosen);

    QPushButton* adding = pushButton("add", this, [this] { add(); });
    adding->setText(tr("Add"));
    QPushButton* removing = pushButton("remove", this, [this] { remove(); });
    removing->setText(tr("Remove"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &EnginesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(explanation, 0, 0, 1, 3);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(m_form, 1, 2);
    grid->addWidget(m_fault, 2, 0, 1, 3);
    grid->addWidget(adding, 3, 0);
    grid->addWidget(removing, 3, 1);
    grid->addWidget(buttons, 3, 2);
    grid->setColumnStretch(2, 1);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    resize(640, 320);
    m_list->setCurrentRow(0);
    showChosen();
}

QWidget* EnginesDialog::createForm(const Presentations& presentations) {
    const auto field = [this](const char* name) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        connect(edit, &QLineEdit::textChanged, this, &EnginesDialog::keepEdits);
        return edit;
    };
    m_name = field("name");
    m_program = field("program");
    m_program->setAccessibleName(tr("Program"));
    m_arguments = field("arguments");
    m_protocol = new QComboBox;
    m_protocol->setObjectName("protocol");
    for (const auto& presentation : presentations) {
        for (const Protocol& protocol : presentation->protocols())
            m_protocol->addItem(presentation->title() + " · " + protocol.name,
                                QString::fromUtf8(protocol.id));
    }
    connect(m_protocol, &QComboBox::currentIndexChanged, this, &EnginesDialog::keepEdits);
    QPushButton* browsing = pushButton("browse", this, [this] { browse(); });
    browsing->setText(tr("Browse…"));
    auto* program = new QHBoxLayout;
    program->addWidget(m_program, 1);
    program->addWidget(browsing);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Protocol"), m_protocol);
    form->addRow(tr("Program"), program);
    form->addRow(tr("Arguments"), m_arguments);
    return widget;
}

void EnginesDialog::accept() {
    for (int row = 0; row < m_profiles.size(); ++row) {
        if (const QString fault = faultOf(m_profiles[row]); !fault.isEmpty()) {
            m_list->setCurrentRow(row);
            m_fault->setText(fault);
            return;
        }
    }
    m_settings.set(setting::engines, EngineProfile::textOf(m_profiles));
    QDialog::accept();
}

void EnginesDialog::add() {
    m_profiles.push_back({tr("New engine"), m_protocol->itemData(0).toString()});
    m_list->addItem(m_profiles.back().name);
    m_list->setCurrentRow(m_list->count() - 1);
    m_name->setFocus();
    m_name->selectAll();
}

void EnginesDialog::remove() {
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    delete m_list->takeItem(row);
    m_profiles.erase(m_profiles.begin() + row);
    showChosen();
}

void EnginesDialog::browse() {
    auto* dialog = new QFileDialog(this, tr("Program"), QFileInfo(m_program->text()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { m_program->setText(QDir::toNativeSeparators(file)); });
    dialog->open();
}

void EnginesDialog::showChosen() {
    const QScopedValueRollback showing(m_isShowing, true);
    const int row = m_list->currentRow();
    const EngineProfile profile = row < 0 ? EngineProfile() : m_profiles[row];
    m_form->setEnabled(row >= 0);
    m_name->setText(profile.name);
    m_protocol->setCurrentIndex(m_protocol->findData(profile.protocol));
    m_program->setText(profile.program);
    m_arguments->setText(profile.arguments);
    m_fault->clear();
}

void EnginesDialog::keepEdits() {
    const int row = m_list->currentRow();
    if (m_isShowing || row < 0)
        return;
    m_profiles[row] = {m_name->text().simplified(), m_protocol->currentData().toString(),
                       m_program->text().trimmed(), m_arguments->text()};
    m_list->item(row)->setText(m_profiles[row].name);
    m_fault->clear();
}

QString EnginesDialog::faultOf(const EngineProfile& profile) const {
    if (profile.name.isEmpty() || std::ranges::count(m_profiles, profile.name, &EngineProfile::name) > 1)
        return tr("Each engine needs a name of its own.");
    const QFileInfo file(profile.program);
    if (file.isAbsolute() ? !file.isFile() || !file.isExecutable()
                          : QStandardPaths::findExecutable(profile.program).isEmpty())
        return tr("There is no program at \"%1\".").arg(profile.program);
    return {};
}

} // namespace sanban::ui
