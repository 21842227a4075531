#pragma once

#include "sim/collision/shapes.h"
#include "viewer/scene.h"

namespace stillwell::viewer {

/// Draws wire shapes into a scene, all moved by `offset`.
struct LinePen {
    std::vector<SceneLine>& lines;
    Vec3 offset{0};

    void line(Vec3 from, Vec3 to, Color color) const { lines.push_back({from + offset, to + offset, color}); }
    void arrow(Vec3 from, Vec3 along, Color color) const;
    void cross(Vec3 centre, float size, Color color) const;
    /// `first` and `second` are two radii at right angles.
    void circle(Vec3 centre, Vec3 first, Vec3 second, Color color) const;
    /// Flat on the ground plane.
    void ring(Vec3 centre, float radius, Color color) const { circle(centre, {radius, 0, 0}, {0, radius, 0}, color); }
    void sphere(const sim::Sphere& sphere, Color color) const;
    void capsule(const sim::Capsule& capsule, Color color) const;
    void box(const Bounds& bounds, Color color) const;
    /// Lifted off its surface, which would otherwise hide it.
    void face(const Face& face, Color color) const;
};

} // namespace stillwell::viewer
