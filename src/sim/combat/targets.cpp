#include "sim/combat/targets.h"

#include "sim/collision/ray.h"
#include "sim/gangs.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

// Metres.
constexpr float lockRange = 2;
constexpr float stanceRange = 2.5F;
constexpr float lockBreaks = 3;
constexpr float heldLockRange = 10;

constexpr float cos54 = 0.58778F;

bool inCone(Vec2 offset, Vec2 direction, float leastCosine) {
    return leastCosine <= -1 || glm::dot(offset, direction) >= leastCosine * glm::length(offset);
}

/// An AI fights only his gang's enemies and whoever he has been set on.
bool mayAttack(const World& world, const Human& human, const Human& other, bool hostileOnly) {
    if (hostileTo(world, human.gang, other.gang) || (!human.isPlayer() && human.target == other.handle)) {
        return true;
    }
    return human.isPlayer() && !hostileOnly && !allied(world, human, other);
}

Handle nearestBreakable(const World& world, const Human& human, Vec2 aim) {
    float nearest = 2; // m
    Handle found = Handle::None;
    for (const Panel& panel : world.panels) {
        if (!panel.breakable() || std::abs(panel.position.z - human.position.z) >= Human::height ||
            flatDistance(panel.position, human.position) > nearest + panel.size.x) {
            continue;
        }
        const Vec2 offset = flat(nearestOnPanel(panel, human.position) - human.position);
        if (glm::length(offset) <= nearest && inCone(offset, aim, cos54)) {
            nearest = glm::length(offset);
            found = panel.handle;
        }
    }
    return found;
}

} // namespace

bool fightable(const Human& attacker, const Human& other) {
    return &attacker != &other && other.inAction() && !other.traits.untargetable && !other.is<Flying>() &&
           std::abs(other.position.z - attacker.position.z) < Human::height;
}

Human* nearestEnemy(World& world, const Human& human, const Search& search) {
    Human* best = nullptr;
    float bestRank = std::numeric_limits<float>::max();
    world.crowd.forEachNear(human.position, search.range + Crowd::drift, [&](const Crowd::Member& member) {
        Human& other = world.humans[member.index];
        const Vec2 offset = flat(other.position - human.position);
        const float distance = glm::length(offset);
        if (distance > search.range || distance >= bestRank || !inCone(offset, search.direction, search.leastCosine) ||
            other.handle == search.except || !mayAttack(world, human, other, search.hostileOnly) ||
            !fightable(human, other) || (search.uprightOnly && other.lying()) ||
            (search.automatic && other.traits.unlockable)) {
            return;
        }
        const float rank = distance + (other.lying() ? search.range : 0);
        if (rank < bestRank && clearBetween(world.collision, human.position, other.position)) {
            best = &other;
            bestRank = rank;
        }
    });
    return best;
}

Vec2 aimOf(const Human& human) {
    return human.intent.travel < 0.01F ? human.facing : human.intent.direction;
}

Handle attackTarget(World& world, const Human& human) {
    const Vec2 aim = aimOf(human);
    if (const Human* ahead = nearestEnemy(world, human, {2.2F, aim, cos54})) {
        return ahead->handle;
    }
    if (const Handle panel = nearestBreakable(world, human, aim); panel != Handle::None) {
        return panel;
    }
    if (human.target != Handle::None) {
        return human.target;
    }
    const Human* near = nearestEnemy(world, human, {1.8F});
    return near != nullptr ? near->handle : Handle::None;
}

void updateLock(World& world, Human& human) {
    const bool held = human.intent.lockOn && !human.is<Working>();
    if (human.intent.sprint || (human.is<OnFoot>() && human.gait >= Gait::Run && !held) || !human.inAction()) {
        human.target = Handle::None;
        return;
    }
    const auto* target = world.find<Human>(human.target);
    if (target == nullptr || !fightable(human, *target) || allied(world, human, *target) ||
        flatDistance(target->position, human.position) > (held ? heldLockRange : lockBreaks)) {
        target = nearestEnemy(world, human,
                              {.range = held ? heldLockRange : lockRange, .hostileOnly = true, .automatic = !held});
    }
    human.target = target != nullptr ? target->handle : Handle::None;
}

const Human* stanceTarget(const World& world, const Human& human) {
    const auto* target = world.find<Human>(human.target);
    const bool faces =
        target != nullptr && (human.intent.lockOn || flatDistance(target->position, human.position) <= stanceRange);
    return faces ? target : nullptr;
}

} // namespace stillwell::sim
