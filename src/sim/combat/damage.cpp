#include "sim/combat/damage.h"

#include "sim/ai/think.h"
#include "sim/combat/moves.h"
#include "sim/combat/rage.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/humans.h"
#include "sim/inspect.h"
#include "sim/objects/items.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

constexpr int flooringStrength = 2;
constexpr int greatestStrength = 3;

/// An AI has no button to hold, so his guard goes up by chance as the blow comes.
void raiseGuard(World& world, Human& victim, const Blow& blow) {
    const int percent = victim.brain.blockPercent.value_or(world.rules.blockPercent);
    const auto* reeling = victim.as<Reeling>();
    const bool able = victim.is<OnFoot>() || (reeling != nullptr && reeling->then == Aftermath::Recover);
    if (percent > 0 && victim.role == Role::Ai && able && startsFights(victim) && !victim.traits.brainOff &&
        glm::dot(blow.toAttacker, victim.facing) > 0 && world.random.between(1, 100) <= percent) {
        enter(world, victim, Blocking{}, ClipId::Block, endless);
        victim.intent.block = true;
    }
}

/// True if his guard has dealt with the blow.
bool defend(World& world, Human& victim, Human* attacker, const Blow& blow) {
    if (!victim.is<Blocking, Ducking>() || blow.weapon || blow.code.strength() == greatestStrength) {
        return false;
    }
    if (victim.is<Ducking>()) {
        return true;
    }
    if (blow.duckable) {
        enter(world, victim, Ducking{blow.attacker}, ClipId::Duck);
        return true;
    }
    victim.animation.play(ClipId::BlockHit, 2);
    world.report(EventKind::Blocked, victim, blow.attacker);
    addSpark(world, SparkKind::Blocked, blow.point);
    if (attacker != nullptr) {
        awardRage(world, *attacker, blow.rage, 0.5F);
    }
    return true;
}

bool inPairedMove(const Human& human) {
    const auto* hold = human.as<Holding>();
    const auto* acting = human.as<Acting>();
    return human.is<Held, Thrown>() ||
           (hold != nullptr && hold->move != HoldMove::Rest && hold->move != HoldMove::Mug) ||
           (acting != nullptr && acting->act == Act::Heave);
}

bool shrugsOff(const World& world, const Human& victim, const Human* attacker) {
    if (victim.traits.unflinching) {
        return true;
    }
    if (const auto* attack = victim.as<Attacking>()) {
        const MoveTiming timing = timingOf(world, attack->move);
        const bool pierced = attacker != nullptr && (attacker->isPlayer() || attacker->traits.doubleDamage);
        const bool armoured =
            victim.isPlayer() && !pierced && victim.stateAge < std::max(timing.hit, timing.window.close);
        const bool raging = attacker != nullptr && isRaging(world, *attacker);
        return armoured || (rulesOf(attack->move).style == MoveStyle::Rush && !raging);
    }
    // Nobody can be kept from getting up, nor felled again on the way down.
    const auto* acting = victim.as<Acting>();
    const auto* reeling = victim.as<Reeling>();
    return (acting != nullptr && (acting->act == Act::Rise || acting->act == Act::Rage)) ||
           (reeling != nullptr && reeling->then == Aftermath::Floor) || inPairedMove(victim) ||
           victim.is<Airborne, Climbing>();
}

int strengthAgainst(const World& world, const Human& victim, const Blow& blow) {
    const auto* attacker = world.find<Human>(blow.attacker);
    const int boost = (attacker != nullptr && attacker->traits.forceful ? 1 : 0) - (victim.traits.sturdy ? 1 : 0);
    const int softening = blow.followUp && !isHurt(world, victim) ? 1 : 0;
    const int strength = std::clamp(blow.code.strength() + boost - softening, 0, greatestStrength);
    return victim.traits.ungroundable ? std::min(strength, flooringStrength - 1) : strength;
}

void reel(World& world, Human& victim, const Blow& blow, int strength) {
    constexpr std::array<std::array<ClipId, 2>, 4> bases{{{ClipId::FlinchMid, ClipId::FlinchHigh},
                                                          {ClipId::StaggerMid, ClipId::StaggerHigh},
                                                          {ClipId::KnockDownMid, ClipId::KnockDownHigh},
                                                          {ClipId::LaunchMid, ClipId::LaunchHigh}}};
    const bool low = blow.code.height() == 0 && (!victim.traits.ungroundable || victim.health <= 0);
    const ClipId base = low ? ClipId::KnockDownLow : bases[strength][blow.code.height() > 1 ? 1 : 0];
    const int side = quarterOf(blow.toAttacker, victim.facing);
    Aftermath then = blow.stuns && !victim.traits.unstunnable ? Aftermath::Stun : Aftermath::Recover;
    if (low || strength >= flooringStrength) {
        then = Aftermath::Floor;
        loseGrip(world, victim);
    }
    enter(world, victim, Reeling{then}, base + (blow.code.direction() + side + 2) % 4);
}

} // namespace

