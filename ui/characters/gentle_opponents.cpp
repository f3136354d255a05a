#include "ui/characters/expression.h"
#include "ui/characters/portraits.h"

#include <array>

namespace sanban::ui::art {
namespace {

/// Wider at the cheeks than at the brow, which makes a face look young.
QPainterPath chubbyHead(qreal top, qreal half, qreal chin) {
    return symmetric({{0, top},
                      {half * 0.45, top},
                      {half * 0.72, top + 9},
                      {half, top + 20},
                      {half, chin - 20},
                      {half, chin},
                      {0, chin}});
}

void paintWhiskers(Sketch& sketch, qreal x, qreal y) {
    sketch.mirrored([&] {
        sketch.line(polyline({{x, y}, {x + 11, y - 2.5}}), 1.2);
        sketch.line(polyline({{x, y + 4}, {x + 11, y + 5.5}}), 1.2);
    });
}

/// A baby in a frilled bonnet, with a dummy that drops out when it laughs or cries.
void paintSeal(Sketch& sketch, Mood mood) {
    constexpr QRgb bonnet = 0xffe28a;
    sketch.shape(oval(0, 32, 17, 12), bonnet);
    for (int frill = -4; frill <= 4; ++frill)
        sketch.at({0, 4}, frill * 24, [&] { sketch.shape(oval(0, -33, 8, 7.5), 0xfff6d6); });
    sketch.shape(oval(0, 2, 34, 31), bonnet);
    sketch.shape(chubbyHead(-21, 31, 32), white);
    sketch.line(curves({{-1, -20}, {-7, -14}, {-2, -12}, {3, -11.5}, {2, -15.5}}), 1.5);
    sketch.mirrored([&] { sketch.fill(oval(10, -5.5, 2.8, 1.8), 0xb9c2cc, mood == Mood::Losing ? 0 : 255); });
    paintCheeks(sketch, 15, 22);
    paintEyes(sketch, mood, {.y = 6, .apart = 14, .size = 5.2});
    sketch.mirrored([&] { sketch.fill(oval(4.5, 16, 6, 4.6), 0xe3e8ee); });
    paintSnout(sketch, mood, 12);
    if (mood == Mood::Calm || mood == Mood::Thinking) {
        sketch.limb(oval(0, 27, 4.5, 4.5), 1.6, white);
        sketch.shape(oval(0, 21.5, 8.5, 5), 0xff9db4);
        sketch.shape(oval(0, 21.5, 2.8, 2.6), white);
    }
}

void paintRabbit(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0xf6dfc4;
    const auto ear = [&] {
        sketch.shape(oval(0, -16, 8.5, 19), fur);
        sketch.fill(oval(0, -16, 4.2, 13.5), pink);
    };
    const bool droops = mood == Mood::Losing;
    sketch.at({-11, -11}, droops ? -68 : -12, ear);
    sketch.at({11, -11}, droops ? 68 : 24, ear);
    sketch.shape(chubbyHead(-17, 30, 35), fur);
    sketch.fill(oval(0, 23, 12, 9.5), 0xfffaf2);
    paintCheeks(sketch, 19, 21);
    paintEyes(sketch, mood, {.y = 9});
    if (mood == Mood::Calm) {
        sketch.fill(box({-2.8, 23, 5.6, 6}, 1.3), white);
        sketch.line(box({-2.8, 23, 5.6, 6}, 1.3), 1.1);
        sketch.fill(oval(0, 21.5, 5, 2.4), 0xfffaf2);
    }
    paintSnout(sketch, mood, 17, 0xe8798a, 2.9);
    for (int petal = 0; petal < 5; ++petal)
        sketch.at({-20, -11}, petal * 72, [&] { sketch.shape(oval(0, -5, 3.7, 4), white); });
    sketch.shape(oval(-20, -11, 3, 3), gold);
}

void paintFrog(Sketch& sketch, Mood mood) {
    constexpr QRgb skin = 0x8fd06a;
    const QPainterPath head = oval(0, 11, 36, 23);
    // The hood of a yellow raincoat.
    sketch.shape(symmetric({{0, -40}, {3, -35}, {14, -33}, {41, -26}, {41, 8}, {41, 37}, {0, 37}}), 0xffd84d);
    sketch.mirrored([&] { sketch.shape(oval(17, -9, 12.5, 13), skin); });
    sketch.shape(head, skin);
    sketch.mirrored([&] {
        sketch.fill(oval(17, -8.6, 11.6, 12.4), skin);
        sketch.fill(oval(17, -8, 8.3, 8.8), white, mood == Mood::Winning ? 0 : 255);
        sketch.fill(oval(3.2, 5, 1, 1.3), ink);
    });
    sketch.fill(curves({{-27, 24}, {0, 15}, {27, 24}, {17, 33}, {0, 33}, {-17, 33}, {-27, 24}}), 0xe6f5c4);
    paintCheeks(sketch, 10, 25);
    paintEyes(sketch, mood, {.y = -7.5, .apart = 17, .size = 5.2});
    paintMouth(sketch, mood, 13, 14);
}

void paintDog(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0xe8a85c;
    constexpr QRgb cream = 0xfff5e2;
    sketch.shape(curves({{-23, 27}, {0, 30}, {23, 27}, {16, 41}, {0, 46}, {-16, 41}, {-23, 27}}), 0x2f9b6b);
    for (const QPointF spot : {QPointF(-10, 36), {0, 40}, {10, 36}})
        sketch.fill(oval(spot.x(), spot.y(), 1.7, 1.7), white);
    sketch.mirrored([&] {
        sketch.at({19, -17}, mood == Mood::Losing ? 58 : 24, [&] {
            sketch.shape(symmetric({{0, -20}, {10, -17}, {12, 6}, {6, 6}, {0, 6}}), fur);
            sketch.fill(symmetric({{0, -14}, {5, -11}, {6.5, 3}, {3, 3}, {0, 3}}), cream);
        });
    });
    const QPainterPath head = chubbyHead(-26, 33, 31);
    sketch.fill(head, fur);
    sketch.fill(symmetric({{0, 1}, {5, 1}, {8, 7}, {20, 12}, {32.8, 8}, {34, 31}, {0, 31}}), cream);
    sketch.outline(head);
    if (mood != Mood::Losing)
        sketch.mirrored([&] { sketch.fill(oval(11, -11, 4, 2.7), cream); });
    paintCheeks(sketch, 15, 22);
    paintEyes(sketch, mood, {.y = 0, .apart = 14});
    if (mood == Mood::Calm)
        sketch.shape(symmetric({{0, 15}, {2, 17}, {3.6, 17}, {4.2, 24}, {0, 24}}), 0xff8f9a);
    paintSnout(sketch, mood, 9.5, ink, 4.4);
}

void paintCat(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0xfffaf0;
    constexpr QRgb ginger = 0xf0a04b;
    constexpr QRgb brown = 0x6d5850;
    sketch.limb(curves({{-19, 29}, {0, 39}, {19, 29}}), 4, 0x7a5bc7);
    for (const qreal side : {-1, 1}) {
        sketch.at({side * 20, -16}, side * (mood == Mood::Losing ? 60 : 27), [&] {
            sketch.shape(symmetric({{0, -22}, {7, -17}, {13, 6}, {6, 6}, {0, 6}}), side < 0 ? ginger : brown);
            sketch.fill(symmetric({{0, -15}, {3, -11}, {6.5, 2}, {3, 2}, {0, 2}}), pink);
        });
    }
    const QPainterPath head = chubbyHead(-25, 33, 30);
    sketch.fill(head, fur);
    sketch.fill(head & oval(-23, -12, 20, 22), ginger);
    sketch.fill(head & oval(23, -24, 17, 16), brown);
    sketch.outline(head);
    paintCheeks(sketch, 13, 20);
    paintEyes(sketch, mood, {.y = 2, .apart = 14, .size = 4.8});
    paintSnout(sketch, mood, 10.5, 0xe8798a, 2.9);
    paintWhiskers(sketch, 27, 10);
    sketch.shape(oval(0, 38.5, 6, 6), gold);
    sketch.line(polyline({{0, 40}, {0, 44}}), 1.4);
    sketch.fill(oval(0, 39.5, 1.5, 1.5), ink);
}

/// A rockhopper, with its yellow crest and a bow tie.
void paintPenguin(Sketch& sketch, Mood mood) {
    constexpr QRgb coat = 0x35486b;
    constexpr QRgb beak = 0xff9838;
    sketch.fill(oval(0, 36, 14, 11), white);
    sketch.shape(polygon({{-10, -26}, {-10, -37}, {-3, -31}, {1, -41}, {5, -31}, {12, -36}, {10, -26}}),
                 coat);
    const QPainterPath head = chubbyHead(-30, 32, 31);
    sketch.fill(head, coat);
    sketch.fill(symmetric({{0, -3}, {5, -15}, {15, -13}, {27, -9}, {27, 11}, {26, 30}, {0, 30}}), white);
    sketch.outline(head);
    sketch.mirrored([&] {
        sketch.at({7, -13}, mood == Mood::Losing ? 22 : 0, [&] {
            sketch.shape(curves({{0, 0},
                                 {13, -10},
                                 {30, -15},
                                 {27, -10},
                                 {24, -8},
                                 {29, -8},
                                 {33, -5},
                                 {16, -3},
                                 {0, 0}}),
                         gold);
        });
        sketch.shape(curves({{0, 37}, {6, 32}, {12, 31}, {14, 37}, {12, 43}, {6, 42}, {0, 37}}), 0xe0483e);
    });
    sketch.shape(oval(0, 37, 3.2, 3.4), 0xe0483e);
    paintCheeks(sketch, 14, 19);
    paintEyes(sketch, mood, {.y = 3, .apart = 13});
    const qreal gape = mood == Mood::Winning ? 7 : 0;
    sketch.shape(symmetric({{0, 12}, {3, 12}, {6.5, 13}, {5, 20 + gape}, {0, 20 + gape}}), beak);
    if (gape > 0)
        sketch.fill(oval(0, 19.5, 3.6, 4.6), 0x9c3540);
    sketch.shape(symmetric({{0, 8}, {5, 8}, {8.5, 13}, {4, 16}, {0, 17}}), beak);
}

void paintRobot(Sketch& sketch, Mood mood) {
    constexpr QRgb metal = 0xdde4ec;
    constexpr QRgb glow = 0x7df3d8;
    sketch.line(polyline({{0, -24}, {0, -35}}), 2.4);
    sketch.shape(oval(0, -38, 4.8, 4.8), mood == Mood::Losing ? 0x9aa5b1 : 0xff6b57);
    sketch.mirrored([&] { sketch.shape(box({27, -7, 11, 21}, 4), 0xffb347); });
    sketch.shape(box({-31, -25, 62, 55}, 15), metal);
    sketch.shape(box({-24, -16, 48, 38}, 10), 0x24384a);
    if (mood == Mood::Thinking) {
        for (const qreal x : {-9, 14})
            sketch.fill(box({x - 3.5, -10, 7, 8}, 3), glow);
        sketch.line(polyline({{-3, 12}, {5, 12}}), 2.6, glow);
        return;
    }
    sketch.mirrored([&] {
        if (mood == Mood::Calm)
            sketch.fill(box({7.5, -8, 7.5, 12}, 3.7), glow);
        else if (mood == Mood::Winning)
            sketch.line(polyline({{6, 0}, {11.5, -6}, {17, 0}}), 3, glow);
        else
            sketch.line(polyline({{16, -7}, {7, -2}, {16, 3}}), 3, glow);
    });
    if (mood == Mood::Winning)
        sketch.fill(curves({{-9, 7}, {0, 27}, {9, 7}}), glow);
    else if (mood == Mood::Losing)
        sketch.line(polyline({{-9, 14}, {-4.5, 10}, {0, 14}, {4.5, 10}, {9, 14}}), 2.4, glow);
    else
        sketch.line(curves({{-7, 11}, {0, 17}, {7, 11}}), 2.6, glow);
}

} // namespace

std::span<const Portrait> gentleOpponents() {
    static constexpr std::array portraits{Portrait{"seal", 0xb5e2f2, white, paintSeal},
                                          Portrait{"rabbit", 0xf9c9d6, 0xf28ba0, paintRabbit},
                                          Portrait{"frog", 0xa9dcd6, 0xffd84d, paintFrog},
                                          Portrait{"dog", 0xcde6a0, 0xe8a85c, paintDog},
                                          Portrait{"cat", 0xd6c6f0, 0xfffaf0, paintCat},
                                          Portrait{"penguin", 0x8fc3ea, 0x35486b, paintPenguin},
                                          Portrait{"robot", 0xaebfd0, 0x8d9bab, paintRobot}};
    return portraits;
}

} // namespace sanban::ui::art
