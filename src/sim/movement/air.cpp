#include "sim/collision/sweep.h"
#include "sim/combat/damage.h"
#include "sim/entities.h"
#include "sim/inspect.h"
#include "sim/movement/body.h"
#include "sim/movement/locomotion.h"
#include "sim/movement/traversal.h"
#include "sim/objects/items.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

void applyGravity(Human& human, const Airborne& air) {
    constexpr float gravity = 15.68F; // m/s²
    constexpr float fastestFall = 50; // m/s
    const int weightlessMoves = air.jumped ? 1 : 2;
    if (human.stateAge > weightlessMoves) {
        human.velocity.z = std::max(human.velocity.z - gravity * stepSeconds, -fastestFall);
    }
}

void steerJump(const World& world, Human& human) {
    if (human.intent.travel > world.tunables.stickDeadZone) {
        turnWithEase(world.tunables, human, human.intent.direction, world.tunables.airTurn);
        human.velocity = raised(human.facing * human.speed(), human.velocity.z);
    }
}

void moveThroughAir(const World& world, Human& human) {
    constexpr float mostPush = 0.1F; // m an update
    const SweepRules rules{world.tunables.stepHeight, true};
    const Vec2 push = atMost(wayOutOfWall(world.collision, airSphere(world, human), rules.stepHeight), mostPush);
    const Sweep sweep =
        sweepSphere(world.collision, walkingSphere(world, human), human.velocity * stepSeconds + raised(push), rules);
    human.position += sweep.moved;
    human.velocity = sweep.slid(human.velocity);
    human.blockedBy = sweep.blockedBy;
    human.shove = {};
}

/// As in the original, a body sinks some way into a floor before it lands.
void lookForFloor(const World& world, Human& human, Airborne& air, float heightBefore) {
    constexpr float landingDepth = 0.17F;
    constexpr float deepest = 0.3F;  // Any deeper and he could pass under a wall.
    constexpr float rampRise = 0.6F; // The most that a floor can rise under him in one move.
    const float top = std::max(heightBefore, human.position.z) + rampRise;
    const auto floor =
        castRay(world.collision, Ray::down(raised(flat(human.position), top), top - human.position.z - landingDepth));
    if (floor && wallClassOf(floor->surface, 0) != WallClass::Wall) {
        air.landing = true;
        air.floorHeight = floor->point.z;
        human.position.z = std::max(human.position.z, air.floorHeight - deepest);
    }
}

int fallDamage(const Human& human) {
    constexpr float harmless = 14.9F; // m/s
    constexpr float fatal = 20.5F;
    const float share = std::clamp((-human.velocity.z - harmless) / (fatal - harmless), 0.0F, 1.0F);
    return static_cast<int>(static_cast<float>(human.maxHealth) * share);
}

void land(World& world, Human& human, float height) {
    human.position.z = height;
    human.groundNormal = upward;
    world.report(EventKind::Landed, human);
    hurt(world, human, fallDamage(human), Handle::None);
    if (human.health <= 0) {
        stand(world, human);
    } else if (human.isPlayer() && human.intent.travel > world.tunables.stickDeadZone) {
        enter(world, human, OnFoot{Stride::Landing}, ClipId::LandRunning, endless);
    } else {
        enter(world, human, Acting{}, ClipId::Land);
    }
    moveOnGround(world, human, flat(human.velocity));
}

} // namespace

bool tryJump(World& world, Human& human) {
    constexpr Vec3 eyes{0, 0, 1.7F};
    const Tunables& tunables = world.tunables;
    if (human.intent.travel <= tunables.runThreshold || human.inStance() || rulesOfHeld(world, human).heavy ||
        human.gait < Gait::Jog || human.speed() <= tunables.jumpMinimumSpeed) {
        return false;
    }
    const auto ahead =
        castRay(world.collision, {human.position + eyes, raised(human.intent.direction), tunables.jumpClimbableCheck});
    if (ahead && climbable(*ahead->surface.face, human)) {
        return false;
    }
    human.velocity = raised(human.facing * speedOf(std::max(human.gait, Gait::Run)), tunables.jumpUpSpeed);
    enter(world, human, Airborne{.jumped = true}, ClipId::Jump, endless);
    world.report(EventKind::Jumped, human);
    return true;
}

void update(World& world, Human& human, Airborne& air) {
    if (air.landing) {
        land(world, human, air.floorHeight);
        return;
    }
    if (air.jumped) {
        steerJump(world, human);
    }
    if (human.animation.finished(*world.animations)) {
        human.animation.keepPlaying(ClipId::Fall);
    }
    const float heightBefore = human.position.z;
    applyGravity(human, air);
    moveThroughAir(world, human);
    lookForFloor(world, human, air, heightBefore);

    // Wedged between steep faces he would hang for ever.
    constexpr int longestStall = 30;
    air.stalled = std::abs(human.position.z - heightBefore) < 0.005F ? air.stalled + 1 : 0;
    if (air.stalled >= longestStall) {
        human.velocity = {};
        air = {.landing = true, .floorHeight = droppedToGround(world.collision, human.position).z};
    }
}

void update(World& /*world*/, Human& human, Flying& /*flying*/) {
    human.position = glm::clamp(human.position + human.velocity * stepSeconds, -worldLimit, worldLimit);
    if (human.speed() > 0) {
        human.face(headingOf(flat(human.velocity)));
    }
}

} // namespace stillwell::sim