void takeBlow(World& world, Human& victim, const Blow& blow) {
    auto* attacker = world.find<Human>(blow.attacker);
    if (!victim.inAction()) {
        return;
    }
    world.report(EventKind::Attacked, victim, blow.attacker);
    noticeAttacker(world, victim, attacker);
    raiseGuard(world, victim, blow);
    if (defend(world, victim, attacker, blow)) {
        return;
    }
    const int strength = strengthAgainst(world, victim, blow);
    const bool wasUpright = !victim.lying() && !victim.is<Airborne, Climbing, Held, Thrown>();
    const bool reacts = !shrugsOff(world, victim, attacker);
    world.report({blow.weapon ? EventKind::WeaponImpact : EventKind::Impact, victim.handle, blow.attacker, strength,
                  blow.point});
    addSpark(world, strength > 0 || blow.weapon ? SparkKind::Heavy : SparkKind::Light, blow.point);
    if (attacker == nullptr || !allied(world, *attacker, victim)) {
        hurt(world, victim, blow.damage, blow.attacker);
        if (attacker != nullptr) {
            awardRage(world, *attacker, blow.rage);
        }
    }

    if (victim.is<Down>()) {
        victim.animation.play(ClipId::DownHit, 2);
    } else if (victim.health <= 0 && wasUpright) {
        reel(world, victim, blow, std::max(strength, flooringStrength));
    } else if (reacts && wasUpright) {
        reel(world, victim, blow, strength);
    }
}

void hurt(World& world, Human& victim, int damage, Handle attacker) {
    if (damage <= 0 || victim.health <= 0 || victim.traits.invulnerable) {
        return;
    }
    if (victim.traits.demigod) {
        const auto floor = static_cast<int>(world.rules.demigodShare * static_cast<float>(victim.maxHealth));
        const int spare = std::max(0, victim.health - std::max(1, floor));
        victim.traits.invulnerable = damage >= spare;
        damage = std::min(damage, spare);
    }
    world.report(EventKind::Damaged, victim, attacker, std::min(damage, victim.health));
    setHealth(world, victim, victim.health - damage, attacker);
}

void showPairedImpact(World& world, const Human& holder) {
    const Holding& hold = *holder.as<Holding>();
    if (const auto* victim = world.find<Human>(hold.victim)) {
        const Vec3 point = bodyPoint(world, *victim, hold.grip == Grip::Mount ? headCentre : spineTop);
        world.report(
            {EventKind::Impact, victim->handle, holder.handle, hold.move == HoldMove::Finisher ? 2 : 1, point});
        addSpark(world, SparkKind::Heavy, point);
    }
}

void updatePower(const World& world, Human& human) {
    const auto* hold = human.as<Holding>();
    if (hold == nullptr) {
        human.power.add(static_cast<float>(world.typeOf(human).powerRefill) * stepSeconds, powerMaximum(world, human));
    } else if (hold->move != HoldMove::Mug && !isRaging(world, human) && !human.traits.tireless) {
        human.power.add(-world.tunables.powerDrain * stepSeconds, powerMaximum(world, human));
    }
}

bool spendPower(const World& world, Human& human, float share) {
    if (isRaging(world, human) || human.traits.tireless) {
        return true;
    }
    const auto cost = static_cast<int>(std::lround(share * static_cast<float>(powerMaximum(world, human))));
    if (human.power.value <= cost) {
        return false;
    }
    human.power.value -= cost;
    return true;
}

void finish(World& world, Human& human, Reeling& reeling) {
    if (reeling.then == Aftermath::Floor) {
        lieDown(world, human);
    } else if (reeling.then == Aftermath::Stun) {
        const CharacterType& type = world.typeOf(human);
        const float time = static_cast<float>(type.stunTime) * (isHurt(world, human) ? type.hurtStunFactor : 1);
        enter(world, human, Stunned{}, ClipId::Stunned, std::max(1, stepsIn(static_cast<int>(time))));
    } else {
        stand(world, human);
    }
}

void obey(World& world, Human& human, Down& /*down*/) {
    if (human.animation.finished(*world.animations)) {
        human.animation.keepPlaying(ClipId::Down);
    }
    if (human.intent.command != Command::None) {
        human.stateAge += stepsIn(world.typeOf(human).downTime) / world.random.between(1, 3);
    }
}

void finish(World& world, Human& human, Down& /*down*/) {
    if (human.traits.staysDown) {
        human.stateAge = human.stateLength;
    } else {
        enter(world, human, Acting{Act::Rise}, ClipId::Rise);
    }
}

} // namespace stillwell::sim
