#pragma once

#include "base/fields.h"
#include "base/geometry.h"

#include <array>
#include <cstdint>
#include <vector>

namespace stillwell {

/// The disc's material numbers that the rules know.
namespace material {
constexpr std::uint8_t glass = 2;
constexpr std::uint8_t concrete = 5;
constexpr std::uint8_t carHood = 13;
constexpr std::uint8_t wood = 16;
constexpr std::uint8_t lowFence = 30;
constexpr std::uint8_t chainLink = 107;
constexpr std::uint8_t railing = 122;
} // namespace material

/// Bits of `CollisionTriangle::flags`. Bit 0, "enabled", is state: every triangle starts enabled.
namespace surface {
constexpr std::uint16_t twoSided = 0x2;
constexpr std::uint16_t playersClimb = 0x4;
constexpr std::uint16_t anyoneClimbs = 0x80;
constexpr std::uint16_t cameraIgnores = 0x200;
} // namespace surface

/// Its front is the side from which the corners run anticlockwise.
struct CollisionTriangle {
    std::array<Vec3, 3> corners{};
    std::uint16_t flags = 0;
    std::uint8_t material = material::concrete;
    std::uint8_t area = 1;
    STILLWELL_FIELDS(corners, flags, material, area)
};

/// A box along the axes.
struct Bounds {
    Vec3 low{};
    Vec3 high{};
    STILLWELL_FIELDS(low, high)

    static Bounds between(Vec3 a, Vec3 b) { return {glm::min(a, b), glm::max(a, b)}; }

    [[nodiscard]] Bounds grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] Bounds including(Vec3 point) const { return {glm::min(low, point), glm::max(high, point)}; }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return low.z <= other.high.z && other.low.z <= high.z && low.x <= other.high.x && other.low.x <= high.x &&
               low.y <= other.high.y && other.low.y <= high.y;
    }
    [[nodiscard]] bool contains(Vec3 point) const { return overlaps({point, point}); }
};

/// Adds the twelve triangles of an upright box, with the flags and material of `look`. `base` is the middle of its
/// bottom, and its depth lies along `forward`, a unit vector.
void appendBox(std::vector<CollisionTriangle>& triangles, Vec3 base, Vec3 size, Vec2 forward,
               const CollisionTriangle& look = {});

} // namespace stillwell
