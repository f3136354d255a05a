#pragma once

#include "core/record/record_io.h"
#include "ui/common/settings.h"

#include <QFileDialog>

namespace sanban::ui {

/// Puts a file first among the recent ones.
void noteRecentFile(Settings& settings, const QString& path);

QString filterOf(const FormatInfo& format);

// These start in the folder of the most recent file, and delete themselves when they are closed.
QFileDialog* openDialog(QWidget* parent, const Settings& settings, const QString& title);
QFileDialog* saveDialog(QWidget* parent, const Settings& settings, const QString& title,
                        const std::vector<FormatInfo>& formats);

/// Opens a save dialog that proposes `name`. Once it has closed, `chosen` gets a path with one of the
/// formats' extensions, which the person has agreed to replace if it exists.
void askForFileToSave(QWidget* parent, const Settings& settings, const QString& title,
                      const std::vector<FormatInfo>& formats, const QString& name,
                      const std::function<void(const QString&)>& chosen);

} // namespace sanban::ui
