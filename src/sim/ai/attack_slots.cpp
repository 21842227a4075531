#include "sim/ai/attack_slots.h"

#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr int mostSwinging = 2;

int baseDelay(Command first, const Human& target) {
    if (first == Command::Dive) {
        return 1000;
    }
    if (first == Command::Charge || first == Command::Tackle) {
        return 500;
    }
    return target.lying() ? 400 : 200;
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
    return std::ranges::count_if(target.attackers, swinging) < mostSwinging;
}

void noteAttack(const World& world, Human& human, Human& target, Command first) {
    const int delay = baseDelay(first, target) * world.typeOf(human).attackDelay;
    human.brain.nextAttack = world.stepCount + stepsIn(target.target == human.handle ? delay / 2 : delay);
    human.brain.closingSteps = 0;
    target.shutUntil =
        world.stepCount + world.clip(first == Command::Light ? ClipId::S1 : ClipId::X1).length / mostSwinging;
}

} // namespace stillwell::sim
