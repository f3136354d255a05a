#include "ui/shell/file_dialogs.h"

#include <QStandardPaths>

namespace sanban::ui {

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

} // namespace sanban::ui
