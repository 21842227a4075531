#include "sim/ai/attack_slots.h"

#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// What an attack that opens with this press counts as, and the ms that an AI usually waits after it.
std::pair<AttackKind, int> openingOf(Command first, const Human& target) {
    switch (first) {
    case Command::Dive: return {AttackKind::Dive, 1000};
    case Command::Charge: return {AttackKind::Charge, 500};
    case Command::Tackle: return {AttackKind::Tackle, 500};
    default: break;
    }
    if (target.lying()) {
        return {first == Command::Heavy ? AttackKind::Stomp : AttackKind::Kick, 400};
    }
    return {first == Command::Grab ? AttackKind::Grab : first == Command::Heavy ? AttackKind::X1 : AttackKind::S1, 200};
}

int delayAfter(const World& world, const Human& human, const Human& target, Command first) {
    const auto [kind, usual] = openingOf(first, target);
    const auto declared = world.rules.attackDelays.find(kind);
    const CharacterType& type = world.typeOf(human);
    const int factor = target.lying() && type.groundAttackDelay > 0 ? type.groundAttackDelay : type.attackDelay;
    return (declared != world.rules.attackDelays.end() ? declared->second : usual) * factor;
}

int mostSwinging(const World& world, const Human& human, const Human& target) {
    const Swinging& most = world.gangs[human.gang].swinging;
    return target.isPlayer() ? most.atPlayer : most.atAi;
}

} // namespace

bool claimSlot(const World& world, const Human& human, Human& target) {
    if (target.attackers.contains(human.handle)) {
        return true;
    }
    target.attackers.eraseIf([&](Handle handle) {
        const auto* holder = world.find<Human>(handle);
        return holder == nullptr || holder->target != target.handle || !holder->inAction();
    });
    if (target.attackers.push(human.handle)) {
        return true;
    }
    const auto distanceOf = [&](Handle handle) {
        return flatDistance(world.find<Human>(handle)->position, target.position);
    };
    // The margin keeps two at about the same distance from trading one slot every step.
    constexpr float margin = 0.75F;
    Handle& farthest = *std::ranges::max_element(target.attackers, {}, distanceOf);
    if (distanceOf(human.handle) + margin >= distanceOf(farthest)) {
        return false;
    }
    farthest = human.handle;
    return true;
}

bool turnHasCome(const World& world, const Human& human, const Human& target) {
    // A player is left to recover from one attack before the next, or two enemies could keep him reeling for good.
    const bool recovering = target.isPlayer() && target.is<Reeling>();
    if (recovering || world.stepCount < human.brain.nextAttack || world.stepCount < target.shutUntil) {
        return false;
    }
    const auto swinging = [&](Handle handle) {
        const auto* holder = world.find<Human>(handle);
        return holder != nullptr && holder->target == target.handle &&
               (holder->brain.closingSteps > 0 || holder->is<Attacking, Reaching, Holding>());
    };
    return std::ranges::count_if(target.attackers, swinging) < mostSwinging(world, human, target);
}

void noteAttack(const World& world, Human& human, Human& target, Command first) {
    const int delay = delayAfter(world, human, target, first);
    human.brain.nextAttack = world.stepCount + stepsIn(target.target == human.handle ? delay / 2 : delay);
    human.brain.closingSteps = 0;
    target.shutUntil = world.stepCount + world.clip(first == Command::Light ? ClipId::S1 : ClipId::X1).length /
                                             mostSwinging(world, human, target);
}

} // namespace stillwell::sim
