#include "sim/movement/body.h"

#include "sim/collision/sweep.h"
#include "sim/inspect.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

float slopeFactor(float normalZ) {
    return normalZ < 0.95F ? std::clamp(0.6F + 0.3F * (normalZ - 0.5F), 0.5F, 1.0F) : 1;
}

/// What is left of a move after sliding along one other capsule, whose owner is shoved.
Vec2 slidePast(const World& world, Human& mover, Human& other, Vec2 move) {
    const Vec2 apart = flat(mover.position - other.position);
    const float gap = glm::length(apart) - capsuleRadius(world, mover) - capsuleRadius(world, other);
    if (gap > glm::length(move) || std::abs(mover.position.z - other.position.z) > Human::height) {
        return move;
    }
    // Two who stand on one spot part along the way that each faces.
    const Vec2 normal = unitOr(apart, mover.facing);
    constexpr float partingSpeed = 0.03F; // m an update
    const float excess = -glm::dot(move, normal) - std::max(gap, -partingSpeed);
    if (excess <= 0) {
        return move;
    }
    if (!other.traits.unpushable) {
        other.shove -= normal * (excess / 2);
    }
    mover.contacts.push(normal);
    return move + normal * excess;
}

Vec2 slidePastCrowd(World& world, Human& mover, Vec2 move, Handle ignored) {
    // Someone who stands still looks only now and then for people who have come to overlap him.
    const bool looks = move != Vec2(0) || (world.stepCount + HandleTable::slotOf(mover.handle)) % 4 == 0;
    if (!looks || !hasCapsule(mover)) {
        return move;
    }
    const float longest = std::max(glm::length(move), 0.05F);
    // A bound on the work where a script has put hundreds on one spot.
    int mostMet = 12;
    world.crowd.forEachNear(mover.position, 2.2F * capsuleRadius(world, mover) + longest + Crowd::drift / 2,
                            [&](const Crowd::Member& member) {
                                Human& other = world.humans[member.index];
                                if (mostMet-- > 0 && &other != &mover && other.handle != ignored && hasCapsule(other)) {
                                    move = slidePast(world, mover, other, move);
                                }
                            });
    return atMost(move, longest);
}

} // namespace

bool moveOnGround(World& world, Human& human, Vec2 velocity, Handle ignored) {
    constexpr float mostShove = 0.2F; // m an update
    human.contacts.clear();
    const Vec2 wanted = velocity * (slopeFactor(human.groundNormal.z) * stepSeconds);
    const Vec2 shove = atMost(std::exchange(human.shove, Vec2(0)), mostShove);
    const Vec2 move = slidePastCrowd(world, human, wanted + shove, ignored);

    const SweepRules rules{.stepHeight = world.tunables.stepHeight, .roundsCorners = !human.isPlayer()};
    const Sweep sweep = sweepSphere(world.collision, walkingSphere(world, human), raised(move), rules);
    human.position += sweep.moved;
    human.velocity = human.isPlayer() ? sweep.slid(raised(velocity)) : raised(velocity);
    human.blockedBy = sweep.blockedBy;
    for (const Vec3 normal : sweep.normals) {
        human.contacts.push(flat(normal));
    }

    const auto ground = castRay(world.collision, snapRay(human));
    if (!ground) {
        enter(world, human, Airborne{}, ClipId::Fall, endless);
        return false;
    }
    human.position.z = ground->point.z;
    human.groundNormal = ground->normal;
    human.groundMaterial = ground->surface.face->triangle.material;
    return true;
}

RootStep rootStepOf(const World& world, const Human& human) {
    const AnimationState& animation = human.animation;
    const Clip& clip = world.clip(animation.clip);
    if (!clip.loops && animation.time >= static_cast<float>(clip.length)) {
        return {};
    }
    const RootStep root = clip.rootStep(static_cast<int>(std::ceil(animation.time)));
    return {root.move * (human.scale * animation.speed), root.turn * animation.speed};
}

bool followRootMotion(World& world, Human& human) {
    const RootStep root = rootStepOf(world, human);
    const Vec2 velocity = fromFrame(root.move, human.facing) / stepSeconds;
    human.face(human.heading + root.turn);
    return moveOnGround(world, human, velocity);
}

bool followMark(World& world, Human& human, Mark& mark) {
    constexpr float closing = 0.35F; // Of the gap, each update.
    const RootStep root = rootStepOf(world, human);
    const Vec2 carried = fromFrame(root.move, directionOf(mark.heading));
    const Vec2 move = carried + (mark.position - flat(human.position)) * closing;
    human.face(human.heading + root.turn + wrapAngle(mark.heading - human.heading) * closing);
    mark = {mark.position + carried, mark.heading + root.turn};
    return moveOnGround(world, human, move / stepSeconds);
}

void update(World& world, Human& human, Posing& posing) {
    if (human.animation.finished(*world.animations) && posing.loop) {
        human.animation.time = 0;
    }
    const float played = static_cast<float>(human.stateAge) * human.animation.speed;
    if (!posing.loop && played >= static_cast<float>(world.clip(human.animation.clip).length)) {
        stand(world, human);
    } else if (posing.inPlace) {
        moveOnGround(world, human, {});
    } else {
        followRootMotion(world, human);
    }
}

} // namespace stillwell::sim
