#pragma once

#include <glm/common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <numbers>

namespace stillwell {

// These start uninitialised: declare fields as `Vec3 position{};`.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat4 = glm::mat4;

constexpr float pi = std::numbers::pi_v<float>;

constexpr float toRadians(float degrees) {
    return degrees * (pi / 180);
}
constexpr float toDegrees(float radians) {
    return radians * (180 / pi);
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Rect movedBy(Vec2 offset) const { return {x + offset.x, y + offset.y, width, height}; }
    /// Scales the position too.
    [[nodiscard]] Rect scaledBy(Vec2 factor) const {
        return {x * factor.x, y * factor.y, width * factor.x, height * factor.y};
    }
    [[nodiscard]] Rect joinedWith(const Rect& other) const {
        const Vec2 low{glm::min(x, other.x), glm::min(y, other.y)};
        return {low.x, low.y, glm::max(right(), other.right()) - low.x, glm::max(bottom(), other.bottom()) - low.y};
    }
};

} // namespace stillwell
