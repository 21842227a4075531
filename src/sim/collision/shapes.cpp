#include "sim/collision/shapes.h"

#include <algorithm>

namespace stillwell::sim {

Vec3 closestOnSegment(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 along = to - from;
    const float squared = glm::dot(along, along);
    return squared > 0 ? from + along * std::clamp(glm::dot(point - from, along) / squared, 0.0F, 1.0F) : from;
}

Vec3 closestOnFace(Vec3 point, const Face& face) {
    const auto& [a, b, c] = face.triangle.corners;
    if (projectsInto(point, face)) {
        return point - face.normal * glm::dot(face.normal, point - a);
    }
    return std::ranges::min(
        {closestOnSegment(point, a, b), closestOnSegment(point, b, c), closestOnSegment(point, c, a)}, {},
        [&](Vec3 candidate) { return glm::distance(candidate, point); });
}

bool touching(const Capsule& first, const Capsule& second) {
    // Start from where the two lines pass closest, then clamp to each segment in turn.
    const Vec3 u = first.to - first.from;
    const Vec3 v = second.to - second.from;
    const Vec3 apart = first.from - second.from;
    const float skew = glm::dot(u, u) * glm::dot(v, v) - glm::dot(u, v) * glm::dot(u, v);
    const float along = glm::dot(u, v) * glm::dot(v, apart) - glm::dot(v, v) * glm::dot(u, apart);
    const float share = skew > 1e-12F ? std::clamp(along / skew, 0.0F, 1.0F) : 0;
    const Vec3 onSecond = closestOnSegment(first.from + u * share, second.from, second.to);
    return glm::distance(onSecond, closestOnSegment(onSecond, first.from, first.to)) <= first.radius + second.radius;
}

bool projectsInto(Vec3 point, const Face& face) {
    constexpr float seam = 5e-4F; // m
    const auto insideEdge = [&](Vec3 from, Vec3 to) {
        const Vec3 edge = to - from;
        const float side = glm::dot(glm::cross(edge, point - from), face.normal);
        return side >= 0 || side * side <= seam * seam * glm::dot(edge, edge);
    };
    const auto& [a, b, c] = face.triangle.corners;
    return insideEdge(a, b) && insideEdge(b, c) && insideEdge(c, a);
}

} // namespace stillwell::sim
