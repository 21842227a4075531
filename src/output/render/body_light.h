#pragma once

#include "assets/level_light.h"

namespace stillwell::render {

/// A level's lights as they meet at one spot, for something that moves and so cannot be baked.
struct BodyLight {
    Vec3 ambient{};
    Vec3 keyDirection{0, 0, 1}; ///< Toward the light.
    Vec3 keyColor{};
    float fill = 0; ///< Light from the eye. It rises as the rest falls, so that nobody is lost in the dark.

    BodyLight() = default;
    BodyLight(const Atmosphere& atmosphere, Vec3 position);

    /// The figures' shader does the same sum.
    [[nodiscard]] Vec3 on(Vec3 normal, Vec3 toEye) const;
};

} // namespace stillwell::render
