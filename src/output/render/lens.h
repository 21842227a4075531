#pragma once

#include "assets/mesh.h"
#include "viewer/scene.h"

namespace stillwell::render {

/// The part of a picture, in pixels from its top left, that view number `index` of `count` fills.
/// Views stand side by side, or one above another in a tall picture.
Rect viewArea(glm::ivec2 pictureSize, int index, int count);

/// A view fitted to an area of the picture.
struct Lens {
    Vec3 eye{};
    Vec3 forward{};
    Vec3 right{};
    Vec3 up{};
    Vec2 spread{};         ///< The tangents of half the field of view, across and up.
    float focalLength = 0; ///< Pixels that a metre covers a metre away.
    float farClip = 0;

    Lens() = default;
    Lens(const viewer::SceneView& view, const Rect& area, float farthest);

    [[nodiscard]] Mat4 worldToClip() const;
    /// For things that are centred on the eye and never clipped by distance.
    [[nodiscard]] Mat4 backdropToClip() const;
    /// For things that stand in the world, but are seen only from afar.
    [[nodiscard]] Mat4 skylineToClip() const;

    [[nodiscard]] float depthOf(Vec3 point) const { return glm::dot(point - eye, forward); }
    /// These may say yes for something just outside, and never say no for something inside.
    [[nodiscard]] bool sees(Vec3 centre, float radius) const;
    [[nodiscard]] bool sees(const Bounds& bounds) const;

private:
    std::array<Vec3, 4> sides_{}; ///< Inward normals of the planes through the eye.
};

} // namespace stillwell::render
