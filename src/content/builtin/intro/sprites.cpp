#include "content/builtin/intro/sprites.h"

#include "base/random.h"
#include "content/builtin/layout/pictures/lettering.h"
#include "content/builtin/layout/pictures/noise.h"

#include <cmath>

namespace stillwell::content::intro {
namespace {

constexpr Vec3 iron{0.035F, 0.025F, 0.07F};
constexpr Vec3 lamplight{1, 0.78F, 0.42F};

Canvas sheet(int width, int height) {
    return Canvas({width, height}, Vec4{0}, spriteSharpness);
}

/// White all over, so that filtering leaves no dark fringe. `opacity` is given points from -1 to 1.
template <typename Opacity>
Image stencil(glm::ivec2 size, const Opacity& opacity) {
    Image image(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            image.at(x, y) = white.faded(opacity((Vec2(x, y) + 0.5F) / Vec2(size) * 2.0F - 1.0F));
        }
    }
    return image;
}

float falloff(Vec2 point) {
    return std::pow(std::max(1 - glm::length(point), 0.0F), 2.2F);
}

Image paintMoon() {
    Canvas canvas = sheet(96, 96);
    canvas.paint(canvas.whole(), [](Vec2 pixel) {
        const float seas = glm::smoothstep(0.45F, 0.65F, tilingNoise(pixel / 96.0F, {4, 4}, 4, 3));
        const float shade = 1 - 0.17F * seas - 0.2F * std::pow(glm::distance(pixel, Vec2{56, 40}) / 60, 3.0F);
        return Vec4{Vec3{1, 0.95F, 0.85F} * shade, coverage(glm::distance(pixel, Vec2{48}) - 46)};
    });
    return canvas.image();
}

struct Windows {
    Vec2 size;
    Vec2 pitch;
    float litShare;
    float brightness;
};

void addWindows(Canvas& canvas, const Rect& wall, const Windows& windows, Random& random) {
    const glm::ivec2 count(Vec2{wall.width - 4, wall.height - 8} / windows.pitch);
    const Vec2 first{wall.centre().x - (count.x - 1) * windows.pitch.x / 2, wall.y + 4 + windows.pitch.y / 2};
    for (int index = 0; index < count.x * count.y; ++index) {
        const Rect pane = Rect::around(first + Vec2(index % count.x, index / count.x) * windows.pitch, windows.size);
        const float luck = random.unit() / windows.litShare;
        const Vec3 light = luck < 0.15F ? Vec3{0.55F, 0.8F, 1} : lamplight;
        canvas.fill(pane, luck < 1 ? light : iron, luck < 1 ? windows.brightness * (1 - 0.6F * luck) : 0.25F);
    }
}

/// The far city, which sinks towards the sea on the right.
Image paintSkyline() {
    Canvas canvas = sheet(1120, 250);
    Random random{7};
    for (const float depth : {0.0F, 1.0F}) {
        const Vec3 stone = glm::mix(Vec3{0.25F, 0.12F, 0.33F}, Vec3{0.15F, 0.08F, 0.25F}, depth);
        for (float x = 0; x < 1080;) {
            const float width = std::round(random.uniform(18, 42));
            const float tallest = (215 - 50 * depth) * (1.08F - glm::smoothstep(300.0F, 1050.0F, x));
            const float height = std::round(tallest * random.uniform(0.4F, 1));
            const Rect tower{x, 250 - height, width, height};
            canvas.gradient(tower, stone, glm::mix(stone, Vec3{0.55F, 0.2F, 0.36F}, 0.6F - 0.3F * depth));
            if (height > 0.8F * tallest && height > 60) {
                canvas.fill({x + width / 4, tower.y - 9, width / 2, 9}, stone);
                canvas.line({x + width / 2, tower.y}, {x + width / 2, tower.y - 26}, 0.6F, stone);
            }
            addWindows(canvas, tower, {{1.5F, 2}, {4, 6}, 0.3F, 0.5F + 0.2F * depth}, random);
            x += width + std::round(random.uniform(0, 16 * depth));
        }
    }
    return canvas.image();
}

void addWaterTower(Canvas& canvas, Vec2 foot, Vec3 color) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.line(foot + Vec2{8 * side, 0}, foot + Vec2{6 * side, -12}, 0.7F, color);
        canvas.line(foot + Vec2{8 * side, 0}, foot + Vec2{-6 * side, -12}, 0.4F, color);
    }
    canvas.fill({foot.x - 8, foot.y - 28, 16, 17}, color);
    canvas.paint({foot.x - 10, foot.y - 37, 20, 9}, [&](Vec2 pixel) {
        return Vec4{color, coverage(std::abs(pixel.x - foot.x) - 1.2F * (pixel.y - foot.y + 36))};
    });
}

