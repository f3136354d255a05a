#include "ui/shell/file_dialogs.h"

#include "ui/common/widgets.h"

#include <QStandardPaths>
#include <QTimer>

namespace sanban::ui {
namespace {

struct FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)
};

} // namespace

void noteRecentFile(Settings& settings, const QString& path) {
    constexpr int mostRecentFiles = 10;
    QStringList files = settings.get(setting::recentFiles);
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    settings.set(setting::recentFiles, files.mid(0, mostRecentFiles));
}

QString filterOf(const FormatInfo& format) {
    return format.name + " (*." + format.extensions.join(" *.") + ')';
}

QFileDialog* openDialog(QWidget* parent, const Settings& settings, const QString& title) {
    const QStringList recent = settings.get(setting::recentFiles);
    const QString folder = recent.isEmpty()
                               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                               : QFileInfo(recent.first()).path();
    auto* dialog = new QFileDialog(parent, title, QDir(folder).exists() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QFileDialog* saveDialog(QWidget* parent, const Settings& settings, const QString& title,
                        const std::vector<FormatInfo>& formats) {
    QFileDialog* dialog = openDialog(parent, settings, title);
    QStringList filters;
    for (const FormatInfo& format : formats)
        filters += filterOf(format);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(formats.front().extensions.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        if (filters.contains(filter))
            dialog->setDefaultSuffix(formats[filters.indexOf(filter)].extensions.first());
    });
    return dialog;
}

void askForFileToSave(QWidget* parent, const Settings& settings, const QString& title,
                      const std::vector<FormatInfo>& formats, const QString& name,
                      const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = saveDialog(parent, settings, title, formats);
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& selected) {
        // The dialog adds no extension to a name with a dot in it, such as a date.
        const QString suffix = QFileInfo(selected).suffix().toLower();
        const bool isKnown = std::ranges::any_of(
            formats, [&](const FormatInfo& format) { return format.extensions.contains(suffix); });
        const QString path = isKnown ? selected : selected + '.' + dialog->defaultSuffix();
        // After the dialog has closed, as another may follow.
        QTimer::singleShot(0, parent, [=] {
            if (path == selected || !QFile::exists(path))
                return chosen(path);
            confirm(parent, FileText::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    FileText::tr("Replace"), [=] { chosen(path); });
        });
    });
    dialog->open();
}

} // namespace sanban::ui
