#include "ui/diagram/typesetting.h"

#include <QGlyphRun>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace sanban::ui {
namespace {

constexpr qreal lineSpacing = 1.5;
constexpr qreal baseline = 1.12; ///< From the top of a line, in the font's size.

QFont fontOf(const TextStyle& style) {
    QFont font = QGuiApplication::font();
    // The theme names the system's family and then the Japanese ones. Those go first here, so that a line in
    // both scripts is set in one design.
    if (QStringList families = font.families(); families.size() > 1) {
        families.append(families.takeFirst());
        font.setFamilies(families);
    }
    font.setPixelSize(style.size);
    font.setBold(style.isBold);
    // Hinting is for one size, and drawings are scaled.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// An SVG file holds no fonts, so its text is drawn as outlines to look the same everywhere.
bool needsOutlines(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

void paintLine(QPainter& painter, const QTextLine& line) {
    if (!needsOutlines(painter)) {
        painter.setPen(Qt::black);
        return line.draw(&painter, {});
    }
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    for (const QGlyphRun& run : line.glyphRuns()) {
        const QList<quint32> glyphs = run.glyphIndexes();
        const QList<QPointF> places = run.positions();
        for (qsizetype index = 0; index < glyphs.size(); ++index)
            outlines.addPath(run.rawFont().pathForGlyph(glyphs[index]).translated(places[index]));
    }
    painter.fillPath(outlines, Qt::black);
}

} // namespace

std::vector<Drawing> linesOf(const std::vector<TextRun>& runs, qreal width, const TextStyle& style) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (const TextRun& run : runs) {
        if (run.isBold)
            formats.append({static_cast<int>(text.size()), static_cast<int>(run.text.size()), bold});
        text += run.text;
    }
    if (text.isEmpty())
        return {};
    const auto layout = std::make_shared<QTextLayout>(
        text.replace(u'\n', QChar::LineSeparator).replace(u'\t', u' '), fontOf(style));
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    std::vector<Drawing> lines;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, baseline * style.size - line.ascent()});
        lines.push_back(
            {{width, lineSpacing * style.size}, [layout, index = line.lineNumber()](QPainter& painter) {
                 paintLine(painter, layout->lineAt(index));
             }});
    }
    layout->endLayout();
    return lines;
}

Drawing paragraph(const QString& text, qreal width, const TextStyle& style) {
    Collage collage(width);
    for (Drawing& line : linesOf({{text}}, width, style))
        collage.append(std::move(line));
    return collage.drawing();
}

Drawing elidedLine(const QString& text, qreal width, const TextStyle& style) {
    const QFontMetricsF metrics(fontOf(style));
    return paragraph(metrics.elidedText(text.simplified(), Qt::ElideRight, width - 1), width, style);
}

qreal widthOf(const QString& text, const TextStyle& style) {
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text);
}

QString unbreakable(const QString& text) {
    constexpr QChar wordJoiner(0x2060);
    QString joined;
    for (const QChar letter : text) {
        // Japanese may break between any two characters.
        if (!joined.isEmpty() && std::max(letter, joined.back()) > wordJoiner && !letter.isLowSurrogate())
            joined += wordJoiner;
        joined += letter == u' ' ? QChar(QChar::Nbsp) : letter;
    }
    return joined;
}

void paintCentred(QPainter& painter, QPointF centre, const QString& text, const TextStyle& style,
                  const QColor& colour, qreal widest) {
    constexpr qreal capitalHeight = 0.73;
    const QFont font = fontOf(style);
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    const qreal narrowing = width > widest ? widest / width : 1;
    const QPointF origin(-width / 2, capitalHeight * style.size / 2);
    painter.save();
    painter.translate(centre);
    // Beyond a point, text is easier to read smaller than narrower.
    painter.scale(narrowing, std::min(1.0, 1.4 * narrowing));
    if (needsOutlines(painter)) {
        QPainterPath outlines;
        outlines.setFillRule(Qt::WindingFill);
        outlines.addText(origin, font, text);
        painter.fillPath(outlines, colour);
    } else {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(origin, text);
    }
    painter.restore();
}

} // namespace sanban::ui
