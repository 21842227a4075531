#pragma once

#include "game/game.h"

namespace stillwell::game {

inline ui::ObjectId objectId(sim::Handle handle) {
    return static_cast<ui::ObjectId>(handle);
}

/// What the HUD needs to know of the game as it is now.
ui::HudFrame readHudFrame(const Game& game);

void drawHud(const Game& game, ui::Canvas& canvas);

/// 0 to 1.
float healthShare(const sim::Human& human);
float powerShare(const sim::World& world, const sim::Human& human);

} // namespace stillwell::game
