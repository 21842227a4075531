#pragma once

#include "game/game.h"
#include "ui/menus/statistics_screen.h"

// What the screens are told of the player's progress.
namespace stillwell::game {

/// The finished missions, in the story's order.
std::vector<ui::LevelSummary> finishedMissions(const Game& game);
ui::GameSummary summariseGame(const Game& game);

/// From the level table, or else from the level's own layout.
std::string levelTitle(const Game& game);

} // namespace stillwell::game
