#include "ui/shell/engines_dialog.h"

#include "ui/common/widgets.h"
#include "ui/play/setup.h"
#include "ui/shell/engine_options_table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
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
    explanation->setText(tr("An engine that you add can be chosen as a player. Most can also analyse."));
    m_list->setAccessibleName(windowTitle());
    m_list->setMaximumWidth(180);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const EngineProfile& profile : m_profiles)
        m_list->addItem(profile.name);
    connect(m_list, &QListWidget::currentRowChanged, this, &EnginesDialog::showChosen);

    connect(&m_trial, &BackgroundJob::failed, this, [this](const QString& message) {
        endTest();
        m_fault->setText(message);
    });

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
    grid->addWidget(scrollingArea(m_form), 1, 2);
    grid->addWidget(m_fault, 2, 0, 1, 3);
    grid->addWidget(adding, 3, 0);
    grid->addWidget(removing, 3, 1);
    grid->addWidget(buttons, 3, 2);
    grid->setColumnStretch(2, 1);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    grid->setRowStretch(1, 1);
    resizeToFitScreen(*this, {720, 520});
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
    m_protocol->setAccessibleName(tr("Protocol"));
    for (const auto& presentation : presentations) {
        for (const Protocol& protocol : presentation->protocols()) {
            m_protocols.push_back(protocol);
            m_protocol->addItem(presentation->title() + " · " + protocol.name,
                                QString::fromUtf8(protocol.id));
        }
    }
    connect(m_protocol, &QComboBox::currentIndexChanged, this, &EnginesDialog::keepEdits);
    QPushButton* browsing = pushButton("browse", this, [this] { browse(); });
    browsing->setText(tr("Browse…"));
    auto* program = new QHBoxLayout;
    program->addWidget(m_program, 1);
    program->addWidget(browsing);
    m_test = pushButton("test", this, [this] { test(); });
    auto* protocol = new QHBoxLayout;
    protocol->addWidget(m_protocol, 1);
    protocol->addWidget(m_test);
    m_verdict = quietLabel("verdict");

    constexpr double mostSeconds = 3600;
    m_seconds = new QDoubleSpinBox;
    m_seconds->setObjectName("seconds");
    m_seconds->setDecimals(1);
    m_seconds->setRange(0.1, mostSeconds);
    m_seconds->setSuffix(tr(" s"));
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        if (const int row = m_list->currentRow(); !m_isShowing && row >= 0)
            m_profiles[row].moveTime = std::chrono::milliseconds(qRound(1000 * seconds));
    });
    m_options = new EngineOptionsTable;
    connect(m_options, &EngineOptionsTable::edited, this, &EnginesDialog::keepEdits);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Program"), program);
    form->addRow(tr("Arguments"), m_arguments);
    form->addRow(tr("Protocol"), protocol);
    form->addRow(QString(), m_verdict);
    form->addRow(tr("Time for a move"), m_seconds);
    form->addRow(tr("Options"), m_options);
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

/// Starts a test, or stops the one that is running.
void EnginesDialog::test() {
    const bool wasRunning = m_trial.isRunning();
    endTest();
    const EngineProfile profile = m_profiles[m_list->currentRow()];
    m_fault->setText(programFaultOf(profile));
    if (wasRunning || !m_fault->text().isEmpty())
        return;
    m_test->setText(tr("Stop"));
    m_verdict->setText(tr("Testing…"));
    m_trial.start(
        *QThreadPool::globalInstance(), [this, protocols = m_protocols, profile](const JobControl& control) {
            return [this, trial = tryEngine(protocols, profile, control.stop)] { showTrial(trial); };
        });
}

void EnginesDialog::showTrial(const EngineTrial& trial) {
    EngineProfile& profile = m_profiles[m_list->currentRow()];
    constexpr int longestName = 40;
    const QString name = trial.identity.name.simplified().left(longestName);
    profile.protocol = trial.protocol;
    profile.canAnalyse = trial.identity.analyses;
    if (!name.isEmpty() && (profile.name.isEmpty() || profile.name == tr("New engine")))
        profile.name = name;
    m_knownOptions[profile.program] = trial.identity.options;
    m_list->currentItem()->setText(profile.name);
    showChosen();
    m_verdict->setText(
        (trial.identity.analyses ? tr("%1 speaks %2. It can play and analyse.")
                                 : tr("%1 speaks %2. It can play, but not analyse."))
            .arg(name.isEmpty() ? profile.name : name,
                 QString::fromUtf8(findProtocol(m_protocols, trial.protocol.toStdString())->name)));
}

void EnginesDialog::endTest() {
    m_trial.cancel();
    m_test->setText(tr("Test"));
    m_verdict->setText(tr("Test starts the program and finds its protocol and options."));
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
    m_seconds->setValue(profile.moveTime.count() > 0 ? std::chrono::duration<double>(profile.moveTime).count()
                                                     : 1);
    m_options->showOptions(profile.options, m_knownOptions.value(profile.program));
    endTest();
    m_fault->clear();
}

void EnginesDialog::keepEdits() {
    const int row = m_list->currentRow();
    if (m_isShowing || row < 0)
        return;
    EngineProfile& profile = m_profiles[row];
    const EngineProfile before = profile;
    profile.name = m_name->text().simplified();
    profile.protocol = m_protocol->currentData().toString();
    profile.program = m_program->text().trimmed();
    profile.arguments = m_arguments->text();
    profile.options = m_options->options();
    // What a test finds holds only for the program that it was run on.
    if (profile.protocol != before.protocol || profile.program != before.program ||
        profile.arguments != before.arguments) {
        profile.canAnalyse.reset();
        endTest();
    }
    m_list->item(row)->setText(profile.name);
    m_fault->clear();
}

QString EnginesDialog::faultOf(const EngineProfile& profile) const {
    if (profile.name.isEmpty() || std::ranges::count(m_profiles, profile.name, &EngineProfile::name) > 1)
        return tr("Each engine needs a name of its own.");
    if (std::ranges::any_of(profile.options, &QString::isEmpty, &EngineOption::name))
        return tr("Each option needs a name.");
    return programFaultOf(profile);
}

QString EnginesDialog::programFaultOf(const EngineProfile& profile) {
    const QFileInfo file(profile.program);
    if (file.isAbsolute() ? !file.isFile() || !file.isExecutable()
                          : QStandardPaths::findExecutable(profile.program).isEmpty())
        return tr("There is no program at \"%1\".").arg(profile.program);
    return {};
}

} // namespace sanban::ui
