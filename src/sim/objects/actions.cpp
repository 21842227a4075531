#include "sim/objects/actions.h"

#include "sim/combat/grabs.h"
#include "sim/combat/targets.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

void beginWork(World& world, Human& human, const StickGame& game, ClipId clip) {
    world.players[human.port].game = game;
    world.report(EventKind::StickGameBegan, human, game.object, static_cast<int>(game.rules.index()));
    enter(world, human, Working{}, clip, endless);
}

void beginUncuffing(World& world, Human& human, Human& ally) {
    if (int& keys = world.players[human.port].keys; keys > 0) {
        --keys;
        setCuffed(world, ally, false, human.handle);
        enter(world, human, Acting{}, ClipId::UncuffEnd);
    } else {
        beginWork(world, human, {ButtonMash{}, ally.handle}, ClipId::Uncuff);
    }
}

void beginMugging(World& world, Human& human, Human& victim) {
    world.players[human.port].game = {Mugging{world.random.uniform(-pi, pi)}, victim.handle};
    world.report(EventKind::StickGameBegan, human, victim.handle, static_cast<int>(StickGameMeter::Kind::Mugging));
    beginPair(world, human, victim, {victim.handle, Grip::Rear, HoldMove::Mug}, ClipId::Mug);
}

void swapWeapons(World& world, Human& human, Human& ally) {
    std::swap(human.item, ally.item);
    for (const Human* holder : {&human, &ally}) {
        if (auto* item = world.find<Item>(holder->item)) {
            item->owner = holder->handle;
        }
    }
}

void useFlash(World& world, const Human& user, Human& patient) {
    int& doses = world.players[user.port].flash;
    if (doses > 0) {
        --doses;
        setHealth(world, patient, patient.maxHealth, user.handle);
        world.report(EventKind::Healed, patient, user.handle);
    }
}

/// The update at which a clip's hand does its job.
int useUpdate(const Clip& clip) {
    const auto use = std::ranges::find(clip.events, ClipEvent::Kind::Use, &ClipEvent::kind);
    return use != clip.events.end() ? use->update : clip.length / 2;
}

} // namespace

bool followPrompt(World& world, Human& human) {
    // An earlier player may have used the thing up in this very step, so the prompt is worked out afresh.
    const Prompt prompt = human.isPlayer() ? promptFor(world, human) : Prompt{};
    const auto position = positionOf(world, prompt.object);
    if (!position) {
        return false;
    }
    if (prompt.kind != PromptKind::Mug && human.gait < Gait::Run) {
        human.turnToward(unitOr(flat(*position - human.position), human.facing), pi);
    }
    switch (prompt.kind) {
    case PromptKind::Mug: beginMugging(world, human, *world.find<Human>(prompt.object)); break;
    case PromptKind::Revive: enter(world, human, Acting{Act::Revive, prompt.object}, ClipId::Revive); break;
    case PromptKind::Use: world.report({EventKind::Used, prompt.object, human.handle, 0, *position}); break;
    case PromptKind::Uncuff: beginUncuffing(world, human, *world.find<Human>(prompt.object)); break;
    case PromptKind::StealStereo: beginWork(world, human, {StereoTheft{}, prompt.object}, ClipId::StereoTheft); break;
    case PromptKind::Tag: beginTagging(world, human, *world.find<TagWall>(prompt.object)); break;
    case PromptKind::PickUp: enter(world, human, Acting{Act::PickUp, prompt.object}, ClipId::PickUp); break;
    case PromptKind::OpenDoor: tryDoor(world, *world.find<Panel>(prompt.object), human); break;
    case PromptKind::CloseDoor: closeDoor(*world.find<Panel>(prompt.object)); break;
    case PromptKind::SwapWeapons: swapWeapons(world, human, *world.find<Human>(prompt.object)); break;
    case PromptKind::None:
    case PromptKind::Respawn: break;
    }
    return true;
}

void beginTagging(World& world, Human& player, const TagWall& wall) {
    --world.players[player.port].spray;
    dropItem(world, player);
    player.face(wall.heading + pi);
    beginWork(world, player, {Tagging{}, wall.handle}, ClipId::Tag);
}

void beginHealing(World& world, Human& human) {
    if (!human.isPlayer() || world.players[human.port].flash == 0 || human.health == human.maxHealth) {
        return;
    }
    if (human.health <= 0) {
        useFlash(world, human, human);
    } else {
        enter(world, human, Acting{Act::Heal}, ClipId::Flash);
    }
}

void beginItemThrow(World& world, Human& human) {
    constexpr float range = 14; // m
    constexpr float cos35 = 0.819F;
    const Vec2 aim = aimOf(human);
    const Human* target = nearestEnemy(world, human, {range, aim, cos35});
    human.turnToward(target != nullptr ? unitOr(flat(target->position - human.position), aim) : aim, pi);
    enter(world, human, Acting{Act::ThrowItem, target != nullptr ? target->handle : Handle::None}, ClipId::ObjectThrow);
}

void obey(World& world, Human& human, Acting& acting) {
    if (acting.act < Act::Heal || human.stateAge != useUpdate(world.clip(human.animation.clip))) {
        return;
    }
    auto* patient = acting.act == Act::Heal ? &human : world.find<Human>(acting.object);
    if (acting.act == Act::ThrowItem) {
        throwItem(world, human, acting.object);
    } else if (auto* item = world.find<Item>(acting.object); item != nullptr && canTake(world, human, *item)) {
        takeItem(world, human, *item);
    } else if (acting.act != Act::PickUp && patient != nullptr && patient->health < patient->maxHealth) {
        useFlash(world, human, *patient);
    }
}

} // namespace stillwell::sim
