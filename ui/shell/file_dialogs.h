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

} // namespace sanban::ui
