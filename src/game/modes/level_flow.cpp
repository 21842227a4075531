#include "game/modes/level_flow.h"

#include "game/levels.h"
#include "game/script/runtime.h"
#include "ui/menus/widgets/page.h"

namespace stillwell::game {

ModeResult LevelFlowMode::update(Game& game) {
    if (inFrontEnd && game.level.outcome != LevelOutcome::Leaving) {
        playStep(game, Pads{});
        return ModeResult::Stay;
    }
    if (inFrontEnd) {
        fireCallback(game, "Menu.onFinish");
        unloadLevel(game);
    }
    inFrontEnd = game.level.chosen == frontEndName;
    if (inFrontEnd) {
        GameplayMode::enter(game);
        fireCallback(game, "Menu.onStart");
    } else {
        game.modes.push(game, GameplayMode{});
    }
    return ModeResult::Stay;
}

void LevelFlowMode::draw(const Game& game, ui::Canvas& canvas) const {
    if (inFrontEnd && game.modes.topIs<LevelFlowMode>()) {
        GameplayMode::draw(game, canvas);
    } else {
        ui::Page(canvas, ui::Anchor::Middle, "fade").cover(black);
    }
}

} // namespace stillwell::game
