#include "content/builtin/layout/pictures/fronts.h"

#include "base/random.h"
#include "content/builtin/layout/pictures/canvas.h"
#include "content/builtin/layout/pictures/noise.h"

namespace stillwell::content {
namespace {

constexpr Vec3 darkFrame{0.07F, 0.06F, 0.06F};

Vec3 packetColor(Random& random) {
    constexpr std::array<Vec3, 6> colors{{{0.85F, 0.2F, 0.14F},
                                          {0.95F, 0.75F, 0.2F},
                                          {0.2F, 0.45F, 0.3F},
                                          {0.95F, 0.9F, 0.78F},
                                          {0.2F, 0.33F, 0.6F},
                                          {0.5F, 0.26F, 0.12F}}};
    return colors[random.between(0, colors.size() - 1)];
}

void stockShelves(Canvas& canvas, Random& random) {
    for (const float shelf : {46.0F, 70.0F, 94.0F, 118.0F}) {
        canvas.fill({0, shelf - 17, 256, 17}, {0.3F, 0.18F, 0.08F}, 0.4F);
        for (int x = 6; x < 250;) {
            const int width = random.between(4, 8);
            const auto height = static_cast<float>(random.between(8, 16));
            const Vec3 color = packetColor(random);
            for (int left = random.between(2, 4); left > 0; --left, x += width + 1) {
                canvas.gradient({static_cast<float>(x), shelf - height, static_cast<float>(width), height}, color,
                                color * 0.7F);
            }
        }
        canvas.fill({0, shelf, 256, 3}, {0.3F, 0.19F, 0.1F});
    }
}

void furnishDiner(Canvas& canvas) {
    canvas.fill({20, 30, 84, 26}, {0.16F, 0.12F, 0.1F});
    canvas.fill({150, 44, 80, 42}, {0.6F, 0.55F, 0.45F});
    for (const float y : {35.0F, 41.0F, 47.0F}) {
        canvas.fill({26, y, 110 - y, 2}, Vec3{0.85F});
    }
    canvas.gradient({0, 86, 256, 42}, {0.72F, 0.15F, 0.1F}, {0.3F, 0.06F, 0.05F});
    canvas.fill({0, 84, 256, 4}, {1, 0.95F, 0.85F});
    for (int stool = 0; stool < 6; ++stool) {
        const float x = 24 + 42 * static_cast<float>(stool);
        canvas.line({x, 104}, {x, 128}, 1.2F, Vec3{0.7F});
        canvas.line({x - 7, 103}, {x + 7, 103}, 3, darkFrame);
        if (stool % 3 == 1) {
            canvas.line({x, 75}, {x - 1, 93}, 10, {0.2F, 0.12F, 0.09F});
            canvas.disc({x + 1, 58}, 6.5F, {0.2F, 0.12F, 0.09F});
        }
    }
}

void furnishLaundry(Canvas& canvas, Random& random) {
    canvas.fill({0, 38, 256, 90}, {0.12F, 0.22F, 0.22F});
    for (int machine = 0; machine < 12; ++machine) {
        const Vec2 centre(24 + 42 * (machine % 6), machine < 6 ? 60 : 102);
        canvas.gradient(Rect::around(centre, {38, 39}), {0.74F, 0.8F, 0.7F}, {0.52F, 0.6F, 0.54F});
        canvas.fill({centre.x - 19, centre.y - 20, 38, 4}, {0.2F, 0.34F, 0.36F});
        canvas.disc(centre, 14, {0.35F, 0.42F, 0.42F});
        canvas.disc(centre, 11, {0.08F, 0.14F, 0.18F});
        if (machine % 5 < 2) {
            canvas.line(centre + Vec2{-4, 4}, centre + Vec2{3, 5}, 4.5F, packetColor(random), 0.7F);
        }
        canvas.line(centre + Vec2{-6, -3}, centre + Vec2{-2, -7}, 1, Vec3{1}, 0.6F);
    }
}

void furnishArcade(Canvas& canvas, Random& random) {
    canvas.fill(canvas.whole(), {0.1F, 0.02F, 0.2F}, 0.55F);
    for (int cabinet = 0; cabinet < 6; ++cabinet) {
        const float x = 9 + 41 * static_cast<float>(cabinet);
        canvas.fill({x, 42, 32, 86}, {0.08F, 0.04F, 0.12F});
        canvas.fill({x + 2, 44, 28, 9}, packetColor(random) * 1.3F);
        canvas.gradient({x + 5, 59, 22, 22}, {0.3F, 1, 0.9F}, packetColor(random));
        canvas.fill({x, 88, 32, 4}, {0.9F, 0.25F, 0.5F});
    }
}

} // namespace

Image paintWindow(WindowKind kind) {
    constexpr std::array<std::pair<Vec3, Vec3>, 6> glass{{
        {{0.3F, 0.36F, 0.5F}, {0.06F, 0.07F, 0.1F}},
        {{0.2F, 0.25F, 0.36F}, {0.06F, 0.07F, 0.1F}},
        {Vec3{0.05F}, Vec3{0.03F}},
        {{1, 0.85F, 0.5F}, {0.9F, 0.55F, 0.22F}},
        {{1, 0.8F, 0.48F}, {0.62F, 0.36F, 0.16F}},
        {{0.2F, 0.34F, 0.6F}, {0.45F, 0.72F, 0.95F}},
    }};
    Canvas canvas({48, 80});
    const auto& [top, bottom] = glass[static_cast<std::size_t>(kind)];
    canvas.gradient(canvas.whole(), top, bottom);
    if (kind == WindowKind::Curtains) {
        canvas.paint(canvas.whole(), [](Vec2 pixel) {
            const float gap = 3 + 13 * glm::smoothstep(0.0F, 55.0F, pixel.y);
            return Vec4{Vec3{0.72F, 0.26F, 0.12F} * (1 + 0.18F * std::sin(pixel.x * 1.6F)),
                        0.85F * coverage(gap - std::abs(pixel.x - 24))};
        });
    } else if (kind == WindowKind::Blind || kind == WindowKind::DarkWithBlind) {
        const Vec3 slat = kind == WindowKind::Blind ? Vec3{1, 0.9F, 0.66F} : Vec3{0.6F, 0.56F, 0.48F};
        canvas.paint({0, 0, 48, 50},
                     [&](Vec2 pixel) { return Vec4{slat * (std::fmod(pixel.y, 4) < 1 ? 0.7F : 1), 1}; });
    }
    const Vec3 sash = kind < WindowKind::Curtains ? Vec3{0.5F, 0.48F, 0.44F} : darkFrame;
    canvas.frame(canvas.whole(), 4, sash);
    canvas.fill({0, 38, 48, 3}, sash);
    canvas.fill({23, 0, 2, 38}, sash);
    canvas.frame(canvas.whole(), 2, darkFrame);
    if (kind == WindowKind::Boarded) {
        for (const float y : {14.0F, 31.0F, 52.0F, 67.0F}) {
            canvas.line({0, y}, {48, y + 4 * std::sin(y)}, 6, Vec3{0.6F, 0.47F, 0.33F} * (0.9F + 0.2F * std::cos(y)));
        }
    }
    return canvas.image();
}

Vec3 shopLight(ShopKind kind) {
    constexpr std::array<Vec3, shopKindNames.size()> lights{
        {Vec3{0}, {1, 0.86F, 0.52F}, {1, 0.72F, 0.4F}, {0.58F, 0.9F, 0.8F}, {0.85F, 0.35F, 1}}};
    return lights[static_cast<std::size_t>(kind)];
}

Image paintShopWindow(ShopKind kind) {
    Canvas canvas({256, 128}, Vec4{0}, 2);
    Random random{static_cast<std::uint64_t>(kind)};
    canvas.gradient(canvas.whole(), shopLight(kind), shopLight(kind) * 0.55F);
    switch (kind) {
    case ShopKind::Shut: break;
    case ShopKind::Grocer: stockShelves(canvas, random); break;
    case ShopKind::Diner: furnishDiner(canvas); break;
    case ShopKind::Laundry: furnishLaundry(canvas, random); break;
    case ShopKind::Arcade: furnishArcade(canvas, random); break;
    }
    // The room darkens toward its corners, and the glass catches a sheen.
    canvas.paint(canvas.whole(), [](Vec2 pixel) {
        return Vec4{darkFrame,
                    0.62F * glm::smoothstep(0.25F, 1.0F, glm::length((pixel - Vec2{128, 20}) / Vec2{170, 135}))};
    });
    canvas.paint(canvas.whole(), [](Vec2 pixel) {
        const float across = std::fmod(pixel.x + 0.55F * pixel.y, 128.0F);
        return Vec4{Vec3{1}, 0.1F * (1 - pixel.y / 140) *
                                 coverage(std::min(std::abs(across - 70) - 11, std::abs(across - 90) - 3))};
    });
    for (const float x : {30.0F, 158.0F}) {
        canvas.line({x, 11}, {x + 68, 11}, 2, Vec3{1});
    }
    canvas.frame(canvas.whole(), 4, darkFrame);
    canvas.fill({126, 0, 4, 128}, darkFrame);
    canvas.fill({0, 21, 256, 2}, darkFrame);
    return canvas.image();
}

Image paintDoor() {
    Canvas canvas({56, 120}, {Vec3{0.8F}, 1});
    for (const Rect& panel : {Rect{9, 10, 38, 46}, {9, 68, 17, 40}, {30, 68, 17, 40}}) {
        canvas.frame(panel, 2, Vec3{0.45F});
    }
    canvas.gradient({12, 13, 32, 40}, {0.3F, 0.36F, 0.45F}, Vec3{0.08F});
    canvas.disc({48, 62}, 2, {1, 0.95F, 0.7F});
    canvas.frame(canvas.whole(), 3, Vec3{0.2F});
    canvas.weather(0.4F, 1);
    return canvas.image();
}

Image paintTrainWindow() {
    Canvas canvas({64, 40});
    canvas.gradient(canvas.whole(), {1, 1, 0.86F}, {0.72F, 0.8F, 0.55F});
    canvas.disc({44, 25}, 5, {0.25F, 0.25F, 0.18F});
    canvas.line({44, 40}, {44, 44}, 10, {0.25F, 0.25F, 0.18F});
    canvas.fill({0, 12, 64, 2}, darkFrame);
    canvas.frame(canvas.whole(), 2, darkFrame);
    return canvas.image();
}

Image paintManhole() {
    Canvas canvas({96, 96});
    canvas.paint(canvas.whole(), [](Vec2 pixel) {
        const float radius = glm::distance(pixel, Vec2{48});
        const bool stud = std::fmod(pixel.x, 8) < 5 && std::fmod(pixel.y, 8) < 5;
        const float shade = radius > 42                         ? 0.4F
                            : radius > 39                       ? 0.07F
                            : radius > 34 || radius < 8 || stud ? 0.36F
                                                                : 0.16F;
        return Vec4{Vec3{1, 0.93F, 0.86F} * shade, coverage(radius - 46)};
    });
    return canvas.image();
}

Image paintBars() {
    Canvas canvas({16, 16});
    canvas.fill({6, 0, 4, 16}, Vec3{1});
    return canvas.image();
}

Image paintChainLink() {
    Canvas canvas({32, 32});
    canvas.paint(canvas.whole(), [](Vec2 pixel) {
        const float wire = std::min(std::abs(pixel.x - pixel.y), std::abs(pixel.x + pixel.y - 32));
        return Vec4{Vec3{0.85F}, coverage(0.7F * wire - 1.3F)};
    });
    return canvas.image();
}

Image paintWornPaint() {
    Image image(128, 128);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const float left = tilingNoise(Vec2(x, y) / 128.0F, {4, 4}, 5, 21) + 0.25F * cellValue(x, y, 22);
            image.at(x, y) = white.faded(0.85F * glm::smoothstep(0.42F, 0.62F, left));
        }
    }
    return image;
}

Image paintTowerWindows() {
    Canvas canvas({128, 128}, {0.3F, 0.3F, 0.3F, 1});
    for (int floor = 0; floor < 32; ++floor) {
        for (int room = 0; room < 32; ++room) {
            if (cellValue(room, floor, 23) <
                0.45F * cellValue(room / 6, floor, 24) * cellValue(room / 8, floor / 6, 25) + 0.03F) {
                const Vec2 corner = Vec2(room, floor) * 4.0F;
                canvas.fill({corner.x, corner.y, 2, 2}, {1, 0.86F, 0.42F}, 0.5F + cellValue(room, floor, 26) / 2);
            }
        }
    }
    return canvas.image();
}

} // namespace stillwell::content
