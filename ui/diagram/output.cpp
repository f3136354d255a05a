#include "ui/diagram/output.h"

#include "core/record/files.h"
#include "ui/diagram/annotated_game.h"
#include "ui/diagram/print_module.h"
#include "ui/diagram/sheet.h"
#include "ui/diagram/wording.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace sanban::ui {
namespace {

constexpr qreal unitsPerInch = 72 * unitsPerPoint;

/// Leaves the painter as it found it.
void paintScaled(QPainter& painter, const Drawing& page, qreal factor) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    page.scaled(factor).paint(painter);
    painter.restore();
}

void paintPages(const std::vector<Drawing>& pages, QPagedPaintDevice& device, const Monitor& monitor) {
    const auto refusal = [] { return RecordError(DiagramText::tr("The printer did not take the pages.")); };
    QPainter painter;
    if (!painter.begin(&device))
        throw refusal();
    for (std::size_t index = 0; index < pages.size(); ++index) {
        monitor.report(1.0 * index / pages.size());
        if (index > 0 && !device.newPage())
            throw refusal();
        paintScaled(painter, pages[index], device.logicalDpiX() / unitsPerInch);
    }
    if (!painter.end())
        throw refusal();
}

QByteArray pngOf(const Drawing& page) {
    QBuffer buffer;
    imageOf(page).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(const Drawing& page, const QString& title) {
    const QSize points = (page.size / unitsPerPoint).toSize();
    return printModule().svgOf(points, title, [&](QPainter& painter) {
        painter.fillRect(QRect({}, points), Qt::white);
        paintScaled(painter, page, 1 / unitsPerPoint);
    });
}

/// The paper is as large as the pages, so that one diagram can be placed in a document as it is.
QByteArray pdfOf(const std::vector<Drawing>& pages, const QString& title, const Monitor& monitor) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Sanban");
    writer.setPageSize(
        QPageSize(pages.front().size / unitsPerPoint, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintPages(pages, writer, monitor);
    return buffer.data();
}

/// One diagram at the top of a page, enlarged as far as is pleasant to read.
Drawing onPaper(const Drawing& sheet, QSizeF paper) {
    constexpr qreal margin = 480;
    const qreal factor = std::min({1.35, (paper.width() - 2 * margin) / sheet.size.width(),
                                   (paper.height() - 2 * margin) / sheet.size.height()});
    Collage page(paper.width());
    page.place(sheet.scaled(factor), {(paper.width() - factor * sheet.size.width()) / 2, margin});
    return page.drawing(paper.height());
}

} // namespace

std::vector<Drawing> pagesOf(const DiagramRequest& request, const Monitor& monitor) {
    return request.options.isWholeGame ? annotatedGame(request, monitor) : std::vector{diagramSheet(request)};
}

QImage imageOf(const Drawing& page, int width) {
    constexpr qreal inchesPerMetre = 1000 / 25.4;
    const qreal factor = width / page.size.width();
    QImage image((page.size * factor).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw RecordError(DiagramText::tr("The picture is too large."));
    // Text on a picture with transparency gets no coloured fringes, which suit only one screen.
    image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintScaled(painter, page, factor);
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(factor * unitsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

std::vector<FormatInfo> diagramFormats(const DiagramOptions& options) {
    const FormatInfo pdf{DiagramText::tr("PDF document"), {"pdf"}};
    if (options.isWholeGame)
        return {pdf};
    return {{DiagramText::tr("PNG image"), {"png"}}, {DiagramText::tr("SVG drawing"), {"svg"}}, pdf};
}

void writeDiagram(const DiagramRequest& request, const QString& path, const Monitor& monitor) {
    const QString extension = QFileInfo(path).suffix().toLower();
    QStringList known;
    for (const FormatInfo& format : diagramFormats(request.options))
        known << u'.' + format.extensions.front();
    if (!known.contains(u'.' + extension))
        throw RecordError(DiagramText::tr("This can be saved only as %1.").arg(known.join(", ")))
            .at(QDir::toNativeSeparators(path));
    const std::vector<Drawing> pages = pagesOf(request, monitor.stage(0, 0.3));
    const QString title = documentTitle(request);
    const QByteArray bytes = extension == "png"   ? pngOf(pages.front())
                             : extension == "svg" ? svgOf(pages.front(), title)
                                                  : pdfOf(pages, title, monitor.stage(0.3, 1));
    monitor.report(1);
    inFile(path, [&] { writeBytes(path, bytes); });
}

void printDiagram(DiagramRequest request, QPagedPaintDevice& printer, const Monitor& monitor) {
    const QSizeF paper = printer.pageLayout().fullRect(QPageLayout::Point).size();
    request.options.paper = QPageSize(paper, QPageSize::Point, {}, QPageSize::ExactMatch);
    const std::vector<Drawing> pages = pagesOf(request, monitor.stage(0, 0.3));
    const QPageRanges ranges = printer.pageRanges();
    std::vector<Drawing> wanted;
    for (int index = 0; index < pages.size(); ++index) {
        if (ranges.isEmpty() || ranges.contains(index + 1))
            wanted.push_back(request.options.isWholeGame ? pages[index]
                                                         : onPaper(pages[index], paper * unitsPerPoint));
    }
    if (wanted.empty())
        throw RecordError(
            DiagramText::tr("Nothing was printed: the last page is page %1.").arg(pages.size()));
    paintPages(wanted, printer, monitor.stage(0.3, 1));
}

QPageSize usualPaper() {
    const bool isAmerican = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return QPageSize(isAmerican ? QPageSize::Letter : QPageSize::A4);
}

} // namespace sanban::ui
