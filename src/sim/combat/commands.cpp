#include "sim/combat/attacks.h"
#include "sim/combat/damage.h"
#include "sim/combat/grabs.h"
#include "sim/combat/rage.h"
#include "sim/humans.h"
#include "sim/movement/traversal.h"
#include "sim/objects/actions.h"
#include "sim/objects/items.h"
#include "sim/players.h"
#include "sim/states.h"

// What the buttons do for someone who is free to act.
namespace stillwell::sim {
namespace {

void pressTriangle(World& world, Human& human) {
    if ((!human.traits.neverClimbs && tryClimb(world, human)) || (!human.intent.sprint && followPrompt(world, human)) ||
        (!human.traits.neverJumps && tryJump(world, human))) {
        return;
    }
    dropItem(world, human);
}

void fightWith(World& world, Human& human, Command command) {
    const ItemRules& held = rulesOfHeld(world, human);
    const bool armed = held.hits > 0;
    const bool grabs = command == Command::Grab || command == Command::Tackle || command == Command::StrongGrapple;
    if (armed && (grabs || held.swingPercent == 0)) {
        if (!human.traits.neverThrows) {
            beginItemThrow(world, human);
        }
    } else if (command == Command::Charge || command == Command::Dive) {
        beginAttack(world, human, command == Command::Charge ? Move::Charge : Move::Dive);
    } else if (command == Command::Special && spendPower(world, human, world.tunables.powerEndurance)) {
        beginAttack(world, human, Move::Special);
    } else if (command == Command::Grab) {
        beginGrab(world, human, GrabKind::Grab);
    } else if (grabs) {
        beginGrab(world, human, command == Command::Tackle ? GrabKind::Tackle : GrabKind::Strong);
    } else {
        attackWith(world, human, command == Command::Heavy ? Command::Heavy : Command::Light);
    }
}

bool tryRage(World& world, Human& human) {
    const bool rages = human.intent.command == Command::Rage && !human.traits.neverRages && rageIsFull(world, human);
    if (rages) {
        beginRage(world, human);
    }
    return rages;
}

} // namespace

void obey(World& world, Human& human, OnFoot& onFoot) {
    const Command command = human.intent.command;
    if (onFoot.stride == Stride::Skidding || tryRage(world, human)) {
        return;
    }
    if (command == Command::Action) {
        pressTriangle(world, human);
    } else if (command == Command::Flash) {
        beginHealing(world, human);
    } else if (command >= Command::Light && command <= Command::Dive) {
        fightWith(world, human, command);
    } else if (human.intent.block && human.gait < Gait::Run) {
        enter(world, human, Blocking{}, ClipId::Block, endless);
    }
}

void obey(World& world, Human& human, Blocking& /*blocking*/) {
    if (tryRage(world, human)) {
        return;
    }
    if (!human.intent.block) {
        stand(world, human);
    } else if (human.animation.finished(*world.animations)) {
        human.animation.keepPlaying(ClipId::Block);
    }
}

void obey(World& world, Human& human, Ducking& ducking) {
    constexpr int firstChance = 7;
    constexpr int lastChance = 17;
    const Command command = human.intent.command;
    if ((command == Command::Light || command == Command::Heavy) && human.stateAge >= firstChance &&
        human.stateAge <= lastChance) {
        beginAttack(world, human, Move::DuckCounter, ducking.attacker);
    }
}

void obey(World& world, Human& human, KnockedOut& /*knockedOut*/) {
    if (human.intent.command == Command::Flash) {
        beginHealing(world, human);
    } else if (human.intent.command == Command::Action && world.sandbox && human.isPlayer()) {
        setHealth(world, human, human.maxHealth);
        returnToStart(world, human);
    }
}

} // namespace stillwell::sim
