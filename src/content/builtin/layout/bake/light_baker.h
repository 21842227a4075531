#pragma once

#include "content/builtin/layout/bake/shadow_casters.h"

namespace stillwell::content {

/// Works out the light on a level's faces: ambient, occlusion, the sun and every lamp, with their shadows.
class LightBaker {
public:
    explicit LightBaker(const Blueprint& blueprint);

    /// A grid of samples whose corner pixels lie on the face's corners, 0 at the top left and 1 at the top right.
    /// It is empty if the whole face is buried in another shape.
    [[nodiscard]] Image bake(const DrawnFace& face) const;

private:
    /// Nothing where the spot is buried. `place` runs from 0 to 1 each way.
    [[nodiscard]] std::optional<Vec3> lightAt(const DrawnFace& face, Vec2 place, std::span<const Light> lights) const;
    [[nodiscard]] glm::ivec2 gridOf(const DrawnFace& face) const;
    [[nodiscard]] bool isBuried(const DrawnFace& face) const;

    const Blueprint* blueprint_;
    ShadowCasters casters_;
    float spacing_;
};

} // namespace stillwell::content
