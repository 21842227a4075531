#include "sim/collision/ray.h"
#include "sim/combat/damage.h"
#include "sim/combat/grabs.h"
#include "sim/combat/moves.h"
#include "sim/combat/rage.h"
#include "sim/combat/strikes.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/inspect.h"
#include "sim/movement/body.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

/// Whether a wall that will not give way stands near enough along the throw.
bool wallAlong(const World& world, const Human& holder, Vec2 direction, int quarter) {
    constexpr std::array<float, 4> ranges{2.25F, 1.55F, 1.25F, 1.55F};
    const auto hit = castRay(world.collision, {holder.position + upward, raised(direction), ranges[quarter]});
    const auto* panel = hit ? world.find<Panel>(hit->surface.owner) : nullptr;
    return hit && wallClassOf(hit->surface, world.tunables.stepHeight) == WallClass::Wall &&
           (panel == nullptr || !panel->breakable());
}

/// A body in flight floors whoever it meets.
void bowlOver(World& world, const Human& body, Handle throwerHandle) {
    constexpr float range = 0.8F;
    constexpr int damage = 25;
    const auto* thrower = world.find<Human>(throwerHandle);
    if (thrower == nullptr) {
        return;
    }
    world.crowd.forEachNear(body.position, range, [&](const Crowd::Member& member) {
        Human& other = world.humans[member.index];
        if (&other != &body && grabbable(other) && canStrike(world, *thrower, other) &&
            !allied(world, *thrower, other) && clearBetween(world.collision, body.position, other.position)) {
            offerBlow(other, {.attacker = throwerHandle,
                              .damage = damage,
                              .point = other.position + upward,
                              .toAttacker = unitOr(flat(body.position - other.position), body.facing),
                              .code = {0x26},
                              .rage = {3}});
        }
    });
}

} // namespace

void throwVictim(World& world, Human& holder, Human& victim) {
    const int strikes = holder.as<Holding>()->strikes;
    const Vec2 direction = holder.intent.direction;
    const int quarter = quarterOf(direction, holder.facing);
    const bool wall = wallAlong(world, holder, direction, quarter);

    // His clip flies backward, so he is swung round to face against the throw.
    const Mark launch{flat(holder.position) + direction * holder.scale, headingOf(-direction)};
    enter(world, victim, Thrown{holder.handle, launch}, wall ? ClipId::WallThrowFrontVictim : ClipId::ThrowFrontVictim);
    enter(world, holder, Acting{Act::Heave}, (wall ? ClipId::WallThrowFront : ClipId::ThrowFront) + 2 * quarter);
    hurt(world, victim,
         wall ? damageBy(world, holder, 230, 100, AttackKind::WallThrow)
              : damageBy(world, holder, 57, 50, AttackKind::Throw),
         holder.handle);
    awardRage(world, holder, {6, 5}, std::min(1 + 0.27F * static_cast<float>(strikes), 2.0F));
}

void update(World& world, Human& human, Thrown& thrown) {
    constexpr int letGoAt = 8;     // updates
    constexpr float dangerous = 2; // m/s
    const Handle thrower = thrown.thrower;
    const Vec3 before = human.position;
    const bool wasBlocked = !human.contacts.empty() && human.stateAge > letGoAt;
    if (!followMark(world, human, thrown.mark) || human.stateAge < letGoAt) {
        return;
    }
    if (auto* panel = world.find<Panel>(human.blockedBy); panel != nullptr && !wasBlocked) {
        strikePanel(world, *panel, PanelBlow::ThrownBody, thrower);
    } else if (!human.contacts.empty() && !wasBlocked) {
        const Vec3 back = bodyPoint(world, human, spineTop);
        world.report({EventKind::Impact, human.handle, thrower, 3, back});
        addSpark(world, SparkKind::Heavy, back);
    }
    // What a wall has taken from his flight is not made up later.
    thrown.mark.position = flat(human.position);
    if (flatDistance(before, human.position) > dangerous * stepSeconds) {
        bowlOver(world, human, thrower);
    }
}

void finish(World& world, Human& human, Thrown& /*thrown*/) {
    lieDown(world, human);
}

} // namespace stillwell::sim
