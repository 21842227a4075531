#include "assets/level_light.h"

#include <algorithm>

namespace stillwell {

float Light::shareAt(Vec3 point) const {
    const Vec3 travel = point - position;
    const float nearness = 1 - glm::dot(travel, travel) / (range * range);
    if (nearness <= 0) {
        return 0;
    }
    if (aim == Vec3{0}) {
        return nearness * nearness * nearness;
    }
    const float centred = glm::dot(travel, aim) / std::max(glm::length(travel), 1e-4F);
    return nearness * glm::smoothstep(cone, 1.0F, centred);
}

Vec3 Atmosphere::ambientOn(Vec3 normal) const {
    return glm::mix(ambientGround, ambientSky, 0.5F + 0.5F * normal.z);
}

} // namespace stillwell
