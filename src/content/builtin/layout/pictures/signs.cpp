#include "content/builtin/layout/pictures/signs.h"

#include "base/text.h"
#include "content/builtin/layout/pictures/lettering.h"
#include "content/builtin/layout/pictures/noise.h"

namespace stillwell::content {
namespace {

Vec3 inkOn(Vec3 ground) {
    const bool pale = glm::dot(ground, Vec3{0.3F, 0.6F, 0.1F}) > 0.55F;
    return pale ? Vec3{0.62F, 0.07F, 0.06F} : Vec3{1, 0.94F, 0.76F};
}

/// A tube is nearly white, and colours what is round it.
Vec4 neonInk(float distance, Vec3 color, float reach) {
    const float glow = std::max(0.0F, 1 - std::max(distance, 0.0F) / reach);
    const Vec3 tube = glm::mix(color, Vec3{1}, 0.72F * coverage(distance + 0.2F));
    return {tube, std::max(coverage(distance - 1.5F), 0.6F * glow * glow)};
}

} // namespace

Image paintSign(std::string_view text, Vec3 color, Vec2 shape) {
    Canvas canvas = Canvas::shapedLike(shape, 500);
    const Vec2 size = canvas.size();
    const float edge = std::max(1.0F, 0.035F * std::min(size.x, size.y));
    canvas.gradient(canvas.whole(), color, color * 0.8F);
    canvas.frame(Rect::around(size / 2.0F, size - 3 * edge), edge, inkOn(color));
    const bool roomy = size.x > 0.6F * size.y * static_cast<float>(text.size());
    writeText(canvas, Rect::around(size / 2.0F, size * Vec2{0.88F, 0.54F}), text,
              roomy ? SignFont::Heavy : SignFont::Headline, inkOn(color));
    canvas.weather(0.3F, text.size());
    return canvas.image();
}

Image paintNeon(std::string_view text, Vec3 color, Vec2 shape) {
    Canvas canvas = Canvas::shapedLike(shape, 340, {color * 0.1F + 0.02F, 1});
    const Vec2 size = canvas.size();
    const float breadth = std::min(size.x, size.y);
    const float reach = 0.16F * breadth;

    const Vec3 trim = glm::mix(Vec3{color.z, color.x, color.y}, color, 0.3F);
    canvas.paint(canvas.whole(), [&](Vec2 pixel) {
        const Vec2 outside = glm::abs(pixel - size / 2.0F) - (size / 2.0F - 0.17F * breadth);
        const float rounded = glm::length(glm::max(outside, 0.0F)) - 0.1F * breadth;
        return neonInk(std::abs(rounded), trim, reach / 2);
    });

    const std::vector<std::string_view> rows = size.y > size.x ? charactersOf(text) : std::vector{text};
    const float rowHeight = (size.y - 0.3F * breadth) / static_cast<float>(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Vec2 centre{size.x / 2, 0.15F * breadth + rowHeight * (static_cast<float>(row) + 0.5F)};
        const Lettering letters(rows[row], SignFont::Text, {size.x - 0.42F * breadth, 0.7F * rowHeight}, reach);
        canvas.paint(Rect::around(centre, letters.extent()),
                     [&](Vec2 pixel) { return neonInk(letters.distanceAt(pixel - centre), color, reach); });
    }
    return canvas.image();
}

Image paintPoster(std::string_view text, Vec3 color) {
    Canvas canvas({96, 132});
    canvas.paint(canvas.whole(), [&](Vec2 pixel) {
        const Vec2 inside = glm::min(pixel, canvas.size() - pixel);
        const float torn = 16 * tilingNoise(pixel / 256.0F, {8, 8}, 4, text.size()) - 8;
        return Vec4{color, coverage(torn - std::min(inside.x, inside.y))};
    });
    const auto words = splitWords(text);
    const float rowHeight = 92 / static_cast<float>(std::max<std::size_t>(words.size(), 2));
    for (std::size_t row = 0; row < words.size(); ++row) {
        writeText(canvas, {10, 12 + rowHeight * static_cast<float>(row), 76, 0.8F * rowHeight}, words[row],
                  SignFont::Headline, row % 2 == 0 ? inkOn(color) : Vec3{0.08F});
    }
    for (const float y : {108.0F, 115.0F}) {
        canvas.fill({y - 92, y, 280 - 2 * y, 3}, inkOn(color), 0.7F);
    }
    canvas.weather(0.35F, text.size());
    return canvas.image();
}

} // namespace stillwell::content
