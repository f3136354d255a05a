#include "ui/characters/expression.h"

namespace sanban::ui::art {
namespace {

constexpr QRgb water = 0x8fd4ff;
constexpr qreal featureWidth = 2;

QPainterPath drop(qreal x, qreal y, qreal size) {
    const QPainterPath shape = symmetric({{0, -1.7}, {1, -0.4}, {1, 0.1}, {0.9, 1}, {0, 1}});
    return QTransform(size, 0, 0, size, x, y).map(shape);
}

QPainterPath sparkle(qreal x, qreal y, qreal size) {
    const QPainterPath shape = symmetric({{0, -1}, {0.2, -0.2}, {1, 0}, {0.2, 0.2}, {0, 1}});
    return QTransform(size, 0, 0, size, x, y).map(shape);
}

void paintSmilingEyes(Sketch& sketch, const Eyes& eyes) {
    sketch.mirrored([&] {
        const qreal half = eyes.size * 1.1;
        sketch.line(curves({{eyes.apart - half, eyes.y + 2},
                            {eyes.apart, eyes.y - 1.5 * eyes.size},
                            {eyes.apart + half, eyes.y + 2}}),
                    2.7, eyes.lineColour);
    });
}

void paintWorriedBrows(Sketch& sketch, const Eyes& eyes) {
    const qreal x = eyes.apart;
    const qreal y = eyes.y - eyes.size - 4;
    sketch.mirrored([&] {
        sketch.line(curves({{x - 4, y - 2}, {x, y + 1}, {x + 5, y + 1.5}}), 1.8, eyes.lineColour);
    });
}

void paintOpenMouth(Sketch& sketch, qreal y, qreal half) {
    const qreal depth = std::min(half * 1.4, 10.0);
    const QPainterPath mouth = symmetric(
        {{0, y + 0.5}, {half / 2, y + 0.5}, {half, y - 0.5}, {half * 0.85, y + depth}, {0, y + depth}});
    sketch.fill(mouth, 0x9c3540);
    sketch.fill(oval(0, y + depth * 0.75, half * 0.52, depth * 0.25), 0xff97a0);
    sketch.outline(mouth);
}

} // namespace

void paintEyes(Sketch& sketch, Mood mood, const Eyes& eyes) {
    if (mood == Mood::Winning)
        return paintSmilingEyes(sketch, eyes);
    const qreal size = eyes.size;
    const qreal y = eyes.y;
    for (const qreal x : {-eyes.apart, eyes.apart}) {
        if (mood == Mood::Thinking) {
            sketch.fill(oval(x, y, size * 1.15, size * 1.25), white);
            sketch.line(oval(x, y, size * 1.15, size * 1.25), 1.2);
            sketch.fill(oval(x + size * 0.3, y - size * 0.35, size * 0.78, size * 0.85), ink);
            sketch.fill(oval(x + size * 0.5, y - size * 0.65, size * 0.25, size * 0.25), white);
            continue;
        }
        sketch.fill(oval(x, y, size * 0.92, size * 1.1), ink);
        sketch.fill(oval(x + size * 0.28, y - size * 0.42, size * 0.36, size * 0.36), white);
        sketch.fill(oval(x - size * 0.3, y + size * 0.45, size * 0.17, size * 0.17), white);
    }
    if (mood == Mood::Losing) {
        paintWorriedBrows(sketch, eyes);
        sketch.mirrored([&] {
            const QPainterPath tear = oval(eyes.apart + size * 0.55, y + size * 1.15, 3.4, 2.5);
            sketch.fill(tear, water);
            sketch.line(tear, 0.8, 0x3f8fc9);
        });
    }
}

void paintKeenEyes(Sketch& sketch, Mood mood, const Eyes& eyes, QRgb iris) {
    if (mood == Mood::Winning)
        return paintSmilingEyes(sketch, eyes);
    const qreal x = eyes.apart;
    const qreal y = eyes.y;
    const qreal size = eyes.size;
    if (mood == Mood::Losing) {
        sketch.mirrored([&] {
            sketch.line(
                polyline({{x + size, y - size * 0.7}, {x - size, y + 0.5}, {x + size, y + size * 0.8}}), 2.5,
                eyes.lineColour);
        });
        return;
    }
    const QPointF inner(x - size * 1.25, y + size * 0.35);
    const QPointF outer(x + size * 1.45, y - size * 0.75);
    if (mood == Mood::Thinking) {
        // A strong player thinks with closed eyes.
        sketch.mirrored([&] {
            sketch.line(curves({inner, {x + size * 0.5, y + size}, outer + QPointF(0, 2)}), 2.5,
                        eyes.lineColour);
        });
        return;
    }
    sketch.mirrored([&] {
        const QPointF lid(x - size * 0.4, y - size * 1.1);
        const QPainterPath eye = curves({inner, lid, outer, {x + size, y + size * 1.9}, inner});
        sketch.fill(eye, iris);
        sketch.fill(oval(x, y + size * 0.05, size * 0.5, size * 0.72), ink);
        sketch.line(eye, 1.2);
        sketch.line(curves({inner, lid, outer}), 2.4);
    });
    for (const qreal centre : {-x, x})
        sketch.fill(oval(centre + 1, y - 0.6, 1.1, 1.1), white);
}

void paintCheeks(Sketch& sketch, qreal y, qreal apart) {
    sketch.mirrored([&] { sketch.fill(oval(apart, y, 5, 3.2), 0xff9a9e, 185); });
}

void paintMouth(Sketch& sketch, Mood mood, qreal y, qreal halfWidth) {
    const qreal half = halfWidth;
    switch (mood) {
    case Mood::Calm:
        return sketch.line(curves({{-half, y}, {0, y + 3.5 + half / 2}, {half, y}}), featureWidth);
    case Mood::Thinking:
        return sketch.line(curves({{-half * 0.4, y + 3}, {half * 0.1, y + 1.5}, {half * 0.7, y + 2}}),
                           featureWidth);
    case Mood::Winning:
        return paintOpenMouth(sketch, y, half + 1);
    case Mood::Losing:
        return sketch.line(curves({{-half * 0.8, y + 4.5}, {0, y - 1}, {half * 0.8, y + 4.5}}), featureWidth);
    }
}

void paintSnout(Sketch& sketch, Mood mood, qreal y, QRgb nose, qreal noseWidth) {
    const qreal lip = y + 5;
    if (mood == Mood::Winning)
        paintOpenMouth(sketch, lip + 0.5, 6);
    sketch.line(polyline({{0, y}, {0, lip}}), 1.7);
    if (mood == Mood::Calm)
        sketch.mirrored([&] {
            sketch.line(curves({{0, lip - 0.5}, {3, lip + 4.5}, {6.5, lip + 0.5}}), 1.8);
        });
    else if (mood == Mood::Thinking)
        sketch.line(polyline({{-3.5, lip + 1.8}, {0, lip}, {3.5, lip + 1.2}}), 1.8);
    else if (mood == Mood::Losing)
        sketch.line(curves({{-5, lip + 4}, {0, lip - 3}, {5, lip + 4}}), 1.8);
    const qreal half = noseWidth;
    sketch.fill(symmetric({{0, y - half * 0.7},
                           {half * 1.1, y - half * 0.7},
                           {half, y - half * 0.1},
                           {half * 0.6, y + half * 0.75},
                           {0, y + half * 0.8}}),
                nose);
    sketch.fill(oval(half * 0.25, y - half * 0.3, half * 0.35, half * 0.17), white, 150);
}

void paintMoodSign(Sketch& sketch, Mood mood) {
    if (mood == Mood::Thinking) {
        sketch.shape(oval(31, -22, 2.4, 2.4), white);
        sketch.shape(box({20, -47, 28, 19}, 9.5), white);
        for (const qreal x : {27, 34, 41})
            sketch.fill(oval(x, -37.5, 2.2, 2.2), ink);
    } else if (mood == Mood::Winning) {
        for (const QPainterPath& star : {sparkle(-37, -33, 12), sparkle(39, -28, 9), sparkle(-41, 22, 7)}) {
            sketch.fill(star, gold);
            sketch.line(star, 1.3, 0xa8690a);
        }
    } else if (mood == Mood::Losing) {
        sketch.fill(drop(36, -19, 6.5), water);
        sketch.line(drop(36, -19, 6.5), 1.4, 0x2c72a8);
        sketch.fill(oval(34, -18.5, 1.3, 2.2), white);
    }
}

} // namespace sanban::ui::art
