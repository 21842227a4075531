#include "game/modes/gameplay.h"

#include "game/hud/hud_feed.h"
#include "game/hud/hud_frame.h"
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
        updateFrozenHud(game);
        return ModeResult::Stay;
    }
    ++game.playedSteps;
    beginHudStep(game);
    sim::step(game.world, game.pads);
    playWorldSounds(game);
    finishHudStep(game);
    deliverMessages(game);
    updateScripts(game);
    return ModeResult::Stay;
}

void GameplayMode::exit(Game& game) {
    unloadLevel(game);
}

void GameplayMode::draw(const Game& game, ui::Canvas& canvas) {
    drawHud(game, canvas);
}

} // namespace stillwell::game
