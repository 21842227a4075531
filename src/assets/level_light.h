#pragma once

#include "base/geometry.h"

#include <optional>
#include <vector>

namespace stillwell {

// Light is added up in display values, as the original does: 1 shows a surface in its own colour.

struct Light {
    Vec3 position{};
    Vec3 color{1};
    float range = 8;   ///< Metres. Nothing arrives beyond it.
    Vec3 aim{0};       ///< The unit direction of a spot light's middle; zero shines all round.
    float cone = 0;    ///< The cosine of the angle from `aim` to the spot's edge.
    float halo = 0;    ///< Radius in metres of the glow that it makes in the air.
    float haze = 0.7F; ///< How strong that glow is, 0 to 1.
    float glint = 0;   ///< Width in metres of its reflection in wet ground.

    /// The share of `color` that arrives at a point, before shadows and slope.
    [[nodiscard]] float shareAt(Vec3 point) const;
};

/// Steam or flames that rise without end.
struct Plume {
    Vec3 position{};
    float height = 1; ///< Metres.
    bool fire = false;
};

/// A level's sky, fog and lights. The defaults are a clear day.
struct Atmosphere {
    Vec3 sky{0.66F, 0.76F, 0.87F}; ///< At the horizon; also the fog's colour.
    float fogStart = 60;           ///< Metres.
    float fogEnd = 220;            ///< Metres; also the far clip.
    Vec3 ambientSky{0.52F, 0.57F, 0.68F};
    Vec3 ambientGround{0.36F, 0.34F, 0.33F};
    Vec3 sunDirection{0.64F, 0.48F, -0.6F}; ///< The unit direction in which its light travels.
    Vec3 sunColor{0.86F, 0.74F, 0.55F};
    std::vector<Light> lights;
    std::vector<Plume> plumes;
    std::optional<float> wetGround; ///< The height of ground that reflects the lights.

    [[nodiscard]] Vec3 ambientOn(Vec3 normal) const;
};

} // namespace stillwell
