#include "game/hud/hud_feed.h"

#include "game/hud/armies.h"
#include "game/hud/hud_frame.h"
#include "game/hud/prompts.h"
#include "game/script/gang_life.h"
#include "game/script/runtime.h"
#include "game/script/watchers.h"
#include "sim/entities.h"
#include "sim/gangs.h"

namespace stillwell::game {
namespace {

void updateWarCommands(Game& game, int port) {
    ui::WarCommands& wheel = game.hud.players[port].warCommands;
    sim::Player& player = game.world.players[port];
    const sim::Human* chief = game.world.playerHuman(port);
    const bool inPlay = game.modes.topIs<GameplayMode>() && !game.level.run.rumbleIntro && !game.level.isArmies();
    const bool mayCommand = inPlay && chief != nullptr && chief->inAction() && !chief->traits.frozen &&
                            !chief->traits.brainDead && !chief->traits.buttonsLocked && !player.game;
    if (const auto order = wheel.update(game.pads[port], mayCommand, game.hud.onScreen(), game.cues)) {
        giveWarCommand(game, *chief, static_cast<sim::Order>(*order));
    }
    if (std::exchange(game.script.hud.stickTaken[port], wheel.takesStick()) != wheel.takesStick()) {
        player.cameraTurning = !wheel.takesStick();
    }
}

bool huntsWarriors(const sim::World& world, const sim::Human& human) {
    const auto isWarrior = [&](sim::Handle handle) {
        const auto* other = world.find<sim::Human>(handle);
        return other != nullptr && (other->isPlayer() || other->gang == sim::playersGang);
    };
    return isWarrior(human.target) || std::ranges::any_of(human.brain.enemies, isWarrior);
}

void followHuman(const sim::World& world, const sim::Human& human, ui::Blip& blip) {
    constexpr SpriteWord handcuffs = 25;
    constexpr SpriteWord skull = 26;
    if (blip.kind == ui::BlipKind::Warrior && !human.inAction()) {
        blip.stateIcon = human.health > 0 ? handcuffs : skull;
    } else {
        blip.stateIcon.reset();
    }
    if (huntsWarriors(world, human)) {
        blip.markedSteps = ui::Blips::markSteps;
    }
}

void followBlips(const sim::World& world, ui::Blips& blips) {
    std::erase_if(blips.all, [&](const ui::Blip& blip) {
        return world.handles.find(sim::Handle{blip.object}).kind == sim::EntityKind::None;
    });
    for (ui::Blip& blip : blips.all) {
        blip.position = *sim::positionOf(world, sim::Handle{blip.object});
        if (const auto* human = world.find<sim::Human>(sim::Handle{blip.object})) {
            followHuman(world, *human, blip);
        }
    }
}

void callRingsFor(Game& game, sim::Handle handle) {
    if (const auto* human = game.world.find<sim::Human>(handle); human != nullptr && human->isPlayer()) {
        game.hud.players[human->port].rings.call();
    }
}

void callRings(Game& game) {
    for (const sim::Event& event : game.world.events) {
        if (event.kind == sim::EventKind::Healed || event.kind == sim::EventKind::Damaged) {
            callRingsFor(game, event.subject);
            callRingsFor(game, event.other);
        }
    }
}

void reportPlayerHits(Game& game) {
    using enum sim::EventKind;
    for (const sim::Event& event : game.world.events) {
        const bool struck = event.kind == Impact || event.kind == WeaponImpact || event.kind == Blocked;
        const sim::Human* player = struck ? game.world.playerHuman(0) : nullptr;
        if (player == nullptr || event.other != player->handle) {
            continue;
        }
        const auto* victim = game.world.find<sim::Human>(event.subject);
        if (victim != nullptr && !sim::allied(game.world, *player, *victim)) {
            fireCallback(game, game.script.hud.onPlayerHit, {static_cast<double>(player->animation.clip)});
        }
    }
}

} // namespace

void beginHudStep(Game& game) {
    if (game.hud.stopwatch.update(game.cues)) {
        fireCallback(game, game.script.hud.onStopwatch);
    }
    for (int port = 0; port < portCount; ++port) {
        updateWarCommands(game, port);
    }
}

void finishHudStep(Game& game) {
    ui::Hud& hud = game.hud;
    followBlips(game.world, hud.radars.blips);
    for (ui::Tally* tally : {&hud.players[0].tally, &hud.players[1].tally, &hud.sharedTally}) {
        recount(game.world, *tally);
    }
    if (hud.arrow.object && !sim::positionOf(game.world, sim::Handle{*hud.arrow.object})) {
        hud.arrow.object.reset();
        hud.arrow.shown = false;
    }
    callRings(game);
    offerUseHints(game);
    if (game.level.isArmies()) {
        updateArmies(game);
    }
    hud.update(readHudFrame(game), game.pads, game.cues);

    reportPlayerHits(game);
    if (!hud.screen.letterbox.active() && hud.credits.update()) {
        fireCallback(game, "CreditEnd");
    }
}

void updateFrozenHud(Game& game) {
    game.hud.update(readHudFrame(game), game.pads, game.cues);
}

ui::BlipKind blipKindOf(const sim::World& world, const sim::Human& human) {
    const sim::Human* player = world.playerHuman(0);
    const sim::GangId ours = player != nullptr ? player->gang : sim::playersGang;
    if (human.isPlayer()) {
        return ui::BlipKind::Player;
    }
    if (player != nullptr ? sim::allied(world, *player, human) : human.gang == ours) {
        return ui::BlipKind::Warrior;
    }
    if (world.typeOf(human).gang == "police" || world.gangs[human.gang].kind == policeKind) {
        return ui::BlipKind::Police;
    }
    if (sim::hostileTo(world, human.gang, ours) || sim::hostileTo(world, ours, human.gang)) {
        return ui::BlipKind::Hostile;
    }
    return world.typeOf(human).warrior ? ui::BlipKind::Warrior : ui::BlipKind::Neutral;
}

void recount(const sim::World& world, ui::Tally& tally) {
    if (tally.gang) {
        tally.count = static_cast<int>(std::ranges::count_if(world.humans, [&](const sim::Human& human) {
            const auto* held = human.as<sim::Held>();
            return human.gang == *tally.gang && human.health > 0 && (held == nullptr || !held->lying);
        }));
    }
}

} // namespace stillwell::game
