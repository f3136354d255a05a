#pragma once

#include <QByteArray>
#include <QPageSize>

#include <functional>
#include <memory>

class QPagedPaintDevice;
class QPainter;
class QWidget;

namespace sanban::ui {

/// What needs Qt SVG or Qt Print Support. It lives in a plugin, so that starting Sanban loads neither.
struct PrintModule {
    using Printer = std::shared_ptr<QPagedPaintDevice>;

    /// An SVG file of that size in points, which are also the units that `paint` gets.
    QByteArray (*svgOf)(QSize size, const QString& title, const std::function<void(QPainter&)>& paint);
    /// Opens the system's print dialog. If it is accepted, `chosen` gets a printer that any one thread may
    /// use.
    void (*askForPrinter)(QWidget* parent, const QString& title, const QPageSize& paper,
                          const std::function<void(Printer)>& chosen);
};

/// Loads the plugin at the first call, on any thread. Throws RecordError if that fails.
const PrintModule& printModule();

} // namespace sanban::ui