Image paintTenements() {
    Canvas canvas = sheet(1000, 180);
    Random random{21};
    for (float x = 2; x < 920;) {
        const float width = std::round(random.uniform(48, 78));
        const float height = std::round(random.uniform(85, 140) * (1 - 0.7F * glm::smoothstep(600.0F, 950.0F, x)));
        const Vec3 brick = Vec3{0.09F, 0.05F, 0.15F} * random.uniform(0.75F, 1.2F);
        const Rect wall{x, 180 - height, width, height};
        canvas.gradient(wall, brick, brick + Vec3{0.09F, 0.025F, 0.04F});
        canvas.fill({x - 2, wall.y - 3, width + 4, 3}, brick * 1.3F);
        canvas.fill({x + width - 14, wall.y - 11, 6, 8}, brick);
        if (random.unit() < 0.45F) {
            addWaterTower(canvas, {x + 18, wall.y - 3}, brick);
        }
        addWindows(canvas, wall, {{5, 8}, {11, 16}, 0.36F, 1}, random);
        x += width + std::round(random.uniform(0, 6));
    }
    return canvas.image();
}

Image paintCoaster() {
    Canvas canvas = sheet(420, 130);
    const auto track = [](float x) {
        const float hills = 0.62F + 0.38F * std::cos((x - 130) / 21);
        return Vec2{x, 128 - 120 * hills * glm::smoothstep(0.0F, 120.0F, x) * (1 - glm::smoothstep(120.0F, 440.0F, x))};
    };
    constexpr Vec3 timber{0.1F, 0.05F, 0.16F};
    constexpr int bay = 6;
    for (int x = 0; x < 420; x += bay) {
        const Vec2 top = track(x);
        canvas.line(top, {x, 130}, 0.55F, timber);
        for (int y = 130; y - 10 > std::max(top.y, track(x + bay).y); y -= 10) {
            canvas.line(Vec2(x, y), Vec2(x + bay, y - 10), 0.3F, timber);
            canvas.line(Vec2(x, y - 10), Vec2(x + bay, y - 10), 0.3F, timber);
        }
        canvas.line(top, track(x + bay), 1.3F, timber);
        canvas.disc(top - Vec2{0, 1}, 3, lamplight, 0.14F);
        canvas.disc(top - Vec2{0, 1}, 0.9F, lamplight);
    }
    return canvas.image();
}

Image paintWheel() {
    Canvas canvas = sheet(300, 300);
    canvas.paint(canvas.whole(), [](Vec2 pixel) {
        constexpr float sector = 2 * pi / 16;
        const Vec2 offset = pixel - 150.0F;
        const float radius = glm::length(offset);
        const float across = radius * std::abs(std::remainder(std::atan2(offset.y, offset.x), sector));
        const float spoke = std::max(across, radius - 138);
        const float brace = std::max(std::abs(across - (radius - 112) * 1.04F) * 0.7F, std::abs(radius - 125) - 13);
        const float rim = std::min({std::abs(radius - 138), std::abs(radius - 112), std::abs(radius - 52) + 0.3F});
        const float distance = std::min({spoke + 0.3F, brace + 0.6F, rim, std::max(radius - 8, 0.0F)});
        const Vec3 neon = rim < spoke ? Vec3{1, 0.25F, 0.6F} : Vec3{0.45F, 0.5F, 1};
        const float tube = coverage((distance - 1) * spriteSharpness);
        const float halo = 0.36F * std::exp(-distance / 3.5F) * (1 - glm::smoothstep(142.0F, 150.0F, radius));
        return Vec4{glm::mix(neon, Vec3{1}, 0.4F * tube), std::max(tube, halo)};
    });
    return canvas.image();
}

