#include "sim/combat/damage.h"
#include "sim/combat/grabs.h"
#include "sim/combat/moves.h"
#include "sim/combat/rage.h"
#include "sim/humans.h"
#include "sim/objects/actions.h"
#include "sim/states.h"

// What each of the two can do in a hold.
namespace stillwell::sim {
namespace {

void strikeInHold(World& world, Human& human, Human& victim, Holding hold) {
    const bool mounted = hold.grip == Grip::Mount;
    if (!spendPower(world, human, world.tunables.grabStrikeCost * (human.isPlayer() ? 0.5F : 1))) {
        human.power = {};
    }
    const ClipId clip =
        mounted ? ClipId::MountStrike1 + 2 * (hold.strikes % 2) : ClipId::HoldStrike1 + 2 * (hold.strikes % 3);
    beginPair(world, human, victim,
              {hold.victim, mounted ? Grip::Mount : Grip::Front, HoldMove::Strike, hold.strikes + 1}, clip);
    hurt(world, victim,
         mounted ? damageBy(world, human, 53, 40) : damageBy(world, human, 50, 40, AttackKind::HoldStrike),
         human.handle);
    awardRage(world, human, {1});
}

void powerStrike(World& world, Human& human, Human& victim, const Holding& hold) {
    beginPair(world, human, victim, {hold.victim, Grip::Front, HoldMove::Finisher}, ClipId::PowerStrike);
    hurt(world, victim, damageBy(world, human, 50, 50), human.handle);
    awardRage(world, human, {6});
}

void shiftGrip(World& world, Human& human, Human& victim, Holding hold, Grip grip) {
    constexpr std::array clips{ClipId::HoldToFront, ClipId::HoldToRear, ClipId::HoldToMount};
    hold.grip = grip;
    hold.move = HoldMove::Shift;
    beginPair(world, human, victim, hold, clips[static_cast<std::size_t>(grip)]);
}

void commandUpright(World& world, Human& human, Human& victim, const Holding& hold) {
    constexpr float throwStick = 0.25F;
    const Command command = human.intent.command;
    const bool circle = command == Command::Grab || command == Command::Tackle;
    if (command == Command::Special || (circle && human.intent.travel > throwStick)) {
        if (!spendPower(world, human, world.tunables.powerEndurance)) {
            endHold(world, human, victim);
        } else if (circle) {
            throwVictim(world, human, victim);
        } else {
            powerStrike(world, human, victim, hold);
        }
    } else if (circle) {
        shiftGrip(world, human, victim, hold, Grip::Mount);
    } else if (command == Command::SwapGrip) {
        shiftGrip(world, human, victim, hold, hold.grip == Grip::Front ? Grip::Rear : Grip::Front);
    } else if (command == Command::Action) {
        followPrompt(world, human);
    }
}

} // namespace

void obey(World& world, Human& human, Holding& hold) {
    Human* victim = heldBy(world, human);
    if (victim == nullptr || hold.move != HoldMove::Rest) {
        return;
    }
    const Command command = human.intent.command;
    if (human.intent.sprint || (hold.grip == Grip::Mount && command == Command::Grab)) {
        endHold(world, human, *victim);
    } else if (command == Command::Light || command == Command::Heavy) {
        strikeInHold(world, human, *victim, hold);
    } else if (hold.grip != Grip::Mount) {
        commandUpright(world, human, *victim, hold);
    }
}

void finish(World& world, Human& human, Holding& hold) {
    Human* victim = heldBy(world, human);
    if (victim != nullptr && hold.move != HoldMove::Finisher) {
        restInHold(world, human, *victim);
        return;
    }
    if (victim != nullptr) {
        lieDown(world, *victim);
    }
    stand(world, human);
}

void obey(World& world, Human& human, Held& held) {
    auto* holder = world.find<Human>(held.holder);
    if (holder == nullptr || heldBy(world, *holder) != &human || isRaging(world, *holder) || human.health <= 0 ||
        human.traits.neverEscapes || holder->as<Holding>()->move == HoldMove::Finisher) {
        return;
    }
    const int full = std::max(1, powerMaximum(world, *holder));
    if (human.intent.command == Command::Light) {
        holder->power = {std::max(0, holder->power.value - full / 3)};
    } else if (human.intent.command == Command::Grab) {
        const int odds = std::max(1, 4 * holder->power.value / full);
        if (world.random.between(1, odds) == 1) {
            endHold(world, *holder, human);
        }
    }
}

} // namespace stillwell::sim
