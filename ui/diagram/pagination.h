#pragma once

#include "ui/diagram/drawing.h"

#include <QString>

#include <optional>

namespace sanban::ui {

/// Flows text and figures into pages of two columns, below a heading on the first page.
class Paginator {
public:
    explicit Paginator(QSizeF paper);

    /// Between the margins.
    qreal textWidth() const;
    qreal columnWidth() const;
    qreal columnHeight() const;
    int pageCount() const { return static_cast<int>(m_pages.size()); }

    /// Adds to the first page's heading, which spans both columns. Call it before anything is added to them.
    void addHeading(Drawing heading);
    /// No column ends with only the first line of a paragraph, or begins with only its last. With
    /// `leadsOn`, no column ends with its last line either.
    void addParagraph(std::vector<Drawing> lines, qreal gap, bool leadsOn = false);
    /// A figure that does not fit goes to the top of the next column, and text fills the room that it leaves.
    void addFigure(Drawing figure);

    /// Each page gets the title and its number at its foot.
    std::vector<Drawing> finish(const QString& title);

private:
    struct Line {
        Drawing drawing;
        qreal gap = 0;
    };

    qreal top() const;
    bool fits(qreal height) const;
    void put(Drawing drawing, qreal gap);
    void putHeldLines();
    void nextColumn();

    QSizeF m_paper;
    std::vector<Collage> m_pages;
    qreal m_headingHeight = 0;
    int m_column = 0;
    qreal m_filled = 0; ///< Of the column.
    bool m_followsFigure = false;
    std::vector<Line> m_held; ///< Lines that must be in one column with the next.
    std::optional<Drawing> m_floating;
};

} // namespace sanban::ui
