#include "ui/characters/expression.h"
#include "ui/characters/portraits.h"

#include <array>

namespace sanban::ui::art {
namespace {

/// The crossed collar of a kimono, with the wearer's left side on top.
void paintCollar(Sketch& sketch, QRgb colour) {
    sketch.limb(polyline({{-16, 28}, {0, 42}}), 3.6, colour);
    sketch.limb(polyline({{16, 28}, {-2, 43}}), 3.6, colour);
}

void paintFox(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0xf08436;
    constexpr QRgb cream = 0xfff6e8;
    paintCollar(sketch, cream);
    sketch.mirrored([&] {
        sketch.at({17, -15}, mood == Mood::Losing ? 55 : 20, [&] {
            const QPainterPath ear = symmetric({{0, -29}, {12, -17}, {12, 6}, {6, 6}, {0, 6}});
            sketch.fill(ear, fur);
            sketch.fill(ear & oval(0, -29, 14, 11), 0x5a382c);
            sketch.fill(symmetric({{0, -16}, {6, -9}, {6, 3}, {3, 3}, {0, 3}}), cream);
            sketch.outline(ear);
        });
    });
    const QPainterPath head = symmetric({{0, -23},
                                         {24, -23},
                                         {29, -2},
                                         {32, 6},
                                         {39, 9},
                                         {36, 13},
                                         {32, 14},
                                         {33, 17},
                                         {34, 19},
                                         {22, 23},
                                         {14, 27},
                                         {7, 33},
                                         {0, 33}});
    sketch.fill(head, fur);
    sketch.fill(head & symmetric({{0, 18}, {5, 17}, {8, 11}, {20, 4}, {44, 7}, {44, 40}, {0, 40}}), cream);
    sketch.outline(head);
    sketch.fill(symmetric({{0, -18}, {1.5, -14}, {3, -11}, {2, -7}, {0, -7}}), cream);
    paintCheeks(sketch, 14, 21);
    paintKeenEyes(sketch, mood, {.y = 1, .apart = 14, .size = 5}, 0xffe38a);
    paintSnout(sketch, mood, 16.5);
}

/// A scholar, with round glasses and a mortarboard.
void paintOwl(Sketch& sketch, Mood mood) {
    constexpr QRgb plumage = 0x9a6f4d;
    constexpr QRgb cream = 0xf8ead0;
    constexpr QRgb cloth = 0x2c3350;
    sketch.fill(oval(0, 37, 17, 10), cream);
    for (const QPointF feather : {QPointF(-8, 37), {0, 41}, {8, 37}})
        sketch.line(curves({feather - QPointF(3, 0), feather + QPointF(0, 4), feather + QPointF(3, 0)}), 1.4,
                    plumage);
    sketch.shape(symmetric({{0, -24},
                            {14, -24},
                            {22, -20},
                            {31, -21},
                            {38, -26},
                            {38, -15},
                            {33, -9},
                            {36, 0},
                            {35, 9},
                            {33, 32},
                            {0, 32}}),
                 plumage);
    sketch.fill(symmetric({{0, -5}, {8, -15}, {18, -13}, {31, -9}, {30, 8}, {28, 27}, {0, 27}}), cream);
    if (mood == Mood::Calm) {
        sketch.mirrored([&] {
            sketch.shape(oval(14.5, 5, 7.3, 7.3), 0xffb72e);
            sketch.fill(oval(14, 5.3, 4, 4.3), ink);
            // Half-closed lids give a knowing look.
            sketch.shape(curves({{7, 3}, {8, -3}, {14.5, -3}, {20, -3}, {22, 1}}), 0xc9a37a);
        });
        for (const qreal x : {-12.5, 15.5})
            sketch.fill(oval(x, 4.8, 1.2, 1.2), white);
    } else {
        paintKeenEyes(sketch, mood, {.y = 5, .apart = 14.5, .size = 5}, gold);
    }
    sketch.mirrored([&] { sketch.line(oval(14.5, 5, 12, 12), 2.2, 0x7c2f36); });
    sketch.line(curves({{-2.6, 3}, {0, 1}, {2.6, 3}}), 2.2, 0x7c2f36);
    if (mood == Mood::Winning)
        sketch.shape(oval(0, 22, 4.4, 5.5), 0x9c3540);
    sketch.shape(symmetric({{0, 11}, {4, 11}, {5, 15}, {3, 20}, {0, 23}}), 0xffb72e);
    sketch.at({0, -24}, mood == Mood::Losing ? -13 : 0, [&] {
        sketch.shape(symmetric({{0, -8}, {8, -8}, {16, -8}, {17, -2}, {17, 3}, {9, 7}, {0, 7}}), cloth);
        sketch.shape(polygon({{0, -19}, {29, -10}, {0, -1}, {-29, -10}}), 0x3d466b);
        sketch.line(polyline({{0, -10}, {-22, -7}, {-23, 1}}), 1.6, gold);
        sketch.fill(polygon({{-23, -1}, {-20, 8}, {-26, 8}}), gold);
    });
}

void paintWolf(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0x8d9bb0;
    constexpr QRgb pale = 0xf1f4f8;
    constexpr QRgb band = 0xd63a34;
    paintCollar(sketch, pale);
    sketch.shape(curves({{26, -12}, {34, -20}, {43, -16}, {40, -12}, {39, -8}, {34, -12}, {26, -9}}), band);
    sketch.shape(curves({{26, -11}, {38, -9}, {42, 2}, {38, 1}, {35, 3}, {35, -5}, {26, -7}}), band);
    sketch.mirrored([&] {
        sketch.at({17, -19}, mood == Mood::Losing ? 50 : 16, [&] {
            sketch.shape(symmetric({{0, -25}, {9, -15}, {11, 6}, {6, 6}, {0, 6}}), fur);
            sketch.fill(symmetric({{0, -17}, {4.5, -10}, {5.5, 2}, {3, 2}, {0, 2}}), 0x4c566b);
        });
    });
    const QPainterPath head = symmetric({{0, -32},
                                         {2, -28},
                                         {6, -27},
                                         {25, -25},
                                         {28, -6},
                                         {31, 3},
                                         {38, 8},
                                         {35, 10},
                                         {31, 11},
                                         {33, 16},
                                         {36, 20},
                                         {30, 22},
                                         {25, 21},
                                         {25, 25},
                                         {25, 28},
                                         {18, 28},
                                         {13, 28},
                                         {8, 35},
                                         {0, 35}});
    sketch.fill(head, fur);
    sketch.fill(
        head & symmetric({{0, 7}, {5, 7}, {8, 11}, {19, 12}, {27, 4}, {34, 12}, {44, 14}, {44, 42}, {0, 42}}),
        pale);
    sketch.outline(head);
    sketch.shape(curves({{-26, -17},
                         {0, -24},
                         {26, -17},
                         {28, -13},
                         {28.5, -9},
                         {0, -16},
                         {-28.5, -9},
                         {-28, -13},
                         {-26, -17}}),
                 band);
    sketch.fill(polygon({{0, -19.5}, {3.4, -16.5}, {0, -13.5}, {-3.4, -16.5}}), white);
    paintKeenEyes(sketch, mood, {.y = 1.5, .apart = 13.5, .size = 4.8}, 0xffd84d);
    if (mood == Mood::Calm || mood == Mood::Thinking)
        sketch.mirrored([&] { sketch.line(polyline({{6, -3}, {19, -8}}), 2.6, 0x3b4356); });
    if (mood == Mood::Calm) {
        sketch.mirrored([&] {
            sketch.fill(polygon({{3, 23}, {6.4, 22}, {5.2, 27.5}}), white);
            sketch.line(polyline({{3, 23}, {5.2, 27.5}, {6.4, 22}}), 1.1);
        });
    }
    paintSnout(sketch, mood, 15.5, ink, 5.2);
}

/// An old eastern dragon, with antlers, a white mane and long whiskers.
void paintDragon(Sketch& sketch, Mood mood) {
    constexpr QRgb scales = 0x3aa588;
    constexpr QRgb hair = 0xf7f5ee;
    const bool isBeaten = mood == Mood::Losing;
    sketch.mirrored([&] {
        for (const qreal turn : {140, 115, 90, 65, 40}) {
            sketch.at({0, 2}, turn, [&] {
                sketch.shape(curves({{-10, -22}, {-9, -37}, {-4, -43}, {8, -35}, {10, -22}}), hair);
            });
        }
        const QPainterPath antler = curves({{11, -22}, {14, -36}, {24, -43}});
        QPainterPath branched = antler;
        branched.addPath(curves({{14, -32}, {9, -36}, {9, -42}}));
        sketch.limb(branched, 4.2, gold);
    });
    sketch.shape(
        symmetric({{0, 24}, {8, 24}, {15, 26}, {14, 35}, {9, 40}, {8, 38}, {6, 37}, {5, 43}, {0, 47}}), hair);
    sketch.shape(
        symmetric({{0, -27}, {22, -27}, {26, -9}, {29, 2}, {27, 9}, {24, 18}, {16, 22}, {8, 24}, {0, 24}}),
        scales);
    for (const QPointF scale : {QPointF(0, -23), {-4.5, -19}, {4.5, -19}})
        sketch.line(curves({scale - QPointF(3, 0), scale + QPointF(0, 4.5), scale + QPointF(3, 0)}), 1.3,
                    0x1e6f5c);
    sketch.shape(
        symmetric({{0, 7}, {4, 7}, {7, 5.5}, {14, 4}, {16, 11}, {21, 15}, {20, 21}, {17, 32}, {0, 32}}),
        0xbfe6c0);
    paintKeenEyes(sketch, mood, {.y = -2.5, .apart = 13.5, .size = 5}, gold);
    sketch.mirrored([&] {
        sketch.fill(oval(8, 11, 2.2, 1.7), ink);
        sketch.at({4, isBeaten                ? -14.0
                      : mood == Mood::Winning ? -10
                                              : -6.5},
                  isBeaten                ? 30
                  : mood == Mood::Winning ? 6
                                          : 0,
                  [&] {
                      sketch.shape(curves({{0, 0},
                                           {3, -8},
                                           {13, -10},
                                           {21, -11},
                                           {27, -17},
                                           {26, -6},
                                           {15, -4},
                                           {7, -3},
                                           {0, 0}}),
                                   hair);
                  });
        const qreal tip = isBeaten ? 37 : mood == Mood::Winning ? 7 : 17;
        sketch.limb(curves({{16, 15}, {25, 12}, {29, 21}, {34, 30}, {isBeaten ? 33.0 : 42, tip}}), 1.5, gold);
        if (mood == Mood::Calm)
            sketch.shape(polygon({{7, 21.5}, {12, 20.5}, {10, 26.5}}), white);
    });
    if (mood == Mood::Calm)
        sketch.line(curves({{-14, 19.5}, {0, 24}, {14, 19.5}}), 2);
    else
        paintMouth(sketch, mood, 19, 11);
}

} // namespace

std::span<const Portrait> strongOpponents() {
    static constexpr std::array portraits{
        Portrait{"fox", 0x4fa39a, 0xb8323c, paintFox}, Portrait{"owl", 0x7f8fd0, 0x9a6f4d, paintOwl},
        Portrait{"wolf", 0x44608f, 0x232c44, paintWolf}, Portrait{"dragon", 0xa32a3c, 0x3b2a5c, paintDragon}};
    return portraits;
}

} // namespace sanban::ui::art
