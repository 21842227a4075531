#pragma once

#include "assets/collision_mesh.h"

namespace stillwell::sim {

struct Sphere {
    Vec3 centre{};
    float radius = 0;
};

/// Also the path of a swept sphere.
struct Capsule {
    Vec3 from{};
    Vec3 to{};
    float radius = 0;
};

Vec3 closestOnSegment(Vec3 point, Vec3 from, Vec3 to);
Vec3 closestOnFace(Vec3 point, const Face& face);
bool touching(const Capsule& first, const Capsule& second);

/// Whether the point, moved along the normal, lies in the face. Edges count, so that no seam lets a ray through.
bool projectsInto(Vec3 point, const Face& face);

/// The face's normal on the side of the point, or zero if the point is behind a one-sided face.
inline Vec3 normalToward(Vec3 point, const Face& face) {
    if (glm::dot(face.normal, point - face.triangle.corners[0]) >= 0) {
        return face.normal;
    }
    return (face.triangle.flags & surface::twoSided) != 0 ? -face.normal : Vec3(0);
}

} // namespace stillwell::sim
