#pragma once

#include "sim/collision/ray.h"
#include "sim/collision/shapes.h"
#include "sim/world.h"

// The shapes that the rules use, for the rules themselves and for debug drawing.
namespace stillwell::sim {

/// What the wall sweep moves.
Sphere walkingSphere(const World& world, const Human& human);
/// What is pushed out of walls in the air.
Sphere airSphere(const World& world, const Human& human);
/// Of the upright capsule that others meet, which is `Human::height` tall.
inline float capsuleRadius(const World& world, const Human& human) {
    return world.tunables.bodyRadius * human.scale;
}
/// False for a dummy, and for anyone who is down, in a pair or passing through things.
bool hasCapsule(const Human& human);
Ray snapRay(const Human& human);

/// Where a point of his body is in the world, in the clip that he is playing.
Vec3 bodyPoint(const World& world, const Human& human, BodyPoint point);
Capsule spineOf(const World& world, const Human& human);
Sphere headOf(const World& world, const Human& human);
/// The path of his strike shape in the last step, if it was on.
std::optional<Capsule> strikeShape(const World& world, const Human& human);

} // namespace stillwell::sim
