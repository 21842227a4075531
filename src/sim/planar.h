#pragma once

#include "base/game_time.h"
#include "base/geometry.h"

#include <algorithm>
#include <cmath>

// Maths on the ground plane. A heading is in radians: 0 faces +y, and positive is anticlockwise from above.
namespace stillwell::sim {

constexpr Vec3 upward{0, 0, 1};

Vec2 directionOf(float heading);
/// Tilted up by `pitch`.
Vec3 directionOf(float heading, float pitch);
float headingOf(Vec2 direction);
/// The same angle from -pi to pi.
float wrapAngle(float angle);

inline Vec2 flat(Vec3 point) {
    return {point.x, point.y};
}
inline Vec3 raised(Vec2 point, float z = 0) {
    return {point, z};
}
inline Vec2 rightOf(Vec2 forward) {
    return {forward.y, -forward.x};
}
/// From a frame whose y is `forward` and whose x is to its right.
inline Vec2 fromFrame(Vec2 local, Vec2 forward) {
    return rightOf(forward) * local.x + forward * local.y;
}
inline float flatDistance(Vec3 from, Vec3 to) {
    return glm::length(flat(to - from));
}
/// `fallback` when the vector is too short to have a direction.
inline Vec2 unitOr(Vec2 vector, Vec2 fallback) {
    const float length = glm::length(vector);
    return length > 1e-5F ? vector / length : fallback;
}
inline Vec2 atMost(Vec2 vector, float longest) {
    const float length = glm::length(vector);
    return length > longest ? vector * (longest / length) : vector;
}
inline float approach(float from, float to, float most) {
    return from + std::clamp(to - from, -most, most);
}

/// The quarter that `direction` points into, clockwise from `forward`: 0 ahead, 1 right, 2 behind, 3 left.
int quarterOf(Vec2 direction, Vec2 forward);

/// The nearest whole number of steps.
constexpr int stepsIn(int milliseconds) {
    return static_cast<int>((std::int64_t{milliseconds} * stepsPerSecond + 500) / 1000);
}

} // namespace stillwell::sim
