#include "sim/combat/attacks.h"

#include "assets/pose.h"
#include "sim/combat/moves.h"
#include "sim/combat/targets.h"
#include "sim/inspect.h"
#include "sim/movement/body.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

/// Starts a snap at someone beside or behind him, if the stick asks for one.
bool trySnap(World& world, Human& human) {
    constexpr float fullStick = 0.95F;
    constexpr float cos45 = 0.70711F;
    const int quarter = quarterOf(human.intent.direction, human.facing);
    if (human.intent.travel <= fullStick || quarter == 0) {
        return false;
    }
    const Human* other = nearestEnemy(
        world, human, {2, human.intent.direction, cos45, /*except=*/human.target, false, /*uprightOnly=*/true});
    if (other == nullptr && world.tunables.snapsNeedTarget) {
        return false;
    }
    constexpr std::array snaps{Move::SnapRight, Move::SnapBack, Move::SnapLeft};
    beginAttack(world, human, snaps[quarter - 1], other != nullptr ? other->handle : Handle::None);
    return true;
}

Move standingMove(bool light, bool armed, bool targetDown) {
    if (armed) {
        return targetDown ? Move::WeaponGroundStrike : (light ? Move::WeaponSwing : Move::WeaponOverhead);
    }
    if (targetDown) {
        return light ? Move::Kick : Move::Stomp;
    }
    return light ? Move::S1 : Move::X1;
}

/// Where the blow should land, and how far away that counts as for the move's `far`.
struct Aim {
    Vec2 point{};
    float distance = 0;
};

std::optional<Aim> aimAt(const World& world, const Human& human, Handle target) {
    if (const auto* victim = world.find<Human>(target)) {
        return Aim{flat(bodyPoint(world, *victim, victim->lying() ? spineBottom : spineTop)),
                   flatDistance(victim->position, human.position)};
    }
    if (const auto* panel = world.find<Panel>(target)) {
        const Vec3 point = nearestOnPanel(*panel, human.position);
        return Aim{flat(point), flatDistance(point, human.position)};
    }
    return std::nullopt;
}

/// Turns so that the limb will point along `direction`, in equal parts over the updates left.
void turnLimbToward(Human& human, const Attacking& attack, Vec2 direction, int updatesLeft) {
    const float heading = headingOf(direction) - headingOf(attack.limbAtHit);
    human.face(human.heading + wrapAngle(heading - human.heading) / static_cast<float>(updatesLeft));
}

/// Before the hit he turns to his target and, from near enough, slides to where the limb will meet it.
bool windUp(World& world, Human& human, const Attacking& attack, int updatesLeft) {
    constexpr float skinDepth = 0.12F; // From the middle of a body to where a fist stops, in metres.
    const MoveRules& rules = rulesOf(attack.move);
    const auto aim = aimAt(world, human, attack.target);
    if (!aim) {
        return followRootMotion(world, human);
    }
    const Vec2 offset = aim->point - flat(human.position);
    const Vec2 direction = unitOr(offset, human.facing);
    turnLimbToward(human, attack, direction, updatesLeft);
    if (aim->distance > farOf(world, human, attack.move)) {
        return followRootMotion(world, human);
    }
    const float standOff = std::min(rules.reach, glm::length(attack.limbAtHit) + skinDepth);
    const float speed = (glm::length(offset) - standOff) / (static_cast<float>(updatesLeft) * stepSeconds);
    return moveOnGround(world, human, direction * speed, attack.target);
}

bool travel(World& world, Human& human, const Attacking& attack) {
    const int steerUpdates = attack.move == Move::Dive ? stepsIn(100) : 0;
    const auto aim = human.stateAge <= steerUpdates ? aimAt(world, human, attack.target) : std::nullopt;
    if (aim) {
        human.turnToward(aim->point - flat(human.position), toRadians(20));
    }
    return followRootMotion(world, human);
}

} // namespace

void attackWith(World& world, Human& human, Command press) {
    const bool light = press == Command::Light;
    const bool armed = rulesOfHeld(world, human).swingPercent > 0;
    if (!armed && !human.inStance() && human.gait != Gait::Idle) {
        beginAttack(world, human, human.gait >= Gait::Run ? Move::RunAttack : Move::WalkAttack);
        return;
    }
    if (light && !armed && trySnap(world, human)) {
        return;
    }
    const Handle target = attackTarget(world, human);
    const auto* victim = world.find<Human>(target);
    beginAttack(world, human, standingMove(light, armed, victim != nullptr && victim->lying()), target);
}

void beginAttack(World& world, Human& human, Move move) {
    beginAttack(world, human, move, attackTarget(world, human));
}

void beginAttack(World& world, Human& human, Move move, Handle target) {
    const MoveRules& rules = rulesOf(move);
    const MoveTiming timing = timingOf(world, move);
    const Vec3 limb =
        pointPosition(world.clip(rules.clip), clipTimeOf(world, move, timing.hit), strikePoint(timing.limb));
    const bool snap = move >= Move::SnapRight && move <= Move::SnapLeft;
    if (human.isPlayer() && !snap && world.find<Human>(target) != nullptr) {
        human.target = target;
    }
    enter(world, human, Attacking{.move = move, .target = target, .limbAtHit = flat(limb) * human.scale}, rules.clip,
          timing.end);
}

void update(World& world, Human& human, Attacking& attack) {
    const MoveTiming timing = timingOf(world, attack.move);
    human.animation.time = clipTimeOf(world, attack.move, human.stateAge);
    human.animation.speed = human.animation.time - clipTimeOf(world, attack.move, human.stateAge - 1);

    bool grounded = true;
    if (travels(rulesOf(attack.move))) {
        grounded = travel(world, human, attack);
    } else if (human.stateAge <= timing.hit) {
        grounded = windUp(world, human, attack, timing.hit - human.stateAge + 1);
    } else {
        grounded = followRootMotion(world, human);
    }
    if (grounded && human.stateAge >= timing.hit - 1 && human.stateAge <= timing.lastContact) {
        const Vec3 limb = bodyPoint(world, human, strikePoint(timing.limb));
        attack.shapeFrom = human.stateAge >= std::max(timing.hit, 2) ? attack.shapeTo : limb;
        attack.shapeTo = limb;
    }
}

void obey(World& world, Human& human, Attacking& attack) {
    const ChainWindow window = timingOf(world, attack.move).window;
    const int age = human.stateAge;
    if (age < window.close && attack.buffered == Command::None && chained(attack.move, human.intent.command)) {
        attack.buffered = human.intent.command;
    }
    const auto next = chained(attack.move, attack.buffered);
    if (next && age >= window.open && age < window.close && (!isWeaponMove(*next) || human.item != Handle::None)) {
        beginAttack(world, human, *next);
    } else if (human.intent.block && window.close > 0 && age >= window.close && age < window.recovery) {
        enter(world, human, Blocking{}, ClipId::Block, endless);
    }
}

} // namespace stillwell::sim
