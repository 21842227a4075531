#pragma once

#include "content/builtin/layout/bake/bake_memory.h"
#include "content/builtin/layout/bake/shadow_casters.h"

namespace stillwell::content {

std::uint64_t fingerprintOf(const Occluder& occluder);

/// The bodies and lamps that are in one of two bakes and not in the other.
class LightChanges {
public:
    LightChanges(const BakedLight& before, const BakedLight& after);
    LightChanges(const LightChanges&) = delete;
    LightChanges& operator=(const LightChanges&) = delete;

    /// Whether any of them may alter the light at a point, which looks `radius` far for occlusion, toward `sun` for
    /// sunlight, and is lit by `lamps`.
    [[nodiscard]] bool reach(Vec3 point, float radius, std::optional<Vec3> sun, std::span<const Light> lamps) const;

private:
    std::vector<Light> lights_;
    std::vector<Occluder> occluders_;
    ShadowCasters casters_;
};

} // namespace stillwell::content
