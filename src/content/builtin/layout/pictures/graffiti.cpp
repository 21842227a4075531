#include "content/builtin/layout/pictures/graffiti.h"

#include "base/random.h"
#include "content/builtin/layout/pictures/lettering.h"
#include "content/builtin/layout/pictures/noise.h"

#include <array>

namespace stillwell::content {
namespace {

constexpr Vec3 outlineInk{0.05F, 0.04F, 0.07F};

struct SprayedLetter {
    Lettering shape;
    Vec2 centre;
    float lean;

    [[nodiscard]] Rect area() const { return Rect::around(centre, shape.extent() * 1.15F); }

    /// The letter leans, and sways as a hand would make it.
    [[nodiscard]] float distanceAt(Vec2 pixel) const {
        const Vec2 point = pixel - centre;
        const Vec2 phase = point * (9 / shape.extent().y) + lean * 20;
        const Vec2 sway = glm::abs(glm::fract(Vec2{phase.y, phase.x} / (2 * pi)) * 2.0F - 1.0F);
        const Vec2 eased = (sway * sway * (3.0F - 2.0F * sway) - 0.5F) * (0.04F * shape.extent().y);
        return shape.distanceAt(point + Vec2{point.y + 0.6F * point.y * lean, -point.x * lean} * Vec2{0.14F, 0.5F} +
                                eased);
    }
};

void sprayLetter(Canvas& canvas, const SprayedLetter& letter, Vec3 color, float height) {
    const float fat = 0.035F * height;
    const float outline = fat + 0.055F * height;
    const Vec3 pale = glm::mix(color, Vec3{1, 0.97F, 0.8F}, 0.75F);
    canvas.paint(letter.area(), [&](Vec2 pixel) {
        const float distance = letter.distanceAt(pixel);
        if (distance > fat + 1) {
            const float dropped = letter.distanceAt(pixel - 0.06F * height);
            return Vec4{outlineInk, coverage(std::min(distance, dropped) - outline)};
        }
        const float down = (pixel.y - letter.centre.y) / height + 0.06F * std::sin(pixel.x * 14 / height);
        const Vec3 fill = glm::mix(pale, color * (1 - 0.5F * std::max(0.0F, down)), glm::smoothstep(-0.3F, 0.0F, down));
        const float shine = coverage(fat - letter.distanceAt(pixel - 0.035F * height));
        return Vec4{glm::mix(outlineInk, glm::mix(fill, Vec3{1}, 0.7F * shine), coverage(distance - fat)), 1};
    });
}

/// One signature: a run of loops and spikes without lifting the can, then a stroke beneath.
void scrawl(Canvas& canvas, Random& random, Vec2 start, float height, Vec3 color) {
    const float rise = random.uniform(-0.25F, 0.08F);
    const auto place = [&](float along, float up) {
        return start + Vec2{along + 0.3F * up, along * rise - up} * height;
    };
    const float radius = std::max(0.8F, 0.035F * height);
    const int strokes = random.between(7, 12);
    Vec2 pen = place(0, 1.1F);
    float along = 0;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const Vec2 bend = place(along + random.uniform(-0.55F, 0.7F), random.uniform(-0.1F, 1.1F));
        along += random.uniform(0.05F, 0.36F);
        const Vec2 end = place(along, stroke % 2 == 0 ? random.uniform(-0.1F, 0.2F) : random.uniform(0.5F, 1.1F));
        const Vec2 from = pen;
        constexpr int pieces = 6;
        for (int piece = 1; piece <= pieces; ++piece) {
            const float t = static_cast<float>(piece) / pieces;
            const Vec2 next = glm::mix(glm::mix(from, bend, t), glm::mix(bend, end, t), t);
            canvas.line(pen, next, radius, color);
            pen = next;
        }
    }
    canvas.line(place(-0.2F, -0.3F), place(along + 0.3F, -0.18F), radius, color);
}

} // namespace

Image paintGraffiti(std::string_view text, Vec3 color, Vec2 shape, std::uint32_t seed) {
    Canvas canvas = Canvas::shapedLike(shape, 400);
    Random random{seed};
    const auto characters = charactersOf(text);
    const Vec2 size = canvas.size();
    const float pitch = size.x / (static_cast<float>(characters.size()) + 1.3F);
    const float height = std::min(0.5F * size.y, 1.8F * pitch);

    std::vector<SprayedLetter> letters;
    for (const std::string_view character : characters) {
        const Vec2 centre{pitch * (static_cast<float>(letters.size()) + 1.15F),
                          size.y * 0.48F + height * random.uniform(-0.08F, 0.08F)};
        const Vec2 room{1.12F * pitch, height * random.uniform(0.92F, 1.12F)};
        letters.push_back({{character, SignFont::Heavy, room, 0.35F * height}, centre, random.uniform(-0.4F, 0.4F)});
    }

    const Vec3 cloud = glm::mix(Vec3{color.z, color.x, color.y}, Vec3{0.25F, 0.3F, 0.6F}, 0.45F);
    for (const SprayedLetter& letter : letters) {
        canvas.paint(letter.area(), [&](Vec2 pixel) {
            const float reach = height * (0.13F + 0.2F * tilingNoise(pixel / 512.0F, {32, 32}, 1, seed));
            return Vec4{cloud, 0.9F * glm::smoothstep(reach, reach - 3, letter.distanceAt(pixel))};
        });
        const Vec2 drip = letter.centre + Vec2{random.uniform(-0.3F, 0.3F) * pitch, 0.4F * height};
        canvas.line(drip, drip + Vec2{0, random.uniform(0.3F, 0.56F) * height}, 1.2F, cloud);
    }
    // From the right, so that each letter lies on the next.
    std::ranges::reverse(letters);
    for (const SprayedLetter& letter : letters) {
        sprayLetter(canvas, letter, color, height);
    }
    return canvas.image();
}

Image paintScrawls(Vec2 shape, std::uint32_t seed) {
    constexpr std::array<Vec3, 6> inks{
        {{0.95F, 0.95F, 0.92F}, outlineInk, {0.95F, 0.2F, 0.2F}, {0.95F, 0.8F, 0.25F}, {0.3F, 0.7F, 1}, outlineInk}};
    Canvas canvas = Canvas::shapedLike(shape, 300);
    Random random{seed};
    const Vec2 size = canvas.size();
    constexpr int signatures = 5;
    for (int i = 0; i < signatures; ++i) {
        const float height = std::min(size.y, size.x / 2) * random.uniform(0.15F, 0.25F);
        const Vec2 start{glm::mix(0.5F * height, size.x - 3.2F * height, static_cast<float>(i) / (signatures - 1)),
                         glm::mix(1.7F * height, size.y - 0.7F * height, glm::fract(0.55F * i + 0.2F * random.unit()))};
        scrawl(canvas, random, start, height, inks[(seed + i) % inks.size()]);
    }
    return canvas.image();
}

} // namespace stillwell::content
