#include "content/builtin/layout/pictures/canvas.h"

#include "content/builtin/layout/pictures/noise.h"

namespace stillwell::content {

Canvas::Canvas(glm::ivec2 size, Vec4 ground, int sharpness)
    : sharpness_(static_cast<float>(sharpness)), size_(size * sharpness),
      pixels_(std::size_t(size_.x) * size_.y, ground) {}

Canvas Canvas::shapedLike(Vec2 shape, float longerSide, Vec4 ground) {
    return Canvas(glm::max(shape * (longerSide / std::max(shape.x, shape.y)), 16.0F), ground);
}

void Canvas::fill(const Rect& area, Vec3 color, float opacity) {
    paint(area, [&](Vec2) { return Vec4{color, opacity}; });
}

void Canvas::gradient(const Rect& area, Vec3 top, Vec3 bottom) {
    paint(area, [&](Vec2 pixel) { return Vec4{glm::mix(top, bottom, (pixel.y - area.y) / area.height), 1}; });
}

void Canvas::frame(const Rect& area, float width, Vec3 color) {
    fill({area.x, area.y, area.width, width}, color);
    fill({area.x, area.bottom() - width, area.width, width}, color);
    fill({area.x, area.y, width, area.height}, color);
    fill({area.right() - width, area.y, width, area.height}, color);
}

void Canvas::line(Vec2 from, Vec2 to, float radius, Vec3 color, float opacity) {
    const Vec2 along = to - from;
    const float lengthSquared = std::max(glm::dot(along, along), 1e-6F);
    paint(Rect::around((from + to) / 2.0F, glm::abs(along) + 2 * radius + 2.0F), [&](Vec2 pixel) {
        const Vec2 nearest = from + along * std::clamp(glm::dot(pixel - from, along) / lengthSquared, 0.0F, 1.0F);
        return Vec4{color, opacity * coverage((glm::distance(pixel, nearest) - radius) * sharpness_)};
    });
}

void Canvas::weather(float strength, std::uint32_t seed) {
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const float dirt = 0.8F * tilingNoise(Vec2(x, y) / 512.0F, {32, 8}, 2, seed) + 0.2F * cellValue(x, y, seed);
            pixels_[y * size_.x + x] *= Vec4{Vec3{1 - strength * dirt}, 1};
        }
    }
}

Image Canvas::image() const {
    // Clear pixels are dark, so filtering gives a cut-out shape a faint outline and no bright fringe.
    Image result(size_.x, size_.y);
    std::ranges::transform(pixels_, result.pixels.begin(), [](Vec4 pixel) {
        const Vec3 color = Vec3(pixel) * (255 / std::max(pixel.w, 1e-3F));
        return Color{Color::channel(color.x), Color::channel(color.y), Color::channel(color.z),
                     Color::channel(pixel.w * 255 + 0.5F)};
    });
    return result;
}

} // namespace stillwell::content
