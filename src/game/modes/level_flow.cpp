#include "game/modes/level_flow.h"

#include "game/game.h"

namespace stillwell::game {

ModeResult LevelFlowMode::update(Game& game) {
    game.modes.push(game, GameplayMode{});
    return ModeResult::Stay;
}

} // namespace stillwell::game
