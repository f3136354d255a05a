#include "ui/diagram/print_module.h"

#include <QBuffer>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QSvgGenerator>

namespace sanban::ui {
namespace {

QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint) {
    constexpr int pointsPerInch = 72;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pointsPerInch);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    // Qt 6.4 writes the title as it is given, and later versions escape it. Without these it suits both.
    generator.setTitle(QString(title).replace(u'&', u'＆').replace(u'<', u'＜').replace(u'>', u'＞'));
    generator.setDescription("Sanban");
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

void askForPrinter(QWidget* parent, const QString& title, const QPageSize& paper,
                   const std::function<void(PrintModule::Printer)>& chosen) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(title);
    printer->setCreator("Sanban");
    printer->setPageSize(paper);
    // The pages have margins of their own.
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::finished, parent, [printer, chosen](int result) {
        if (result == QDialog::Accepted)
            chosen(printer);
    });
    dialog->open();
}

} // namespace
} // namespace sanban::ui

extern "C" Q_DECL_EXPORT const sanban::ui::PrintModule* sanbanPrintModule() {
    static constexpr sanban::ui::PrintModule functions{sanban::ui::svgOf, sanban::ui::askForPrinter};
    return &functions;
}
