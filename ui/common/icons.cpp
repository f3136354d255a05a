#include "ui/common/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace sanban::ui {
namespace {

constexpr qreal gridSize = 24;

QPainterPath strokes(std::initializer_list<QList<QPointF>> lines) {
    QPainterPath path;
    for (const QList<QPointF>& line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath withArc(QPainterPath path, const QRectF& circle, qreal start = 0, qreal sweep = 360) {
    path.arcMoveTo(circle, start);
    path.arcTo(circle, start, sweep);
    return path;
}

QPainterPath pathOf(Icon icon) {
    const QTransform mirror(-1, 0, 0, 1, gridSize, 0);
    switch (icon) {
    case Icon::Back:
        return strokes({{{11, 5}, {4, 12}, {11, 19}}, {{4, 12}, {20, 12}}});
    case Icon::Undo:
        return withArc(strokes({{{8, 4}, {4, 8}, {8, 12}}, {{4, 8}, {14, 8}}, {{9, 20}, {14, 20}}}),
                       {8, 8, 12, 12}, 90, -180);
    case Icon::Redo:
        return mirror.map(pathOf(Icon::Undo));
    case Icon::Hint:
        return withArc(
            strokes({{{8.7, 14.6}, {9.5, 17.5}, {14.5, 17.5}, {15.3, 14.6}}, {{10, 21}, {14, 21}}}),
            {5.5, 2.5, 13, 13}, -60, 300);
    case Icon::Flag:
        return strokes({{{6, 21}, {6, 4}, {19, 4}, {16, 8.5}, {19, 13}, {6, 13}}});
    case Icon::Pass:
        return strokes({{{5, 6}, {11, 12}, {5, 18}}, {{13, 6}, {19, 12}, {13, 18}}});
    case Icon::Pause:
        return strokes({{{8, 5}, {8, 19}}, {{16, 5}, {16, 19}}});
    case Icon::Play:
        return strokes({{{7, 5}, {19, 12}, {7, 19}, {7, 5}}});
    case Icon::First:
        return strokes({{{17, 6}, {11, 12}, {17, 18}}, {{6, 6}, {6, 18}}});
    case Icon::Previous:
        return strokes({{{15, 6}, {9, 12}, {15, 18}}});
    case Icon::Next:
        return mirror.map(pathOf(Icon::Previous));
    case Icon::Last:
        return mirror.map(pathOf(Icon::First));
    case Icon::Help:
        return withArc(withArc(strokes({{{12, 12.5}, {12, 13.5}}, {{12, 17}, {12, 17.1}}}),
                               {9.2, 6.9, 5.6, 5.6}, 180, -270),
                       {2, 2, 20, 20});
    case Icon::Study:
        return withArc(strokes({{{15, 15}, {21, 21}}}), {3, 3, 14, 14});
    case Icon::Plus:
        return strokes({{{12, 5}, {12, 19}}, {{5, 12}, {19, 12}}});
    case Icon::Erase:
        return strokes({{{21, 20}, {8, 20}, {3, 15}, {14, 4}, {21, 11}, {12, 20}}, {{8, 10}, {15, 17}}});
    case Icon::Clock:
        return withArc(strokes({{{12, 7}, {12, 12}, {16, 14}}}), {3, 3, 18, 18});
    case Icon::Sliders:
        return strokes({{{4, 7}, {20, 7}}, {{9, 4}, {9, 10}}, {{4, 17}, {20, 17}}, {{15, 14}, {15, 20}}});
    case Icon::Pencil:
        return strokes({{{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}, {{13.5, 6.5}, {17.5, 10.5}}});
    case Icon::People:
        return withArc(withArc(withArc(withArc({}, {3.5, 5, 6, 6}), {14.5, 5, 6, 6}), {2, 14, 9, 11}, 0, 180),
                       {13, 14, 9, 11}, 0, 180);
    case Icon::Eye:
        return withArc(withArc(withArc({}, {9, 9, 6, 6}), {0.5, 6, 23, 24}, 30, 120), {0.5, -6, 23, 24}, 210,
                       120);
    case Icon::Star:
        return strokes({{{12, 3},
                         {14.7, 9},
                         {21, 9.6},
                         {16.2, 14},
                         {17.6, 20.5},
                         {12, 17.2},
                         {6.4, 20.5},
                         {7.8, 14},
                         {3, 9.6},
                         {9.3, 9},
                         {12, 3}}});
    case Icon::List:
        return strokes({{{4, 6}, {20, 6}}, {{4, 12}, {20, 12}}, {{4, 18}, {14, 18}}});
    case Icon::Turn:
        return withArc(strokes({{{19, 3}, {19, 8}, {14, 8}}}), {4, 4, 16, 16}, 30, 310);
    case Icon::Mirror:
        return strokes({{{12, 3}, {12, 21}},
                        {{8, 7}, {8, 17}, {2, 17}, {8, 7}},
                        {{16, 7}, {16, 17}, {22, 17}, {16, 7}}});
    case Icon::Trash:
        return strokes(
            {{{4, 7}, {20, 7}}, {{9, 7}, {9, 4}, {15, 4}, {15, 7}}, {{6, 7}, {7, 20}, {17, 20}, {18, 7}}});
    case Icon::Promote:
        return strokes({{{5, 4}, {19, 4}}, {{7, 13}, {12, 8}, {17, 13}}, {{12, 8}, {12, 20}}});
    case Icon::Pointer:
        return strokes({{{6, 3}, {19, 13}, {12, 14}, {8, 20}, {6, 3}}});
    case Icon::Label:
        return strokes({{{5, 20}, {12, 4}, {19, 20}}, {{8, 14}, {16, 14}}});
    case Icon::Triangle:
        return strokes({{{4, 19}, {12, 5}, {20, 19}, {4, 19}}});
    case Icon::Square:
        return strokes({{{5, 5}, {19, 5}, {19, 19}, {5, 19}, {5, 5}}});
    case Icon::Circle:
        return withArc({}, {4, 4, 16, 16});
    case Icon::Cross:
        return strokes({{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}});
    case Icon::Arrow:
        return strokes({{{5, 19}, {19, 5}}, {{10, 5}, {19, 5}, {19, 14}}});
    case Icon::Book:
        return strokes({{{12, 7}, {3, 4}, {3, 17}, {12, 20}, {21, 17}, {21, 4}, {12, 7}, {12, 20}}});
    case Icon::Chart:
        return strokes({{{3, 4}, {3, 20}, {21, 20}}, {{7, 15}, {11, 10}, {15, 13}, {20, 6}}});
    case Icon::Check:
        return strokes({{{4, 13}, {9, 18}, {20, 6}}});
    case Icon::Search:
        return withArc(strokes({{{15, 15}, {21, 21}}}), {3, 3, 14, 14});
    case Icon::Shelf:
        return strokes({{{2, 20}, {22, 20}},
                        {{4, 20}, {4, 4}, {8, 4}, {8, 20}},
                        {{8, 7}, {12, 7}, {12, 20}},
                        {{17, 20}, {13.5, 6}, {17, 5}, {20.5, 19}}});
    case Icon::Phone:
        return strokes({{{7, 3}, {17, 3}, {17, 21}, {7, 21}, {7, 3}}, {{11, 18}, {13, 18}}});
    case Icon::Speech:
        return strokes({{{4, 5}, {20, 5}, {20, 16}, {11, 16}, {7, 20}, {7, 16}, {4, 16}, {4, 5}}});
    case Icon::Folder:
        break;
    }
    return strokes({{{3, 19}, {3, 5}, {9, 5}, {11, 8}, {21, 8}, {21, 19}, {3, 19}}});
}

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(Icon icon) : m_icon(icon) {}

    QIconEngine* clone() const override { return new LineIconEngine(m_icon); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / gridSize, rect.height() / gridSize);
        painter->strokePath(pathOf(m_icon),
                            QPen(QGuiApplication::palette().color(group, QPalette::ButtonText), 2,
                                 Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Icon m_icon;
};

} // namespace

QIcon iconOf(Icon icon) {
    return QIcon(new LineIconEngine(icon));
}

} // namespace sanban::ui
