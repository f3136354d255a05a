#pragma once

#include "ui/study/node_names.h"
#include "ui/study/tree_layout.h"

#include <QAbstractScrollArea>

namespace sanban::ui {

/// The variation tree, drawn from left to right. A click on a move goes there, and a click on the small
/// button after it folds or unfolds what follows.
class TreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TreeView(const StudyContext& context);

    /// In the viewport's coordinates. Empty for a node that is folded away.
    QRect nodeRect(NodeId node) const;
    QRect foldButtonRect(NodeId node) const;

    /// After the record or the node on show has changed.
    void refresh();
    void toggleFold(NodeId node);
    void setAllFolded(bool folded);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    using Item = TreeLayout::Item;

    void measure();
    void arrange();
    void scrollToCurrent();
    QRect rectAt(int column, int row) const;
    QRect foldButtonOf(const Item& item) const;
    const Item* itemAt(QPoint point) const;
    void paintEdge(QPainter& painter, const Item& item) const;
    QPixmap pictureOf(const NodeNames::Name& name, qreal radius) const;
    void paintNode(QPainter& painter, const Item& item);
    void paintFoldButton(QPainter& painter, const Item& item) const;
    void paintMoveNumbers(QPainter& painter) const;

    const StudyContext& m_context;
    TreeLayout m_layout;
    NodeNames m_names;
    Seats m_namedSeats;
    QSize m_nodeSize;
    QSize m_pitch; ///< From one node to the next.
};

} // namespace sanban::ui
