#include "ui/characters/expression.h"
#include "ui/characters/portraits.h"

#include <array>

namespace sanban::ui::art {
namespace {

constexpr QRgb fairSkin = 0xffdfc4;
constexpr QRgb warmSkin = 0xf3c79e;
constexpr QRgb brownSkin = 0xc48a5e;
constexpr QRgb blackHair = 0x3d3a47;
constexpr QRgb brownHair = 0x8a5636;
constexpr QRgb silverHair = 0xdfe1e6;

/// A person's face with no hair.
void paintPerson(Sketch& sketch, Mood mood, QRgb skin) {
    sketch.mirrored([&] { sketch.shape(oval(27, 8, 5, 6), skin); });
    sketch.shape(symmetric({{0, -26}, {27, -26}, {27, 5}, {27, 32}, {0, 32}}), skin);
    paintCheeks(sketch, 16, 18);
    paintEyes(sketch, mood, {.y = 7, .apart = 11.5, .size = 3.8});
    paintMouth(sketch, mood, 18, 5.5);
}

void paintPartedHair(Sketch& sketch, QRgb colour) {
    sketch.shape(symmetric({{0, -31}, {32, -31}, {29, 5}, {10, -3}, {0, -17}}), colour);
}

void paintGlasses(Sketch& sketch, qreal cornerRadius, QRgb colour) {
    sketch.mirrored([&] { sketch.line(box({3, -0.5, 17.5, 15}, cornerRadius), 1.9, colour); });
    sketch.line(polyline({{-3, 6}, {3, 6}}), 1.9, colour);
}

void paintCap(Sketch& sketch, Mood mood) {
    constexpr QRgb cloth = 0xffd23f;
    paintPerson(sketch, mood, warmSkin);
    sketch.mirrored([&] { sketch.shape(polygon({{17, -10}, {29, -10}, {27, 5}}), blackHair); });
    sketch.shape(oval(0, -36, 3.2, 2.6), gold);
    sketch.shape(symmetric({{0, -35}, {29, -34}, {29, -8}, {14, -11}, {0, -11}}), cloth);
    sketch.mirrored([&] { sketch.line(curves({{2, -33}, {13, -28}, {14, -13}}), 1.2, 0xcf9a16); });
    sketch.shape(curves({{-29, -8}, {0, -20}, {29, -11}, {40, -7}, {38, -3}, {8, -9}, {-29, -8}}), 0xf2b21f);
}

void paintPigtails(Sketch& sketch, Mood mood) {
    sketch.mirrored([&] {
        sketch.shape(curves({{24, -15}, {42, -22}, {43, -2}, {43, 10}, {37, 17}, {28, 4}, {24, -15}}),
                     brownHair);
    });
    paintPerson(sketch, mood, fairSkin);
    sketch.shape(symmetric({{0, -31},
                            {32, -31},
                            {28, 4},
                            {22, -2},
                            {19, -11},
                            {15, -6},
                            {10, -6},
                            {8, -9},
                            {7, -12},
                            {4, -6},
                            {0, -6}}),
                 brownHair);
    sketch.mirrored([&] { sketch.shape(oval(27, -17, 4.6, 4.6), 0xff7d9c); });
}

void paintCurls(Sketch& sketch, Mood mood) {
    constexpr QRgb hair = 0x4d362e;
    for (int curl = -4; curl <= 4; ++curl)
        sketch.at({0, -2}, curl * 24, [&] { sketch.shape(oval(0, -28, 10, 10), hair); });
    paintPerson(sketch, mood, brownSkin);
    for (int curl = -2; curl <= 2; ++curl)
        sketch.at({0, 8}, curl * 24, [&] { sketch.fill(oval(0, -27, 9, 10), hair); });
}

void paintBob(Sketch& sketch, Mood mood) {
    sketch.shape(symmetric({{0, -33}, {35, -33}, {35, 8}, {36, 29}, {22, 29}, {10, 29}, {0, 29}}), blackHair);
    paintPerson(sketch, mood, fairSkin);
    sketch.fill(
        symmetric(
            {{0, -31}, {34, -31}, {33.5, 18}, {28, 22}, {24, 20}, {25, 6}, {22, -5}, {10, -7}, {0, -7}}),
        blackHair);
    sketch.limb(polyline({{14, -17}, {24, -11}}), 2.8, gold);
}

void paintWithGlasses(Sketch& sketch, Mood mood) {
    paintPerson(sketch, mood, warmSkin);
    sketch.shape(curves({{-27, 4},
                         {-35, -20},
                         {-20, -27},
                         {-8, -38},
                         {14, -32},
                         {22, -32},
                         {27, -34},
                         {27, -28},
                         {26, -25},
                         {33, -15},
                         {27, 4},
                         {24, -6},
                         {20, -14},
                         {0, -7},
                         {-19, -13},
                         {-24, -6},
                         {-27, 4}}),
                 blackHair);
    paintGlasses(sketch, 4, 0x2c4a7c);
}

void paintLongHair(Sketch& sketch, Mood mood) {
    constexpr QRgb hair = 0xb5683c;
    sketch.mirrored([&] {
        sketch.shape(
            curves(
                {{0, -31}, {33, -33}, {34, 2}, {34, 12}, {36, 21}, {37, 36}, {20, 39}, {14, 30}, {10, 20}}),
            hair);
    });
    paintPerson(sketch, mood, fairSkin);
    sketch.shape(
        curves({{-28, 8}, {-35, -32}, {0, -32}, {35, -32}, {28, 8}, {16, -2}, {10, -17}, {-4, -2}, {-28, 8}}),
        hair);
    sketch.mirrored([&] { sketch.shape(oval(28.5, 16, 2.2, 2.2), white); });
}

void paintMoustache(Sketch& sketch, Mood mood) {
    paintPerson(sketch, mood, warmSkin);
    sketch.mirrored([&] {
        sketch.shape(curves({{19, -20}, {36, -17}, {30, 3}, {22, 0}, {19, -20}}), silverHair);
        if (mood != Mood::Losing)
            sketch.limb(curves({{7, -3}, {12, -5.5}, {17, -2}}), 1.8, white);
        sketch.shape(curves({{0, 14}, {9, 11}, {14, 20}, {5, 22}, {0, 17}}), white);
    });
    sketch.line(curves({{-8, -15}, {0, -17.5}, {8, -15}}), 1.2, 0xc4936a);
}

void paintBun(Sketch& sketch, Mood mood) {
    sketch.limb(polyline({{-17, -33}, {18, -39}}), 1.4, 0xc9453c);
    sketch.shape(oval(0, -34, 12, 10), silverHair);
    paintPerson(sketch, mood, fairSkin);
    paintPartedHair(sketch, silverHair);
    paintGlasses(sketch, 8, 0x9a4f86);
}

void paintPanda(Sketch& sketch, Mood mood) {
    constexpr QRgb patch = 0x55525e;
    sketch.mirrored([&] { sketch.shape(oval(24, -22, 11, 11), patch); });
    sketch.shape(oval(0, 3, 34, 30), white);
    sketch.mirrored([&] { sketch.at({14, 2}, -28, [&] { sketch.fill(oval(0, 0, 8.5, 11), patch); }); });
    if (mood != Mood::Winning)
        sketch.mirrored([&] { sketch.fill(oval(13, 1, 4.8, 5.3), white); });
    paintCheeks(sketch, 17, 23);
    paintEyes(sketch, mood, {.y = 1, .size = 3.8, .lineColour = mood == Mood::Winning ? white : ink});
    paintSnout(sketch, mood, 13);
}

void paintBear(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0xb57d4e;
    constexpr QRgb muzzle = 0xf5dfbd;
    sketch.mirrored([&] {
        sketch.shape(oval(23, -22, 11, 11), fur);
        sketch.fill(oval(23, -22, 6, 6), muzzle);
    });
    sketch.shape(oval(0, 3, 33, 30), fur);
    sketch.fill(oval(0, 17, 14, 12), muzzle);
    paintCheeks(sketch, 12, 22);
    paintEyes(sketch, mood, {.y = 0});
    paintSnout(sketch, mood, 11.5, ink, 4.6);
}

void paintPig(Sketch& sketch, Mood mood) {
    constexpr QRgb skin = 0xffc9cc;
    constexpr QRgb rosy = 0xf79ca6;
    sketch.shape(oval(0, 3, 33, 30), skin);
    sketch.mirrored([&] {
        sketch.shape(curves({{11, -25}, {24, -36}, {35, -28}, {37, -18}, {31, -10}, {18, -15}, {11, -25}}),
                     rosy);
    });
    paintCheeks(sketch, 12, 22);
    paintEyes(sketch, mood, {.y = -1, .apart = 14});
    paintMouth(sketch, mood, 21, 5);
    sketch.shape(oval(0, 11, 10.5, 7.5), rosy);
    sketch.mirrored([&] { sketch.fill(oval(3.8, 11, 1.7, 2.6), 0xa84d5c); });
}

void paintKoala(Sketch& sketch, Mood mood) {
    constexpr QRgb fur = 0xb4bac4;
    sketch.mirrored([&] {
        sketch.shape(oval(28, -14, 15, 15), fur);
        sketch.fill(oval(29, -13, 9, 9), 0xf6e3e6);
    });
    sketch.shape(oval(0, 5, 31, 28), fur);
    paintCheeks(sketch, 15, 21);
    paintEyes(sketch, mood, {.y = 3, .apart = 15.5, .size = 3.9});
    paintMouth(sketch, mood, 21, 5);
    sketch.fill(box({-6.5, -1, 13, 19}, 6.5), 0x4a4652);
    sketch.fill(oval(2, 4, 1.6, 2.6), white, 110);
}

} // namespace

std::span<const Portrait> profilePortraits() {
    static constexpr std::array portraits{Portrait{"cap", 0xaedcf5, 0xe5604a, paintCap},
                                          Portrait{"pigtails", 0xfbd0dc, 0xf2708f, paintPigtails},
                                          Portrait{"curls", 0xffe08f, 0x3aa56f, paintCurls},
                                          Portrait{"bob", 0xb8e6cf, 0xf5a23c, paintBob},
                                          Portrait{"glasses", 0xc3d2f2, 0x4a5f8a, paintWithGlasses},
                                          Portrait{"long-hair", 0xfbd9b0, 0x3f9e9a, paintLongHair},
                                          Portrait{"moustache", 0xc9dfa8, 0x7d6a4f, paintMoustache},
                                          Portrait{"bun", 0xdcc8ee, 0x9a4f86, paintBun},
                                          Portrait{"panda", 0xb4dfa0, 0x55525e, paintPanda},
                                          Portrait{"bear", 0xffe39a, 0x4f8fcf, paintBear},
                                          Portrait{"pig", 0xb3e3e6, 0xf7d354, paintPig},
                                          Portrait{"koala", 0xfbcdb5, 0x6aa87a, paintKoala}};
    return portraits;
}

} // namespace sanban::ui::art
