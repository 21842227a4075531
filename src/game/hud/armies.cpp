#include "game/hud/armies.h"

#include "game/hud/hud_frame.h"
#include "sim/humans.h"

namespace stillwell::game {
namespace {

void joinOnStart(Game& game, int port) {
    ui::ArmiesHud& armies = game.hud.armies;
    const sim::Human* human = game.world.playerHuman(port);
    const bool waiting = armies.panels[port].joinMessage && (human == nullptr || human->health <= 0);
    if (waiting && armies.credits > 0 && game.pads[port].pressed(StartButton) && rejoinArmies(game, port)) {
        --armies.credits;
        armies.panels[port].joinMessage = false;
    }
}

void followTargets(Game& game, const sim::Human& player) {
    ui::ArmiesPanel& panel = game.hud.armies.panels[player.port];
    const auto note = [&](sim::Handle handle) {
        if (const auto* human = game.world.find<sim::Human>(handle); human != nullptr && !human->isPlayer()) {
            panel.noteTarget(objectId(handle), human->name.empty() ? game.world.typeOf(*human).name : human->name);
        }
    };
    note(player.target);
    for (const sim::Event& event : game.world.events) {
        if (event.kind == sim::EventKind::Attacked && event.other == player.handle) {
            note(event.subject);
        }
    }
    for (ui::ArmiesTarget& target : panel.targets) {
        const auto* human = game.world.find<sim::Human>(sim::Handle{target.human});
        target.health = human != nullptr ? healthShare(*human) : 0;
    }
}

} // namespace

bool rejoinArmies(Game& game, int port) {
    if (sim::Human* human = game.world.playerHuman(port)) {
        sim::setHealth(game.world, *human, human->maxHealth);
        return true;
    }
    const sim::Human* other = game.world.playerHuman(1 - port);
    // He starts on the other's spot, which is sure to be free ground; the crowd parts them.
    return other != nullptr &&
           sim::createHuman(game.world,
                            {.place = {fmt::format("Player{}", port + 1), other->position, toDegrees(other->heading)},
                             .type = static_cast<std::uint16_t>(port % game.world.types.size()),
                             .role = sim::Role::Player,
                             .gang = other->gang,
                             .port = port});
}

void updateArmies(Game& game) {
    for (int port = 0; port < portCount; ++port) {
        joinOnStart(game, port);
        if (const sim::Human* player = game.world.playerHuman(port)) {
            followTargets(game, *player);
        }
    }
}

} // namespace stillwell::game
