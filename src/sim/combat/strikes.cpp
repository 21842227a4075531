#include "sim/combat/strikes.h"

#include "sim/combat/moves.h"
#include "sim/gangs.h"
#include "sim/inspect.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// A dummy has no shapes: he is struck by timing and distance.
bool reachesDummy(const World& world, const Human& attacker, const Attacking& attack, const Human& dummy) {
    const MoveRules& rules = rulesOf(attack.move);
    const Vec2 offset = flat(dummy.position - attacker.position);
    if (dummy.lying() != (rules.style == MoveStyle::Ground)) {
        return false;
    }
    if (travels(rules)) {
        constexpr float armsLength = 1.1F;
        return glm::length(offset) <= armsLength && glm::dot(offset, attacker.facing) > -0.2F;
    }
    return attack.target == dummy.handle && attacker.stateAge == timingOf(world, attack.move).hit &&
           glm::length(offset) <= farOf(world, attacker, attack.move);
}

bool touchesBody(const World& world, const Capsule& shape, const Human& victim) {
    // Posing is the costly part, so first rule out those whose spine and head cannot be near.
    const float bodyReach = (victim.lying() ? 1.0F : 0.7F) * victim.scale;
    const Vec3 level = raised(flat(victim.position), shape.to.z);
    if (flatDistance(closestOnSegment(level, shape.from, shape.to), level) > shape.radius + bodyReach) {
        return false;
    }
    if (touching(shape, spineOf(world, victim))) {
        return true;
    }
    const Sphere head = headOf(world, victim);
    return touching(shape, {head.centre, head.centre, head.radius});
}

Blow blowOf(const World& world, const Human& attacker, const Attacking& attack, const Human& victim) {
    const MoveRules& rules = rulesOf(attack.move);
    const bool weapon = isWeaponMove(attack.move) && attacker.item != Handle::None;
    const int damage = damageBy(world, attacker, rules.warriorDamage, rules.otherDamage, kindOf(attack.move));
    const int dealt =
        weapon ? damage * rulesOfHeld(world, attacker).swingPercent / 100 + world.find<Item>(attacker.item)->extraDamage
               : damage;
    return {.attacker = attacker.handle,
            .damage = attacker.traits.killer ? victim.health : dealt,
            .point = attack.shapeTo,
            .toAttacker = unitOr(flat(attacker.position - victim.position), -attacker.facing),
            .code = rules.code,
            .rage = rules.rage,
            .stuns = rules.stuns,
            .weapon = weapon,
            .duckable = attack.move == Move::X1 || attack.move == Move::XX2 || attack.move == Move::XS2,
            .followUp = rules.style == MoveStyle::FollowUp};
}

void strikePeople(World& world, Human& attacker, Attacking& attack, const Capsule& shape) {
    constexpr float widestBody = 1.1F; // m
    const auto consider = [&](Human& victim) {
        if (!canStrike(world, attacker, victim) || attack.struck.contains(victim.handle)) {
            return;
        }
        const bool contact = victim.role == Role::Target ? reachesDummy(world, attacker, attack, victim)
                                                         : touchesBody(world, shape, victim);
        if (contact && clearBetween(world.collision, attacker.position, victim.position) &&
            attack.struck.push(victim.handle)) {
            offerBlow(victim, blowOf(world, attacker, attack, victim));
        }
    };
    if (auto* target = world.find<Human>(attack.target); target != nullptr && target->role == Role::Target) {
        consider(*target);
    }
    world.crowd.forEachNear(shape.to, glm::distance(shape.from, shape.to) + shape.radius + widestBody,
                            [&](const Crowd::Member& member) { consider(world.humans[member.index]); });
}

void strikePanels(World& world, const Human& attacker, Attacking& attack) {
    const bool moving = travels(rulesOf(attack.move));
    const float length = moving ? 1.0F : glm::length(attack.limbAtHit) + 0.4F;
    const Vec3 direction = raised(fromFrame(moving ? Vec2{0, 1} : unitOr(attack.limbAtHit, {0, 1}), attacker.facing));
    for (const float height : {1.3F, 0.6F}) {
        const auto hit = castRay(world.collision, {attacker.position + upward * height, direction, length});
        auto* panel = hit ? world.find<Panel>(hit->surface.owner) : nullptr;
        if (panel != nullptr && !attack.struck.contains(panel->handle) && attack.struck.push(panel->handle)) {
            strikePanel(world, *panel, moving ? PanelBlow::MovingAttack : PanelBlow::Plain, attacker.handle);
        }
    }
}

} // namespace

bool canStrike(const World& world, const Human& attacker, const Human& other) {
    const bool involved = attacker.isPlayer() || attacker.target == other.handle ||
                          hostileTo(world, attacker.gang, other.gang) || allied(world, attacker, other);
    return involved && &attacker != &other && other.inAction() && !other.is<Flying>() &&
           std::abs(other.position.z - attacker.position.z) < Human::height;
}

void offerBlow(Human& victim, const Blow& blow) {
    if (!victim.pendingBlow || blow.damage > victim.pendingBlow->damage) {
        victim.pendingBlow = blow;
    }
}

void testStrike(World& world, Human& attacker) {
    const auto shape = strikeShape(world, attacker);
    if (!shape) {
        return;
    }
    Attacking& attack = *attacker.as<Attacking>();
    const bool hadStruck = !attack.struck.empty();
    strikePeople(world, attacker, attack, *shape);
    if (!world.panels.empty()) {
        strikePanels(world, attacker, attack);
    }
    if (isWeaponMove(attack.move) && !hadStruck && !attack.struck.empty()) {
        wearWeapon(world, attacker);
    }
}

} // namespace stillwell::sim
