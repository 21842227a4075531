#include "sim/collision/sweep.h"

#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// Times are shares of the move; this one is past its end.
constexpr float never = 2;

/// When a point that starts at `offset` from a centre and moves by `move` first comes within `radius` of it.
float timeToReach(Vec3 offset, Vec3 move, float radius) {
    // A slide along the tangent must not count as closing because of rounding.
    const float closing = -glm::dot(offset, move);
    if (closing <= 1e-7F) {
        return never;
    }
    const float outside = glm::dot(offset, offset) - radius * radius;
    const float discriminant = closing * closing - glm::dot(move, move) * outside;
    return discriminant < 0 ? never : std::max(0.0F, outside / (closing + std::sqrt(discriminant)));
}

/// The edge, and the corner at its start.
float timeToEdge(const Sphere& sphere, Vec3 move, Vec3 from, Vec3 to) {
    const float length = glm::distance(from, to);
    const Vec3 along = (to - from) / length;
    const Vec3 offset = sphere.centre - from;
    const auto across = [&](Vec3 vector) { return vector - along * glm::dot(vector, along); };
    const float time = timeToReach(across(offset), across(move), sphere.radius);
    const float place = glm::dot(offset + move * time, along);
    return std::min(place >= 0 && place <= length ? time : never, timeToReach(offset, move, sphere.radius));
}

float timeToFace(const Sphere& sphere, Vec3 move, const Face& face, Vec3 normal) {
    // Only rounding is let through. The original ignores a millimetre an update, by which a patient walk crosses a
    // wall.
    constexpr float leastApproach = 1e-6F;
    const float closing = -glm::dot(normal, move);
    if (closing < leastApproach) {
        return never;
    }
    const auto& [a, b, c] = face.triangle.corners;
    const float time = std::max(0.0F, (glm::dot(normal, sphere.centre - a) - sphere.radius) / closing);
    if (time > 1 || projectsInto(sphere.centre + move * time, face)) {
        return time;
    }
    return std::min({timeToEdge(sphere, move, a, b), timeToEdge(sphere, move, b, c), timeToEdge(sphere, move, c, a)});
}

struct FirstContact {
    float time = never;
    Vec3 normal{};
    Handle owner = Handle::None;
};

FirstContact firstContact(const Collision& collision, const Sphere& sphere, Vec3 move, const SweepRules& rules) {
    FirstContact first;
    const Bounds path = Bounds::between(sphere.centre, sphere.centre + move).grown(sphere.radius);
    collision.forEachIn(path, [&](const Surface& met) {
        const WallClass kind = wallClassOf(met, rules.stepHeight);
        if (kind != WallClass::Wall && (kind != WallClass::Ceiling || !rules.airborne)) {
            return;
        }
        const Vec3 normal = normalToward(sphere.centre, *met.face);
        const float time = timeToFace(sphere, move, *met.face, normal);
        if (time >= first.time) {
            return;
        }
        const Vec3 centre = sphere.centre + move * time;
        const Vec2 outward = rules.roundsCorners ? flat(centre - closestOnFace(centre, *met.face)) : flat(normal);
        first = {time, rules.airborne ? normal : raised(unitOr(outward, unitOr(flat(normal), {0, 1}))), met.owner};
    });
    return first;
}

} // namespace

Vec3 Sweep::slid(Vec3 velocity) const {
    for (const Vec3 normal : normals) {
        velocity -= normal * std::min(0.0F, glm::dot(velocity, normal));
    }
    return velocity;
}

Sweep sweepSphere(const Collision& collision, const Sphere& sphere, Vec3 move, const SweepRules& rules) {
    constexpr float skin = 0.01F; // m
    Sweep sweep;
    while (!sweep.normals.full()) {
        // Looking a skin further keeps that gap whatever the speed.
        const float length = glm::length(move);
        if (length < 1e-6F) {
            return sweep;
        }
        const Vec3 direction = move / length;
        const Sphere here{sphere.centre + sweep.moved, sphere.radius};
        const FirstContact contact = firstContact(collision, here, direction * (length + skin), rules);
        if (contact.time > 1) {
            sweep.moved += move;
            return sweep;
        }
        const Vec3 free = direction * std::max(0.0F, contact.time * (length + skin) - skin);
        sweep.moved += free;
        move -= free;
        move -= contact.normal * glm::dot(move, contact.normal);
        sweep.normals.push(contact.normal);
        sweep.blockedBy = contact.owner;
    }
    sweep.moved = {};
    return sweep;
}

Vec2 wayOutOfWall(const Collision& collision, const Sphere& sphere, float stepHeight) {
    float deepest = 0;
    Vec2 outward{};
    collision.forEachIn(Bounds{sphere.centre, sphere.centre}.grown(sphere.radius), [&](const Surface& met) {
        const Vec3 normal = normalToward(sphere.centre, *met.face);
        if (wallClassOf(met, stepHeight) != WallClass::Wall || normal == Vec3(0)) {
            return;
        }
        const float depth = sphere.radius - glm::distance(sphere.centre, closestOnFace(sphere.centre, *met.face));
        if (depth > deepest) {
            deepest = depth;
            outward = glm::normalize(flat(normal));
        }
    });
    return outward * deepest;
}

} // namespace stillwell::sim
