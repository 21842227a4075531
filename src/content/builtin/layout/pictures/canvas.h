#pragma once

#include "base/geometry.h"
#include "base/image.h"

#include <algorithm>

namespace stillwell::content {

/// How much of a pixel lies inside an outline, from its centre's distance outside it in pixels.
inline float coverage(float distance) {
    return std::clamp(0.5F - distance, 0.0F, 1.0F);
}

/// A picture being painted, in pixels with y down. Colours run from 0 to 1, and each stroke goes over the last.
class Canvas {
public:
    /// With a `sharpness` of 2, each pixel that is painted is 2 x 2 in the image.
    explicit Canvas(glm::ivec2 size, Vec4 ground = Vec4{0}, int sharpness = 1);
    /// Shaped like a rectangle in the world, with this many pixels along its longer side.
    static Canvas shapedLike(Vec2 shape, float longerSide, Vec4 ground = Vec4{0});

    [[nodiscard]] Vec2 size() const { return Vec2(size_) / sharpness_; }
    [[nodiscard]] Rect whole() const { return {0, 0, size().x, size().y}; }

    /// Lays on `ink(pixel centre)`, a colour with its opacity, over an area.
    template <typename Ink>
    void paint(const Rect& area, const Ink& ink) {
        const glm::ivec2 from = glm::clamp(glm::round(Vec2{area.x, area.y} * sharpness_), Vec2{0}, Vec2(size_));
        const glm::ivec2 to =
            glm::clamp(glm::round(Vec2{area.right(), area.bottom()} * sharpness_), Vec2{0}, Vec2(size_));
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                const Vec4 color = ink((Vec2(x, y) + 0.5F) / sharpness_);
                Vec4& pixel = pixels_[y * size_.x + x];
                pixel = glm::mix(pixel, Vec4{Vec3(color), 1}, color.w);
            }
        }
    }

    void fill(const Rect& area, Vec3 color, float opacity = 1);
    void gradient(const Rect& area, Vec3 top, Vec3 bottom);
    /// A border just inside the area.
    void frame(const Rect& area, float width, Vec3 color);
    /// With round ends.
    void line(Vec2 from, Vec2 to, float radius, Vec3 color, float opacity = 1);
    void disc(Vec2 centre, float radius, Vec3 color, float opacity = 1) {
        line(centre, centre, radius, color, opacity);
    }
    /// Darkens what is there with streaks of dirt.
    void weather(float strength, std::uint32_t seed);

    [[nodiscard]] Image image() const;

private:
    float sharpness_;
    glm::ivec2 size_;
    std::vector<Vec4> pixels_; ///< Multiplied by their alpha.
};

} // namespace stillwell::content
