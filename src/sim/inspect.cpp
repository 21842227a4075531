#include "sim/inspect.h"

#include "assets/pose.h"
#include "sim/combat/moves.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

Sphere sphereOnFeet(const World& world, const Human& human, float radius) {
    return {human.position + upward * (radius + world.tunables.footGap), radius};
}

} // namespace

Sphere walkingSphere(const World& world, const Human& human) {
    const float widening = human.isPlayer() ? world.tunables.playerFactor * human.scale : 1;
    return sphereOnFeet(world, human, capsuleRadius(world, human) * widening);
}

Sphere airSphere(const World& world, const Human& human) {
    return sphereOnFeet(world, human, world.tunables.airRadius * human.scale);
}

bool hasCapsule(const Human& human) {
    return human.role != Role::Target && !human.is<Down, KnockedOut, Held, Thrown, Flying, Climbing>();
}

Ray snapRay(const Human& human) {
    return Ray::down(human.position + upward, 1.5F);
}

Vec3 bodyPoint(const World& world, const Human& human, BodyPoint point) {
    const Vec3 local = pointPosition(world.clip(human.animation.clip), human.animation.time, point) * human.scale;
    return human.position + raised(fromFrame(flat(local), human.facing), local.z);
}

Capsule spineOf(const World& world, const Human& human) {
    return {bodyPoint(world, human, spineBottom), bodyPoint(world, human, spineTop), 0.18F * human.scale};
}

Sphere headOf(const World& world, const Human& human) {
    return {bodyPoint(world, human, headCentre), 0.15F * human.scale};
}

std::optional<Capsule> strikeShape(const World& world, const Human& human) {
    const auto* attack = human.as<Attacking>();
    if (attack == nullptr) {
        return std::nullopt;
    }
    const MoveTiming timing = timingOf(world, attack->move);
    if (human.stateAge < timing.hit || human.stateAge > timing.lastContact) {
        return std::nullopt;
    }
    // By `Limb`.
    constexpr std::array<float, 6> radii{0.09F, 0.09F, 0.15F, 0.15F, 0.25F, 0.6F};
    return Capsule{attack->shapeFrom, attack->shapeTo, radii[static_cast<std::size_t>(timing.limb)]};
}

} // namespace stillwell::sim
