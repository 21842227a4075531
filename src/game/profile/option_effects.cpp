#include "game/profile/option_effects.h"

namespace stillwell::game {
namespace {

/// Two halves would show the same picture.
bool shareScriptCamera(const sim::World& world) {
    const sim::Handle camera = world.players[0].shot.camera;
    return camera != sim::Handle::None && camera == world.players[1].shot.camera;
}

void mergeViews(Game& game) {
    constexpr float mergeWithin = 2.5F; // m
    constexpr float splitBeyond = 4.5F;
    const sim::Human* first = game.world.playerHuman(0);
    const sim::Human* second = game.world.playerHuman(1);
    bool& merged = game.level.run.viewsMerged;
    merged = first != nullptr && second != nullptr && game.options().mergesViews && viewsMayMerge(game) &&
             glm::distance(first->position, second->position) < (merged ? splitBeyond : mergeWithin);
    if (merged) {
        // Player 2 steers by his own camera, so it must be the one that he sees.
        game.world.players[1].camera = game.world.players[0].camera;
    }
    merged = merged || (first != nullptr && second != nullptr && shareScriptCamera(game.world));
}

void shakePad(Game& game, sim::Handle who, float strength, int milliseconds) {
    const auto* human = game.world.find<sim::Human>(who);
    if (human != nullptr && human->isPlayer() && game.options().vibration[human->port]) {
        game.effects.add(Vibrate{human->port, strength, milliseconds});
    }
}

} // namespace

bool viewsMayMerge(const Game& game) {
    constexpr int fightPen = 102;
    return !game.level.isSandbox() && game.level.number != fightPen;
}

void applyCameraOptions(Game& game) {
    for (int port = 0; port < portCount; ++port) {
        game.world.players[port].cameraInverted = game.options().inverted[port];
        game.world.players[port].cameraAutoAdjusts = game.options().autoAdjust[port];
    }
}

void followOptions(Game& game) {
    mergeViews(game);
    for (const sim::Event& event : game.world.events) {
        if (event.kind == sim::EventKind::Impact || event.kind == sim::EventKind::WeaponImpact) {
            const float strength = 0.4F + 0.2F * static_cast<float>(event.value);
            shakePad(game, event.subject, strength, 200);
            shakePad(game, event.other, strength / 2, 80);
        }
    }
}

} // namespace stillwell::game
