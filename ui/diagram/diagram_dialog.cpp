#include "ui/diagram/diagram_dialog.h"

#include "ui/common/widgets.h"
#include "ui/diagram/output.h"
#include "ui/diagram/print_module.h"
#include "ui/diagram/wording.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace sanban::ui {

DiagramDialog::DiagramDialog(DiagramRequest request, const Line& line, Settings& settings,
                             FileAsker askForFile, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_askForFile(std::move(askForFile)),
      m_preview(new DiagramPreview), m_status(plainLabel("diagramStatus")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Diagram"));
    // A record opens at its start, where an empty board is seldom what is wanted.
    const int moveCount = line.entries.back().moveNumber;
    const int shownMove = line.entries[line.indexOf(m_request.record->current)].moveNumber;
    const bool isBareStart = m_request.record->current == GameTree::root && m_request.record->start.empty();
    m_form = new DiagramForm(settings, m_request.options.isWholeGame, isBareStart ? moveCount : shownMove,
                             moveCount);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        QPushButton* button = pushButton(name, this, run);
        button->setText(text);
        buttons->addWidget(button);
        return button;
    };
    m_copy = addButton("copyDiagram", tr("Copy"), [this] { copy(); });
    m_save = addButton("saveDiagram", tr("Save…"), [this] {
        m_askForFile(this, diagramFormats(m_request.options), [this](const QString& path) { save(path); });
    });
    m_print = addButton("printDiagram", tr("Print…"), [this] { askToPrint(); });
    addButton("closeDiagram", tr("Close"), [this] { reject(); });
    QPushButton* usual = m_request.options.isWholeGame ? m_print : m_save;
    usual->setDefault(true);
    setPrimary(usual);

    QScrollArea* fields = scrollingArea(m_form);
    fields->setFixedWidth(m_form->sizeHint().width() + 24);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(m_preview, 1);
    row->addWidget(fields);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(buttons);
    resizeToFitScreen(*this, {1040, 900});

    connect(m_form, &DiagramForm::changed, this, [this] {
        if (!isBusy())
            m_status->clear();
        followForm();
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_closesWhenDone = false;
        finish(message);
    });
    followForm();
}

void DiagramDialog::done(int result) {
    if (isBusy() && !std::exchange(m_closesWhenDone, true))
        return;
    m_job.cancel();
    QDialog::done(result);
}

void DiagramDialog::followForm() {
    m_request.options = m_form->options();
    m_preview->showRequest(m_request);
    m_copy->setVisible(!m_request.options.isWholeGame);
}

void DiagramDialog::save(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    start(tr("Saving %1…").arg(name), [=, this, request = m_request](const JobControl& job) {
        writeDiagram(request, path, {&job.stop});
        return [=, this] { finish(tr("Saved %1.").arg(name)); };
    });
}

void DiagramDialog::copy() {
    start(tr("Copying…"), [this, request = m_request](const JobControl&) {
        return [this, image = imageOf(pagesOf(request).front())] {
            QGuiApplication::clipboard()->setImage(image);
            finish(tr("Copied. Paste it into another program."));
        };
    });
}

void DiagramDialog::askToPrint() {
    const auto print = [this](const PrintModule::Printer& printer) {
        start(tr("Printing…"), [this, printer, request = m_request](const JobControl& job) {
            printDiagram(request, *printer, {&job.stop});
            return [this] { finish(tr("Sent to the printer.")); };
        });
    };
    // Loading the plugin reads many libraries from the disk, so that too is done in the background.
    start({}, [this, print](const JobControl&) {
        return [this, print, ask = printModule().askForPrinter] {
            if (!m_closesWhenDone)
                ask(this, documentTitle(m_request), m_request.options.paper, print);
            finish({});
        };
    });
}

void DiagramDialog::start(const QString& activity, BackgroundJob::Work work) {
    m_status->setText(activity);
    for (QPushButton* button : {m_save, m_copy, m_print})
        button->setEnabled(false);
    m_job.start(m_thread, std::move(work));
}

void DiagramDialog::finish(const QString& news) {
    m_status->setText(news);
    for (QPushButton* button : {m_save, m_copy, m_print})
        button->setEnabled(true);
    if (m_closesWhenDone)
        reject();
}

} // namespace sanban::ui
