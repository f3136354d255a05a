#include "ui/characters/faces.h"

#include "ui/characters/expression.h"
#include "ui/characters/portraits.h"

#include <QIconEngine>

namespace sanban::ui {
namespace {

using namespace art;

constexpr qreal radius = 50;

Portrait portraitOf(const QString& face) {
    for (const auto group : {gentleOpponents(), strongOpponents(), profilePortraits()}) {
        for (const Portrait& portrait : group) {
            if (face == QLatin1String(portrait.id))
                return portrait;
        }
    }
    return {"", 0xdfe3e8, 0xa9b1bc, [](Sketch& sketch, Mood) { sketch.shape(oval(0, 2, 24, 26), 0xa9b1bc); }};
}

/// The head tilts to think, lifts in joy and hangs in defeat.
void pose(QPainter& painter, Mood mood) {
    constexpr QPointF neck(0, 28);
    painter.translate(neck + QPointF(0, mood == Mood::Losing ? 2.5 : 0));
    painter.rotate(mood == Mood::Thinking ? -7 : mood == Mood::Winning ? 5 : 0);
    painter.translate(-neck);
}

class FaceIconEngine : public QIconEngine {
public:
    FaceIconEngine(QString face, Mood mood) : m_face(std::move(face)), m_mood(mood) {}

    QIconEngine* clone() const override { return new FaceIconEngine(m_face, m_mood); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        paintFace(*painter, rect, m_face, m_mood);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        if (mode == QIcon::Disabled) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 110));
        }
        return pixmap;
    }

private:
    QString m_face;
    Mood m_mood;
};

} // namespace

void paintFace(QPainter& painter, const QRectF& place, const QString& face, Mood mood) {
    const Portrait portrait = portraitOf(face);
    const qreal side = std::min(place.width(), place.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.center());
    painter.scale(side / (2 * radius), side / (2 * radius));
    // A small face needs a bolder outline, or it blurs into its backdrop.
    Sketch sketch(painter, side < 56 ? 2.3 : 1.7);
    const QPainterPath disc = oval(0, 0, radius - 1.5, radius - 1.5);
    const QColor backdrop(portrait.backdrop);
    QRadialGradient light(0, -8, radius + 8);
    light.setStops({{0.45, backdrop.lighter(110)}, {1, backdrop}});
    painter.fillPath(disc, light);
    sketch.shape(oval(0, 52, 29, 29) & disc, portrait.shoulders);
    sketch.line(disc, 2.8, backdrop.darker(125).rgb());
    painter.save();
    pose(painter, mood);
    portrait.paintHead(sketch, mood);
    painter.restore();
    paintMoodSign(sketch, mood);
    painter.restore();
}

QIcon faceIcon(const QString& face, Mood mood) {
    return QIcon(new FaceIconEngine(face, mood));
}

} // namespace sanban::ui
