#include "game/modes/gameplay.h"

#include "game/levels.h"
#include "game/script/messages.h"
#include "game/script/runtime.h"
#include "game/world_sounds.h"

namespace stillwell::game {

void GameplayMode::enter(Game& game) {
    if (const auto loaded = loadChosenLevel(game); !loaded) {
        game.log(Severity::Error, loaded.error().message);
    }
}

ModeResult GameplayMode::update(Game& game) {
    if (game.level.outcome == LevelOutcome::Leaving) {
        return ModeResult::Leave;
    }
    if (game.hud.freezesGame()) {
        game.hud.update(game.pads, game.cues);
        return ModeResult::Stay;
    }
    ++game.playedSteps;
    sim::step(game.world, game.pads);
    playWorldSounds(game);
    game.hud.update(game.pads, game.cues);
    deliverMessages(game);
    updateScripts(game);
    return ModeResult::Stay;
}

void GameplayMode::exit(Game& game) {
    unloadLevel(game);
}

void GameplayMode::draw(const Game& game, ui::Canvas& canvas) {
    const bool twoPlayers = game.world.playerHuman(1) != nullptr;
    game.hud.draw(canvas, {.twoPlayers = twoPlayers, .splitScreen = twoPlayers}, game.now());
}

} // namespace stillwell::game