Image paintViaduct() {
    Canvas canvas = sheet(120, 84);
    canvas.fill({0, 0, 120, 5}, iron);
    canvas.fill({0, 19, 120, 3}, iron);
    for (int x = 0; x <= 120; x += 15) {
        canvas.line(Vec2(x, 4), Vec2(x + 15, 20), 0.8F, iron);
        canvas.line(Vec2(x + 15, 4), Vec2(x, 20), 0.8F, iron);
    }
    canvas.fill({56, 20, 8, 64}, iron);
    canvas.fill({52, 76, 16, 8}, iron);
    canvas.line({60, 48}, {32, 21}, 1.4F, iron);
    canvas.line({60, 48}, {88, 21}, 1.4F, iron);
    return canvas.image();
}

Image paintCarriage() {
    Canvas canvas = sheet(150, 42);
    canvas.fill({0, 30, 150, 2}, iron);
    canvas.line({8, 6}, {142, 6}, 5, {0.3F, 0.28F, 0.42F});
    canvas.gradient({3, 6, 144, 29}, {0.36F, 0.35F, 0.5F}, {0.12F, 0.11F, 0.2F});
    Random random{5};
    for (int x = 9; x < 140; x += 17) {
        canvas.gradient(Rect{0, 10, 13, 11}.movedBy(Vec2(x, 0)), {1, 0.93F, 0.7F}, lamplight);
        if (random.unit() < 0.4F) {
            canvas.disc(Vec2(x + 6, 15), 2.2F, iron, 0.85F);
            canvas.line(Vec2(x + 4, 20), Vec2(x + 8, 20), 2, iron, 0.85F);
        }
    }
    canvas.fill({3, 23, 144, 1}, {0.7F, 0.17F, 0.17F});
    writeText(canvas, {20, 26, 50, 7}, "BREAKERS", SignFont::Heavy, {0.2F, 0.85F, 0.9F});
    for (const float x : {18.0F, 30.0F, 120.0F, 132.0F}) {
        canvas.disc({x, 37.5F}, 4.5F, iron);
    }
    return canvas.image();
}

void paintTitle(Sprites& sprites) {
    constexpr glm::ivec2 size = glm::ivec2{520, 200} * spriteSharpness;
    const Lettering letters("STILLWELL", SignFont::Headline, Vec2{430, 96} * float{spriteSharpness}, 90);
    const auto distance = [&](Vec2 point) { return letters.distanceAt(point * Vec2(size) / 2.0F); };
    sprites.titleTubes.image = stencil(size, [&](Vec2 point) { return coverage(distance(point)); });
    sprites.titleGlow.image = stencil(size / 4, [&](Vec2 point) {
        const float near = std::max(1 - std::max(distance(point), 0.0F) / 84, 0.0F);
        return 0.45F * std::pow(near, 3.0F) + 0.5F * std::pow(near, 14.0F);
    });
}

} // namespace

Sprites paintSprites() {
    Sprites sprites{.glow{stencil({128, 128}, falloff)},
                    .disc{stencil({64, 64}, [](Vec2 point) { return coverage((glm::length(point) - 0.96F) * 32); })},
                    .cloud{stencil({256, 64},
                                   [](Vec2 point) {
                                       const float billows = tilingNoise(point / 2.0F, {4, 8}, 4, 11);
                                       return glm::smoothstep(0.1F, 0.5F, billows * (1 - glm::length(point)));
                                   })},
                    .moon{paintMoon()},
                    .skyline{paintSkyline()},
                    .tenements{paintTenements()},
                    .coaster{paintCoaster()},
                    .wheel{paintWheel()},
                    .viaduct{paintViaduct()},
                    .carriage{paintCarriage()}};
    paintTitle(sprites);
    return sprites;
}

} // namespace stillwell::content::intro
