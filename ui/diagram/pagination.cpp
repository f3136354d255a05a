#include "ui/diagram/pagination.h"

#include "ui/diagram/typesetting.h"

#include <utility>

namespace sanban::ui {
namespace {

constexpr qreal margin = 480;
constexpr qreal footHeight = 200;
constexpr qreal gutter = 260;
constexpr qreal figureGap = 110;

} // namespace

Paginator::Paginator(QSizeF paper) : m_paper(paper), m_pages{Collage(paper.width())} {}

qreal Paginator::textWidth() const {
    return m_paper.width() - 2 * margin;
}

qreal Paginator::columnWidth() const {
    return (textWidth() - gutter) / 2;
}

qreal Paginator::columnHeight() const {
    return m_paper.height() - 2 * margin - footHeight;
}

void Paginator::addHeading(Drawing heading) {
    const QPointF place(margin, top());
    m_headingHeight += heading.size.height() + figureGap;
    m_pages.back().place(std::move(heading), place);
}

void Paginator::addParagraph(std::vector<Drawing> lines, qreal gap, bool leadsOn) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        m_held.push_back({std::move(lines[index]), index == 0 ? gap : 0});
        const std::size_t left = lines.size() - 1 - index;
        const bool keepsWithNext = left == 0 ? leadsOn : index == 0 || left == 1;
        constexpr std::size_t mostHeld = 8;
        if (!keepsWithNext || m_held.size() == mostHeld)
            putHeldLines();
    }
}

void Paginator::addFigure(Drawing figure) {
    putHeldLines();
    // Only one figure waits at a time, so that none drifts far from its text.
    if (m_floating)
        nextColumn();
    if (!fits(figureGap + figure.size.height())) {
        m_floating = std::move(figure);
        return;
    }
    put(std::move(figure), figureGap);
    m_followsFigure = true;
}

std::vector<Drawing> Paginator::finish(const QString& title) {
    constexpr int footSize = 80;
    putHeldLines();
    if (m_floating)
        nextColumn();
    std::vector<Drawing> pages;
    for (Collage& page : m_pages) {
        const QPointF foot(margin, m_paper.height() - margin - footSize);
        const QString number = QString("%1 / %2").arg(pages.size() + 1).arg(m_pages.size());
        page.place(elidedLine(title, 0.8 * textWidth(), {footSize}), foot);
        page.place(paragraph(number, textWidth(), {footSize, false, Qt::AlignRight}), foot);
        pages.push_back(page.drawing(m_paper.height()));
    }
    return pages;
}

qreal Paginator::top() const {
    return margin + (m_pages.size() == 1 ? m_headingHeight : 0);
}

bool Paginator::fits(qreal height) const {
    return top() + m_filled + height <= margin + columnHeight();
}

void Paginator::put(Drawing drawing, qreal gap) {
    if (m_filled > 0)
        m_filled += std::exchange(m_followsFigure, false) ? figureGap : gap;
    m_followsFigure = false;
    const QPointF place(margin + m_column * (columnWidth() + gutter), top() + m_filled);
    m_filled += drawing.size.height();
    m_pages.back().place(std::move(drawing), place);
}

void Paginator::putHeldLines() {
    qreal height = m_followsFigure ? figureGap : 0;
    for (const Line& line : m_held)
        height += line.gap + line.drawing.size.height();
    if (!m_held.empty() && !fits(height))
        nextColumn();
    for (Line& line : std::exchange(m_held, {}))
        put(std::move(line.drawing), line.gap);
}

void Paginator::nextColumn() {
    m_filled = 0;
    m_column = 1 - m_column;
    if (m_column == 0)
        m_pages.emplace_back(m_paper.width());
    if (!m_floating)
        return;
    // A long heading may leave no room for it on the first page.
    if (m_column == 1 && !fits(m_floating->size.height()))
        return nextColumn();
    put(*std::exchange(m_floating, {}), 0);
    m_followsFigure = true;
}

} // namespace sanban::ui
