#include "sim/planar.h"

#include "base/portable_math.h"

namespace stillwell::sim {

Vec2 directionOf(float heading) {
    return {static_cast<float>(-portable::sin(heading)), static_cast<float>(portable::cos(heading))};
}

Vec3 directionOf(float heading, float pitch) {
    return {directionOf(heading) * static_cast<float>(portable::cos(pitch)), static_cast<float>(portable::sin(pitch))};
}

float headingOf(Vec2 direction) {
    return static_cast<float>(portable::atan2(0 - direction.x, direction.y));
}

float wrapAngle(float angle) {
    // An IEEE remainder is exact, so it is the same everywhere.
    return std::abs(angle) <= pi ? angle : std::remainder(angle, 2 * pi);
}

int quarterOf(Vec2 direction, Vec2 forward) {
    const float ahead = glm::dot(direction, forward);
    const float aside = glm::dot(direction, rightOf(forward));
    if (std::abs(ahead) >= std::abs(aside)) {
        return ahead >= 0 ? 0 : 2;
    }
    return aside > 0 ? 1 : 3;
}

} // namespace stillwell::sim
