#pragma once

#include "content/builtin/layout/blueprint.h"

#include <mutex>
#include <unordered_map>

namespace stillwell::content {

/// What the rays from a spot found. It holds whatever the colours of the sun and the ambient light are.
struct Exposure {
    Vec3 lamplight{0};
    float crowding = 0;
    bool sunlit = false;
};

/// What was worked out for a face. A buried sample has nothing.
struct FaceSamples {
    using Sample = std::optional<Exposure>;

    std::vector<Sample> grid;                              ///< Row by row.
    std::unordered_map<int, std::array<Sample, 4>> around; ///< More, by index in `grid`, where a shadow's edge runs.
};

/// What one bake of light went by, and what it found.
struct BakedLight {
    std::uint64_t sun = 0; ///< A hash of what decides, the bodies apart, where the sun falls.
    std::vector<Occluder> occluders;
    std::vector<Light> lights;
    std::unordered_map<std::uint64_t, FaceSamples> faces; ///< By `LightBaker::keyOf`.
};

/// What the last scenery was made of, so that the next, such as a layout that was just saved, works out only what has
/// changed. It makes no difference to the result.
struct BakeMemory {
    std::mutex inUse;
    std::map<std::string, Image, std::less<>> pictures; ///< By their keys in a `Blueprint`.
    BakedLight light;
};

} // namespace stillwell::content
