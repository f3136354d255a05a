#include "ui/study/tree_view.h"

#include "ui/board/grade_style.h"
#include "ui/board/painting.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QToolTip>

namespace sanban::ui {
namespace {

constexpr int margin = 8;
constexpr int foldButtonSize = 14;
constexpr QColor noteColour(0xe0, 0x8a, 0x00);

} // namespace

TreeView::TreeView(const StudyContext& context) : m_context(context), m_names(context) {
    setObjectName("tree");
    setProperty("role", "card");
    setMinimumHeight(48);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    measure();
}

QRect TreeView::nodeRect(NodeId node) const {
    const Item* item = m_layout.find(node);
    return item != nullptr ? rectAt(item->column, item->row) : QRect();
}

QRect TreeView::foldButtonRect(NodeId node) const {
    const Item* item = m_layout.find(node);
    return item != nullptr ? foldButtonOf(*item) : QRect();
}

void TreeView::refresh() {
    if (std::exchange(m_namedSeats, m_context.model.record().seats) != m_context.model.record().seats)
        m_names.forget();
    arrange();
    scrollToCurrent();
    setAccessibleName(tr("Variation tree"));
    setAccessibleDescription(tr("Left and Right step through the moves. Up and Down change the variation."));
}

void TreeView::toggleFold(NodeId node) {
    const Item* item = m_layout.find(node);
    if (item == nullptr)
        return;
    const bool folds = !item->isFolded;
    if (folds && m_context.tree().isAncestor(node, m_context.current()))
        m_context.model.goTo(node);
    m_layout.setFolded(node, folds);
    arrange();
}

void TreeView::setAllFolded(bool folded) {
    m_layout.setAllFolded(m_context.model.record(), folded);
    refresh();
}

/// A node is as wide as the longest name of a first move.
void TreeView::measure() {
    const Record& record = m_context.model.record();
    const auto start = m_context.model.game().start(record.options);
    const Diagram diagram = start->diagram();
    int width = fontMetrics().horizontalAdvance(tr("Start"));
    QString longest;
    for (const Move move : start->legalMoves()) {
        const LineEntry entry = LineEntry::of({}, Step::move(start->moveText(move)), *start);
        const QString name =
            move.hasCell() ? m_context.presentation.briefNotation(diagram, entry) : QString();
        longest = name.size() > longest.size() ? name : longest;
    }
    width = std::max(width, fontMetrics().horizontalAdvance(longest + longest.left(longest.size() / 4)));
    m_nodeSize = {width + 10, fontMetrics().height() + 4};
    m_pitch = m_nodeSize + QSize(foldButtonSize + 4, 7);
}

void TreeView::arrange() {
    m_layout.update(m_context.model.record(), m_context.model.line().nodes());
    const QSize whole(m_layout.columns() * m_pitch.width() + 2 * margin,
                      (m_layout.rows() + 1) * m_pitch.height());
    horizontalScrollBar()->setRange(0, whole.width() - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(m_pitch.width());
    verticalScrollBar()->setRange(0, whole.height() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_pitch.height());
    viewport()->update();
}

/// As little as will show the node, with a step to either side of it.
void TreeView::scrollToCurrent() {
    const QRect wanted = nodeRect(m_context.current())
                             .adjusted(-m_pitch.width(), -m_pitch.height(), m_pitch.width() + foldButtonSize,
                                       m_pitch.height() / 2);
    const auto reveal = [](QScrollBar& bar, int low, int high, int room) {
        bar.setValue(bar.value() + (high - low > room ? (low + high - room) / 2
                                    : low < 0         ? low
                                                      : std::max(0, high - room)));
    };
    reveal(*horizontalScrollBar(), wanted.left(), wanted.right(), viewport()->width());
    reveal(*verticalScrollBar(), wanted.top(), wanted.bottom(), viewport()->height());
}

/// The move numbers take the room of one row.
QRect TreeView::rectAt(int column, int row) const {
    return {QPoint(margin + column * m_pitch.width() - horizontalScrollBar()->value(),
                   (row + 1) * m_pitch.height() - 5 - verticalScrollBar()->value()),
            m_nodeSize};
}

/// Only a fork, or a node that is folded, has one.
QRect TreeView::foldButtonOf(const Item& item) const {
    if (!item.isFolded && m_context.tree()[item.node].children.size() < 2)
        return {};
    const QRect node = rectAt(item.column, item.row);
    return {node.right() + 3, node.center().y() - foldButtonSize / 2 + 1, foldButtonSize, foldButtonSize};
}

const TreeLayout::Item* TreeView::itemAt(QPoint point) const {
    const auto item = std::ranges::find_if(m_layout.items(), [&](const Item& candidate) {
        return QRect(rectAt(candidate.column, candidate.row).topLeft() - QPoint(0, 3), m_pitch)
            .contains(point);
    });
    return item == m_layout.items().end() ? nullptr : &*item;
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect room = viewport()->rect().adjusted(-m_pitch.width(), 0, m_pitch.width(), 0);
    // The line on show goes over the edges that it shares with others.
    for (const bool isOnLine : {false, true}) {
        for (const Item& item : m_layout.items()) {
            const QRect way = rectAt(item.column, item.parentRow) | rectAt(item.column, item.row);
            if (item.node != GameTree::root && item.isOnLine == isOnLine && way.intersects(room))
                paintEdge(painter, item);
        }
    }
    for (const Item& item : m_layout.items()) {
        if (rectAt(item.column, item.row).intersects(room)) {
            paintNode(painter, item);
            paintFoldButton(painter, item);
        }
    }
    paintMoveNumbers(painter);
    m_names.rest();
}

void TreeView::paintEdge(QPainter& painter, const Item& item) const {
    const QRectF parent = rectAt(item.column - 1, item.parentRow);
    const QRectF node = rectAt(item.column, item.row);
    const qreal x = parent.right() + 2 + foldButtonSize / 2.0;
    const qreal y = node.center().y();
    painter.setPen(item.isOnLine ? QPen(palette().highlight(), 3) : QPen(palette().placeholderText(), 1));
    painter.drawLine(QLineF(parent.right(), parent.center().y(), x, parent.center().y()));
    // Only the part in sight, as a fork of hundreds of moves is very tall.
    painter.drawLine(QLineF(x, std::max(parent.center().y(), 0.0), x, std::min<qreal>(y, height())));
    painter.drawLine(QLineF(x, y, node.left(), y));
}

/// With a margin of one pixel. It is cached, because a dense tree repaints hundreds of them at each step.
QPixmap TreeView::pictureOf(const NodeNames::Name& name, qreal radius) const {
    const qreal scale = devicePixelRatioF();
    const QString key = QString("tree node %1 %2 %3 %4 ")
                            .arg(palette().cacheKey())
                            .arg(m_nodeSize.width())
                            .arg(scale)
                            .arg(name.side ? indexOf(*name.side) : -1) +
                        name.brief;
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    const QRectF rect(QPointF(1, 1), QSizeF(m_nodeSize));
    picture = QPixmap(((rect.size() + QSizeF(2, 2)) * scale).toSize());
    picture.setDevicePixelRatio(scale);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    painter.setPen(QPen(palette().placeholderText(), 1));
    painter.setBrush(name.side ? QBrush(sideColours[indexOf(*name.side)]) : palette().button());
    painter.drawRoundedRect(rect, radius, radius);
    painter.setPen(name.side ? sideColours[indexOf(opponent(*name.side))]
                             : palette().color(QPalette::ButtonText));
    painter.drawText(rect, Qt::AlignCenter,
                     fontMetrics().elidedText(name.brief, Qt::ElideRight, m_nodeSize.width() - 4));
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void TreeView::paintNode(QPainter& painter, const Item& item) {
    const QRectF rect = rectAt(item.column, item.row);
    const NodeNames::Name& name = m_names.of(item.node);
    const qreal radius = name.side ? rect.height() / 2 : 3;
    if (item.node == m_context.current())
        paintSlab(painter, rect.adjusted(-4, -4, 4, 4), radius + 4, palette().highlight());
    painter.drawPixmap(rect.topLeft() - QPointF(1, 1), pictureOf(name, radius));

    const GameTree::Node& node = m_context.tree()[item.node];
    if (!node.comment.empty())
        paintDot(painter, rect.topRight() + QPointF(-3, 2), 4, noteColour);
    if (!node.markup.empty())
        paintSlab(painter, {rect.bottomRight() - QPointF(7, 6), QSizeF(7, 7)}, 1, markupColour.lighter(130));
    if (node.review && GradeStyle(*node.review).isNotable()) {
        painter.save();
        GradeStyle(*node.review).paint(painter, rect.topLeft() + QPointF(1, 2), 7);
        painter.restore();
    }
}

void TreeView::paintFoldButton(QPainter& painter, const Item& item) const {
    const QRectF button = foldButtonOf(item);
    if (button.isEmpty())
        return;
    const QPointF centre = button.center();
    painter.setPen(QPen(palette().placeholderText(), 1));
    painter.setBrush(item.isFolded ? palette().button() : palette().base());
    painter.drawRoundedRect(button.adjusted(1.5, 1.5, -1.5, -1.5), 2, 2);
    painter.setPen(QPen(palette().text(), 1.4));
    painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    if (item.isFolded)
        painter.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
}

/// Those of the line on show.
void TreeView::paintMoveNumbers(QPainter& painter) const {
    const int height = m_pitch.height() - 10;
    painter.fillRect(0, 0, width(), height, palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const std::vector<LineEntry>& entries = m_context.model.line().entries;
    for (int column = 0; column < entries.size(); ++column) {
        const QRect place(rectAt(column, 0).left(), 0, m_nodeSize.width(), height);
        if (entries[column].kind == Step::Kind::Move && !entries[column].forced && place.intersects(rect()))
            painter.drawText(place, Qt::AlignCenter, QString::number(entries[column].moveNumber));
    }
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    scrollToCurrent();
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const Item* item = itemAt(event->pos());
    if (item == nullptr)
        return;
    const QRect button = foldButtonOf(*item);
    if (!button.isEmpty() && event->pos().x() >= button.left() && event->button() == Qt::LeftButton)
        toggleFold(item->node);
    else
        m_context.model.goTo(item->node);
}

void TreeView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        m_names.forget();
        measure();
        refresh();
    }
}

bool TreeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    constexpr int longestComment = 300;
    const auto& help = static_cast<QHelpEvent&>(*event);
    QString tip;
    if (const Item* item = itemAt(help.pos())) {
        const QString comment =
            QString::fromStdString(m_context.tree()[item->node].comment).left(longestComment);
        tip = Qt::convertFromPlainText((m_names.of(item->node).full + '\n' + comment).trimmed(),
                                       Qt::WhiteSpaceNormal);
        m_names.rest();
    }
    QToolTip::showText(help.globalPos(), tip, viewport());
    return true;
}

} // namespace sanban::ui
