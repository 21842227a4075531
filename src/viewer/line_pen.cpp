#include "viewer/line_pen.h"

#include "sim/planar.h"

namespace stillwell::viewer {
namespace {

/// Two unit vectors at right angles to a direction and to each other.
std::pair<Vec3, Vec3> axesAcross(Vec3 direction) {
    const Vec3 unit = glm::normalize(direction);
    const Vec3 first = glm::normalize(glm::cross(unit, std::abs(unit.z) < 0.9F ? sim::upward : Vec3(1, 0, 0)));
    return {first, glm::cross(unit, first)};
}

constexpr float shortestLine = 1e-3F;

} // namespace

void LinePen::arrow(Vec3 from, Vec3 along, Color color) const {
    const float length = glm::length(along);
    if (length < shortestLine) {
        return;
    }
    const float head = std::min(length / 3, 0.15F);
    const Vec3 tip = from + along;
    const auto [first, second] = axesAcross(along);
    line(from, tip, color);
    for (const Vec3 side : {first, -first, second, -second}) {
        line(tip, tip - along * (head / length) + side * (head / 2), color);
    }
}

void LinePen::cross(Vec3 centre, float size, Color color) const {
    for (const Vec3 arm : {Vec3(size, 0, 0), Vec3(0, size, 0), Vec3(0, 0, size)}) {
        line(centre - arm, centre + arm, color);
    }
}

void LinePen::circle(Vec3 centre, Vec3 first, Vec3 second, Color color) const {
    constexpr int pieces = 24;
    const auto point = [&](int piece) {
        const float angle = 2 * pi * static_cast<float>(piece) / pieces;
        return centre + first * std::cos(angle) + second * std::sin(angle);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        line(point(piece), point(piece + 1), color);
    }
}

void LinePen::sphere(const sim::Sphere& sphere, Color color) const {
    const float radius = sphere.radius;
    ring(sphere.centre, radius, color);
    circle(sphere.centre, {radius, 0, 0}, {0, 0, radius}, color);
    circle(sphere.centre, {0, radius, 0}, {0, 0, radius}, color);
}

void LinePen::capsule(const sim::Capsule& capsule, Color color) const {
    sphere({capsule.from, capsule.radius}, color);
    if (glm::distance(capsule.from, capsule.to) < shortestLine) {
        return;
    }
    sphere({capsule.to, capsule.radius}, color);
    const auto [first, second] = axesAcross(capsule.to - capsule.from);
    for (const Vec3 side : {first, -first, second, -second}) {
        line(capsule.from + side * capsule.radius, capsule.to + side * capsule.radius, color);
    }
}

void LinePen::box(const Bounds& bounds, Color color) const {
    const auto corner = [&](int bits) {
        return glm::mix(bounds.low, bounds.high, glm::bvec3(bits & 1, bits & 2, bits & 4));
    };
    for (int bits = 0; bits < 8; ++bits) {
        for (const int axis : {1, 2, 4}) {
            if ((bits & axis) == 0) {
                line(corner(bits), corner(bits | axis), color);
            }
        }
    }
}

void LinePen::face(const Face& face, Color color) const {
    const Vec3 lift = face.normal * 0.02F;
    const auto& corners = face.triangle.corners;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        line(corners[corner] + lift, corners[(corner + 1) % corners.size()] + lift, color);
    }
}

} // namespace stillwell::viewer
