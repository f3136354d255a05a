#pragma once

#include "core/record/record_io.h"
#include "ui/diagram/diagram_request.h"
#include "ui/diagram/drawing.h"

#include <QImage>

class QPagedPaintDevice;

/// The ways in which a diagram leaves the program. All are safe on any thread, and throw RecordError.
namespace sanban::ui {

/// The one diagram, or the pages of the whole game.
std::vector<Drawing> pagesOf(const DiagramRequest& request, const Monitor& monitor = {});

/// On white, and that many pixels wide. By default it is sharp enough to print, at over 400 dots an inch.
QImage imageOf(const Drawing& page, int width = 2000);

/// The kinds of file that suit the options. Only PDF has pages.
std::vector<FormatInfo> diagramFormats(const DiagramOptions& options);
/// Atomic, and in the format of the extension.
void writeDiagram(const DiagramRequest& request, const QString& path, const Monitor& monitor = {});

/// On the printer's own paper, and only the pages that it was asked for.
void printDiagram(DiagramRequest request, QPagedPaintDevice& printer, const Monitor& monitor = {});

/// Letter where the system measures as the United States does, and A4 elsewhere.
QPageSize usualPaper();

} // namespace sanban::ui
