#include "output/render/body_light.h"

#include <algorithm>

namespace stillwell::render {
namespace {

constexpr float readableBrightness = 0.95F;
constexpr float brightestKey = 0.85F;

float brightnessOf(Vec3 color) {
    return glm::dot(color, Vec3{0.3F, 0.55F, 0.15F});
}

} // namespace

BodyLight::BodyLight(const Atmosphere& atmosphere, Vec3 position)
    : ambient(atmosphere.ambientOn({1, 0, 0})), keyColor(atmosphere.sunColor) {
    Vec3 pull = -atmosphere.sunDirection * brightnessOf(keyColor);
    for (const Light& light : atmosphere.lights) {
        const Vec3 toLight = light.position - position;
        if (glm::dot(toLight, toLight) < light.range * light.range) {
            const Vec3 arriving = light.color * light.shareAt(position);
            keyColor += arriving;
            pull += toLight * (brightnessOf(arriving) / std::max(glm::length(toLight), 0.01F));
        }
    }
    if (glm::length(pull) > 1e-4F) {
        keyDirection = glm::normalize(pull);
    }
    // Gang colours must survive a coloured lamp, so its light is limited and partly whitened.
    keyColor *= brightestKey / std::max({keyColor.x, keyColor.y, keyColor.z, brightestKey});
    keyColor = glm::mix(keyColor, Vec3{brightnessOf(keyColor)}, 0.25F);
    fill = std::max(0.12F, readableBrightness - brightnessOf(ambient) - 0.55F * brightnessOf(keyColor));
}

Vec3 BodyLight::on(Vec3 normal, Vec3 toEye) const {
    const float keyed = std::max(0.0F, 0.75F * glm::dot(normal, keyDirection) + 0.25F);
    const float filled = std::max(0.0F, 0.55F * glm::dot(normal, toEye) + 0.25F * normal.z + 0.2F);
    return ambient * (1 + 0.25F * normal.z) + keyColor * keyed + fill * filled;
}

} // namespace stillwell::render
